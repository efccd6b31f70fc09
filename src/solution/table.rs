//! One stored table: which of its positions are lost, and roughly how slowly.
//!
//! A row is one class of the mover's men, and a column the rank of the waiting men among the other
//! points. Wins are not stored, since a win is a move to a loss. Each group of rows is two blocks.
//! The first has the classes and then a bit for each position. The second says for each loss whether
//! it lies beyond band 0, then for each of those whether it lies beyond band 1, and so on.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::archive::{self, Archive, Block};
use super::error::Result;
use super::geometry::{Geometry, Men};
use super::ranking::choose;
use crate::bits::{Bits, has};

/// Small enough to unpack for a single probe.
const WORDS_IN_A_BLOCK: usize = 1024;

/// The winner's quiet moves before a capture that wins, or before the loser is blocked.
pub type Distance = u16;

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
        let fewest = super::geometry::FEWEST_MEN;
        (fewest..=most).flat_map(move |movers| {
            (fewest..=movers).map(move |waiting| Material { movers, waiting })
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
        (left.movers >= super::geometry::FEWEST_MEN).then_some(left)
    }

    pub fn row_words(self, geometry: &Geometry) -> usize {
        choose((geometry.size() - self.movers).into(), self.waiting.into()).div_ceil(64)
    }

    /// A loss is stored with the number of the winner's moves to the next capture, divided by this.
    /// A search finds the rest, which it cannot afford among flying men.
    pub fn moves_in_a_band(self, geometry: &Geometry) -> u8 {
        if geometry.flies(self.movers.min(self.waiting).into()) { 2 } else { 6 }
    }

    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.table"))
    }

    fn label(self, geometry: &Geometry) -> String {
        format!("{} {self}", geometry.name)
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

/// Some rows, unpacked.
pub struct Rows {
    pub classes: Vec<Men>,
    pub losses: Vec<u64>,
}

impl Rows {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.classes[..]) + size_of_val(&self.losses[..])
    }
}

/// The rows in a block. A power of two, so that the solver's regions hold whole blocks.
pub fn rows_in_a_block(row_words: usize) -> usize {
    1 << (WORDS_IN_A_BLOCK / row_words).max(1).ilog2()
}

/// `bands` holds each loss's band in binary, one slice for each digit from the lowest.
#[inline(always)]
pub fn encode(
    classes: &[Men],
    losses: &[u64],
    bands: &[&[u64]],
    bits: Bits,
) -> io::Result<[Block; 2]> {
    let mut first: Vec<u8> = classes.iter().flat_map(|class| class.to_le_bytes()).collect();
    first.extend(losses.iter().flat_map(|word| word.to_le_bytes()));

    let mut second = Vec::new();
    let mut reached: Vec<(usize, u64)> = losses.iter().copied().enumerate().collect();
    for band in 0usize.. {
        reached.retain(|&(_, word)| word != 0);
        if reached.is_empty() {
            break;
        }
        let (mut pending, mut length) = (0u128, 0);
        for (at, word) in &mut reached {
            let differences = bands
                .iter()
                .enumerate()
                .map(|(digit, plane)| plane[*at] ^ (band as u64 >> digit & 1).wrapping_neg());
            let beyond = *word & differences.fold(0, |any, difference| any | difference);
            pending |= u128::from(bits.gather(beyond, *word)) << length;
            length += word.count_ones();
            if length >= 64 {
                second.extend((pending as u64).to_le_bytes());
                (pending, length) = (pending >> 64, length - 64);
            }
            *word = beyond;
        }
        second.extend(&pending.to_le_bytes()[..length.div_ceil(8) as usize]);
    }
    Ok([Block::new(classes[0], &first)?, Block::new(classes[0], &second)?])
}

/// For each band from 1, the losses that reach it.
fn decode_bands(losses: &[u64], mut bytes: &[u8], bits: Bits) -> Option<Vec<Band>> {
    let mut bands: Vec<Band> = Vec::new();
    let mut reached: Vec<(u32, u64)> = (0..).zip(losses.iter().copied()).collect();
    while !bytes.is_empty() && bands.len() < u8::MAX.into() {
        let mut place = 0;
        for (_, word) in &mut reached {
            let mut window = [0; 16];
            let rest = bytes.get(place / 8..)?;
            window[..rest.len().min(16)].copy_from_slice(&rest[..rest.len().min(16)]);
            let packed = (u128::from_le_bytes(window) >> (place % 8)) as u64;
            place += word.count_ones() as usize;
            *word = bits.scatter(packed, *word);
        }
        bytes = bytes.get(place.div_ceil(8)..)?;
        reached.retain(|&(_, word)| word != 0);
        bands.push(reached.clone());
    }
    bytes.is_empty().then_some(bands)
}

/// The words that are not zero, by their places.
type Band = Vec<(u32, u64)>;

pub struct Bands(Vec<Band>);

impl Bands {
    /// The band of the loss at this bit of its block.
    pub fn of(&self, bit: usize) -> u8 {
        let reaches = |band: &&Band| {
            let found = band.binary_search_by_key(&(bit as u32 / 64), |&(place, _)| place);
            found.is_ok_and(|at| has(&[band[at].1], bit % 64))
        };
        self.0.iter().take_while(reaches).count() as u8
    }

    pub fn highest(&self) -> u8 {
        self.0.iter().take_while(|band| !band.is_empty()).count() as u8
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|band| size_of_val(&band[..]) + 40).sum()
    }
}

pub struct Table {
    pub archive: Archive,
    pub row_words: usize,
    /// The first class of each group of rows.
    firsts: Vec<Men>,
}

impl Table {
    pub fn write(
        folder: &Path,
        geometry: &Geometry,
        material: Material,
        census: Census,
        blocks: &[Block],
    ) -> Result<()> {
        let facts = [census.wins, census.draws, census.losses];
        archive::write(&material.path(folder), &material.label(geometry), facts, blocks)
    }

    pub fn open(folder: &Path, geometry: &Geometry, material: Material) -> Result<Table> {
        let archive = Archive::open(&material.path(folder), &material.label(geometry))?;
        let firsts = archive.keys.as_chunks::<2>().0.iter().map(|&[first, _]| first).collect();
        Ok(Table { archive, row_words: material.row_words(geometry), firsts })
    }

    pub fn census(&self) -> Census {
        let [wins, draws, losses] = self.archive.facts;
        Census { wins, draws, losses }
    }

    pub fn groups(&self) -> usize {
        self.firsts.len()
    }

    #[inline]
    pub fn group_of(&self, class: Men) -> Option<usize> {
        self.firsts.partition_point(|&first| first <= class).checked_sub(1)
    }

    pub fn rows(&self, group: usize) -> Result<Rows> {
        self.archive.read(2 * group, |bytes| {
            let row_bytes = size_of::<Men>() + 8 * self.row_words;
            let (classes, losses) = bytes.split_at(bytes.len() / row_bytes * size_of::<Men>());
            bytes.len().is_multiple_of(row_bytes).then(|| Rows {
                classes: archive::numbers(classes).collect(),
                losses: archive::words(losses).collect(),
            })
        })
    }

    pub fn bands(&self, group: usize, rows: &Rows, bits: Bits) -> Result<Bands> {
        self.archive.read(2 * group + 1, |bytes| decode_bands(&rows.losses, bytes, bits).map(Bands))
    }
}
