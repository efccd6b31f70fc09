use crate::{Point, Side};

/// Why a position text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PositionError(#[from] PositionFault);

impl PositionError {
    /// The reason, as data.
    pub fn fault(&self) -> &PositionFault {
        &self.0
    }
}

/// The reasons for which a position text is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum PositionFault {
    #[error("`{0:.60}` is not a position; write LIGHT/DARK/HANDS/TURN, as in a7,d7/g7/7,8/dark")]
    Form(String),
    #[error("`{0:.20}` is not a point of this board")]
    UnknownPoint(String),
    #[error("{0} is used twice")]
    UsedTwice(Point),
    #[error("{side} has {count} men, but these rules give each side {most}")]
    TooManyMen { side: Side, count: u32, most: u8 },
    #[error("both sides have fewer than three men")]
    TooFewMen,
    #[error(
        "Sanmill's FEN needs three rings of eight from `O@*`, the side, phase and action, and at least six counts"
    )]
    SanmillForm,
    #[error("Sanmill's FEN describes the board of 24 points, which these rules do not use")]
    SanmillBoard,
    #[error("the FEN counts {stated} {side} men on the board, but shows {shown}")]
    SanmillCount { side: Side, stated: u8, shown: u8 },
    #[error("the FEN has a pending capture; give the position after the man has been taken")]
    PendingCapture,
}
