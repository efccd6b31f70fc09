//! The counts by day, week and month, and the ways in which staff take them away.

use std::io;
use std::ops::Range;
use std::path::Path;

use jiff::ToSpan;
use jiff::civil::Date;
use merels_venue::counts::{self, DailyCounts, Measure, Row, Tally};

use super::counts::Counts;
use super::{Kiosk, figures_page};
use crate::app::pages::diagram;
use crate::app::pages::prelude::*;
use crate::app::platform::{Calendar, files};

/// In a chart.
pub const PERIODS: usize = 12;

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>()
        .add_page(figures_page::chart)
        .add_page(figures_page::code)
        .add_observer(read)
        .add_observer(export);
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

#[derive(Debug, PartialEq)]
pub struct CodePage(pub Handle<Image>);

impl Page for CodePage {}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Export {
    /// Every day.
    ToAFile,
    /// The bars of this chart, for a phone to scan.
    AsACode(ChartPage),
}

impl Action for Export {}

fn read(_: On<ReadFigures>, counts: Res<Counts>, mut figures: ResMut<Figures>) {
    let (read, fault) = match counts.file.read() {
        Ok(read) => (read, None),
        Err(why) => (default(), Some(phrase!("staff-unread", why = &why))),
    };
    *figures = Figures { counts: read, fault, set_aside: counts.file.last_set_aside() };
}

/// Columns that are all zero are left out, to keep the code coarse.
fn code_for(chart: ChartPage, figures: &Figures, today: Date) -> io::Result<Image> {
    let periods = chart.bars().map(|back| chart.period.days(today, back));
    let rows: Vec<Row> =
        periods.map(|days| (days.start.to_string(), figures.within(days))).collect();
    let is_used = |&measure: &Measure| {
        measure == Measure::Visits || rows.iter().any(|(_, row)| row.of(measure) > 0)
    };
    let text = counts::export(Measure::all().filter(is_used), &rows)?;
    diagram::qr_code(&String::from_utf8_lossy(&text)).ok_or(io::ErrorKind::FileTooLarge.into())
}

fn to_a_file(figures: &Figures, path: &Path) -> io::Result<()> {
    let dated = figures.days.iter().map(|(date, tally)| (date.to_string(), tally.clone()));
    let rows = Vec::from_iter(figures.undated.iter().cloned().chain(dated));
    files::write(path, &counts::export(Measure::all(), &rows)?)
}

fn export(
    way: On<Export>,
    (kiosk, figures, calendar): (Res<Kiosk>, Res<Figures>, Res<Calendar>),
    (mut images, mut notices): (ResMut<Assets<Image>>, ResMut<Notices>),
    mut commands: Commands,
) {
    let today = calendar.now.date();
    match (&*way, &kiosk.venue.export_folder) {
        (&Export::AsACode(chart), _) => match code_for(chart, &figures, today) {
            Ok(code) => commands.trigger(Go::to(CodePage(images.add(code)))),
            Err(why) => notices.remark(Phrase::from(&why)),
        },
        // A desktop's dialog would be left open for the next visitor.
        (Export::ToAFile, None) => notices.remark(phrase!("staff-no-folder")),
        (Export::ToAFile, Some(folder)) => {
            let path = folder.join(format!("merels-visits-{today}.csv"));
            let file = path.display().to_string();
            notices.remark(match to_a_file(&figures, &path) {
                Ok(()) => phrase!("saved-as", file = file),
                Err(why) => phrase!("cannot-save", file = file, why = &why),
            });
        }
    }
}
