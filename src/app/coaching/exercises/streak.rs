//! The days whose own puzzle was solved. All are kept, so that no wrong clock can cost a streak.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Days in a row, as in `2027-01-04/2027-01-09`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Run {
    first: Date,
    last: Date,
}

impl Run {
    pub fn ending(last: Date, days: u32) -> Option<Run> {
        let before = jiff::Span::new().try_days(days.checked_sub(1)?).ok()?;
        Some(Run { first: last.saturating_sub(before), last })
    }
}

impl TryFrom<String> for Run {
    type Error = String;

    fn try_from(text: String) -> Result<Run, String> {
        let read = |(first, last): (&str, &str)| {
            Some(Run { first: first.parse().ok()?, last: last.parse().ok()? })
        };
        let run = text.split_once('/').and_then(read).filter(|run| run.first <= run.last);
        run.ok_or(format!("`{text:.40}` is not like \"2027-01-04/2027-01-09\""))
    }
}

impl From<Run> for String {
    fn from(Run { first, last }: Run) -> String {
        format!("{first}/{last}")
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Days(pub(super) Vec<Run>);

impl Days {
    pub fn add(&mut self, runs: impl IntoIterator<Item = Run>) {
        self.0.extend(runs);
        self.0.sort();
        self.0.dedup_by(|later, earlier| {
            let is_joined = later.first <= earlier.last.saturating_add(1.day());
            if is_joined {
                earlier.last = earlier.last.max(later.last);
            }
            is_joined
        });
    }

    fn run_through(&self, day: Date) -> Option<&Run> {
        self.0.iter().find(|run| (run.first..=run.last).contains(&day))
    }

    pub fn has(&self, day: Date) -> bool {
        self.run_through(day).is_some()
    }

    /// It holds until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        let run = self.run_through(today).or(self.run_through(today.saturating_sub(1.day())));
        run.map_or(0, |run| (run.last - run.first).get_days().unsigned_abs() + 1)
    }
}

#[cfg(test)]
#[test]
fn streaks_from_two_devices_join_unless_a_day_lies_between_them() {
    let day = |day| jiff::civil::date(2027, 1, day);
    for (own, imported, streak) in
        [(1..=9, 10..=10, 10), (8..=10, 1..=9, 10), (1..=10, 3..=4, 10), (1..=8, 10..=10, 1)]
    {
        let mut days = Days::default();
        own.chain(imported).for_each(|solved| days.add(Run::ending(day(solved), 1)));
        assert_eq!(days.streak(day(10)), streak);
    }
}
