//! Moves, positions and whole games as text.

mod clock_text;
mod error;
mod game_record;
mod limits;
mod move_text;
mod numbering;
mod position_error;
mod position_text;
mod reader;
mod result;
mod sanmill_fen;
mod scanner;
mod spelling;
#[cfg(test)]
mod tests;
mod words;
mod writer;

pub use error::RecordError;
pub use game_record::Record;
pub use move_text::MoveTextError;
pub use position_error::PositionError;
pub use reader::read;

#[cfg_attr(not(feature = "app"), allow(unused_imports))]
pub(crate) use {
    clock_text::{clock_text, clock_value},
    error::RecordFault,
    limits::{FORMAT, FORMAT_TAG, MAX_GAMES, MAX_MEBIBYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS},
    position_error::PositionFault,
    reader::{bytes_within_limit, records},
    sanmill_fen::sanmill_fen,
    words::join_captures,
};
