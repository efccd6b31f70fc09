use crate::coach::{Difficulty, Theme, puzzles};

/// Puzzles that are played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Difficulty(Difficulty),
    Theme(Theme),
}

impl Course {
    pub const FOR_VISITORS: Course = Course::Difficulty(Difficulty::Easy);

    /// Their places among all puzzles.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        (0..puzzles().len()).filter(move |&number| match self {
            Course::Difficulty(difficulty) => puzzles()[number].difficulty == difficulty,
            Course::Theme(theme) => puzzles()[number].theme == theme,
        })
    }
}
