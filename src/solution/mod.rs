//! The exact solution: making it, storing it and probing it. `docs/solution.md` has the method.

mod archive;
mod book;
mod distance;
mod error;
mod geometry;
mod job;
mod memory;
mod ordering;
mod placing;
mod ranking;
mod reader;
mod retrograde;
mod shelf;
mod stand;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod value;
mod verify;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use directories::ProjectDirs;
use rayon::prelude::*;

use crate::rules::{Move, Position, Rules, Side};
use book::Book;
pub use distance::{Distance, Pursuit};
pub use error::{Result, SolutionError};
use geometry::{FEWEST_MEN, Geometry};
pub use job::{Job, Needs, Progress};
use memory::Memory;
pub use placing::Goal;
use placing::Search;
use shelf::Shelf;
use stand::Stand;
use table::Table;
pub use table::{Census, Material};
pub use value::Value;
pub use verify::Checked;

/// With the program itself, these keep a probe under 300 MB.
const CACHE_BYTES: usize = 140 << 20;
const MEMORY_BYTES: usize = 32 << 20;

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
    shelf: Shelf,
    book: OnceLock<Book>,
    memory: OnceLock<Memory>,
    is_retired: AtomicBool,
}

impl Solution {
    pub fn open(database: &Path, rules: &Rules) -> Result<Solution> {
        let geometry = Geometry::new(rules)?;
        let folder = database.join(&geometry.name);
        let shelf = Shelf::new(geometry, folder, CACHE_BYTES);
        Ok(Solution {
            shelf,
            book: OnceLock::new(),
            memory: OnceLock::new(),
            is_retired: false.into(),
        })
    }

    /// For a long run of probes all over the tables.
    #[cfg(feature = "trainer")]
    pub fn with_cache(mut self, bytes: usize) -> Solution {
        self.shelf.most_bytes = bytes;
        self
    }

    /// Gives one value after another, on one thread, with less to set up for each.
    #[cfg(feature = "trainer")]
    pub fn valuer(&self) -> impl FnMut(&Position) -> Result<Value> {
        let memory = self.memory.get_or_init(|| Memory::new(MEMORY_BYTES));
        let mut search = Search::new(&self.shelf, memory, None, &|| false);
        move |position| search.value(Stand::of(&self.shelf.geometry, position))
    }

    /// The tables that are there, in the order of their making.
    pub fn census(&self) -> Result<Vec<(Material, Census)>> {
        let Shelf { geometry, folder, .. } = &self.shelf;
        let tables =
            Material::up_to(geometry.most_men()).filter(|table| table.path(folder).exists());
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
        !self.is_retired.load(Relaxed) && have_one_solution(rules, &self.shelf.geometry.rules)
    }

    /// After a fault. Its files stay open, so it would never see them repaired.
    pub fn retire(&self) {
        self.is_retired.store(true, Relaxed);
    }

    /// Whether there is more on disk than the tables of up to so many men a side.
    pub fn goes_beyond(&self, men: u8) -> bool {
        let folder = &self.shelf.folder;
        let next = Material { movers: men + 1, waiting: FEWEST_MEN }.path(folder);
        next.exists() || book::WHOLE.path(folder).exists() || book::PART.path(folder).exists()
    }

    /// Whether the files are there for all that can follow from a position.
    pub fn covers(&self, position: &Position) -> bool {
        let [light, dark] = Side::BOTH.map(|side| position.strength(side).max(FEWEST_MEN));
        let pair = Material { movers: light, waiting: dark };
        pair.with_twin().all(|table| table.path(&self.shelf.folder).exists())
            && (position.hand == Default::default()
                || book::WHOLE.path(&self.shelf.folder).exists())
    }

    /// What a whole solve takes.
    pub fn needs(&self) -> Needs {
        Needs::of(&self.shelf.geometry, Material::pairs(self.shelf.geometry.most_men()))
    }

    /// The share of a whole solve that is on disk.
    pub fn share_done(&self) -> f32 {
        let Shelf { geometry, folder, .. } = &self.shelf;
        let is_missing =
            |pair: &Material| pair.with_twin().any(|table| !table.path(folder).exists());
        let left = Needs::of(geometry, Material::pairs(geometry.most_men()).filter(is_missing));
        let booked = match book::PART.read(folder, geometry) {
            _ if book::WHOLE.path(folder).exists() => 1.0,
            Ok(part) => part.len() as f32 / (book::positions(geometry).concat().len() + 1) as f32,
            Err(_) => 0.0,
        };
        self.needs().share_done(left.positions, 1.0 - booked)
    }

    pub fn delete(self) -> Result<()> {
        let folder = self.shelf.folder.clone();
        drop(self);
        let (_claim, failed) = (job::claim(&folder)?, SolutionError::at(&folder));
        for entry in fs::read_dir(&folder).map_err(&failed)? {
            let path = entry.map_err(&failed)?.path();
            if [".table", ".book"].iter().any(|ending| crate::files::name(&path).contains(ending)) {
                fs::remove_file(path).map_err(&failed)?;
            }
        }
        Ok(())
    }

    pub fn pursuit<'a>(&'a self, must_stop: MustStop<'a>) -> Pursuit<'a> {
        Pursuit::new(&self.shelf, must_stop)
    }

    fn search<'a>(&'a self, stand: Stand, must_stop: MustStop<'a>) -> Result<Search<'a>> {
        static NO_MEMORY: OnceLock<Memory> = OnceLock::new();
        if stand.hand == [0, 0] {
            return Ok(Search::new(
                &self.shelf,
                NO_MEMORY.get_or_init(|| Memory::new(0)),
                None,
                must_stop,
            ));
        }
        if self.book.get().is_none() {
            match book::WHOLE.read(&self.shelf.folder, &self.shelf.geometry) {
                Ok(book) => _ = self.book.set(book),
                // It only saves time.
                Err(SolutionError::Missing(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        let memory = self.memory.get_or_init(|| Memory::new(MEMORY_BYTES));
        Ok(Search::new(&self.shelf, memory, self.book.get(), must_stop))
    }

    pub fn value(&self, position: &Position, must_stop: MustStop) -> Result<Value> {
        let stand = Stand::of(&self.shelf.geometry, position);
        self.search(stand, must_stop)?.value(stand)
    }

    /// Half the work of [`value`](Self::value).
    pub fn achieves(&self, position: &Position, goal: Goal, must_stop: MustStop) -> Result<bool> {
        let stand = Stand::of(&self.shelf.geometry, position);
        self.search(stand, must_stop)?.achieves(stand, goal)
    }

    /// Each legal move, with its value for the side that makes it.
    pub fn values(&self, position: &Position, must_stop: MustStop) -> Result<Vec<(Move, Value)>> {
        let (rules, mut moves) = (&self.shelf.geometry.rules, Vec::new());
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
