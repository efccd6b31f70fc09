//! The columns of a row: every way to put so many men on so many slots, in the order of their ranks.

use super::geometry::{Geometry, Men};
use super::ranking;

pub struct Occupancy {
    pub words: usize,
    /// Every column.
    pub full: Vec<u64>,
    /// For each slot, the columns with a man on it.
    pub holding: Vec<Vec<u64>>,
}

impl Occupancy {
    /// For `men` on the points that a row's `others` leave free.
    pub fn new(geometry: &Geometry, men: u8, others: u8) -> Occupancy {
        let slots = geometry.size() - others;
        let sets: Vec<Men> = ranking::sets(slots, men).collect();
        let with_a_man_on = |slot: u8| {
            let word = |sets: &[Men]| {
                (0..).zip(sets).fold(0, |word, (at, set)| word | u64::from(set >> slot & 1) << at)
            };
            sets.chunks(64).map(word).collect()
        };
        Occupancy {
            words: sets.len().div_ceil(64),
            full: sets.chunks(64).map(|sets| u64::MAX >> (64 - sets.len())).collect(),
            holding: (0..slots).map(with_a_man_on).collect(),
        }
    }
}
