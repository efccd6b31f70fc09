//! Retrograde analysis: the moving phase, and then the placing phase.

mod captures;
mod census;
mod grid;
mod halves;
mod mailbox;
mod pair;
mod placements;
mod planes;
mod row;
mod steps;

use std::path::Path;
use std::sync::atomic::AtomicBool;

use captures::Smaller;
use census::census;
use grid::Grid;
pub use grid::Indexing;
pub use mailbox::lock;
pub use placements::placing_positions;
pub use planes::Planes;

use super::Value;
use super::error::Result;
use super::material::Material;
use super::table::Table;

pub struct Solver<'a> {
    indexing: &'a Indexing<'a>,
    folder: &'a Path,
    planes: Planes<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(indexing: &'a Indexing<'a>, folder: &'a Path) -> Result<Solver<'a>> {
        Ok(Solver { indexing, folder, planes: Planes::new(indexing, folder, folder)? })
    }

    /// Solves and saves a table and its twin. `pair` has the side with more men to move.
    pub fn solve(&mut self, pair: Material, stop: &AtomicBool) -> Result<()> {
        let geometry = self.indexing.geometry;
        // A table's results come to the grid that stores it, which is the one that its twin is solved in.
        let grids =
            Vec::from_iter(pair.with_twin().map(|table| Grid::storing(self.indexing, table)));
        let mut smaller = Vec::new();
        for table in pair.with_twin().map(Material::twin) {
            let losses = self.planes.after_capture(table, Value::Loss)?;
            smaller.push(losses.zip(self.planes.after_capture(table, Value::Win)?));
        }
        let tables = grids.iter().zip(&smaller).map(|(grid, planes)| {
            (grid, planes.as_ref().map(|(losses, wins)| Smaller { losses, wins: Some(wins) }))
        });
        let results = pair::solve(&Vec::from_iter(tables), pair.moves_in_a_band(geometry), stop)?;
        drop(smaller);
        for ((table, grid), solved) in pair.with_twin().zip(&grids).zip(&results) {
            self.planes.keep(table, Value::Loss, &solved.losses)?;
            self.planes.keep(table, Value::Win, &solved.wins)?;
            let census = census(grid, &solved.wins, &solved.losses);
            let (stronger, is_win) = (&results[0], Table::marks_today(table) == Value::Win);
            let marked = if is_win { &stronger.wins } else { &stronger.losses };
            let rows = grids[0].encode(0, marked, &stronger.bands);
            Table::write(self.folder, geometry, table, (census, solved.highest_band), rows)?;
        }
        Ok(())
    }
}
