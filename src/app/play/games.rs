//! The games that are open. The navigation stack says which they are, and which is on the table.

use bevy::prelude::*;
use merels_rules::Game;

use super::kind::Purpose;
use super::library::GameFile;
use super::session::Session;

/// Names one opening of a game, which may be open twice: to be played, and to be looked at. A
/// later opening has a greater key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey(u64);

/// Names one position in the life of an open game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    pub(super) game: GameKey,
    changes: u64,
}

pub(super) struct OpenGame {
    pub revision: Revision,
    pub session: Session,
}

impl OpenGame {
    pub fn key(&self) -> GameKey {
        self.revision.game
    }

    pub fn revise(&mut self) {
        self.revision.changes += 1;
    }
}

#[derive(Resource)]
pub struct Play {
    /// The last is on the table. The first is a bare board, for when no page has a game.
    pub(super) games: Vec<OpenGame>,
    last_key: GameKey,
    /// Until the rest of the game has been told.
    pub(super) is_replaced: bool,
    /// The same, if it is by another copy of itself.
    pub(super) has_jumped: bool,
}

impl Default for Play {
    fn default() -> Play {
        let bare =
            OpenGame { revision: default(), session: Session::preview(Game::new(default())) };
        Play { games: vec![bare], last_key: default(), is_replaced: false, has_jumped: false }
    }
}

impl Play {
    fn on_the_table(&self) -> &OpenGame {
        &self.games[self.games.len() - 1]
    }

    /// The game on the table.
    pub fn session(&self) -> &Session {
        &self.on_the_table().session
    }

    pub fn key(&self) -> GameKey {
        self.on_the_table().key()
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn revision(&self) -> Revision {
        self.on_the_table().revision
    }

    pub fn get(&self, key: GameKey) -> Option<&Session> {
        self.games.iter().find(|open| open.key() == key).map(|open| &open.session)
    }

    /// That of the player's real game, on the table or not.
    pub fn real_key(&self) -> Option<GameKey> {
        self.games.iter().rfind(|open| open.session.purpose() == Purpose::Real).map(OpenGame::key)
    }

    pub fn real(&self) -> Option<&Session> {
        self.get(self.real_key()?)
    }

    /// Where that game is saved, if it is.
    pub fn real_file(&self) -> Option<GameFile> {
        Some(self.real()?.saved.as_ref()?.id.clone())
    }

    /// Opens a game, which stays off the table until [`Play::keep`] says otherwise.
    pub fn open(&mut self, session: Session) -> GameKey {
        self.last_key.0 += 1;
        let revision = Revision { game: self.last_key, changes: 0 };
        self.games.insert(0, OpenGame { revision, session });
        self.last_key
    }

    /// Closes every other game, and puts the last of these on the table.
    pub fn keep(&mut self, keys: &[GameKey]) {
        let before = self.key();
        self.games.retain(|open| open.key() == default() || keys.contains(&open.key()));
        self.games.sort_by_key(|open| keys.iter().position(|&key| key == open.key()));
        self.is_replaced |= self.key() != before;
    }

    /// Changes what goes with the game on the table, such as the moves to come, but not that game.
    pub fn renew(&mut self, session: Session) {
        if let Some(open) = self.games.last_mut().filter(|it| it.session.game() == session.game()) {
            open.session = session;
        }
    }

    pub(super) fn real_games(&mut self) -> impl Iterator<Item = (GameKey, &mut Session)> {
        let real = self.games.iter_mut().filter(|open| open.session.purpose() == Purpose::Real);
        real.map(|open| (open.key(), &mut open.session))
    }

    /// For after an open game has been exchanged for another copy of itself.
    pub(super) fn note_replaced(&mut self, key: GameKey) {
        self.games.iter_mut().filter(|open| open.key() == key).for_each(OpenGame::revise);
        self.has_jumped |= key == self.key();
        self.is_replaced |= self.has_jumped;
    }

    /// Ends the real game's rating, unless it is over. Says whether that is news.
    pub fn unrate(&mut self) -> bool {
        let Some((_, session)) = self.real_games().last() else { return false };
        let is_news = session.unrate();
        session.is_unsaved |= is_news;
        is_news
    }

    /// A link to the real game is about to be handed over.
    pub fn note_sending(&mut self) {
        self.real_games().for_each(|(_, session)| session.note_sending());
    }

    /// Brings the real game to the player's own set.
    pub fn forget_set(&mut self) {
        for (_, session) in self.real_games() {
            session.is_unsaved |= session.set.take().is_some();
        }
    }
}
