//! What the game keeps between runs, as bytes under keys.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use bevy::prelude::*;
use jiff::Timestamp;

use super::host::lasting_store;
use super::memory::Memory;

/// Such as `settings.toml` or `games/first.pgn`. It displays as its last part.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) PathBuf);

impl<T: AsRef<str>> From<T> for Key {
    fn from(text: T) -> Key {
        Key(text.as_ref().into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&merels_engine::files::name(&self.0))
    }
}

pub trait Store: Send + Sync {
    /// At most `limit` bytes and one more, by which the caller can tell that there are too many.
    fn get(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Whole or not at all.
    fn put(&self, key: &Key, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, key: &Key) -> io::Result<()>;

    /// The keys under `group`, the last written first.
    fn list(&self, group: &Key) -> Vec<Key>;

    /// When it was last written.
    fn date(&self, key: &Key) -> Option<Timestamp>;

    /// Makes it count as written then.
    fn set_date(&self, key: &Key, date: Timestamp) -> io::Result<()>;

    /// Moves a damaged value to a key that nothing reads or replaces.
    fn set_aside(&self, key: &Key) -> io::Result<Key>;

    /// Keeps other running copies from an update until the result is dropped. If one of them is
    /// slow to finish its own, this fails with `WouldBlock`.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// Where a player would look for it.
    fn place(&self, key: &Key) -> String;
}

#[derive(Resource, Clone, Deref)]
pub struct Storage(pub Arc<dyn Store>);

impl Storage {
    /// In a browser, the folder is a prefix of the keys in its local storage.
    pub fn in_folder(path: &Path) -> Storage {
        Storage(Arc::new(lasting_store(path)))
    }

    pub fn in_memory() -> Storage {
        Storage(Arc::new(Memory::default()))
    }

    /// Finds out by trying, since a browser does not tell how much room is left.
    pub fn check_room_for(&self, bytes: usize) -> io::Result<()> {
        // It is named like a draft, and so is cleared away after a kill.
        let trial = Key::from(".tmp-room");
        self.update(|| self.put(&trial, &vec![b' '; bytes]).and_then(|()| self.remove(&trial)))
    }

    /// For reading and writing that no other running copy may come between.
    pub fn update<T>(&self, change: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let _lock = self.lock()?;
        change()
    }
}
