//! What is counted. None of it tells one visitor from another.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use merels_rules::Preset;
use merels_text::Language;

/// The minutes that part one length of visit from the next.
pub const LENGTHS: [u64; 3] = [1, 3, 10];
/// A code alone could be the name of a column that somebody has added.
const LANGUAGE: &str = "language ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Visits,
    OnePlayer,
    TwoPlayers,
    Finished,
    /// Of all visits that have ended, each from its first touch to its last.
    Seconds,
    /// Visits that reached so many of [`LENGTHS`].
    Length(usize),
    /// Visits that ended in it.
    Language(Language),
    FirstGames,
    /// Other games, by the name of their preset.
    Games(&'static str),
    /// Visits that opened these.
    Puzzles,
    Rules,
    History,
}

impl Measure {
    pub const TOTALS: [Measure; 4] =
        [Measure::Visits, Measure::OnePlayer, Measure::TwoPlayers, Measure::Finished];

    pub fn lengths() -> impl Iterator<Item = Measure> {
        (0..=LENGTHS.len()).map(Measure::Length)
    }

    pub fn pastimes() -> impl Iterator<Item = Measure> {
        let games = Preset::all().iter().map(|preset| Measure::Games(preset.name));
        [Measure::FirstGames].into_iter().chain(games).chain([
            Measure::Puzzles,
            Measure::Rules,
            Measure::History,
        ])
    }

    pub fn details() -> impl Iterator<Item = Measure> {
        let languages = Language::ALL.map(Measure::Language);
        [Measure::Seconds]
            .into_iter()
            .chain(Measure::lengths())
            .chain(languages)
            .chain(Measure::pastimes())
    }

    pub fn all() -> impl Iterator<Item = Measure> {
        Measure::TOTALS.into_iter().chain(Measure::details())
    }

    /// Those that every table has, and then any language of a venue's own that these have counted.
    pub fn all_for<'a>(tallies: impl IntoIterator<Item = &'a Tally>) -> Vec<Measure> {
        let languages = tallies.into_iter().flat_map(Tally::languages);
        let own = BTreeSet::from_iter(languages.filter(|language| language.number().is_none()));
        Measure::all().chain(own.into_iter().map(Measure::Language)).collect()
    }

    /// Of a column for a venue's own language.
    pub fn of_own_language(name: &str) -> Option<Measure> {
        Language::tagged(name.strip_prefix(LANGUAGE)?).ok().map(Measure::Language)
    }

    pub fn of_length(length: Duration) -> Measure {
        Measure::Length(LENGTHS.partition_point(|&minutes| 60 * minutes <= length.as_secs()))
    }

    /// At the head of its column.
    pub fn name(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Measure::Visits => "visits",
            Measure::OnePlayer => "one-player games",
            Measure::TwoPlayers => "two-player games",
            Measure::Finished => "finished games",
            Measure::Seconds => "seconds",
            Measure::Length(step) => {
                ["under 1 min", "1 to 3 min", "3 to 10 min", "over 10 min"][step]
            }
            Measure::Language(Language::Other(tag)) => return format!("{LANGUAGE}{tag}").into(),
            Measure::Language(ours) => return ours.to_string().into(),
            Measure::FirstGames => "first games",
            Measure::Games(preset) => preset,
            Measure::Puzzles => "puzzles",
            Measure::Rules => "rules",
            Measure::History => "history",
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<Measure, u32>);

impl Tally {
    pub fn of(&self, measure: Measure) -> u32 {
        self.0.get(&measure).copied().unwrap_or(0)
    }

    pub fn add(&mut self, measure: Measure, count: u32) {
        if count > 0 {
            self.0.insert(measure, self.of(measure).saturating_add(count));
        }
    }

    pub fn add_all(&mut self, other: &Tally) {
        other.0.iter().for_each(|(&measure, &count)| self.add(measure, count));
    }

    /// Whether it has at least as many of everything.
    pub fn includes(&self, other: &Tally) -> bool {
        other.0.iter().all(|(&measure, &count)| self.of(measure) >= count)
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.0.keys().filter_map(|measure| match measure {
            Measure::Language(language) => Some(*language),
            _ => None,
        })
    }

    pub fn games(&self) -> u32 {
        self.of(Measure::OnePlayer).saturating_add(self.of(Measure::TwoPlayers))
    }
}
