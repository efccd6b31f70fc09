//! Moves, positions and whole games as text.

// A file is read in steps: `tokens`, `scanner`, and then in `reader` its `first_position`,
// `main_line` and `ending`.
mod alternatives;
mod annotation;
mod bare_numbers;
mod clock_text;
mod commentary;
mod ending;
mod error;
mod first_position;
mod game_record;
mod invisible;
mod limits;
mod link;
mod main_line;
mod move_text;
mod note;
mod numbering;
mod position_error;
mod position_text;
mod printable;
mod reader;
mod result;
mod sanmill_fen;
mod scanned_game;
mod scanner;
mod semicolon;
mod spelling;
mod tag_text;
#[cfg(test)]
mod tests;
mod title;
mod tokens;
mod tree;
mod variation;
mod words;
mod writer;

pub use clock_text::{clock_text, clock_value};
pub use error::{RecordError, RecordFault};
pub use game_record::Record;
pub use limits::{FORMAT, FORMAT_TAG, MAX_GAMES, MAX_MEBIBYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS};
pub use link::{LINK_TAG, PUZZLE_TAG, SENDER_TAG, fragments};
pub use move_text::MoveTextError;
pub use note::Note;
pub use position_error::{PositionError, PositionFault};
pub use printable::as_one_line;
pub use reader::{MAX_BYTES, bytes_within_limit, read, records};
pub use result::GameResult;
pub use sanmill_fen::sanmill_fen;
pub use tree::{NodeId, Tree, TreeStep};
pub use words::join_captures;
