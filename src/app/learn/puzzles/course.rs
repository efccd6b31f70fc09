use jiff::civil::Date;
use merels_engine::coach::{Difficulty, Theme, number_of_the_day, puzzles};
use merels_rules::Side;

use merels_rules::Preset;

use crate::app::text::{Phrase, phrase};

/// Puzzles that are played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Of the preset with this name, each chosen by the player's rating.
    Rated(&'static str),
    Day(Date),
    Difficulty(Difficulty),
    Theme(Theme),
    /// The easy ones, from the emptiest board up.
    FewMen,
}

impl Course {
    /// All but those of a day.
    pub fn lasting() -> impl Iterator<Item = Course> {
        let rated = Preset::all().iter().map(|preset| Course::Rated(preset.name));
        rated
            .chain(Difficulty::ALL.map(Course::Difficulty))
            .chain(Theme::ALL.map(Course::Theme))
            .chain([Course::FewMen])
    }

    pub fn name(self) -> Phrase {
        match self {
            Course::Rated(preset) => phrase!(format!("preset-{preset}")),
            Course::Day(_) => phrase!("puzzles-daily"),
            Course::Difficulty(difficulty) => phrase!(format!("puzzles-{}", difficulty.name())),
            Course::FewMen => phrase!("puzzles-easy"),
            Course::Theme(theme) => phrase!(format!("theme-{}", theme.name())),
        }
    }

    /// Their places among all puzzles.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        let holding = puzzles().iter().enumerate().filter(move |&(number, puzzle)| match self {
            Course::Rated(preset) => puzzle.exercise.rules.preset.name == preset,
            Course::Day(date) => number == number_of_the_day(date),
            Course::Difficulty(difficulty) => {
                puzzle.is_of_nine() && puzzle.difficulty == difficulty
            }
            Course::FewMen => puzzle.is_of_nine() && puzzle.difficulty == Difficulty::Easy,
            Course::Theme(theme) => puzzle.is_of_nine() && puzzle.theme == theme,
        });
        let mut holding = Vec::from_iter(holding);
        if self == Course::FewMen {
            holding.sort_by_key(|(_, puzzle)| {
                (
                    Side::BOTH.map(|side| puzzle.exercise.start.strength(side)).iter().sum::<u8>(),
                    puzzle.rating,
                )
            });
        }
        holding.into_iter().map(|(number, _)| number)
    }

    pub fn place_of(self, number: usize) -> Option<usize> {
        self.numbers().position(|other| other == number)
    }
}
