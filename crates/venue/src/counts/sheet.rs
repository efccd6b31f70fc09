//! The rows of `counts.csv`. They keep their order, and the spelling of their dates.

use std::collections::BTreeMap;
use std::io;

use jiff::civil::Date;

use super::csv_text::{self, Row};
use super::tally::{Measure, Tally};
use crate::dates;

/// Each day's counts, and the rows whose date is unclear.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyCounts {
    pub days: BTreeMap<Date, Tally>,
    pub undated: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet(Vec<Row>);

/// What a row is for: a day, or else whatever stands in the place of its date.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Label<'a> {
    Day(Date),
    Text(&'a str),
}

impl Sheet {
    /// `None` unless all of it is our table, as we or a spreadsheet wrote it.
    pub fn read(bytes: &[u8]) -> Option<Sheet> {
        csv_text::read(bytes, &Vec::from_iter(Measure::all())).map(Sheet)
    }

    /// The same for `visits.csv`, in which version 1 kept the details apart from the totals.
    pub fn read_visits(bytes: &[u8]) -> Option<Sheet> {
        csv_text::read(bytes, &Vec::from_iter(Measure::details())).map(Sheet)
    }

    pub fn write(&self) -> io::Result<Vec<u8>> {
        csv_text::write(&self.0)
    }

    pub fn add(&mut self, date: Date, tally: &Tally) {
        let date = date.to_string();
        match self.0.iter_mut().rfind(|(day, _)| *day == date) {
            Some((_, row)) => row.add_all(tally),
            None => self.0.push((date, tally.clone())),
        }
    }

    /// Adds each day of `visits`, unless this sheet has all of that day's counts already. So
    /// folding the same file in again changes nothing, whatever has been counted in between.
    pub fn fold_in(&mut self, visits: &Sheet) {
        // For each label, the sum of its rows and the number of the last.
        let mut own: BTreeMap<Label, (Tally, usize)> = BTreeMap::new();
        for (number, (date, (text, tally))) in self.dated_rows().enumerate() {
            for label in date.map(Label::Day).into_iter().chain([Label::Text(text)]) {
                let (sum, last) = own.entry(label).or_default();
                sum.add_all(tally);
                *last = number;
            }
        }
        let mut theirs: BTreeMap<Label, Tally> = BTreeMap::new();
        for (date, (text, tally)) in visits.dated_rows() {
            theirs.entry(date.map_or(Label::Text(text), Label::Day)).or_default().add_all(tally);
        }
        let mut rows = self.0.clone();
        for (label, tally) in theirs {
            match (own.get(&label), label) {
                (Some((sum, _)), _) if sum.includes(&tally) => {}
                (Some(&(_, last)), _) => rows[last].1.add_all(&tally),
                (None, Label::Day(date)) => rows.push((date.to_string(), tally)),
                (None, Label::Text(text)) => rows.push((text.to_owned(), tally)),
            }
        }
        self.0 = rows;
    }

    pub fn by_day(&self) -> DailyCounts {
        let mut counts = DailyCounts::default();
        for (date, row) in self.dated_rows() {
            match date {
                Some(date) => counts.days.entry(date).or_default().add_all(&row.1),
                None => counts.undated.push(row.clone()),
            }
        }
        counts
    }

    fn dated_rows(&self) -> impl Iterator<Item = (Option<Date>, &Row)> {
        dates::column(self.0.iter().map(|(text, _)| text.as_str())).into_iter().zip(&self.0)
    }
}
