//! The puzzles that `merels-engine mine` has found. They carry their own answers.

use std::sync::LazyLock;

use super::Exercise;
use crate::solution::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    TwoThreats,
    RightMan,
    OpenMill,
    ShutIn,
    Flying,
    Sacrifice,
    QuietMove,
    Defence,
}

impl Theme {
    pub const ALL: [Theme; 8] = {
        use Theme::*;
        [TwoThreats, RightMan, OpenMill, ShutIn, Flying, Sacrifice, QuietMove, Defence]
    };

    pub fn name(self) -> &'static str {
        [
            "two-threats",
            "right-man",
            "open-mill",
            "shut-in",
            "flying",
            "sacrifice",
            "quiet-move",
            "defence",
        ][self as usize]
    }
}

pub struct Puzzle {
    pub exercise: Exercise,
    /// What the right moves keep: a win or a draw.
    pub goal: Value,
    pub theme: Theme,
    pub difficulty: Difficulty,
}

impl Puzzle {
    fn read(row: &'static str) -> Option<Puzzle> {
        let [position, goal, theme, difficulty, lines] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Puzzle {
            exercise: Exercise { position, lines },
            goal: [Value::Win, Value::Draw].into_iter().find(|value| value.to_string() == goal)?,
            theme: Theme::ALL.into_iter().find(|known| known.name() == theme)?,
            difficulty: Difficulty::ALL.into_iter().find(|known| known.name() == difficulty)?,
        })
    }
}

/// From the easy ones up.
pub fn puzzles() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        include_str!("../../assets/puzzles.tsv").lines().filter_map(Puzzle::read).collect()
    });
    &ALL
}
