//! The stored values of every fourth placement. A search from any other soon comes to one of them, or to
//! the moving phase.

use std::path::{Path, PathBuf};

use crate::solution::archive::Archive;
use crate::solution::error::Result;
use crate::solution::geometry::{Geometry, Men};
use crate::solution::material::Material;
use crate::solution::table::row_file::{self, CodedRow};
use crate::solution::table::{Coder, Layer};
use crate::solution::{Value, store};

/// With fewer in each hand the tables would be large, and the search is short.
const FEWEST_IN_HAND: u8 = 3;

/// The wins, or the losses, of the side to move when each side has so many men in hand.
#[derive(Clone, Copy)]
pub struct PlacingTable {
    pub hand: u8,
    pub marks: Value,
}

impl PlacingTable {
    #[inline(always)]
    pub fn is_kept_for(geometry: &Geometry, hand: u8) -> bool {
        hand >= FEWEST_IN_HAND && hand % 2 == geometry.most_men() % 2
    }

    /// In the order of their making.
    pub fn all(geometry: &Geometry) -> impl Iterator<Item = PlacingTable> {
        let hands = (0..=geometry.most_men()).filter(|&hand| Self::is_kept_for(geometry, hand));
        [Value::Loss, Value::Win]
            .into_iter()
            .flat_map(move |marks| hands.clone().map(move |hand| PlacingTable { hand, marks }))
    }

    pub fn are_all_in(folder: &Path, geometry: &Geometry) -> bool {
        PlacingTable::all(geometry).all(|table| store::exists(&table.path(folder, geometry)))
    }

    fn label(self, geometry: &Geometry) -> String {
        format!("{}-{}-in-hand-{}", geometry.names.placing, self.hand, self.marks)
    }

    pub fn path(self, folder: &Path, geometry: &Geometry) -> PathBuf {
        folder.join(self.label(geometry) + ".book")
    }

    pub fn open(self, folder: &Path, geometry: &Geometry) -> Result<Archive> {
        Archive::open(&self.path(folder, geometry), &self.label(geometry))
    }

    /// `material` counts the men on the board.
    pub fn key(material: Material, class: Men) -> u32 {
        u32::from(material.movers << 4 | material.waiting) << 24 | class
    }

    pub fn write(self, folder: &Path, geometry: &Geometry, mut rows: Vec<CodedRow>) -> Result<()> {
        rows.sort_unstable_by_key(|&(key, _)| key);
        row_file::write(&self.path(folder, geometry), &self.label(geometry), [0; 4], rows)
    }

    pub fn row(
        file: &Archive,
        material: Material,
        class: Men,
        coder: &Coder,
    ) -> Result<Vec<Layer>> {
        row_file::read(file, PlacingTable::key(material, class), coder, false)
    }
}
