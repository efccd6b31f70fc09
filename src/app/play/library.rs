//! The saved games: one PGN file for each.

use std::{fmt, io};

use bevy::prelude::*;

use super::Session;
use crate::app::platform::{self, Key, Storage};
use crate::app::text::{Phrase, phrase};
use crate::record::{self, FORMAT_TAG, Record, RecordError};

const GAMES: &str = "games";

#[derive(Resource)]
pub struct Library(pub(super) Storage);

/// It displays as the name of the game's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameId(Key);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a game is saved, and what was there when this copy last read or wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: GameId,
    contents: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl Unreadable {
    pub fn in_words(&self, file: impl ToString) -> Phrase {
        phrase!("cannot-open", file = file.to_string(), why = self.reason())
    }

    fn reason(&self) -> Phrase {
        match self {
            Unreadable::File(why) => why.into(),
            Unreadable::Record(why) => why.into(),
        }
    }
}

/// How a game was saved.
#[derive(PartialEq, Eq)]
pub enum Saved {
    InItsFile,
    /// Somebody else had changed its file, so the game moved to a new one.
    AsCopy,
}

impl Library {
    /// Where a player would look for the games.
    pub fn place(&self) -> String {
        self.0.place(&GAMES.into())
    }

    /// The last written first. No game is read, so this stays quick.
    pub fn list(&self) -> Vec<GameId> {
        let is_game = |key: &Key| key.to_string().to_ascii_lowercase().ends_with(".pgn");
        self.0.list(&GAMES.into()).into_iter().filter(is_game).map(GameId).collect()
    }

    fn contents(&self, id: &GameId) -> io::Result<Option<Vec<u8>>> {
        self.0.get(&id.0, record::MAX_BYTES)
    }

    /// The games in a file, and the file itself if its game may be saved back to it.
    pub fn read(&self, id: &GameId) -> Result<(Vec<Record>, Option<SavedGame>), Unreadable> {
        let contents = self.contents(id)?.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let records = record::read(&contents, None)?;
        // Saving would change the layout of a file that we did not write, and lose its other games.
        let is_ours =
            records[0].tag(FORMAT_TAG).is_some() && records[0].to_string().as_bytes() == contents;
        Ok((records, is_ours.then(|| SavedGame { id: id.clone(), contents })))
    }

    pub fn delete(&self, id: &GameId) -> io::Result<()> {
        self.0.remove(&id.0)
    }

    pub(super) fn save(&self, session: &mut Session) -> io::Result<Saved> {
        let contents = session.stamp().to_string().into_bytes();
        if session.saved.as_ref().is_some_and(|saved| saved.contents == contents) {
            return Ok(Saved::InItsFile);
        }
        self.0.update(|| {
            let (id, how) = match &session.saved {
                Some(saved) if self.contents(&saved.id)?.as_ref() == Some(&saved.contents) => {
                    (saved.id.clone(), Saved::InItsFile)
                }
                Some(_) => (self.unused_id()?, Saved::AsCopy),
                None => (self.unused_id()?, Saved::InItsFile),
            };
            self.0.put(&id.0, &contents)?;
            session.saved = Some(SavedGame { id, contents });
            Ok(how)
        })
    }

    fn unused_id(&self) -> io::Result<GameId> {
        let now = platform::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let mut key = Key::from(format!("{GAMES}/{now}.pgn"));
        for number in 2.. {
            if self.0.get(&key, 0)?.is_none() {
                break;
            }
            key = format!("{GAMES}/{now}-{number}.pgn").into();
        }
        Ok(GameId(key))
    }

    /// Sets a damaged file aside, leaves any other alone, and says which.
    pub(super) fn deal_with(&self, id: &GameId, fault: &Unreadable) -> Phrase {
        match fault {
            Unreadable::Record(error) if error.is_from_newer_version() => {
                phrase!("game-newer", file = id.to_string())
            }
            Unreadable::Record(_) if let Ok(aside) = self.0.set_aside(&id.0) => {
                phrase!("game-damaged", file = aside.to_string(), why = fault.reason())
            }
            _ => fault.in_words(id),
        }
    }
}
