//! The saved games: one PGN file for each.

use std::{fmt, io};

use bevy::prelude::*;
use jiff::Timestamp;
use merels_rules::GameId;
use merels_rules::record::{self, Record};

use super::Session;
use super::lineage::Kinship;
use super::reading::{Unreadable, read_saved};
use crate::app::platform::{self, Key, Storage};
use crate::app::text::{Phrase, phrase};

const GAMES: &str = "games";
/// How the name of an analysis begins.
const ANALYSIS: &str = "analysis-";

#[derive(Resource, Clone)]
pub struct Library(pub(super) Storage);

/// It displays as the name of the game's file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameFile(Key);

impl GameFile {
    pub fn is_an_analysis(&self) -> bool {
        self.to_string().starts_with(ANALYSIS)
    }

    /// It is part of the name, but for a game by link and one that was saved before games had ids.
    pub(super) fn game_id(&self) -> Option<GameId> {
        self.to_string().split(['-', '.']).find(|part| part.len() == 16)?.parse().ok()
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

/// How a game was saved.
pub enum Saved {
    InItsFile,
    /// Somebody else had changed its file, so the game moved to a new one.
    AsCopy,
    /// Another running copy has taken the game further, and that stands.
    Overtaken(Box<Session>),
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
        let (records, is_ours) = read_saved(&contents)?;
        Ok((records, is_ours.then(|| SavedGame { id: id.clone(), contents })))
    }

    pub fn date(&self, id: &GameFile) -> Option<Timestamp> {
        self.0.date(&id.0)
    }

    pub fn delete(&self, id: &GameFile) -> io::Result<()> {
        self.0.remove(&id.0)
    }

    pub fn save(&self, session: &mut Session) -> io::Result<Saved> {
        session.fix_date(None);
        let text = |session: &Session| session.whole_record().to_string().into_bytes();
        let mut contents = text(session);
        if session.saved.as_ref().is_some_and(|saved| saved.contents == contents) {
            return Ok(Saved::InItsFile);
        }
        self.0.update(|| {
            let (mut file, mut how) = (None, Saved::InItsFile);
            let rivals = match &session.saved {
                Some(saved) if self.is_unchanged(saved)? => {
                    file = Some(saved.id.clone());
                    Vec::new()
                }
                Some(saved) if self.contents(&saved.id)?.is_some() => {
                    how = Saved::AsCopy;
                    Vec::from_iter(self.session(&saved.id, session.seed()))
                }
                _ => self.shelf().copies(session, self),
            };
            for rival in rivals {
                let Some(theirs) = rival.saved.clone().filter(|_| rival.id() == session.id())
                else {
                    continue;
                };
                match session.lineage().beside(&rival.lineage()) {
                    Kinship::Diverged if rival.is_rated() || session.is_by_link() => continue,
                    Kinship::Diverged => {
                        session.inherit_from(&rival);
                        contents = text(session);
                        continue;
                    }
                    Kinship::Earlier => return Ok(Saved::Overtaken(rival.into())),
                    Kinship::Same if rival.game().outcome().is_some() => {
                        return Ok(Saved::Overtaken(rival.into()));
                    }
                    Kinship::Same | Kinship::Later => session.inherit_from(&rival),
                }
                (file, how, contents) = (Some(theirs.id), Saved::InItsFile, text(session));
                break;
            }
            let stem = session
                .link_id()
                .map_or_else(|| format!("{}-{}", stem_for_now(), session.id()), stem_for_link);
            session.saved = Some(self.write(file, &stem, contents)?);
            Ok(how)
        })
    }

    pub fn save_analysis(&self, record: &Record, saved: &mut Option<SavedGame>) -> io::Result<()> {
        let contents = record.to_string().into_bytes();
        if saved.as_ref().is_some_and(|saved| saved.contents == contents) {
            return Ok(());
        }
        self.0.update(|| {
            let own = match &saved {
                Some(saved) if self.is_unchanged(saved)? => Some(saved.id.clone()),
                _ => None,
            };
            *saved = Some(self.write(own, &format!("{ANALYSIS}{}", stem_for_now()), contents)?);
            Ok(())
        })
    }

    fn is_unchanged(&self, saved: &SavedGame) -> io::Result<bool> {
        Ok(self.contents(&saved.id)?.as_ref() == Some(&saved.contents))
    }

    /// To `file`, or else to a new one whose name has this stem.
    pub(super) fn write(
        &self,
        file: Option<GameFile>,
        stem: &str,
        contents: Vec<u8>,
    ) -> io::Result<SavedGame> {
        let id = file.map_or_else(|| self.first_free(stem), Ok)?;
        self.0.put(&id.0, &contents)?;
        Ok(SavedGame { id, contents })
    }

    pub(super) fn set_date(&self, id: &GameFile, date: Timestamp) -> io::Result<()> {
        self.0.set_date(&id.0, date)
    }

    fn first_free(&self, stem: &str) -> io::Result<GameFile> {
        for id in ids_with(stem) {
            if self.contents(&id)?.is_none() {
                return Ok(id);
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    /// The game of a bookmark, which has the name of its file, or its record while it has none.
    pub fn read_marked(&self, mark: &str) -> Option<(Record, Option<SavedGame>)> {
        let (mut records, saved) = match self.list().into_iter().find(|it| it.to_string() == mark) {
            Some(file) => self.read(&file).ok()?,
            None => (record::read(mark.as_bytes(), None).ok()?, None),
        };
        Some((records.swap_remove(0), saved))
    }

    /// The first game of a file, to be played on.
    pub fn session(&self, id: &GameFile, seed: u64) -> Result<Session, Unreadable> {
        let (mut records, saved) = self.read(id)?;
        Ok(Session::from_record(records.swap_remove(0), seed).kept_in(saved))
    }

    /// Sets a damaged file aside, leaves any other alone, and says which. What is left of a game
    /// that was cut short takes the file's place.
    pub fn deal_with(&self, id: &GameFile, fault: &Unreadable) -> Phrase {
        let set_aside = || self.0.update(|| self.0.set_aside(&id.0));
        match fault {
            Unreadable::Record(error) if error.is_from_newer_version() => {
                phrase!("game-newer", file = id.to_string())
            }
            Unreadable::File(_) => fault.in_words(id),
            _ if let Ok(aside) = set_aside() => {
                let is_kept = |rest: &Record| {
                    self.0.update(|| self.0.put(&id.0, rest.to_string().as_bytes())).is_ok()
                };
                let key = match fault {
                    Unreadable::CutShort(Some(rest)) if is_kept(rest) => "game-cut-short",
                    _ => "game-damaged",
                };
                phrase!(key, file = aside.to_string(), why = fault.reason())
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
pub(super) fn stem_for_link(id: &str) -> String {
    format!("link-{:08x}", crc32fast::hash(id.as_bytes()))
}
