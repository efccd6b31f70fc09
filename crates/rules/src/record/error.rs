use std::fmt;

use super::limits::{FORMAT, MAX_GAMES, MAX_MEBIBYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS};
use super::move_text::MoveTextError;
use super::position_error::PositionError;
use super::printable::printable;
use crate::{IllegalMove, RulesError, Side};

/// Why a record was refused. It displays as the line, the move or tag, and the reason.
#[derive(Debug, thiserror::Error)]
pub struct RecordError {
    line: Option<usize>,
    fault: RecordFault,
}

impl RecordError {
    /// The line of the fault, or `None` for a fault of the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The reason, as data.
    pub fn fault(&self) -> &RecordFault {
        &self.fault
    }

    /// Whether a later version of the game wrote the record, which may then be perfectly sound.
    pub fn is_from_newer_version(&self) -> bool {
        matches!(self.fault, RecordFault::NewerFormat(_))
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = printable(&self.fault.to_string());
        match self.line {
            Some(line) => write!(f, "line {line}: {fault}"),
            None => f.write_str(&fault),
        }
    }
}

/// The reasons for which a record is refused.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum RecordFault {
    #[error("it holds neither tags nor moves; a record looks like `1. d2 f4 2. a1 d6`")]
    Empty,
    #[error("it is larger than the limit of {MAX_MEBIBYTES} MiB; split it into smaller files")]
    TooLarge,
    #[error("it holds more than the limit of {MAX_GAMES} games; split it into smaller files")]
    TooManyGames,
    #[error(
        "the move number {0} does not follow from the moves before it; one of them is missing, or one too many"
    )]
    Misnumbered(usize),
    #[error("the move number {0} should stand here; a move before it is missing, or one too many")]
    MissingNumber(usize),
    #[error("the game is longer than the limit of {MAX_MOVES} moves")]
    TooLong,
    #[error("the game has more than the limit of {MAX_TAGS} tags")]
    TooManyTags,
    #[error("variations are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error("this `{0}` is never closed; the file may have been cut off")]
    Unclosed(char),
    #[error("this `{0}` closes nothing")]
    Unopened(char),
    #[error("`{0:.60}` is not a tag, which looks like [White \"Name\"]")]
    BadTag(String),
    #[error("it was saved by a newer Merels (format {0}; this one reads up to {FORMAT})")]
    NewerFormat(u32),
    #[error("tag Rules: {0}")]
    Rules(RulesError),
    #[error(
        "tag Variant: Merels lacks the rules of `{0:.60}`; a Rules tag can name the nearest ones"
    )]
    Variant(String),
    #[error("the starting position (FEN): {0}")]
    Position(PositionError),
    #[error("move {number} for {side}: {why}")]
    NotAMove { number: usize, side: Side, why: MoveTextError },
    #[error("move {number} for {side}, {text:.40}: {why}")]
    Illegal { number: usize, side: Side, text: String, why: IllegalMove },
    #[error("the link is cut off; ask for the whole of it")]
    LinkCutOff,
    #[error("the link ends in `{0:.60}`, which is not a move; it may have been cut off")]
    LinkEndsBadly(String),
    #[error("the link's `{key}` cannot be `{text:.60}`")]
    LinkField { key: &'static str, text: String },
    #[error("the link's rules: {0}")]
    LinkRules(RulesError),
}

impl RecordFault {
    pub(super) fn at(self, line: usize) -> RecordError {
        RecordError { line: Some(line), fault: self }
    }

    pub(super) fn in_file(self) -> RecordError {
        RecordError { line: None, fault: self }
    }
}
