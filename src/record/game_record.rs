//! A game with all that a file says about it.

use std::collections::BTreeMap;

use crate::rules::{Ending, Game};

/// A game and its PGN tags. It displays as PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) game: Game,
    /// The tags that cannot be derived from the game.
    pub(super) tags: BTreeMap<String, String>,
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
