//! Finding a venue's file, and falling back on the last good one.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use image::{DynamicImage, ImageFormat};

use super::Kiosk;
use super::venue::Venue;
use crate::app::platform::{Key, Storage, files};
use crate::app::stored::{Mistake, TomlFile};
use crate::app::text::{Phrase, phrase};
use crate::cli::fail;

const USUAL_FILE: &str = "kiosk.toml";
const LAST_GOOD: &str = "kiosk/last-good.toml";
const LAST_GOOD_LOGO: &str = "kiosk/last-good-logo.png";
const MOST_MISTAKES_TOLD: usize = 100;
const MAX_LOGO_BYTES: usize = 64 << 20;
/// In pixels. A larger logo is scaled down, as it has no smaller copies to be drawn from.
const LARGEST_LOGO: [u32; 2] = [720, 216];

fn picture(path: &Path) -> Result<DynamicImage, String> {
    let bytes = files::read(path, MAX_LOGO_BYTES).map_err(|why| why.to_string());
    bytes
        .and_then(|bytes| logo(&bytes))
        .map_err(|why| format!("the logo {} cannot be read as PNG or JPEG: {why}", path.display()))
}

fn logo(bytes: &[u8]) -> Result<DynamicImage, String> {
    if bytes.len() > MAX_LOGO_BYTES {
        return Err("it is larger than 64 MiB".to_owned());
    }
    let logo = image::load_from_memory(bytes).map_err(|why| why.to_string())?;
    let [width, height] = LARGEST_LOGO;
    let is_large = logo.width() > width || logo.height() > height;
    Ok(if is_large { logo.thumbnail(width, height) } else { logo }.into_rgba8().into())
}

/// The error is every mistake in the file, or why it cannot be read.
fn read(path: &Path) -> Result<(Venue, TomlFile), Vec<String>> {
    let file = files::read(path, TomlFile::MAX_BYTES).and_then(|bytes| TomlFile::decode(&bytes));
    let file = file.map_err(|why| vec![why.to_string()])?;
    let venue = Venue::read(&file, |logo| picture(&path.with_file_name("").join(logo)));
    Ok((venue.map_err(|mistakes| in_words(&mistakes))?, file))
}

fn in_words(mistakes: &[Mistake]) -> Vec<String> {
    mistakes.iter().take(MOST_MISTAKES_TOLD).map(Mistake::to_string).collect()
}

/// Writes them all to standard error, and returns the first for the screen.
fn complain(path: &Path, mistakes: Vec<String>) -> Option<Phrase> {
    mistakes.iter().for_each(|why| _ = fail(format!("{}: {why}", path.display())));
    mistakes
        .into_iter()
        .next()
        .map(|why| phrase!("kiosk-mistake", file = files::name(path), why = why))
}

pub fn check_config(path: &Path) -> ExitCode {
    let mistakes =
        read(path).map_or_else(|mistakes| mistakes, |(venue, _)| in_words(&venue.doubts));
    if complain(path, mistakes).is_some() {
        return ExitCode::FAILURE;
    }
    // A closed output does not make the file wrong.
    _ = writeln!(io::stdout(), "{} has no mistakes", path.display());
    ExitCode::SUCCESS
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

fn last_good(storage: &Storage) -> Option<Venue> {
    let stored = |key: &str, limit| storage.get(&key.into(), limit).ok().flatten();
    let file = TomlFile::decode(&stored(LAST_GOOD, TomlFile::MAX_BYTES)?).ok()?;
    Venue::read(&file, |_| logo(&stored(LAST_GOOD_LOGO, MAX_LOGO_BYTES).unwrap_or_default())).ok()
}

impl Kiosk {
    pub fn open(config: Option<PathBuf>, data_dir: &Path) -> Result<Kiosk, String> {
        let storage = Storage::in_folder(data_dir);
        let has_usual_file = !matches!(storage.get(&USUAL_FILE.into(), 0), Ok(None));
        let usual_file = has_usual_file.then(|| data_dir.join(USUAL_FILE));
        let defaults =
            || Venue::read(&TomlFile::new(""), picture).map_err(|why| in_words(&why).concat());
        let (venue, mistake) = match config.or(usual_file).map(|path| (read(&path), path)) {
            None => (defaults()?, None),
            Some((Ok((venue, file)), path)) => {
                if let Err(why) = remember(&storage, &venue, &file) {
                    fail(format!("no copy of the kiosk's file is kept to fall back on: {why}"));
                }
                let doubt = complain(&path, in_words(&venue.doubts));
                (venue, doubt.map(|doubt| [doubt, phrase!("kiosk-afternoon")]))
            }
            Some((Err(mistakes), path)) => {
                let (venue, instead) = match last_good(&storage) {
                    Some(venue) => (venue, phrase!("kiosk-last-good")),
                    None => (defaults()?, phrase!("kiosk-defaults")),
                };
                (venue, complain(&path, mistakes).map(|mistake| [mistake, instead]))
            }
        };
        Ok(Kiosk {
            venue,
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
