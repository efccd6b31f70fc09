//! Writing files so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How the name of a file begins while it is being written.
const DRAFT: &str = ".tmp";

/// More links in a row than this are a loop.
const MOST_LINKS: usize = 40;

/// Windows' codes for a file that another program has open.
const HELD: [i32; 3] = [5, 32, 33];
/// Half a second in all.
const WAITS_IN_MILLISECONDS: [u64; 6] = [8, 16, 32, 64, 128, 256];

/// On Windows a virus scanner opens each new file for a moment, and nothing can move it meanwhile.
fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for wait in WAITS_IN_MILLISECONDS {
        match change() {
            Err(why) if cfg!(windows) && HELD.contains(&why.raw_os_error().unwrap_or(0)) => {
                std::thread::sleep(Duration::from_millis(wait))
            }
            result => return result,
        }
    }
    change()
}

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
    let mut draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, path))?;
    draft.disable_cleanup(true);
    Ok(())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn remove(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

/// Removes what a killed writer left behind. Only for the holder of the folder's lock.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn remove_drafts(folder: &Path) -> io::Result<()> {
    drafts(folder)?.iter().try_for_each(|draft| remove(draft))
}

/// The files that are being written in a folder, or were when their writer was killed.
#[cfg(not(target_arch = "wasm32"))]
pub fn drafts(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    Ok(paths.filter(|path| name(path).starts_with(DRAFT)).collect())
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
    patiently(|| fs::rename(path, &aside))?;
    Ok(aside)
}

/// A file's name, to show to the player.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;
    use std::thread;

    use super::*;

    /// As a scanner does, which lets others read and no more.
    fn hold(path: &Path) -> File {
        File::options().read(true).share_mode(1).open(path).unwrap()
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for_and_one_held_for_long_is_left_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("game.pgn");
        let replace = |path: &Path| write_whole(path, b"new");
        let changes: [fn(&Path) -> io::Result<()>; 3] =
            [replace, remove, |path| set_aside(path).map(drop)];
        for change in changes {
            write_whole(path, b"old").unwrap();
            let held = hold(path);
            assert!(change(path).is_err() && fs::read(path).unwrap() == b"old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            thread::spawn(move || {
                thread::sleep(Duration::from_millis(20));
                drop(held);
            });
            change(path).unwrap();
            assert_ne!(fs::read(path).unwrap_or_default(), b"old");
        }
    }
}
