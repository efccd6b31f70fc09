//! A store of one file for each key.

use std::any::Any;
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use merels_engine::files;

use crate::app::platform::storage::{Key, Store};

/// Together, time enough for another copy to write a file, and too little to look like a freeze.
const TRIES_FOR_THE_LOCK: u32 = 40;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

pub struct Folder {
    path: PathBuf,
    /// Whether the lock was last waited for in vain, so that it is not waited for again.
    is_held_elsewhere: AtomicBool,
}

pub fn lasting_store(path: &Path) -> Folder {
    let folder = Folder { path: path.to_owned(), is_held_elsewhere: false.into() };
    folder.clear_drafts();
    folder
}

impl Folder {
    /// Whoever writes holds the lock, so a draft that outlasts it was left by a kill.
    fn clear_drafts(&self) {
        let folders = [self.path.clone(), self.path.join("games")];
        let drafts = Vec::from_iter(folders.iter().flat_map(|it| files::drafts(it)).flatten());
        if !drafts.is_empty()
            && let Ok(_lock) = self.lock()
        {
            drafts.iter().for_each(|draft| _ = files::remove(draft));
        }
    }
}

impl Store for Folder {
    fn get(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match crate::app::platform::files::read(&self.path.join(&key.0), limit) {
            Err(why) if matches!(why.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            bytes => bytes.map(Some),
        }
    }

    fn put(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        let path = self.path.join(&key.0);
        fs::create_dir_all(path.with_file_name(""))?;
        files::write_whole(&path, bytes)
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        files::remove(&self.path.join(&key.0))
    }

    fn list(&self, group: &Key) -> Vec<Key> {
        let entries = fs::read_dir(self.path.join(&group.0)).into_iter().flatten().flatten();
        let mut dated: Vec<_> = entries
            .filter_map(|entry| {
                Some(Reverse((entry.metadata().ok()?.modified().ok()?, entry.file_name())))
            })
            .collect();
        dated.sort_unstable();
        dated.into_iter().map(|Reverse((_, name))| Key(group.0.join(name))).collect()
    }

    fn date(&self, key: &Key) -> Option<Timestamp> {
        fs::metadata(self.path.join(&key.0)).ok()?.modified().ok()?.try_into().ok()
    }

    fn set_date(&self, key: &Key, date: Timestamp) -> io::Result<()> {
        File::options().write(true).open(self.path.join(&key.0))?.set_modified(date.into())
    }

    fn set_aside(&self, key: &Key) -> io::Result<Key> {
        let aside = files::set_aside(&self.path.join(&key.0))?;
        Ok(Key(key.0.with_file_name(aside.file_name().unwrap_or_default())))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.path)?;
        let lock = File::create(self.path.join("lock"))?;
        let tries =
            if self.is_held_elsewhere.swap(false, Relaxed) { 1 } else { TRIES_FOR_THE_LOCK };
        for _ in 0..tries {
            match lock.try_lock() {
                Ok(()) => return Ok(Box::new(lock)),
                Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
                Err(TryLockError::Error(why)) => return Err(why),
            }
        }
        self.is_held_elsewhere.store(true, Relaxed);
        Err(ErrorKind::WouldBlock.into())
    }

    fn place(&self, key: &Key) -> String {
        self.path.join(&key.0).display().to_string()
    }
}
