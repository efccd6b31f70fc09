//! The counts of men, which name a table.

use std::fmt;
use std::path::{Path, PathBuf};

use super::geometry::{FEWEST_MEN, Geometry};
use super::ranking::choose;

/// The winner's quiet moves before a capture that wins, or before the loser is blocked.
pub type Distance = u16;
/// Longer than any win in any game that can be solved.
pub const FARTHEST: Distance = 500;

/// The men of the side to move, and of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Material {
    pub movers: u8,
    pub waiting: u8,
}

impl Material {
    /// Every table up to so many men a side, each after those that it depends on.
    pub fn up_to(most: u8) -> impl Iterator<Item = Material> {
        Material::pairs(most).flat_map(Material::with_twin)
    }

    /// One of each two tables that quiet moves lead back and forth between.
    pub fn pairs(most: u8) -> impl Iterator<Item = Material> + Clone {
        (FEWEST_MEN..=most).flat_map(|movers| {
            (FEWEST_MEN..=movers).map(move |waiting| Material { movers, waiting })
        })
    }

    pub fn twin(self) -> Material {
        Material { movers: self.waiting, waiting: self.movers }
    }

    pub fn with_twin(self) -> impl Iterator<Item = Material> {
        [self, self.twin()].into_iter().take(if self.movers == self.waiting { 1 } else { 2 })
    }

    /// Where a capture leads, unless it ends the game.
    pub fn after_capture(self) -> Option<Material> {
        let left = Material { movers: self.waiting - 1, waiting: self.movers };
        (left.movers >= FEWEST_MEN).then_some(left)
    }

    /// Its positions, about as many as the census counts.
    pub fn positions(self, geometry: &Geometry) -> u64 {
        let (points, movers) = (u32::from(geometry.size()), u32::from(self.movers));
        choose(points, movers) as u64 * choose(points - movers, self.waiting.into()) as u64
            / geometry.symmetries.len() as u64
    }

    /// A position is stored with the number of the winner's moves to the next capture, divided by this.
    /// A search finds the rest, which it cannot afford among flying men.
    pub fn moves_in_a_band(self, geometry: &Geometry) -> u8 {
        if geometry.flies(self.movers.min(self.waiting).into()) { 2 } else { 6 }
    }

    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.table"))
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.movers, self.waiting)
    }
}

/// Classes of positions, by their value for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}
