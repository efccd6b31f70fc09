//! The exact solution: making it, storing it and probing it. `docs/solution.md` has the method.

mod archive;
mod bit_position;
mod book;
mod distance;
mod error;
mod geometry;
mod handicaps;
mod job;
mod move_limit;
mod ordering;
mod placing;
mod prober;
mod proof_cache;
mod ranking;
mod retrograde;
pub mod store;
mod table;
mod tablebase;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod value;
mod verify;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use directories::ProjectDirs;
use rayon::prelude::*;

use crate::rules::{Move, Position, Rules, Side};
use bit_position::BitPosition;
use book::Book;
pub use distance::Pursuit;
pub use error::{Result, SolutionError};
use geometry::{FEWEST_MEN, Geometry};
pub use job::{Job, Needs, Progress};
pub use move_limit::{LimitSearch, Verdict};
pub use placing::Goal;
use placing::PlacingSearch;
use proof_cache::ProofCache;
use table::Table;
pub use table::{Census, Distance, Material};
use tablebase::Tablebase;
pub use value::Value;
pub use verify::Checked;

/// With the program itself, these keep a probe under 300 MB.
const CACHE_BYTES: usize = 140 << 20;
const PROOF_CACHE_BYTES: usize = 32 << 20;

/// Tells a long probe to give up.
pub type MustStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Where the game keeps its files, unless it is told otherwise.
pub fn usual_data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Merels").map(|folders| folders.data_dir().to_owned())
}

/// Whether two rules can be solved, and differ at most in their draws.
pub fn have_one_solution(one: &Rules, other: &Rules) -> bool {
    geometry::name(one).is_ok_and(|name| geometry::name(other).is_ok_and(|other| other == name))
}

pub fn database_in(data_folder: &Path) -> PathBuf {
    data_folder.join("tables")
}

/// The stored solution of one game, or as much of it as there is. Files are opened as they are needed.
pub struct Solution {
    tablebase: Tablebase,
    book: OnceLock<Book>,
    proofs: OnceLock<ProofCache>,
    is_retired: AtomicBool,
}

impl Solution {
    pub fn open(database: &Path, rules: &Rules) -> Result<Solution> {
        let geometry = Geometry::new(rules)?;
        let folder = database.join(&geometry.name);
        let tablebase = Tablebase::new(geometry, folder, CACHE_BYTES);
        Ok(Solution {
            tablebase,
            book: OnceLock::new(),
            proofs: OnceLock::new(),
            is_retired: false.into(),
        })
    }

    /// For a long run of probes all over the tables.
    #[cfg(feature = "trainer")]
    pub fn with_cache(mut self, bytes: usize) -> Solution {
        self.tablebase.most_bytes = bytes;
        self
    }

    /// Gives one value after another, on one thread, with less to set up for each.
    #[cfg(feature = "trainer")]
    pub fn valuer(&self) -> impl FnMut(&Position) -> Result<Value> {
        let proofs = self.proofs.get_or_init(|| ProofCache::new(PROOF_CACHE_BYTES));
        let mut search = PlacingSearch::new(&self.tablebase, proofs, None, &|| false);
        move |position| search.value(BitPosition::of(&self.tablebase.geometry, position))
    }

    /// The tables that are there, in the order of their making.
    pub fn census(&self) -> Result<Vec<(Material, Census)>> {
        let Tablebase { geometry, folder, .. } = &self.tablebase;
        let tables =
            Material::up_to(geometry.most_men()).filter(|table| store::exists(&table.path(folder)));
        let tables =
            tables.map(|table| Ok((table, Table::open(folder, geometry, table)?.census())));
        let tables: Vec<_> = tables.collect::<Result<_>>()?;
        if tables.is_empty() {
            Err(SolutionError::Missing(folder.join("3-3.table")))
        } else {
            Ok(tables)
        }
    }

    /// Whether it can serve these rules, or another must be opened.
    pub fn is_for(&self, rules: &Rules) -> bool {
        !self.is_retired.load(Relaxed) && have_one_solution(rules, &self.tablebase.geometry.rules)
    }

    /// After a fault. Its files stay open, so it would never see them repaired.
    pub fn retire(&self) {
        self.is_retired.store(true, Relaxed);
    }

    /// Whether there is more on disk than the tables of up to so many men a side.
    pub fn goes_beyond(&self, men: u8) -> bool {
        let folder = &self.tablebase.folder;
        let next = Material { movers: men + 1, waiting: FEWEST_MEN }.path(folder);
        store::exists(&next)
            || store::exists(&book::WHOLE.path(folder))
            || store::exists(&book::PART.path(folder))
    }

    /// Whether the files are there for all that can follow from a position.
    pub fn covers(&self, position: &Position) -> bool {
        let [light, dark] = Side::BOTH.map(|side| position.strength(side).max(FEWEST_MEN));
        let pair = Material { movers: light, waiting: dark };
        pair.with_twin().all(|table| store::exists(&table.path(&self.tablebase.folder)))
            && (position.hand == Default::default()
                || store::exists(&book::WHOLE.path(&self.tablebase.folder)))
    }

    /// What a whole solve takes.
    pub fn needs(&self) -> Needs {
        Needs::of(&self.tablebase.geometry, Material::pairs(self.tablebase.geometry.most_men()))
    }

    /// The share of a whole solve that is on disk.
    pub fn share_done(&self) -> f32 {
        let Tablebase { geometry, folder, .. } = &self.tablebase;
        let is_missing =
            |pair: &Material| pair.with_twin().any(|table| !store::exists(&table.path(folder)));
        let left = Needs::of(geometry, Material::pairs(geometry.most_men()).filter(is_missing));
        let booked = match book::PART.read(folder, geometry) {
            _ if store::exists(&book::WHOLE.path(folder)) => 1.0,
            Ok(part) => part.len() as f32 / (book::positions(geometry).concat().len() + 1) as f32,
            Err(_) => 0.0,
        };
        self.needs().share_done(left.positions, 1.0 - booked)
    }

    pub fn delete(self) -> Result<()> {
        let folder = self.tablebase.folder.clone();
        drop(self);
        let (_claim, failed) = (job::claim(&folder)?, SolutionError::at(&folder));
        for path in store::list(&folder).map_err(&failed)? {
            if [".table", ".book"].iter().any(|ending| crate::files::name(&path).contains(ending)) {
                store::remove(&path).map_err(&failed)?;
            }
        }
        Ok(())
    }

    pub fn pursuit<'a>(&'a self, must_stop: MustStop<'a>) -> Pursuit<'a> {
        Pursuit::new(&self.tablebase, must_stop)
    }

    fn search<'a>(
        &'a self,
        position: BitPosition,
        must_stop: MustStop<'a>,
    ) -> Result<PlacingSearch<'a>> {
        static NO_PROOFS: OnceLock<ProofCache> = OnceLock::new();
        if position.hand == [0, 0] {
            return Ok(PlacingSearch::new(
                &self.tablebase,
                NO_PROOFS.get_or_init(|| ProofCache::new(0)),
                None,
                must_stop,
            ));
        }
        if self.book.get().is_none() {
            match book::WHOLE.read(&self.tablebase.folder, &self.tablebase.geometry) {
                Ok(book) => _ = self.book.set(book.and(handicaps::book(&self.tablebase.geometry))),
                // It only saves time.
                Err(SolutionError::Missing(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        let proofs = self.proofs.get_or_init(|| ProofCache::new(PROOF_CACHE_BYTES));
        Ok(PlacingSearch::new(&self.tablebase, proofs, self.book.get(), must_stop))
    }

    pub fn value(&self, position: &Position, must_stop: MustStop) -> Result<Value> {
        let position = BitPosition::of(&self.tablebase.geometry, position);
        self.search(position, must_stop)?.value(position)
    }

    /// Half the work of [`value`](Self::value).
    pub fn achieves(&self, position: &Position, goal: Goal, must_stop: MustStop) -> Result<bool> {
        let position = BitPosition::of(&self.tablebase.geometry, position);
        self.search(position, must_stop)?.achieves(position, goal)
    }

    /// Each legal move, with its value for the side that makes it.
    pub fn values(&self, position: &Position, must_stop: MustStop) -> Result<Vec<(Move, Value)>> {
        let (rules, mut moves) = (&self.tablebase.geometry.rules, Vec::new());
        if position.decided(rules).is_none() {
            position.each_move(rules, None, |mv| moves.push(mv));
        }
        let value = |&mv: &Move| Ok((mv, -self.value(&position.after(rules, mv), must_stop)?));
        match position.hand == Default::default() {
            true => moves.iter().map(value).collect(),
            false => moves.par_iter().map(value).collect(),
        }
    }
}
