//! A rating with its graph, and the results behind it.

use merels_engine::coach::rating;
use merels_engine::solution::Value;
use merels_rules::{Preset, Rules, Side};

use super::ProfilePage;
use crate::app::pages::chart::{self, Chart, table_row};
use crate::app::pages::prelude::*;
use crate::app::players::ratings::{Career, Played, Ratings};
use crate::app::stored::Stored;

const HEIGHT: f32 = 90.0;
const MOST_SHOWN: usize = 60;
/// The scale's ends are multiples of this.
const ROUND: u32 = 100;
const COLUMN: f32 = 78.0;

/// `key` names a place along it.
pub(super) fn graph(history: &[u32], key: &'static str) -> Widget {
    let (first, now) = (history.len().saturating_sub(MOST_SHOWN), rating::latest(history));
    let shown = history[first..].iter().copied();
    let bottom = shown.clone().min().unwrap_or(now).saturating_sub(ROUND / 4) / ROUND * ROUND;
    let top = shown.clone().max().unwrap_or(now).next_multiple_of(ROUND);
    let shares = shown.map(|rating| (rating - bottom) as f32 / (top - bottom) as f32);
    let chart = Chart {
        name: phrase!("profile-say-graph"),
        height: HEIGHT,
        bars: Vec::new(),
        marks: vec![chart::line(shares.collect())],
        levels: [top, (top + bottom) / 2, bottom].map(|level| level.to_string().into()),
        places: [first, history.len() - 1].map(|number| phrase!(key, number = number)).into(),
    };
    let figure =
        row(SNUG, [legend(phrase!("rating-title")).grow(), strong(now.to_string()).sized(28.0)]);
    column(TIGHT, [figure, chart.widget()])
}

fn table(view: &View, career: &Career, preset: &Preset) -> Widget {
    let mut opponents = Vec::from_iter(career.games_of(preset).map(|game| game.opponent));
    opponents.sort_by_key(|&opponent| rating::of_strength(opponent));
    opponents.dedup();
    let line = |name: Phrase, is_meant: &dyn Fn(&Played) -> bool| {
        let record = |side: Option<Side>| {
            let games = || {
                career
                    .games_of(preset)
                    .filter(|game| is_meant(game) && side.is_none_or(|_| game.side == side))
            };
            let [won, drawn, lost] = [Value::Win, Value::Draw, Value::Loss]
                .map(|value| games().filter(|game| game.result == value).count());
            caption(format!("{won}–{drawn}–{lost}"))
        };
        table_row(note(name), COLUMN, [Some(Side::Light), Some(Side::Dark), None].map(record))
    };
    let [light, dark] =
        Side::BOTH.map(|side| swatch(view, side).spoken_as(phrase!("player-side", side = side)));
    let head = table_row(
        note(phrase!("profile-results")).sized(14.0),
        COLUMN,
        [light, dark, caption(phrase!("profile-all"))],
    );
    let lines = opponents
        .iter()
        .map(|&opponent| line(describe::strength(opponent), &|game| game.opponent == opponent));
    column(2.0, [head].into_iter().chain(lines).chain([line(phrase!("profile-all"), &|_| true)]))
}

pub(super) fn of_games(view: &View, chosen: usize) -> Vec<Widget> {
    let player = &view.roster.current;
    let career = view.find::<Stored<Ratings>>().and_then(|ratings| ratings.of(player));
    let is_played =
        |preset: &&Preset| career.is_some_and(|career| career.games_of(preset).next().is_some());
    let presets = Vec::from_iter(Preset::all().iter().filter(is_played));
    let chosen = chosen.min(presets.len().saturating_sub(1));
    let (Some(career), Some(&preset)) = (career, presets.get(chosen)) else {
        return vec![note(phrase!(if view.roster.name(player).is_none() {
            "rating-needs-name"
        } else {
            "profile-no-games"
        }))];
    };
    let (places, shown) = (Vec::from_iter(0..presets.len()), describe::preset(&Rules::of(preset)));
    let game = stepper(&places, &chosen, shown, |&place| Some(Go::instead(ProfilePage(place))));
    vec![
        field(phrase!("new-variant"), game),
        graph(&career.ratings(preset), "profile-game-number"),
        table(view, career, preset),
    ]
}
