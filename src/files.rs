//! Writing files so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How the name of a file begins while it is being written.
const DRAFT: &str = ".tmp";

/// More links in a row than this are a loop.
const MOST_LINKS: usize = 40;

/// Where a symbolic link leads, whether or not a file is there yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Replaces the file with all of `bytes`, or leaves it as it was. It keeps its permissions, and a
/// link to it stays a link.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &followed(path)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Removes what a killed writer left behind. Only for the holder of the folder's lock.
#[cfg(not(target_arch = "wasm32"))]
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
#[cfg(not(target_arch = "wasm32"))]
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
