//! Moves, positions and whole games as text.

mod error;
mod move_text;
mod numbering;
mod position_text;
mod reader;
mod scanner;
#[cfg(test)]
mod tests;
mod words;
mod writer;

use std::collections::BTreeMap;

pub use error::RecordError;
pub use move_text::MoveTextError;
pub use position_text::PositionError;
pub use reader::read;

#[cfg_attr(not(feature = "app"), allow(unused_imports))]
pub(crate) use {
    position_text::sanmill_fen,
    reader::{MAX_BYTES, bytes_within_limit, records},
    words::{clock_text, clock_value, join_captures},
};

use crate::rules::{Ending, Game};

/// The tag that holds the version of a saved game's format.
pub(crate) const FORMAT_TAG: &str = "MerelsFormat";
pub(crate) const FORMAT: u32 = 1;

const MAX_MEBIBYTES: usize = 32;
const MAX_GAMES: usize = 100_000;
const MAX_MOVES: usize = 100_000;
const MAX_TAGS: usize = 1_000;
const MAX_NESTING: usize = 1_000;

/// A game and its PGN tags. It displays as PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) game: Game,
    /// The tags that cannot be derived from the game.
    tags: BTreeMap<String, String>,
    /// Draw rules that were switched off because the record played on past them.
    pub(crate) waived: Vec<Ending>,
}

impl Record {
    /// A record with no tags of its own.
    pub fn new(game: Game) -> Record {
        Record { game, tags: BTreeMap::new(), waived: Vec::new() }
    }

    /// The main line.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The main line, without the tags.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The value of a descriptive tag, such as `White` or `Date`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name).map(String::as_str)
    }

    pub(crate) fn set_tag(&mut self, name: &str, value: impl ToString) {
        self.tags.insert(name.to_owned(), value.to_string());
    }

    pub(crate) fn remove_tag(&mut self, name: &str) {
        self.tags.remove(name);
    }
}
