//! A solve from start to end: what is left to do, room for it, and the order.

use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rayon::prelude::*;

use super::archive::Archive;
use super::book;
use super::error::{Result, SolutionError};
use super::geometry::Geometry;
use super::placing::PlacingSearch;
use super::proof_cache::ProofCache;
use super::ranking::choose;
use super::retrograde::{Indexing, Solver, lock};
use super::store;
use super::table::{Material, Table};
use super::tablebase::Tablebase;
use crate::bits::Bits;

use crate::rules::Rules;

/// While a pair of tables is solved: its ten planes, and those kept of smaller tables.
const BITS_FOR_A_POSITION: u64 = 14;
const BOOK_CACHE_BYTES: usize = 1 << 30;
const VALUES_BETWEEN_SAVES: usize = 32;
/// The book's work beside the tables'.
const BOOK_WORK: f32 = 0.7;
/// As measured for `nine`, and rounded up.
const NANOSECONDS_FOR_A_POSITION: u64 = 40;
const SLOWER_IF_PORTABLE: u64 = 4;
const POSITIONS_IN_A_BYTE: u64 = 20;

pub struct Job {
    pub rules: Rules,
    /// Holds one folder for each game.
    pub database: PathBuf,
    /// Leaves out the larger tables, and the placing phase.
    pub most_men: Option<u8>,
    /// 0 for one on each core.
    pub threads: usize,
    pub bits: Bits,
}

pub enum Progress {
    /// This share of the whole is done, and this table, or else the placing phase, is in hand.
    Working(f32, Option<Material>),
    SetAside(SolutionError, PathBuf),
}

/// About as many as the census counts.
fn positions(geometry: &Geometry, table: Material) -> u64 {
    let (points, movers) = (u32::from(geometry.size()), u32::from(table.movers));
    choose(points, movers) as u64 * choose(points - movers, table.waiting.into()) as u64
        / geometry.symmetries.len() as u64
}

fn pair_positions(geometry: &Geometry, pair: Material) -> u64 {
    pair.with_twin().map(|table| positions(geometry, table)).sum()
}

/// What a whole solve takes, roughly.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Needs {
    pub(super) positions: u64,
    pub memory_bytes: u64,
}

impl Needs {
    pub(super) fn of(geometry: &Geometry, pairs: impl Iterator<Item = Material> + Clone) -> Needs {
        let sizes = pairs.map(|pair| pair_positions(geometry, pair));
        let memory_bytes = sizes.clone().max().unwrap_or(0) * BITS_FOR_A_POSITION / 8 + (32 << 20);
        Needs { positions: sizes.sum(), memory_bytes }
    }

    pub fn time(&self) -> Duration {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
        let slowness = if Bits::detect().is_native() { 1 } else { SLOWER_IF_PORTABLE };
        Duration::from_nanos(self.positions * slowness * NANOSECONDS_FOR_A_POSITION / cores as u64)
    }

    pub fn disk_bytes(&self) -> u64 {
        self.positions / POSITIONS_IN_A_BYTE
    }

    /// With so many positions, and such a share of the book, still to do.
    pub(super) fn share_done(&self, positions_left: u64, book_left: f32) -> f32 {
        1.0 - (positions_left as f32 / self.positions as f32 + BOOK_WORK * book_left)
            / (1.0 + BOOK_WORK)
    }

    /// Asks beforehand, since a system that runs out may end the process without a word.
    fn check_memory(&self) -> Result<()> {
        let can_reserve = || {
            std::hint::black_box(Vec::<u8>::new().try_reserve(self.memory_bytes as usize)).is_ok()
        };
        match store::free_memory() >= self.memory_bytes && can_reserve() {
            true => Ok(()),
            false => Err(SolutionError::Memory(self.memory_bytes / 1_000_000)),
        }
    }
}

pub(super) fn claim(folder: &Path) -> Result<impl Sized + use<>> {
    let claim = store::claim(folder).map_err(SolutionError::at(folder))?;
    claim.ok_or_else(|| SolutionError::Busy(folder.to_owned()))
}

/// Whether a file is there and whole. A damaged one is set aside.
fn is_sound(opened: Result<Archive>, report: &dyn Fn(Progress)) -> Result<bool> {
    match opened.and_then(|archive| archive.check()) {
        Ok(()) => Ok(true),
        Err(SolutionError::Missing(_)) => Ok(false),
        Err(SolutionError::Damaged { path, why }) => {
            let aside = store::set_aside(&path).map_err(SolutionError::at(&path))?;
            report(Progress::SetAside(SolutionError::Damaged { path, why }, aside));
            Ok(false)
        }
        Err(other) => Err(other),
    }
}

impl Job {
    pub fn new(rules: Rules, database: PathBuf) -> Job {
        Job { rules, database, most_men: None, threads: 0, bits: Bits::detect() }
    }

    /// Does what is left to do. Setting `stop` ends it soon, and loses only the tables in hand.
    pub fn run(&self, stop: &AtomicBool, report: &(dyn Fn(Progress) + Sync)) -> Result<()> {
        let geometry = Geometry::new(&self.rules)?;
        let folder = self.database.join(&geometry.name);
        let _claim = claim(&folder)?;
        let most_men = geometry.most_men().min(self.most_men.unwrap_or(u8::MAX));
        let mut left = Vec::new();
        for pair in Material::pairs(most_men) {
            let open = |table| Table::open(&folder, &geometry, table).map(|table| table.archive);
            let sound = pair.with_twin().map(|table| is_sound(open(table), report));
            if sound.collect::<Result<Vec<bool>>>()?.contains(&false) {
                left.push(pair);
            }
        }
        let has_book = self.most_men.is_none();
        let lacks_book = has_book && !is_sound(book::WHOLE.open(&folder, &geometry), report)?;
        let needs = Needs::of(&geometry, Material::pairs(most_men));
        if lacks_book || !left.is_empty() {
            needs.check_memory()?;
        }

        let solve = || {
            let indexing = Indexing::new(&geometry, self.bits);
            let mut solver = Solver::new(&indexing, &folder);
            for (at, &pair) in left.iter().enumerate() {
                let undone = Needs::of(&geometry, left[at..].iter().copied()).positions;
                let book_left = if has_book { 1.0 } else { undone as f32 / needs.positions as f32 };
                report(Progress::Working(needs.share_done(undone, book_left), Some(pair)));
                solver.solve(pair, &left[at + 1..], stop)?;
            }
            drop(solver);
            if lacks_book {
                let tablebase =
                    Tablebase::new(Geometry::new(&self.rules)?, folder.clone(), BOOK_CACHE_BYTES);
                let tell = |left: f32| report(Progress::Working(needs.share_done(0, left), None));
                write_book(&tablebase, needs.memory_bytes as usize / 8, stop, &tell)?;
            }
            Ok(())
        };
        store::on_threads(self.threads, solve).map_err(SolutionError::at(&folder))?
    }
}

fn write_book(
    tablebase: &Tablebase,
    proof_bytes: usize,
    stop: &AtomicBool,
    report: &(dyn Fn(f32) + Sync),
) -> Result<()> {
    let Tablebase { geometry, folder, .. } = tablebase;
    let (proofs, must_stop, by_ply) =
        (ProofCache::new(proof_bytes), || stop.load(Relaxed), book::positions(geometry));
    // One that cannot be read only costs the time to make it again.
    let (book, total) =
        (Mutex::new(book::PART.read(folder, geometry).unwrap_or_default()), by_ply.concat().len());
    // The deepest first, so that the others need only look their moves up.
    for positions in by_ply.iter().rev() {
        let known = lock(&book).clone();
        let start = || PlacingSearch::new(tablebase, &proofs, Some(&known), &must_stop);
        let left = positions
            .par_iter()
            .with_max_len(16)
            .filter(|position| known.value(position.class_key(geometry)).is_none());
        left.try_for_each_init(start, |search, &position| {
            if must_stop() {
                return Err(SolutionError::Stopped);
            }
            let (value, book) = (search.value(position)?, &mut lock(&book));
            book.insert(position.class_key(geometry), value);
            report(1.0 - book.len() as f32 / total as f32);
            match book.len() % VALUES_BETWEEN_SAVES {
                0 => book::PART.write(folder, geometry, book),
                _ => Ok(()),
            }
        })?;
    }
    book::WHOLE.write(folder, geometry, &lock(&book))?;
    _ = store::remove(&book::PART.path(folder));
    Ok(())
}
