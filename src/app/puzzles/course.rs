use crate::app::text::{Phrase, phrase};
use crate::coach::{Difficulty, Theme, puzzles};

/// Puzzles that are played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Difficulty(Difficulty),
    Theme(Theme),
}

impl Course {
    pub fn name(self) -> Phrase {
        match self {
            Course::Difficulty(difficulty) => phrase!(format!("puzzles-{}", difficulty.name())),
            Course::Theme(theme) => phrase!(format!("theme-{}", theme.name())),
        }
    }

    /// Their places among all puzzles.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        (0..puzzles().len()).filter(move |&number| match self {
            Course::Difficulty(difficulty) => puzzles()[number].difficulty == difficulty,
            Course::Theme(theme) => puzzles()[number].theme == theme,
        })
    }
}
