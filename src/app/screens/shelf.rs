//! The saved games being browsed, and the records that were read last.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::pages::describe;
use crate::app::play::{Library, Purpose, SavedFile, Session};
use crate::app::text::{Phrase, phrase};
use crate::files;
use crate::record::Record;

/// Only the games of one page are ever read, so the list stays quick however long it is.
const GAMES_ON_A_PAGE: usize = 7;

#[derive(Resource, Default)]
pub struct Shelf {
    paths: Vec<PathBuf>,
    pub page: usize,
    pub rows: Vec<Row>,
    /// The file that the player is being asked about.
    pub doomed: Option<PathBuf>,
    records: Vec<Record>,
    file: Option<SavedFile>,
    /// Which of `records` is on the table.
    pub chosen: usize,
    /// The review and the analysis, while a screen above them has the table.
    pub reviewed: Option<Session>,
    pub analysed: Option<Session>,
}

pub struct Row {
    pub path: PathBuf,
    pub title: Phrase,
    pub detail: Phrase,
}

impl Shelf {
    pub fn restock(&mut self, library: &Library) {
        self.paths = library.list();
        self.turn_to(0);
    }

    pub fn pages(&self) -> usize {
        self.paths.len().div_ceil(GAMES_ON_A_PAGE)
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.pages().saturating_sub(1));
        let paths = self.paths.iter().skip(self.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE);
        self.rows = paths.map(|path| Row::read(path)).collect();
    }

    pub fn take_down(&mut self, path: &Path) -> Result<(), Phrase> {
        (self.records, self.file) = Library::read(path).map_err(|why| cannot_open(path, why))?;
        Ok(())
    }

    /// Holds records from elsewhere, which are never written back.
    pub fn hold(&mut self, records: Vec<Record>) {
        (self.records, self.file) = (records, None);
    }

    pub fn held(&self) -> usize {
        self.records.len()
    }

    pub fn choose(&mut self, index: usize) -> Option<(Record, Option<SavedFile>)> {
        let record = self.records.get(index)?.clone();
        self.chosen = index;
        Some((record, self.file.clone()))
    }

    /// Deletes the doomed file, and returns its path.
    pub fn delete(&mut self) -> Result<Option<PathBuf>, Phrase> {
        let Some(path) = self.doomed.take() else { return Ok(None) };
        fs::remove_file(&path).map_err(|why| {
            phrase!("cannot-delete", file = files::name(&path), why = why.to_string())
        })?;
        self.paths.retain(|other| *other != path);
        self.turn_to(self.page);
        Ok(Some(path))
    }
}

pub fn cannot_open(path: &Path, why: impl ToString) -> Phrase {
    phrase!("cannot-open", file = files::name(path), why = why.to_string())
}

impl Row {
    fn read(path: &Path) -> Row {
        let (title, detail) = match Library::read(path) {
            Ok((mut records, _)) => {
                let session = Session::from_record(records.swap_remove(0), Purpose::Scratch, 0);
                (describe::pairing(&session), describe::summary(&session))
            }
            Err(_) => (files::name(path).into(), phrase!("games-unreadable")),
        };
        Row { path: path.to_owned(), title, detail }
    }
}
