use serde::{Deserialize, Serialize};

use super::Side;

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// Why the game is over.
    pub ending: Ending,
}

impl Outcome {
    /// A win for `winner`.
    pub fn win(winner: Side, ending: Ending) -> Outcome {
        Outcome { winner: Some(winner), ending }
    }

    /// A game that nobody won.
    pub fn draw(ending: Ending) -> Outcome {
        Outcome { winner: None, ending }
    }
}

/// The ways in which a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// A mill was closed on the board of nine points.
    Line,
    /// The loser has fewer than three men.
    TwoMen,
    /// No point is empty.
    FullBoard,
    /// The loser has no legal move.
    Blocked,
    /// A position stood for the third time.
    Repetition,
    /// Too many moves passed without a placement or a capture.
    MoveLimit,
    /// The loser gave up.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// The loser's clock ran out.
    Time,
    /// A record gave the result, but no reason.
    Recorded,
    /// The loser left a live game, and did not come back.
    Abandonment,
}

impl Ending {
    /// Its name in the engine's output, as in `two-men`.
    pub fn name(self) -> &'static str {
        match self {
            Ending::Line => "line",
            Ending::TwoMen => "two-men",
            Ending::FullBoard => "full-board",
            Ending::Blocked => "blocked",
            Ending::Repetition => "repetition",
            Ending::MoveLimit => "move-limit",
            Ending::Resignation => "resignation",
            Ending::Agreement => "agreement",
            Ending::Time => "time",
            Ending::Recorded => "recorded",
            Ending::Abandonment => "abandonment",
        }
    }
}
