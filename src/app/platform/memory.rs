//! A store that lasts for one run at most.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

use super::storage::{Key, Store};

/// The last written comes last.
#[derive(Default)]
pub struct Memory(Mutex<Vec<(Key, Vec<u8>)>>);

impl Memory {
    fn values(&self) -> MutexGuard<'_, Vec<(Key, Vec<u8>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self, key: &Key) -> io::Result<Vec<u8>> {
        let taken = self.values().extract_if(.., |(other, _)| other == key).next();
        taken.map(|(_, bytes)| bytes).ok_or(ErrorKind::NotFound.into())
    }
}

impl Store for Memory {
    fn get(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let values = self.values();
        let found = values.iter().find(|(other, _)| other == key);
        Ok(found.map(|(_, bytes)| bytes.iter().copied().take(limit + 1).collect()))
    }

    fn put(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        _ = self.take(key);
        self.values().push((key.clone(), bytes.to_vec()));
        Ok(())
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        self.take(key).map(drop)
    }

    fn list(&self, group: &Key) -> Vec<Key> {
        let values = self.values();
        let keys = values.iter().rev().map(|(key, _)| key);
        keys.filter(|key| key.0.parent() == Some(&group.0)).cloned().collect()
    }

    fn date(&self, _: &Key) -> Option<Timestamp> {
        None
    }

    fn set_date(&self, _: &Key, _: Timestamp) -> io::Result<()> {
        Ok(())
    }

    fn set_aside(&self, key: &Key) -> io::Result<Key> {
        let aside = Key(key.0.with_added_extension("damaged"));
        self.put(&aside, &self.take(key)?)?;
        Ok(aside)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn place(&self, key: &Key) -> String {
        key.0.display().to_string()
    }
}
