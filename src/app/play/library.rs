//! The `games` folder: one PGN file for each game.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Purpose, Session};
use crate::app::notices::Notices;
use crate::app::text::{Phrase, phrase};
use crate::files;
use crate::record::{self, FORMAT_TAG, Record, RecordError};

/// How many unreadable files to look past for a game to continue.
const MOST_SKIPPED: usize = 20;

#[derive(Resource)]
pub struct Library {
    data_dir: PathBuf,
}

/// A game's file, and what it held when this copy last read or wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedFile {
    pub path: PathBuf,
    contents: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// How a game was saved.
#[derive(PartialEq, Eq)]
pub enum Saved {
    InItsFile,
    /// Somebody else had changed its file, so the game moved to a new one.
    AsCopy,
}

impl Library {
    pub fn new(data_dir: &Path) -> Library {
        Library { data_dir: data_dir.to_owned() }
    }

    pub fn folder(&self) -> PathBuf {
        self.data_dir.join("games")
    }

    /// The saved games, last played first. No file is opened, so this stays quick.
    pub fn list(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut games: Vec<_> = entries
            .filter(|entry| {
                entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pgn"))
            })
            .filter_map(|entry| {
                Some(Reverse((entry.metadata().ok()?.modified().ok()?, entry.path())))
            })
            .collect();
        games.sort_unstable();
        games.into_iter().map(|Reverse((_, path))| path).collect()
    }

    /// The games in a file, and the file itself if its game may be saved back to it.
    pub fn read(path: &Path) -> Result<(Vec<Record>, Option<SavedFile>), Unreadable> {
        let contents = record::bytes_within_limit(File::open(path)?)?;
        let records = record::read(&contents, None)?;
        // Saving would lose the comments and other games of a file that we did not write.
        let is_ours =
            records[0].tag(FORMAT_TAG).is_some() && records[0].to_string().as_bytes() == contents;
        Ok((records, is_ours.then(|| SavedFile { path: path.to_owned(), contents })))
    }

    /// The game that was played last, unless it is over.
    pub(super) fn game_to_continue(&self, notices: &mut Notices, seed: u64) -> Option<Session> {
        let readable = self.list().into_iter().take(MOST_SKIPPED).find_map(|path| {
            Library::read(&path).map_err(|fault| notices.report(deal_with(&path, &fault))).ok()
        });
        let (mut records, file) = readable?;
        let session =
            Session::from_record(records.swap_remove(0), Purpose::Real, seed).kept_in(file);
        session.game().outcome().is_none().then_some(session)
    }

    pub(super) fn save(&self, session: &mut Session) -> io::Result<Saved> {
        let contents = session.stamp().to_string().into_bytes();
        if session.file.as_ref().is_some_and(|file| file.contents == contents) {
            return Ok(Saved::InItsFile);
        }
        let _lock = files::lock(&self.data_dir)?;
        fs::create_dir_all(self.folder())?;
        let (path, saved) = match &session.file {
            Some(file) if fs::read(&file.path).is_ok_and(|now| now == file.contents) => {
                (file.path.clone(), Saved::InItsFile)
            }
            Some(_) => (self.unused_path()?, Saved::AsCopy),
            None => (self.unused_path()?, Saved::InItsFile),
        };
        files::write_whole(&path, &contents)?;
        session.file = Some(SavedFile { path, contents });
        Ok(saved)
    }

    fn unused_path(&self) -> io::Result<PathBuf> {
        let now = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let mut path = self.folder().join(format!("{now}.pgn"));
        for number in 2.. {
            if !path.try_exists()? {
                break;
            }
            path.set_file_name(format!("{now}-{number}.pgn"));
        }
        Ok(path)
    }
}

/// Sets a damaged file aside, leaves any other alone, and says which.
fn deal_with(path: &Path, fault: &Unreadable) -> Phrase {
    let (file, why) = (files::name(path), fault.to_string());
    match fault {
        Unreadable::Record(error) if error.is_from_newer_version() => {
            phrase!("game-newer", file = file)
        }
        Unreadable::Record(_) if let Ok(aside) = files::set_aside(path) => {
            phrase!("game-damaged", file = files::name(&aside), why = why)
        }
        _ => phrase!("cannot-open", file = file, why = why),
    }
}
