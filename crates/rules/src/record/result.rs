//! How a record says that a game came out.

use super::spelling::plain_spelling;
use crate::{Ending, Side};

/// The `Termination` of each ending that the moves do not show.
pub(super) const DECLARED_ENDINGS: [(Ending, &str); 4] = [
    (Ending::Resignation, "resignation"),
    (Ending::Agreement, "agreement"),
    (Ending::Time, "time forfeit"),
    (Ending::Abandonment, "abandoned"),
];

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// The game goes on, or its result is unknown.
    Open,
    /// The game is over, and has this winner unless it is drawn.
    Over(Option<Side>),
}

impl GameResult {
    pub(super) fn named(word: &str) -> Option<GameResult> {
        Some(match plain_spelling(word).trim_end_matches('.') {
            "*" => GameResult::Open,
            "1-0" | "1:0" => GameResult::Over(Some(Side::Light)),
            "0-1" | "0:1" => GameResult::Over(Some(Side::Dark)),
            "1/2-1/2" | "1/2" | "½-½" | "½:½" | "0.5-0.5" => GameResult::Over(None),
            _ => return None,
        })
    }

    /// As PGN writes it, such as `1-0`.
    pub fn text(self) -> &'static str {
        match self {
            GameResult::Open => "*",
            GameResult::Over(Some(Side::Light)) => "1-0",
            GameResult::Over(Some(Side::Dark)) => "0-1",
            GameResult::Over(None) => "1/2-1/2",
        }
    }
}
