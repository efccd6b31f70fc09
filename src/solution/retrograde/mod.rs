//! Retrograde analysis of the moving phase.

mod grid;
mod mailbox;
mod pair;
mod row;
mod stored;

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::error::Result;
use super::table::Material;
use grid::Grid;
pub use grid::Indexing;
pub use mailbox::lock;
use row::Smaller;
use stored::Solved;
pub use stored::recount;

/// Solves tables in turn, and keeps in memory what later ones need.
pub struct Solver<'a> {
    indexing: &'a Indexing<'a>,
    folder: &'a Path,
    kept: HashMap<Material, Solved>,
}

impl<'a> Solver<'a> {
    pub fn new(indexing: &'a Indexing<'a>, folder: &'a Path) -> Solver<'a> {
        Solver { indexing, folder, kept: HashMap::new() }
    }

    /// Solves and saves a table and its twin. `later` are the pairs that are still to come.
    pub fn solve(&mut self, pair: Material, later: &[Material], stop: &AtomicBool) -> Result<()> {
        for needed in pair.with_twin().filter_map(Material::after_capture) {
            if !self.kept.contains_key(&needed) {
                self.kept.insert(needed, Solved::load(self.folder, self.indexing, needed)?);
            }
        }
        let grids: Vec<Grid> = pair
            .with_twin()
            .map(|table| Grid::new(self.indexing, table.movers, table.waiting))
            .collect();
        let smaller = pair.with_twin().map(|table| {
            let solved = self.kept.get(&table.after_capture()?)?;
            Some(Smaller { losses: &solved.losses, wins: Some(&solved.wins) })
        });
        let tables: Vec<_> = grids.iter().zip(smaller).collect();
        let results = pair::solve(&tables, pair.moves_in_a_band(self.indexing.geometry), stop)?;
        for ((table, grid), regions) in pair.with_twin().zip(&grids).zip(results) {
            self.kept.insert(table.twin(), Solved::save(self.folder, table.twin(), grid, regions)?);
        }
        let later = later.iter().flat_map(|pair| pair.with_twin());
        let needed: Vec<Material> = later.filter_map(Material::after_capture).collect();
        self.kept.retain(|table, _| needed.contains(table));
        Ok(())
    }
}
