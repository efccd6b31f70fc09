//! The values of the first few placements, which are the slowest to search.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Value;
use super::archive::{self, Archive, Block};
use super::error::{Result, SolutionError};
use super::geometry::Geometry;
use super::placing::Stand;

/// The book has every position after this many placements or fewer.
const PLACEMENTS: usize = 3;
const ENTRIES_IN_A_BLOCK: usize = 1 << 16;

/// Class keys in ascending order, each above two bits for its value.
pub struct Book(Vec<u64>);

pub fn path(folder: &Path) -> PathBuf {
    folder.join("opening.book")
}

pub fn open(folder: &Path, geometry: &Geometry) -> Result<Archive> {
    Archive::open(&path(folder), &format!("{} opening", geometry.name))
}

/// One of each class of position that belongs in the book, by the number of placements.
pub fn positions(geometry: &Geometry) -> Vec<Vec<Stand>> {
    let start = Stand { men: [0; 2], hand: [geometry.most_men(); 2] };
    let next = |stands: &Vec<Stand>| {
        let successors = stands.iter().flat_map(|stand| stand.successors(geometry));
        let classes: HashMap<u64, Stand> =
            successors.map(|stand| (stand.class_key(geometry), stand)).collect();
        let mut classes = Vec::from_iter(classes);
        classes.sort_unstable_by_key(|&(key, _)| key);
        Some(classes.into_iter().map(|(_, stand)| stand).collect())
    };
    std::iter::successors(Some(vec![start]), next).take(PLACEMENTS + 1).collect()
}

impl Book {
    pub fn new(values: impl IntoIterator<Item = (u64, Value)>) -> Book {
        let mut entries: Vec<u64> =
            values.into_iter().map(|(key, value)| key << 2 | value as u64).collect();
        entries.sort_unstable();
        Book(entries)
    }

    pub fn read(folder: &Path, geometry: &Geometry) -> Result<Book> {
        let (archive, mut entries) = (open(folder, geometry)?, Vec::new());
        for block in 0..archive.keys.len() {
            archive.read(block, |bytes| {
                entries.extend(archive::words(bytes));
                Some(())
            })?;
        }
        Ok(Book(entries))
    }

    pub fn write(&self, folder: &Path, geometry: &Geometry) -> Result<()> {
        let blocks = self.0.chunks(ENTRIES_IN_A_BLOCK).map(|entries| {
            Block::new(0, &Vec::from_iter(entries.iter().flat_map(|entry| entry.to_le_bytes())))
        });
        let blocks: Vec<Block> =
            blocks.collect::<std::io::Result<_>>().map_err(SolutionError::at(folder))?;
        archive::write(&path(folder), &format!("{} opening", geometry.name), [0; 3], &blocks)
    }

    pub fn value(&self, class_key: u64) -> Option<Value> {
        let at = self.0.binary_search_by_key(&class_key, |entry| entry >> 2).ok()?;
        [Value::Loss, Value::Draw, Value::Win].get(self.0[at] as usize % 4).copied()
    }
}
