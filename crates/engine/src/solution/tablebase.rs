//! The stored tables of one game, with a bounded cache of unpacked rows.

use std::array::from_fn;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use super::Value;
use super::archive::Archive;
use super::error::Result;
use super::geometry::{Geometry, MOST_MEN, Men, Symmetry};
use super::material::{Distance, Material};
use super::occupancy::Occupancy;
use super::placing::PlacingTable;
use super::published::Published;
use super::ranking::Ranks;
use super::retrograde::lock;
use super::table::{Coder, Layer, Table};
use crate::bits::{Bits, has};

const SIZES: usize = MOST_MEN as usize + 1;
/// The cache is in so many parts, each with its own lock, and emptied when it is full.
const PARTS: usize = 256;
const BYTES_BESIDE_A_LAYER: usize = 100;

type ByMaterial<T> = [[OnceLock<T>; SIZES]; SIZES];

/// The positions of one value in which these men are to move against so many others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RowName {
    pub mover: Men,
    pub waiting: u8,
    /// In both hands together.
    pub in_hand: u8,
    pub marks: Value,
    pub with_bands: bool,
}

impl RowName {
    /// Spreads the names evenly over the highest bits.
    #[inline(always)]
    pub fn scrambled(self) -> u32 {
        let kind = u32::from(self.waiting) << 1 | u32::from(self.marks == Value::Win);
        (kind << 24 | self.mover).wrapping_mul(0x9e37_79b1)
    }
}

#[derive(Default)]
struct Part {
    rows: HashMap<RowName, Arc<[Layer]>>,
    bytes: usize,
}

pub struct Tablebase {
    pub geometry: Geometry,
    pub folder: PathBuf,
    /// If there is one, the rows come from there and not from the folder.
    pub published: Option<Published>,
    pub bits: Bits,
    pub most_bytes: usize,
    tables: ByMaterial<Table>,
    /// By the men in hand: the losses and the wins.
    placing_tables: [[OnceLock<Archive>; 2]; 2 * SIZES],
    occupancies: ByMaterial<Occupancy>,
    ranks: [OnceLock<Box<Ranks>>; SIZES],
    parts: Vec<Mutex<Part>>,
}

pub struct StoredRow<'a> {
    layers: Arc<[Layer]>,
    ranks: &'a Ranks,
    symmetry: &'a Symmetry,
    class: Men,
}

impl StoredRow<'_> {
    #[inline(always)]
    fn column(&self, waiting: Men, bits: Bits) -> usize {
        self.ranks.of(bits.pack(self.symmetry.apply(waiting), !self.class))
    }

    #[inline(always)]
    pub fn marks(&self, waiting: Men, bits: Bits) -> bool {
        has(&self.layers[0], self.column(waiting, bits))
    }

    /// In a row that was asked for with its bands. `None` unless the position is marked.
    pub fn band(&self, waiting: Men, bits: Bits) -> Option<u8> {
        let column = self.column(waiting, bits);
        let layers = self.layers.iter().take_while(|layer| has(layer, column)).count();
        layers.checked_sub(1).map(|band| band as u8)
    }
}

fn of<T>(slots: &ByMaterial<T>, material: Material) -> &OnceLock<T> {
    &slots[usize::from(material.movers)][usize::from(material.waiting)]
}

#[inline(always)]
fn opened<T>(slot: &OnceLock<T>, open: impl FnOnce() -> Result<T>) -> Result<&T> {
    match slot.get() {
        Some(file) => Ok(file),
        None => open().map(|file| slot.get_or_init(|| file)),
    }
}

impl Tablebase {
    pub fn new(geometry: Geometry, folder: PathBuf, most_bytes: usize) -> Tablebase {
        Tablebase {
            geometry,
            folder,
            published: None,
            bits: Bits::detect(),
            most_bytes,
            tables: Default::default(),
            placing_tables: Default::default(),
            occupancies: Default::default(),
            ranks: from_fn(|_| OnceLock::new()),
            parts: (0..PARTS).map(|_| Mutex::default()).collect(),
        }
    }

    #[inline(always)]
    pub fn table(&self, material: Material) -> Result<&Table> {
        opened(of(&self.tables, material), || Table::open(&self.folder, &self.geometry, material))
    }

    /// The value of the positions that a table marks.
    #[inline(always)]
    pub fn marks(&self, material: Material) -> Result<Value> {
        match self.published {
            Some(_) => Ok(Table::marks_today(material)),
            None => Ok(self.table(material)?.marks),
        }
    }

    fn coder(&self, material: Material, in_hand: u8) -> Coder<'_> {
        let occupancy = of(&self.occupancies, material)
            .get_or_init(|| Occupancy::new(&self.geometry, material.waiting, material.movers));
        Coder::new(&self.geometry, occupancy, material, in_hand, self.bits)
    }

    /// No loser in this table holds out for longer. `None` if that cannot be told.
    pub fn longest_distance(&self, material: Material) -> Result<Option<Distance>> {
        let band = match &self.published {
            Some(published) => published.highest_band(material),
            None => self.table(material)?.highest_band(|| self.coder(material, 0))?,
        };
        let width = Distance::from(material.moves_in_a_band(&self.geometry));
        Ok(band.map(|band| (Distance::from(band) + 1) * width - 1))
    }

    fn unpack(&self, name: RowName) -> Result<Vec<Layer>> {
        let RowName { mover, waiting, in_hand, marks, with_bands } = name;
        let material = Material { movers: mover.count_ones() as u8, waiting };
        let coder = self.coder(material, in_hand);
        if let Some(published) = &self.published {
            return published.row(name, |coded| coder.decode(mover, coded, with_bands));
        } else if in_hand == 0 {
            let table = if marks == Value::Win { material.twin() } else { material };
            return self.table(table)?.row(mover, &coder, with_bands);
        }
        let slot = &self.placing_tables[usize::from(in_hand)][usize::from(marks == Value::Win)];
        let archive =
            opened(slot, || PlacingTable { in_hand, marks }.open(&self.folder, &self.geometry))?;
        PlacingTable::row(archive, material, mover, &coder)
    }

    /// It must be a row that is stored.
    pub fn row(&self, name: RowName) -> Result<StoredRow<'_>> {
        let (class, symmetry) = self.geometry.class_of(name.mover);
        let name = RowName { mover: class, ..name };
        let part = &self.parts[(name.scrambled() >> 24) as usize % PARTS];
        let cached = lock(part).rows.get(&name).cloned();
        let layers = match cached {
            Some(layers) => layers,
            None if self.published.as_ref().is_some_and(|site| site.must_guess(name)) => {
                let material = Material { movers: class.count_ones() as u8, waiting: name.waiting };
                self.coder(material, name.in_hand).decode(class, &[], false).into()
            }
            None => {
                let (layers, part) = (Arc::<[Layer]>::from(self.unpack(name)?), &mut *lock(part));
                if part.bytes > self.most_bytes / PARTS {
                    *part = Part::default();
                }
                part.bytes += layers.len() * (size_of_val(&layers[0][..]) + BYTES_BESIDE_A_LAYER);
                part.rows.insert(name, Arc::clone(&layers));
                layers
            }
        };
        let ranks = self.ranks[usize::from(name.waiting)].get_or_init(|| Ranks::new(name.waiting));
        Ok(StoredRow { layers, ranks, symmetry: &self.geometry.symmetries[symmetry], class })
    }
}
