//! The stored tables of one game, with a bounded cache of unpacked rows.

use std::array::from_fn;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use super::error::Result;
use super::geometry::{Geometry, MOST_MEN, Men, Symmetry};
use super::ranking::Ranks;
use super::retrograde::lock;
use super::table::{Bands, Distance, Material, Rows, Table};
use crate::bits::{Bits, has};

const SIZES: usize = MOST_MEN as usize + 1;
/// A table of more groups takes too long to read through.
const MOST_GROUPS_TO_SCAN: usize = 1024;

struct Group {
    rows: Rows,
    bands: OnceLock<Bands>,
}

struct OpenTable {
    table: Table,
    ranks: Box<Ranks>,
    groups: Vec<Mutex<Option<Arc<Group>>>>,
    highest_band: OnceLock<u8>,
}

pub struct Tablebase {
    pub geometry: Geometry,
    pub folder: PathBuf,
    pub bits: Bits,
    tables: [[OnceLock<OpenTable>; SIZES]; SIZES],
    cached_bytes: AtomicUsize,
    pub most_bytes: usize,
}

/// The positions in which one set of men is to move against so many others.
pub struct StoredRow<'a> {
    open: &'a OpenTable,
    group: Arc<Group>,
    symmetry: &'a Symmetry,
    class: Men,
    first_bit: u32,
}

impl StoredRow<'_> {
    #[inline(always)]
    fn bit(&self, waiting: Men, bits: Bits) -> usize {
        self.first_bit as usize
            + self.open.ranks.of(bits.pack(self.symmetry.apply(waiting), !self.class))
    }

    #[inline(always)]
    pub fn is_lost(&self, waiting: Men, bits: Bits) -> bool {
        has(&self.group.rows.losses, self.bit(waiting, bits))
    }
}

impl Tablebase {
    pub fn new(geometry: Geometry, folder: PathBuf, most_bytes: usize) -> Tablebase {
        let tables = from_fn(|_| from_fn(|_| OnceLock::new()));
        Tablebase {
            geometry,
            folder,
            bits: Bits::detect(),
            tables,
            cached_bytes: 0.into(),
            most_bytes,
        }
    }

    fn table(&self, material: Material) -> Result<&OpenTable> {
        let slot = &self.tables[usize::from(material.movers)][usize::from(material.waiting)];
        if let Some(open) = slot.get() {
            return Ok(open);
        }
        let table = Table::open(&self.folder, &self.geometry, material)?;
        let groups = (0..table.groups()).map(|_| Mutex::default()).collect();
        Ok(slot.get_or_init(|| OpenTable {
            table,
            ranks: Ranks::new(material.waiting),
            groups,
            highest_band: OnceLock::new(),
        }))
    }

    /// No loser in this table holds out for longer. `None` if it is too large to tell.
    pub fn longest_distance(&self, material: Material) -> Result<Option<Distance>> {
        let OpenTable { table, highest_band, .. } = self.table(material)?;
        if table.groups() <= MOST_GROUPS_TO_SCAN && highest_band.get().is_none() {
            let mut highest = 0;
            for group in 0..table.groups() {
                highest =
                    highest.max(table.bands(group, &table.rows(group)?, self.bits)?.highest());
            }
            _ = highest_band.set(highest);
        }
        let width = Distance::from(material.moves_in_a_band(&self.geometry));
        Ok(highest_band.get().map(|&band| (Distance::from(band) + 1) * width - 1))
    }

    /// Forgets a quarter of the groups, which keeps most of what a long search has unpacked.
    #[cold]
    fn make_room(&self) {
        let (tables, turn) = (self.tables.iter().flatten(), rand::random_range(0..4));
        for open in tables.filter_map(OnceLock::get) {
            open.groups.iter().skip(turn).step_by(4).for_each(|slot| *lock(slot) = None);
        }
        let groups =
            self.tables.iter().flatten().filter_map(OnceLock::get).flat_map(|open| &open.groups);
        let bytes =
            |group: &Arc<Group>| group.rows.bytes() + group.bands.get().map_or(0, Bands::bytes);
        self.cached_bytes
            .store(groups.filter_map(|slot| lock(slot).as_ref().map(bytes)).sum(), Relaxed);
    }

    #[inline(always)]
    pub fn row(&self, mover: Men, waiting: u32) -> Result<StoredRow<'_>> {
        if self.cached_bytes.load(Relaxed) > self.most_bytes {
            self.make_room();
        }
        let open =
            self.table(Material { movers: mover.count_ones() as u8, waiting: waiting as u8 })?;
        let (class, symmetry) = self.geometry.class_of(mover);
        let lacks_it = || open.table.archive.damaged("it lacks a row");
        let number = open.table.group_of(class).ok_or_else(lacks_it)?;
        let group = match &mut *lock(&open.groups[number]) {
            Some(group) => Arc::clone(group),
            empty => {
                let rows = open.table.rows(number)?;
                self.cached_bytes.fetch_add(rows.bytes(), Relaxed);
                Arc::clone(empty.insert(Arc::new(Group { rows, bands: OnceLock::new() })))
            }
        };
        let row = group.rows.classes.binary_search(&class).map_err(|_| lacks_it())?;
        let (symmetry, first_bit) =
            (&self.geometry.symmetries[symmetry], (64 * row * open.table.row_words) as u32);
        Ok(StoredRow { open, group, symmetry, class, first_bit })
    }

    /// `None` unless the position is lost.
    pub fn band(&self, row: &StoredRow, waiting: Men) -> Result<Option<u8>> {
        let (table, group) = (&row.open.table, &row.group);
        if !row.is_lost(waiting, self.bits) {
            return Ok(None);
        } else if group.bands.get().is_none() {
            let bands =
                table.bands(table.group_of(row.class).unwrap_or(0), &group.rows, self.bits)?;
            self.cached_bytes.fetch_add(bands.bytes(), Relaxed);
            _ = group.bands.set(bands);
        }
        Ok(group.bands.get().map(|bands| bands.of(row.bit(waiting, self.bits))))
    }
}
