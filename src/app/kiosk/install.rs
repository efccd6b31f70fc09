//! Finding a venue's file, and falling back on the last good one.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use image::ImageFormat;
use merels_engine::cli::fail;

use super::Kiosk;
use super::venue::pictures::{self, LARGEST_LOGO};
use super::venue::{self, Venue};
use crate::app::platform::{Key, Storage, files};
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Phrase, phrase};

const USUAL_FILE: &str = "kiosk.toml";
const LAST_GOOD: &str = "kiosk/last-good.toml";
const LAST_GOOD_LOGO: &str = "kiosk/last-good-logo.png";
const MOST_MISTAKES_TOLD: usize = 100;

/// The error is every mistake in the file, or why it cannot be read.
fn read(path: &Path) -> Result<(Venue, TomlFile), Vec<String>> {
    let file = files::read(path, TomlFile::MAX_BYTES).and_then(|bytes| TomlFile::decode(&bytes));
    let file = file.map_err(|why| vec![why.to_string()])?;
    let venue =
        venue::read(&file, &path.with_file_name(""), |logo| pictures::open(logo, LARGEST_LOGO));
    Ok((venue.map_err(|mistakes| in_words(&mistakes))?, file))
}

fn in_words(mistakes: &[Mistake]) -> Vec<String> {
    mistakes.iter().take(MOST_MISTAKES_TOLD).map(Mistake::to_string).collect()
}

/// What a check refuses, although the kiosk would run.
fn faults(venue: &Venue) -> Vec<String> {
    let pictures = venue
        .cards
        .iter()
        .filter_map(|card| pictures::open_for_a_card(card.picture.as_ref()?).err());
    in_words(&venue.flaws.doubts).into_iter().chain(pictures).collect()
}

/// Writes them all to standard error, and returns the first for the screen.
pub fn complain(path: &Path, mistakes: Vec<String>) -> Option<Phrase> {
    mistakes.iter().for_each(|why| _ = fail(format!("{}: {why}", path.display())));
    mistakes
        .into_iter()
        .next()
        .map(|why| phrase!("kiosk-mistake", file = files::name(path), why = why))
}

pub fn check_config(path: &Path) -> ExitCode {
    let (told, mistakes) = match read(path) {
        Ok((venue, _)) => (Some(report(&venue)), faults(&venue)),
        Err(mistakes) => (None, mistakes),
    };
    let is_sound = complain(path, mistakes).is_none();
    let verdict = is_sound.then(|| format!("{} has no mistakes\n", path.display()));
    // A closed output does not make the file wrong.
    _ = write!(io::stdout(), "{}{}", verdict.unwrap_or_default(), told.unwrap_or_default());
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// What a venue may not have meant, although it is no mistake.
fn report(venue: &Venue) -> String {
    let lacks =
        String::from_iter(venue.flaws.untranslated.iter().map(|lack| format!("  {lack}\n")));
    let title = if lacks.is_empty() { "" } else { "Texts that lack a language:\n" };
    format!("Hours:\n{}{title}{lacks}", venue.hours)
}

/// Writes only what has changed, since a kiosk may restart often.
fn remember(storage: &Storage, venue: &Venue, file: &TomlFile) -> io::Result<()> {
    let keep = |key: Key, bytes: &[u8]| match storage.get(&key, bytes.len()) {
        Ok(Some(stored)) if stored == bytes => Ok(()),
        _ => storage.put(&key, bytes),
    };
    if let Some(logo) = &venue.logo {
        let mut png = Cursor::new(Vec::new());
        logo.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
        keep(LAST_GOOD_LOGO.into(), png.get_ref())?;
    }
    keep(LAST_GOOD.into(), file.text().as_bytes())
}

fn last_good(storage: &Storage, folder: &Path) -> Option<Venue> {
    let stored = |key: &str, limit| storage.get(&key.into(), limit).ok().flatten();
    let file = TomlFile::decode(&stored(LAST_GOOD, TomlFile::MAX_BYTES)?).ok()?;
    let logo = || stored(LAST_GOOD_LOGO, pictures::MAX_BYTES).unwrap_or_default();
    venue::read(&file, folder, |_| pictures::decode(&logo(), LARGEST_LOGO)).ok()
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
        let (venue, mistake) = match file.clone().map(|path| (read(&path), path)) {
            None => (defaults()?, None),
            Some((Ok((venue, file)), path)) => {
                if let Err(why) = remember(&storage, &venue, &file) {
                    fail(format!("no copy of the kiosk's file is kept to fall back on: {why}"));
                }
                let doubt = complain(&path, in_words(&venue.flaws.doubts));
                (venue, doubt.map(|doubt| [doubt, phrase!("kiosk-afternoon")]))
            }
            Some((Err(mistakes), path)) => {
                let (venue, instead) = match last_good(&storage, &path.with_file_name("")) {
                    Some(venue) => (venue, phrase!("kiosk-last-good")),
                    None => (defaults()?, phrase!("kiosk-defaults")),
                };
                (venue, complain(&path, mistakes).map(|mistake| [mistake, instead]))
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
