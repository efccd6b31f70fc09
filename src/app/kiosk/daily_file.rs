//! A CSV file with a row of counts for each day.

use std::collections::BTreeMap;
use std::io;

use bevy::prelude::*;
use jiff::civil::Date;
use merels_venue::dates;

use super::tally::{Measure, Tally};
use crate::app::platform::Storage;

const FORMAT: &str = "1";
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// More than a century of days.
const MAX_BYTES: usize = 4 << 20;

/// The date stays text, since a spreadsheet may have spelt it its own way.
pub type Row = (String, Tally);

/// Each day's counts, and the rows whose date is unclear.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyCounts {
    pub days: BTreeMap<Date, Tally>,
    pub undated: Vec<Row>,
}

pub struct DailyFile {
    key: &'static str,
    measures: Vec<Measure>,
    /// What has still to be added to the file. It waits here while the disk is full.
    unsaved: BTreeMap<Date, Tally>,
}

impl DailyFile {
    pub fn new(key: &'static str, measures: impl IntoIterator<Item = Measure>) -> DailyFile {
        DailyFile { key, measures: Vec::from_iter(measures), unsaved: BTreeMap::new() }
    }

    /// Passes over what belongs in another file.
    pub fn add(&mut self, date: Date, measure: Measure, count: u32) {
        if self.measures.contains(&measure) {
            self.unsaved.entry(date).or_default().add(measure, count);
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    fn stored(&self, storage: &Storage) -> io::Result<Vec<Row>> {
        let Some(bytes) = storage.get(&self.key.into(), MAX_BYTES)? else { return Ok(Vec::new()) };
        let is_whole = bytes.len() <= MAX_BYTES;
        if let Some(rows) = self.rows(&encoding_rs::UTF_8.decode(&bytes).0).filter(|_| is_whole) {
            return Ok(rows);
        }
        let aside = storage.set_aside(&self.key.into())?;
        warn!("the daily counts could not be read, and are set aside as {aside}");
        Ok(Vec::new())
    }

    pub fn save(&mut self, storage: &Storage) -> io::Result<()> {
        if self.is_saved() {
            return Ok(());
        }
        let mut rows = self.stored(storage)?;
        for (date, tally) in &self.unsaved {
            match rows.iter_mut().rfind(|(day, _)| *day == date.to_string()) {
                Some((_, row)) => row.add_all(tally),
                None => rows.push((date.to_string(), tally.clone())),
            }
        }
        storage.put(&self.key.into(), &table(&self.measures, &rows, Some(FORMAT))?)?;
        self.unsaved.clear();
        Ok(())
    }

    /// Adds all that it has, saved or not.
    pub fn add_to(&self, figures: &mut DailyCounts, storage: &Storage) -> io::Result<()> {
        self.unsaved
            .iter()
            .for_each(|(&date, tally)| figures.days.entry(date).or_default().add_all(tally));
        let rows = self.stored(storage)?;
        for (date, row) in
            dates::column(rows.iter().map(|(day, _)| day.as_str())).into_iter().zip(&rows)
        {
            match date {
                Some(date) => figures.days.entry(date).or_default().add_all(&row.1),
                None => figures.undated.push(row.clone()),
            }
        }
        Ok(())
    }

    /// `None` unless all of the text is our table, as we or a spreadsheet wrote it.
    fn rows(&self, text: &str) -> Option<Vec<Row>> {
        let is_header = |line: &&str| {
            let line = line.to_ascii_lowercase();
            line.contains("date") && line.contains("format") && line.contains(DELIMITERS)
        };
        let above: usize =
            text.split_inclusive('\n').take_while(|line| !is_header(line)).map(str::len).sum();
        let table = &text[above..];
        let delimiter = table.bytes().find(|&byte| DELIMITERS.contains(&byte.into()))?;
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .trim(csv::Trim::All)
            .flexible(true)
            .from_reader(table.as_bytes());
        let names = Vec::from_iter(reader.headers().ok()?.iter().map(str::to_lowercase));
        let records =
            reader.records().filter(|row| !row.as_ref().is_ok_and(|row| row.as_slice().is_empty()));
        let read = |row: csv::StringRecord| {
            let (mut date, mut format, mut tally) = (None, None, Tally::default());
            for (column, cell) in row.iter().enumerate() {
                match names.get(column).map_or("", String::as_str) {
                    "date" => date = Some(cell),
                    "format" => format = Some(cell),
                    "" if cell.is_empty() => {}
                    name => {
                        let measure = self.measures.iter().find(|it| it.name() == name)?;
                        tally.add(*measure, whole_number(cell)?);
                    }
                }
            }
            // A row of sums has a sum for its format too, and one that was typed in may have none.
            let (date, format) = date.zip(format)?;
            let is_ours = format.is_empty() || whole_number(format) == FORMAT.parse().ok();
            (is_ours || !date.contains(char::is_numeric)).then(|| (date.to_owned(), tally))
        };
        records.map(|row| read(row.ok()?)).collect()
    }
}

/// As a spreadsheet may show it: blank for none, with its thousands parted, or with decimals of zero.
fn whole_number(cell: &str) -> Option<u32> {
    let mut groups = Vec::from_iter(cell.split([',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}']));
    if let [_, .., "0" | "00"] = groups[..] {
        groups.pop();
    }
    let is_whole = groups[1..].iter().all(|group| group.len() == 3);
    format!("0{}", groups.concat()).parse().ok().filter(|_| is_whole)
}

pub fn table(measures: &[Measure], rows: &[Row], format: Option<&str>) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let names = measures.iter().map(|measure| measure.name());
    table.write_record(["date"].into_iter().chain(names).chain(format.map(|_| "format")))?;
    for (date, tally) in rows {
        let counts = measures.iter().map(|&measure| tally.of(measure).to_string());
        table.write_record(
            [date.clone()].into_iter().chain(counts).chain(format.map(str::to_owned)),
        )?;
    }
    table.into_inner().map_err(|why| why.into_error())
}
