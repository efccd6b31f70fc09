//! The games that are open. The navigation stack says which they are, and which is on the table.

use bevy::prelude::*;
use merels_rules::Game;

use super::{Purpose, Session};

/// Names an open game. A later game has a greater key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey(u64);

/// Names one state of the game on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

#[derive(Resource)]
pub struct Play {
    /// The last is on the table. The first is a bare board, for when no page has a game.
    games: Vec<(GameKey, Session)>,
    last_key: GameKey,
    revision: Revision,
    /// Until the referee has told of it.
    pub(super) is_replaced: bool,
}

impl Default for Play {
    fn default() -> Play {
        let games = vec![(default(), Session::preview(Game::new(default())))];
        Play { games, last_key: default(), revision: default(), is_replaced: false }
    }
}

impl Play {
    /// The game on the table.
    pub fn session(&self) -> &Session {
        &self.games[self.games.len() - 1].1
    }

    pub fn key(&self) -> GameKey {
        self.games[self.games.len() - 1].0
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn get(&self, key: GameKey) -> Option<&Session> {
        self.games.iter().find(|(other, _)| *other == key).map(|(_, session)| session)
    }

    /// The player's real game, on the table or not.
    pub fn real(&self) -> Option<&Session> {
        self.games.iter().map(|(_, session)| session).rfind(|game| game.purpose == Purpose::Real)
    }

    /// Opens a game, which stays off the table until [`Play::keep`] says otherwise.
    pub fn open(&mut self, session: Session) -> GameKey {
        self.last_key.0 += 1;
        self.games.insert(0, (self.last_key, session));
        self.last_key
    }

    /// Closes every other game, and puts the last of these on the table.
    pub fn keep(&mut self, keys: &[GameKey]) {
        let before = self.key();
        self.games.retain(|(key, _)| *key == default() || keys.contains(key));
        self.games.sort_by_key(|(key, _)| keys.iter().position(|other| other == key));
        if self.key() != before {
            self.is_replaced = true;
            self.revise();
        }
    }

    /// Changes what goes with the game on the table, such as the moves to come, but not that game.
    pub fn renew(&mut self, session: Session) {
        if session.game() == self.game() {
            *self.session_mut() = session;
        }
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        let last = self.games.len() - 1;
        &mut self.games[last].1
    }

    pub(super) fn real_games(&mut self) -> impl Iterator<Item = &mut (GameKey, Session)> {
        self.games.iter_mut().filter(|(_, session)| session.purpose == Purpose::Real)
    }

    pub(super) fn revise(&mut self) {
        self.revision.0 += 1;
    }
}
