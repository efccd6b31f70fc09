//! Finding a venue's file, and falling back on the last good one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use merels_engine::cli::fail;

use super::kiosk::Kiosk;
use super::last_good;
use super::pictures::{self, LARGEST_LOGO};
use super::venue::{self, Venue};
use crate::app::platform::{Storage, files};
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Phrase, phrase};

const USUAL_FILE: &str = "kiosk.toml";
const MOST_MISTAKES_TOLD: usize = 100;

/// The error is every mistake in the file, or why it cannot be read.
pub fn read_file(path: &Path) -> Result<(Venue, TomlFile), Vec<String>> {
    let file = files::read(path, TomlFile::MAX_BYTES).and_then(|bytes| TomlFile::decode(&bytes));
    let file = file.map_err(|why| vec![why.to_string()])?;
    let venue =
        venue::read(&file, &path.with_file_name(""), |logo| pictures::open(logo, LARGEST_LOGO));
    Ok((venue.map_err(|mistakes| in_words(&mistakes))?, file))
}

pub fn in_words(mistakes: &[Mistake]) -> Vec<String> {
    mistakes.iter().take(MOST_MISTAKES_TOLD).map(Mistake::to_string).collect()
}

/// Writes them all to standard error, and returns the first for the screen.
pub fn report_mistakes(path: &Path, mistakes: Vec<String>) -> Option<Phrase> {
    mistakes.iter().for_each(|why| _ = fail(format!("{}: {why}", path.display())));
    mistakes
        .into_iter()
        .next()
        .map(|why| phrase!("kiosk-mistake", file = files::name(path), why = why))
}

impl Kiosk {
    pub fn open(config: Option<PathBuf>, data_dir: &Path) -> Result<Kiosk, String> {
        let storage = Storage::in_folder(data_dir);
        let has_usual_file = !matches!(storage.get(&USUAL_FILE.into(), 0), Ok(None));
        let usual_file = has_usual_file.then(|| data_dir.join(USUAL_FILE));
        let defaults = || {
            venue::read(&TomlFile::new(""), data_dir, |logo| pictures::open(logo, LARGEST_LOGO))
                .map_err(|why| in_words(&why).concat())
        };
        let file = config.or(usual_file);
        let (venue, mistake) = match file.clone().map(|path| (read_file(&path), path)) {
            None => (defaults()?, None),
            Some((Ok((venue, file)), path)) => {
                if let Err(why) = last_good::keep(&storage, &venue, &file) {
                    fail(format!("no copy of the kiosk's file is kept to fall back on: {why}"));
                }
                let doubt = report_mistakes(&path, in_words(&venue.flaws.doubts));
                (venue, doubt.map(|doubt| [doubt, phrase!("kiosk-afternoon")]))
            }
            Some((Err(mistakes), path)) => {
                let (venue, instead) = match last_good::read(&storage, &path.with_file_name("")) {
                    Some(venue) => (venue, phrase!("kiosk-last-good")),
                    None => (defaults()?, phrase!("kiosk-defaults")),
                };
                (venue, report_mistakes(&path, mistakes).map(|mistake| [mistake, instead]))
            }
        };
        Ok(Kiosk {
            venue,
            file: file.unwrap_or_default(),
            mistake,
            logo: None,
            quality: None,
            is_windowed: false,
            storage,
            resume_storage: None,
        })
    }

    pub fn print_machine(&self) -> ExitCode {
        write!(io::stdout(), "{}", self.venue.machine).map_or_else(fail, |()| ExitCode::SUCCESS)
    }
}
