//! The wins and the losses of tables that are solved, whole and unpacked.
//!
//! A plane that has been seen once is kept in a temporary file. Any other is read from its table, or
//! follows by one move from those that are stored.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;

use rayon::prelude::*;

use super::captures::Smaller;
use super::census::census;
use super::grid::{Grid, Indexing, Plane};
use super::mailbox::{inboxes, plane_of};
use super::row::{MoveKind, Row};
use crate::bits::combine;
use crate::solution::Value;
use crate::solution::error::{Result, SolutionError};
use crate::solution::material::{Census, Material};
use crate::solution::store::{self, File};
use crate::solution::table::Table;

pub struct Planes<'a> {
    indexing: &'a Indexing<'a>,
    folder: &'a Path,
    scratch_folder: &'a Path,
    scratch: File,
    /// Where each region lies in `scratch`.
    kept: HashMap<(Material, Value), Vec<Range<u64>>>,
}

impl<'a> Planes<'a> {
    pub fn new(
        indexing: &'a Indexing<'a>,
        folder: &'a Path,
        scratch_folder: &'a Path,
    ) -> Result<Planes<'a>> {
        let scratch = File::temporary(scratch_folder).map_err(SolutionError::at(scratch_folder))?;
        Ok(Planes { indexing, folder, scratch_folder, scratch, kept: HashMap::new() })
    }

    pub fn keep(&mut self, material: Material, value: Value, plane: &Plane) -> Result<()> {
        let mut write = || {
            let packed =
                plane.regions.par_iter().map(|words| store::pack(bytemuck::cast_slice(words)));
            let (mut places, mut end) = (Vec::new(), self.scratch.length()?);
            for bytes in packed.collect::<io::Result<Vec<_>>>()? {
                self.scratch.append(&bytes)?;
                places.push(end..end + bytes.len() as u64);
                end += bytes.len() as u64;
            }
            Ok(places)
        };
        let places = write().map_err(SolutionError::at(self.scratch_folder))?;
        self.kept.insert((material, value), places);
        Ok(())
    }

    /// The positions of a table that have this value, in the grid that stores it.
    pub fn get(&mut self, material: Material, value: Value) -> Result<Plane> {
        let grid = Grid::storing(self.indexing, material);
        if let Some(places) = self.kept.get(&(material, value)) {
            let regions = places.par_iter().map(|place| {
                let mut bytes = vec![0; (place.end - place.start) as usize];
                self.scratch.read_at(&mut bytes, place.start)?;
                let words = store::unpack(&bytes, |bytes| Some(words_of(bytes)));
                words.ok_or(ErrorKind::InvalidData.into())
            });
            let regions = regions.collect::<io::Result<_>>();
            return Ok(Plane::new(&grid, regions.map_err(SolutionError::at(self.scratch_folder))?));
        }
        let name = if value == Value::Win { material.twin() } else { material };
        let table = Table::open(self.folder, self.indexing.geometry, name)?;
        let plane = match table.marks == value {
            true => read(&table, &grid)?,
            false => self.by_one_move(&grid, material, value)?,
        };
        self.keep(material, value, &plane)?;
        Ok(plane)
    }

    /// Those of the table that captures lead to, unless they end the game.
    pub fn after_capture(&mut self, material: Material, value: Value) -> Result<Option<Plane>> {
        material.after_capture().map(|left| self.get(left, value)).transpose()
    }

    fn by_one_move(&mut self, stored: &Grid, material: Material, value: Value) -> Result<Plane> {
        let (grid, is_loss) = (Grid::storing(self.indexing, material.twin()), value == Value::Loss);
        let (next, losses) =
            (self.get(material.twin(), -value)?, self.after_capture(material, Value::Loss)?);
        let wins = if is_loss { self.after_capture(material, Value::Win)? } else { None };
        let smaller = losses.as_ref().map(|losses| Smaller { losses, wins: wins.as_ref() });
        let regions = grid.regions().zip(&next.regions).map(|(classes, next)| {
            let (mut row, mut found) = (Row::new(&grid), vec![0; next.len()]);
            let (mut drawn, mut good) = (vec![0; grid.words], vec![0; grid.words]);
            let rows = found.chunks_mut(grid.words).zip(next.chunks(grid.words));
            for (&waiting, (found, next)) in classes.iter().zip(rows) {
                grid.indexing.bits.accelerate(
                    #[inline(always)]
                    |bits| {
                        drawn.fill(0);
                        combine(&mut good, next, |_, next| if is_loss { !next } else { next });
                        row.turn_to(waiting, bits);
                        row.judge_captures(smaller, found, &mut drawn, bits);
                        row.sweep_back(&good, MoveKind::Quiet, found, bits);
                    },
                );
                if is_loss {
                    combine(found, &drawn, |escapes, drawn| escapes | drawn);
                    combine(found, &grid.occupancy.full, |escapes, all| all & !escapes);
                }
            }
            found
        });
        let (found, inboxes) = (Plane::new(&grid, regions.collect()), inboxes(stored));
        self.indexing.halves.send(&found, [&grid, stored], &inboxes);
        Ok(plane_of(stored, &inboxes))
    }

    /// A table's census, counted afresh from what is stored.
    pub fn recount(&mut self, material: Material) -> Result<Census> {
        let (wins, losses) = (self.get(material, Value::Win)?, self.get(material, Value::Loss)?);
        Ok(census(&Grid::storing(self.indexing, material), &wins, &losses))
    }
}

fn words_of(bytes: &[u8]) -> Vec<u64> {
    bytes.as_chunks().0.iter().map(|&bytes| u64::from_ne_bytes(bytes)).collect()
}

fn read(table: &Table, grid: &Grid) -> Result<Plane> {
    let coder = grid.coder(0);
    let regions = grid.regions().map(|classes| {
        let mut words = Vec::with_capacity(classes.len() * grid.words);
        for &class in classes {
            words.extend(&table.row(class, &coder, false)?[0]);
        }
        Ok(words)
    });
    Ok(Plane::new(grid, regions.collect::<Result<_>>()?))
}
