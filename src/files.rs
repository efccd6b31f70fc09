//! Writing files so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How the name of a file begins while it is being written.
const DRAFT: &str = ".tmp";

/// Replaces the file with all of `bytes`, or leaves it as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Removes what a killed writer left behind. Only for the holder of the folder's lock.
pub fn remove_drafts(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if name(&path).starts_with(DRAFT) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// Renames a damaged file to a name that nothing reads or replaces, and returns that.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = path.with_added_extension("damaged");
    for number in 2.. {
        if !aside.try_exists()? {
            break;
        }
        aside = path.with_added_extension(format!("damaged-{number}"));
    }
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// A file's name, to show to the player.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}
