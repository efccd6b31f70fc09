//! A game with all that a file says about it.

use std::collections::BTreeMap;

use super::commentary::Commentary;
use super::note::Note;
use crate::Game;

/// A game with its PGN tags, comments and variations. It displays as PGN.
#[derive(Clone, Debug, Eq)]
pub struct Record {
    /// The main line, which may be taken back and played on.
    pub game: Game,
    /// The tags that cannot be derived from the game.
    pub(super) tags: BTreeMap<String, String>,
    pub(super) commentary: Option<Commentary>,
    /// A game from a set position keeps its move numbers, since its comments use them.
    pub(super) moves_before_start: usize,
    pub(super) notes: Vec<Note>,
    /// Whether it was read from a link.
    pub came_by_link: bool,
}

/// What is about the file, and not the game, is left aside.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        let Record { game, tags, commentary, moves_before_start, notes: _, came_by_link: _ } = self;
        (game, tags, commentary, moves_before_start)
            == (&other.game, &other.tags, &other.commentary, &other.moves_before_start)
    }
}

impl Record {
    /// A record with no tags of its own.
    pub fn new(game: Game) -> Record {
        Record {
            game,
            tags: BTreeMap::new(),
            commentary: None,
            moves_before_start: 0,
            notes: Vec::new(),
            came_by_link: false,
        }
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

    /// Gives a descriptive tag this value, in place of any other.
    pub fn set_tag(&mut self, name: &str, value: impl ToString) {
        self.tags.insert(name.to_owned(), value.to_string());
    }

    /// Removes a descriptive tag, if the record has it.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.remove(name);
    }

    /// What was assumed or left out when it was read.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The comment on the position after `ply` moves, if the game has reached it by the moves that
    /// it was written for.
    pub fn comment(&self, ply: usize) -> Option<String> {
        self.commentary.as_ref()?.annotation_for(&self.game, ply)?.prose()
    }

    /// Puts `??` and a comment on each move that is given by its ply. They replace those of an
    /// earlier call, which are known by the `opening_words` of their comments.
    pub fn mark_mistakes(&mut self, mistakes: &[(usize, String)], opening_words: &str) {
        let carried = self.commentary.take().map(|old| old.carried_to(&self.game));
        let commentary =
            self.commentary.insert(carried.unwrap_or_else(|| Commentary::on(&self.game)));
        for annotation in commentary.annotations.values_mut() {
            annotation.unmark_as_mistake(opening_words);
        }
        for (ply, why) in mistakes {
            commentary.annotations.entry(ply + 1).or_default().mark_as_mistake(why);
        }
    }
}
