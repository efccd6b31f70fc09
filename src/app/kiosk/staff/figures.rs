//! The counts by day, week and month.

use std::ops::Range;

use jiff::ToSpan;
use jiff::civil::Date;
use merels_venue::counts::{DailyCounts, Tally};

use crate::app::kiosk::counts::Counts;
use crate::app::pages::prelude::*;

/// In a chart.
pub const PERIODS: usize = 12;
pub const PAGE_WIDTH: f32 = 780.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_observer(read_the_counts);
}

/// As they stood when the staff came in.
#[derive(Resource, Default, Deref)]
pub struct Figures {
    #[deref]
    counts: DailyCounts,
    /// Why they could not be read.
    pub fault: Option<Phrase>,
    pub set_aside: Option<String>,
}

impl Figures {
    pub fn within(&self, days: Range<Date>) -> Tally {
        let mut sum = Tally::default();
        self.days.range(days).for_each(|(_, tally)| sum.add_all(tally));
        sum
    }
}

#[derive(Event)]
pub struct ReadFigures;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day,
    /// From Monday.
    Week,
    Month,
}

impl Period {
    /// The one that lies so many before today's.
    pub fn days(self, today: Date, back: usize) -> Range<Date> {
        let (start, length) = match self {
            Period::Day => (today, 1.day()),
            Period::Week => {
                (today.saturating_sub(today.weekday().to_monday_zero_offset().days()), 1.week())
            }
            Period::Month => (today.first_of_month(), 1.month()),
        };
        let start =
            length.checked_mul(back as i64).map_or(Date::MIN, |span| start.saturating_sub(span));
        start..start.saturating_add(length)
    }
}

/// With the chosen one among them, counted back from today's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartPage {
    pub period: Period,
    pub back: usize,
}

impl Page for ChartPage {}

impl ChartPage {
    /// How far back each bar lies, from left to right.
    pub fn bars(self) -> impl Iterator<Item = usize> {
        (0..PERIODS).rev().map(move |bar| self.back / PERIODS * PERIODS + bar)
    }
}

fn read_the_counts(_: On<ReadFigures>, counts: Res<Counts>, mut figures: ResMut<Figures>) {
    let (read, fault) = match counts.file.read() {
        Ok(read) => (read, None),
        Err(why) => (default(), Some(phrase!("staff-unread", why = &why))),
    };
    *figures = Figures { counts: read, fault, set_aside: counts.file.last_set_aside() };
}
