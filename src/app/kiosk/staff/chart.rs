//! The staff's chart of visits.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use jiff::civil::Date;
use merels_venue::counts::{LENGTHS, Measure, Tally};

use super::export::Export;
use super::figures::{ChartPage, Figures, PAGE_WIDTH, PERIODS, Period};
use crate::app::pages::chart::{self, Chart};
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::text::Translations;

/// Of what was played. The export has them all.
const MOST_NAMED: usize = 5;
/// What the rest of the page takes, but for its two rows of controls.
const OTHER_HEIGHT: f32 = 360.0;

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

fn period_name(period: Period, days: &Range<Date>) -> Phrase {
    match period {
        Period::Day => days.start.to_string().into(),
        Period::Week => phrase!("staff-week-from", date = days.start.to_string()),
        Period::Month => days.start.strftime("%Y-%m").to_string().into(),
    }
}

fn measure_name(view: &View, measure: Measure) -> Phrase {
    match measure {
        Measure::Length(step) => {
            let span = match (step.checked_sub(1).map(|below| LENGTHS[below]), LENGTHS.get(step)) {
                (least, Some(most)) => format!("{}–{most}", least.unwrap_or(0)),
                (least, None) => format!("{}+", least.unwrap_or(0)),
            };
            phrase!("staff-minutes", span = span)
        }
        Measure::Language(language) => view.get::<Translations>().name_of(language).into(),
        Measure::Games(preset) => phrase!(format!("preset-{preset}")),
        Measure::FirstGames => phrase!("kiosk-first-game"),
        Measure::Puzzles => phrase!("menu-puzzles"),
        Measure::Rules => phrase!("play-rules"),
        Measure::History => phrase!("menu-history"),
        _ => measure.name().into_owned().into(),
    }
}

/// The lines that tell of one period.
fn summary(view: &View, tally: &Tally) -> impl Iterator<Item = Widget> {
    let counted = |measure| {
        phrase!("staff-count", name = measure_name(view, measure), count = tally.of(measure))
    };
    let commonest = |mut measures: Vec<Measure>| {
        measures.retain(|&measure| tally.of(measure) > 0);
        measures.sort_by_key(|&measure| Reverse(tally.of(measure)));
        let mut named = measures.into_iter().take(MOST_NAMED).map(counted);
        named.next().map(|first| describe::listed(first, named))
    };
    let ended: u64 = Measure::lengths().map(|length| u64::from(tally.of(length))).sum();
    let lengths = u64::from(tally.of(Measure::Seconds)).checked_div(ended).map(|seconds| {
        let mean = phrase!("staff-mean", time = describe::time(Duration::from_secs(seconds)));
        describe::listed(mean, Measure::lengths().map(counted))
    });
    let totals = phrase!(
        "staff-totals",
        visits = tally.of(Measure::Visits),
        games = tally.games(),
        pairs = tally.of(Measure::TwoPlayers),
        finished = tally.of(Measure::Finished)
    );
    let lines = [
        (Icon::Users, Some(totals)),
        (Icon::Clock, lengths),
        (Icon::Languages, commonest(tally.languages().map(Measure::Language).collect())),
        (Icon::Grid3x3, commonest(Measure::pastimes().collect())),
    ];
    lines.into_iter().map(|(sign, words)| {
        let words = note(words.unwrap_or("–".to_owned().into())).coloured(INK).breakable();
        row(SNUG, [icon(sign).sized(18.0).coloured(ACCENT), words.shrinking()])
    })
}

fn bars(page: ChartPage, view: &View) -> Widget {
    let (figures, today) = (view.get::<Figures>(), view.get::<Calendar>().now.date());
    let periods = Vec::from_iter(page.bars().map(|back| (back, page.period.days(today, back))));
    let visits = |days: &Range<Date>| figures.within(days.clone()).of(Measure::Visits);
    let top = periods
        .iter()
        .map(|(_, days)| visits(days))
        .max()
        .unwrap_or(0)
        .div_ceil(2)
        .max(1)
        .saturating_mul(2);
    let bars = periods.iter().map(|(back, days)| {
        let colour = if *back == page.back { ACCENT } else { FAINT };
        chart::bar(visits(days) as f32 / top as f32, colour).padded(2.0, 0.0)
    });
    let form = if page.period == Period::Month { "%Y-%m" } else { "%Y-%m-%d" };
    let ends = [0, PERIODS - 1].map(|bar| periods[bar].1.start.strftime(form).to_string().into());
    let room = view.viewport.size.y - 2.0 * view.viewport.finger - OTHER_HEIGHT;
    Chart {
        name: phrase!("staff-visits"),
        height: (if view.is_tall() { room - 200.0 } else { room }).clamp(70.0, 200.0),
        bars: bars.collect(),
        marks: Vec::new(),
        levels: [top, top / 2, 0].map(|count| count.to_string().into()),
        places: ends.into(),
    }
    .widget()
}

fn page(&page: &ChartPage, view: &View) -> Widget {
    let (figures, today) = (view.get::<Figures>(), view.get::<Calendar>().now.date());
    let (ChartPage { period, back: steps }, days) = (page, page.period.days(today, page.back));
    let periods =
        [(Period::Day, "staff-day"), (Period::Week, "staff-week"), (Period::Month, "staff-month")]
            .map(|(own, key)| {
                choice(phrase!(key), own == period, Go::instead(ChartPage { period: own, back: 0 }))
            });
    let has_earlier = figures.days.range(..days.start).next().is_some();
    let to = |back: Option<usize>| back.map(|back| Go::instead(ChartPage { period, back }));
    let stepper = rocker([
        key(Stride::Back, to(has_earlier.then_some(steps + 1))),
        legend(period_name(period, &days)).announced().centred().grow(),
        key(Stride::On, to(steps.checked_sub(1))),
    ]);
    let top = match view.is_tall() {
        true => column(SNUG, [shares(periods), stepper]),
        false => shares([shares(periods), stepper]),
    };
    let undated = (!figures.undated.is_empty())
        .then(|| note(phrase!("staff-undated", rows = figures.undated.len())));
    let ways = [
        button(phrase!("staff-export"), Export::ToAFile),
        button(phrase!("staff-code"), Export::AsACode(page)),
        done(),
    ];
    let tally = figures.within(days);
    let lines = column(TIGHT, summary(view, &tally).chain(undated));
    beside_table(view, PAGE_WIDTH, column(SNUG, [top, bars(page, view), lines, buttons(ways)]))
}
