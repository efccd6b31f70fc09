//! Finding a venue's file, and falling back on the last good one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use image::{DynamicImage, ImageReader};

use super::Kiosk;
use super::venue::Venue;
use crate::app::screenshot::png;
use crate::app::text::phrase;
use crate::app::toml_file::TomlFile;
use crate::cli::fail;
use crate::files;

const LAST_GOOD: &str = "last-good.toml";
const LAST_GOOD_LOGO: &str = "last-good-logo.png";
/// In pixels. A larger logo is scaled down, as it has no smaller copies to be drawn from.
const LARGEST_LOGO: [u32; 2] = [720, 216];

fn picture(path: &Path) -> Result<DynamicImage, String> {
    let decode = || ImageReader::open(path)?.with_guessed_format()?.decode();
    let logo = decode().map_err(|why| {
        format!("the logo {} cannot be read as PNG or JPEG: {why}", path.display())
    })?;
    let [width, height] = LARGEST_LOGO;
    let is_large = logo.width() > width || logo.height() > height;
    Ok(if is_large { logo.thumbnail(width, height) } else { logo }.into_rgba8().into())
}

fn read(path: &Path) -> Result<(Venue, TomlFile), String> {
    let file = TomlFile::read(path).map_err(|why| why.to_string())?;
    let venue = Venue::read(&file, |logo| picture(&path.with_file_name("").join(logo)));
    Ok((venue.map_err(|mistake| mistake.to_string())?, file))
}

pub fn check_config(path: &Path) -> ExitCode {
    match read(path) {
        Ok(_) => {
            // A closed output does not make the file wrong.
            _ = writeln!(io::stdout(), "{} has no mistakes", path.display());
            ExitCode::SUCCESS
        }
        Err(why) => fail(format!("{}: {why}", path.display())),
    }
}

/// Writes only what has changed, since a kiosk may restart often.
fn remember(folder: &Path, venue: &Venue, file: &TomlFile) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let logo = venue.logo.as_ref().map(png).transpose().map_err(io::Error::other)?;
    let files = logo.map(|logo| (LAST_GOOD_LOGO, logo));
    for (name, bytes) in files.into_iter().chain([(LAST_GOOD, file.text().into())]) {
        if !fs::read(folder.join(name)).is_ok_and(|stored| stored == bytes) {
            files::write_whole(&folder.join(name), &bytes)?;
        }
    }
    Ok(())
}

fn last_good(folder: &Path) -> Option<Venue> {
    let file = TomlFile::read(&folder.join(LAST_GOOD)).ok()?;
    Venue::read(&file, |_| picture(&folder.join(LAST_GOOD_LOGO))).ok()
}

impl Kiosk {
    pub fn open(config: Option<PathBuf>, data_dir: &Path) -> Result<Kiosk, String> {
        let folder = data_dir.join("kiosk");
        let usual_file = Some(data_dir.join("kiosk.toml")).filter(|path| path.exists());
        let defaults =
            || Venue::read(&TomlFile::new(""), |path| picture(path)).map_err(|why| why.to_string());
        let (venue, mistake) = match config.or(usual_file).map(|path| (read(&path), path)) {
            None => (defaults()?, None),
            Some((Ok((venue, file)), _)) => {
                if let Err(why) = remember(&folder, &venue, &file) {
                    fail(format!("no copy of the kiosk's file is kept to fall back on: {why}"));
                }
                (venue, None)
            }
            Some((Err(why), path)) => {
                fail(format!("{}: {why}", path.display()));
                let mistake = phrase!("kiosk-mistake", file = files::name(&path), why = why);
                match last_good(&folder) {
                    Some(venue) => (venue, Some([mistake, phrase!("kiosk-last-good")])),
                    None => (defaults()?, Some([mistake, phrase!("kiosk-defaults")])),
                }
            }
        };
        let volume = super::staff::chosen_volume(&folder, venue.volume);
        Ok(Kiosk { venue, mistake, logo: None, volume, folder })
    }
}
