//! The saved games: one PGN file for each.

use std::{fmt, io};

use bevy::prelude::*;
use merels_rules::record::{self, FORMAT_TAG, Record, RecordError};

use super::Session;
use crate::app::platform::{self, Key, Storage};
use crate::app::text::{Phrase, phrase};

const GAMES: &str = "games";
/// How the name of an analysis begins.
const ANALYSIS: &str = "analysis-";

#[derive(Resource)]
pub struct Library(pub(super) Storage);

/// It displays as the name of the game's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile(Key);

impl GameFile {
    pub fn is_an_analysis(&self) -> bool {
        self.to_string().starts_with(ANALYSIS)
    }
}

impl fmt::Display for GameFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a game is saved, and what was there when this copy last read or wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: GameFile,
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

    pub fn reason(&self) -> Phrase {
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
    pub fn list(&self) -> Vec<GameFile> {
        let is_game = |key: &Key| key.to_string().to_ascii_lowercase().ends_with(".pgn");
        self.0.list(&GAMES.into()).into_iter().filter(is_game).map(GameFile).collect()
    }

    pub fn contents(&self, id: &GameFile) -> io::Result<Option<Vec<u8>>> {
        self.0.get(&id.0, record::MAX_BYTES)
    }

    /// The games in a file, and the file itself if its game may be saved back to it.
    pub fn read(&self, id: &GameFile) -> Result<(Vec<Record>, Option<SavedGame>), Unreadable> {
        let contents = self.contents(id)?.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let records = record::read(&contents, None)?;
        // Saving would change the layout of a file that we did not write, and lose its other games.
        let is_ours =
            records[0].tag(FORMAT_TAG).is_some() && records[0].to_string().as_bytes() == contents;
        Ok((records, is_ours.then(|| SavedGame { id: id.clone(), contents })))
    }

    pub fn delete(&self, id: &GameFile) -> io::Result<()> {
        self.0.remove(&id.0)
    }

    pub(super) fn save(&self, session: &mut Session) -> io::Result<Saved> {
        session.fix_date(None);
        let contents = session.whole_record().to_string().into_bytes();
        let stem = session.link_id().map_or_else(stem_for_now, stem_for_link);
        self.write(contents, &mut session.saved, &stem)
    }

    pub fn save_analysis(&self, record: &Record, saved: &mut Option<SavedGame>) -> io::Result<()> {
        let stem = format!("{ANALYSIS}{}", stem_for_now());
        self.write(record.to_string().into_bytes(), saved, &stem).map(drop)
    }

    /// `stem` is for a new file, if one is needed.
    fn write(
        &self,
        contents: Vec<u8>,
        saved: &mut Option<SavedGame>,
        stem: &str,
    ) -> io::Result<Saved> {
        if saved.as_ref().is_some_and(|saved| saved.contents == contents) {
            return Ok(Saved::InItsFile);
        }
        self.0.update(|| {
            let (id, how) = match &saved {
                Some(saved) if self.contents(&saved.id)?.as_ref() == Some(&saved.contents) => {
                    (saved.id.clone(), Saved::InItsFile)
                }
                Some(_) => (self.first_id(stem, |_| false)?, Saved::AsCopy),
                None => (self.first_id(stem, |_| false)?, Saved::InItsFile),
            };
            self.0.put(&id.0, &contents)?;
            *saved = Some(SavedGame { id, contents });
            Ok(how)
        })
    }

    /// The first with this stem that is free, or whose contents will do.
    fn first_id(&self, stem: &str, will_do: impl Fn(&[u8]) -> bool) -> io::Result<GameFile> {
        for id in ids_with(stem) {
            if self.contents(&id)?.is_none_or(|contents| will_do(&contents)) {
                return Ok(id);
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    /// The first game of a file, to be played on.
    pub fn session(&self, id: &GameFile, seed: u64) -> Result<Session, Unreadable> {
        let (mut records, saved) = self.read(id)?;
        Ok(Session::from_record(records.swap_remove(0), seed).kept_in(saved))
    }

    /// As a rule there is at most one.
    pub(super) fn games_by_link(&self, link_id: &str, seed: u64) -> Vec<Session> {
        let stem = stem_for_link(link_id);
        let ids = self.list().into_iter().filter(|id| id.to_string().starts_with(&stem));
        let sessions = ids.filter_map(|id| self.session(&id, seed).ok());
        sessions.filter(|session| session.link_id() == Some(link_id)).collect()
    }

    /// Keeps a game from elsewhere, under its own name as far as that is plain and free. One that is
    /// here already is not kept twice.
    pub fn adopt(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let stem = stem.replace(|c: char| !c.is_alphanumeric() && !"-_ ".contains(c), "-");
        self.0.update(|| {
            let id = self.first_id(&format!("{stem:.60}"), |known| known == contents)?;
            if self.contents(&id)?.is_some() { Ok(()) } else { self.0.put(&id.0, contents) }
        })
    }

    /// Sets a damaged file aside, leaves any other alone, and says which.
    pub(super) fn deal_with(&self, id: &GameFile, fault: &Unreadable) -> Phrase {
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

fn ids_with(stem: &str) -> impl Iterator<Item = GameFile> {
    let endings =
        std::iter::once(String::new()).chain((2..u32::MAX).map(|number| format!("-{number}")));
    endings.map(move |ending| GameFile(format!("{GAMES}/{stem}{ending}.pgn").into()))
}

fn stem_for_now() -> String {
    platform::now().strftime("%Y-%m-%d-%H%M%S").to_string()
}

/// A link's id is anybody's text, and so is no part of a file's name.
fn stem_for_link(id: &str) -> String {
    format!("link-{:08x}", crc32fast::hash(id.as_bytes()))
}
