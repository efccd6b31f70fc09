//! A copy of the venue's last good file, which runs while their own has a mistake.

use std::io::{self, Cursor};
use std::path::Path;

use image::ImageFormat;

use super::pictures::{self, LARGEST_LOGO};
use super::venue::{self, Venue};
use crate::app::platform::{Key, Storage};
use crate::app::stored::TomlFile;

const LAST_GOOD: &str = "kiosk/last-good.toml";
const LAST_GOOD_LOGO: &str = "kiosk/last-good-logo.png";

/// Writes only what has changed, since a kiosk may restart often.
pub fn keep(storage: &Storage, venue: &Venue, file: &TomlFile) -> io::Result<()> {
    let write = |key: Key, bytes: &[u8]| match storage.get(&key, bytes.len()) {
        Ok(Some(stored)) if stored == bytes => Ok(()),
        _ => storage.put(&key, bytes),
    };
    if let Some(logo) = &venue.logo {
        let mut png = Cursor::new(Vec::new());
        logo.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
        write(LAST_GOOD_LOGO.into(), png.get_ref())?;
    }
    write(LAST_GOOD.into(), file.text().as_bytes())
}

pub fn read(storage: &Storage, folder: &Path) -> Option<Venue> {
    let stored = |key: &str, limit| storage.get(&key.into(), limit).ok().flatten();
    let file = TomlFile::decode(&stored(LAST_GOOD, TomlFile::MAX_BYTES)?).ok()?;
    let logo = || stored(LAST_GOOD_LOGO, pictures::MAX_BYTES).unwrap_or_default();
    venue::read(&file, folder, |_| pictures::decode(&logo(), LARGEST_LOGO)).ok()
}
