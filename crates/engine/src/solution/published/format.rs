//! The files of a published solution: its index and its shards.
//!
//! Both are in Postcard's wire format, and end with the CRC-32 of all before it. An index begins with
//! `MERELSIX`, its version and its length, as 32 bits each, so that several can follow each other in a file.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::solution::geometry::Men;
use crate::solution::material::Material;
use crate::solution::placing::Hands;
use crate::solution::{MEN_IN_AN_ENDING, Value};

const MAGIC: &[u8; 8] = b"MERELSIX";
const VERSION: u32 = 1;

/// Orders the rows of all tables. The losses and the wins of the same men have one key, since a search
/// mostly wants both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    /// The small endings lie before this.
    pub const AFTER_THE_ENDINGS: Key = Key(1 << 48);
    #[cfg(not(target_arch = "wasm32"))]
    pub const END: Key = Key(2 << 48);

    pub fn new(in_hand: u8, waiting: u8, class: Men) -> Key {
        let movers = class.count_ones() as u8;
        let is_later = in_hand > 0 || movers.max(waiting) > MEN_IN_AN_ENDING;
        let table = [u8::from(is_later), in_hand, movers, waiting];
        Key(table.into_iter().fold(0, |key, part| key << 8 | u64::from(part)) << 24
            | u64::from(class))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn beyond(self, earlier: Key) -> u64 {
        self.0 - earlier.0
    }

    pub fn plus(self, gap: u64) -> Key {
        Key(self.0.saturating_add(gap))
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn unsealed(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then_some(content)
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    /// How far its key is beyond the one before, or the shard's first.
    pub gap: u64,
    pub losses: Vec<u8>,
    pub wins: Vec<u8>,
}

/// The coded rows of a range of keys. A row that is not there has nothing marked.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shard {
    /// With the game and the keys in it, no shard can pass for another.
    pub game: String,
    pub keys: Range<Key>,
    pub rows: Vec<Row>,
}

impl Shard {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_bytes(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_allocvec(self).map(sealed)
    }

    pub fn read(bytes: &[u8]) -> Option<Shard> {
        postcard::from_bytes(unsealed(bytes)?).ok()
    }

    pub fn row(&self, key: Key, marks: Value) -> &[u8] {
        let mut reached = self.keys.start;
        let found = self.rows.iter().find(|row| {
            reached = reached.plus(row.gap);
            reached == key
        });
        found.map_or(&[], |row| if marks == Value::Win { &row.wins } else { &row.losses })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Index {
    /// The name of all that its values depend on.
    pub(in crate::solution) game: String,
    /// Where its shards are. Another way of cutting them gives another name.
    pub(super) folder: String,
    pub(super) hands: Hands,
    /// For the movers and the waiting men of each table.
    pub(super) highest_bands: Vec<(u8, u8, u8)>,
    /// They are here, so that they never need the network.
    pub(super) endings: Shard,
    /// The number of keys in each shard after those.
    pub(super) widths: Vec<u64>,
}

impl Index {
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn to_bytes(&self) -> postcard::Result<Vec<u8>> {
        let body = sealed(postcard::to_allocvec(self)?);
        Ok([MAGIC, &VERSION.to_le_bytes()[..], &(body.len() as u32).to_le_bytes(), &body].concat())
    }

    /// Those that follow each other in a file, up to any that is damaged or of another version.
    pub fn read_all(mut bytes: &[u8]) -> Vec<Index> {
        let next = || {
            let rest = bytes.strip_prefix(MAGIC)?.strip_prefix(&VERSION.to_le_bytes())?;
            let (&length, rest) = rest.split_first_chunk()?;
            let body;
            (body, bytes) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
            postcard::from_bytes(unsealed(body)?).ok()
        };
        std::iter::from_fn(next).collect()
    }

    pub(super) fn name_of_shard(&self, number: usize) -> String {
        format!("{}/{number}.bin", self.folder)
    }

    pub(super) fn highest_band(&self, table: Material) -> Option<u8> {
        let found =
            self.highest_bands.iter().find(|it| (it.0, it.1) == (table.movers, table.waiting));
        found.map(|&(.., band)| band)
    }
}
