//! A storage that dies after so many writes, as the program does in a kill, or is full.

use std::any::Any;
use std::io;
use std::sync::{Arc, Mutex};

use jiff::Timestamp;

use crate::app::platform::{Key, Storage, Store};

#[derive(Default)]
struct Limits {
    writes_left: Option<usize>,
    /// Whether writes work again after the one that fails.
    recovers: bool,
    has_failed: bool,
    largest_file: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Frailty(Arc<Mutex<Limits>>);

impl Frailty {
    pub fn around(&self, storage: Storage) -> Storage {
        Storage(Arc::new(Frail(storage, self.clone())))
    }

    pub fn die_after(&self, writes: usize) {
        self.0.lock().unwrap().writes_left = Some(writes);
    }

    pub fn fail_once_after(&self, writes: usize) {
        *self.0.lock().unwrap() =
            Limits { writes_left: Some(writes), recovers: true, ..Limits::default() };
    }

    pub fn has_failed(&self) -> bool {
        self.0.lock().unwrap().has_failed
    }

    pub fn hold_at_most(&self, bytes: usize) {
        self.0.lock().unwrap().largest_file = Some(bytes);
    }

    fn write(&self, bytes: usize) -> io::Result<()> {
        let limits = &mut *self.0.lock().unwrap();
        match &mut limits.writes_left {
            _ if limits.largest_file.is_some_and(|most| bytes > most) => {
                return Err(io::ErrorKind::QuotaExceeded.into());
            }
            Some(0) => {
                limits.has_failed = true;
                limits.writes_left.take_if(|_| limits.recovers);
                return Err(io::Error::other("the disk has gone"));
            }
            Some(left) => *left -= 1,
            None => {}
        }
        Ok(())
    }
}

struct Frail(Storage, Frailty);

impl Store for Frail {
    fn get(&self, key: &Key, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.get(key, limit)
    }

    fn put(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        self.1.write(bytes.len()).and_then(|()| self.0.put(key, bytes))
    }

    fn remove(&self, key: &Key) -> io::Result<()> {
        self.1.write(0).and_then(|()| self.0.remove(key))
    }

    fn list(&self, group: &Key) -> Vec<Key> {
        self.0.list(group)
    }

    fn date(&self, key: &Key) -> Option<Timestamp> {
        self.0.date(key)
    }

    fn set_date(&self, key: &Key, date: Timestamp) -> io::Result<()> {
        self.1.write(0).and_then(|()| self.0.set_date(key, date))
    }

    fn set_aside(&self, key: &Key) -> io::Result<Key> {
        self.1.write(0).and_then(|()| self.0.set_aside(key))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.0.lock()
    }

    fn place(&self, key: &Key) -> String {
        self.0.place(key)
    }
}
