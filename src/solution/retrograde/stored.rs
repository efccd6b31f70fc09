//! Between planes in memory and tables on disk.

use std::path::Path;
use std::sync::Mutex;

use rayon::prelude::*;

use super::grid::{Grid, Indexing, Plane};
use super::mailbox::{Outbox, inboxes, lock};
use super::pair::Region;
use super::row::{MoveKind, Row, Smaller};
use crate::bits::{Bits, mark_if};
use crate::solution::error::{Result, SolutionError};
use crate::solution::geometry::Men;
use crate::solution::table::{self, Census, Material, Table};

/// The grid that a table is stored in. It is the one that its twin is solved in.
fn grid_of<'a>(indexing: &'a Indexing, material: Material) -> Grid<'a> {
    Grid::new(indexing, material.waiting, material.movers)
}

/// How many classes of positions are marked in each of some planes' rows.
#[inline(always)]
fn count_classes<const N: usize>(
    grid: &Grid,
    class: Men,
    rows: [&[u64]; N],
    bits: Bits,
) -> [u64; N] {
    let symmetries = grid.indexing.geometry.symmetries[1..].iter();
    let mut least = grid.full.clone();
    for symmetry in symmetries.filter(|symmetry| symmetry.apply(class) == class) {
        for (word, sets) in least.iter_mut().zip(grid.columns.sets.chunks(64)) {
            let mut repeated = [0];
            for (at, &set) in sets.iter().enumerate() {
                let set = bits.unpack(set, !class);
                mark_if(&mut repeated, at, symmetry.apply(set) < set);
            }
            *word &= !repeated[0];
        }
    }
    let mut counts = [0; N];
    for (count, row) in counts.iter_mut().zip(rows) {
        for (word, least) in row.iter().zip(&least) {
            *count += u64::from((word & least).count_ones());
        }
    }
    counts
}

fn add<const N: usize>(one: [u64; N], other: [u64; N]) -> [u64; N] {
    std::array::from_fn(|at| one[at] + other[at])
}

/// Counts the classes of all positions, and of those in each plane.
fn tally(grid: &Grid, planes: [&Plane; 2]) -> [u64; 3] {
    let counts = grid.rows.classes.par_iter().enumerate().map(|(row, &class)| {
        let rows = [&grid.full[..], planes[0].row(row), planes[1].row(row)];
        grid.indexing.bits.accelerate(
            #[inline(always)]
            |bits| count_classes(grid, class, rows, bits),
        )
    });
    counts.reduce(|| [0; 3], add)
}

/// The results of one table, as captures from larger ones need them.
pub struct Solved {
    pub losses: Plane,
    pub wins: Plane,
}

impl Solved {
    /// Writes the table whose results have come to these regions of its twin.
    pub fn save(
        folder: &Path,
        material: Material,
        grid: &Grid,
        regions: Vec<Region>,
    ) -> Result<Solved> {
        let block_words = table::rows_in_a_block(grid.words) * grid.words;
        let blocks = regions.par_iter().zip(grid.regions()).flat_map_iter(|(region, classes)| {
            let groups = classes.chunks(block_words / grid.words).enumerate();
            groups.map(move |(group, classes)| {
                let span = group * block_words..group * block_words + classes.len() * grid.words;
                let bands: Vec<&[u64]> =
                    region.bands.iter().map(|plane| &plane[span.clone()]).collect();
                let losses = &region.they_lose[span];
                grid.indexing.bits.accelerate(
                    #[inline(always)]
                    |bits| table::encode(classes, losses, &bands, bits),
                )
            })
        });
        let blocks: Vec<_> =
            blocks.collect::<std::io::Result<_>>().map_err(SolutionError::at(folder))?;
        let (losses, wins) =
            regions.into_iter().map(|region| (region.they_lose, region.they_win)).unzip();
        let solved = Solved { losses: Plane::new(grid, losses), wins: Plane::new(grid, wins) };
        let [all, wins, losses] = tally(grid, [&solved.wins, &solved.losses]);
        let census = Census { wins, draws: all - wins - losses, losses };
        Table::write(folder, grid.indexing.geometry, material, census, blocks.as_flattened())?;
        Ok(solved)
    }

    /// Reads a table's losses, and works out its wins from those of the tables that it leads to.
    pub fn load(folder: &Path, indexing: &Indexing, material: Material) -> Result<Solved> {
        let (stored, grid) = (grid_of(indexing, material), grid_of(indexing, material.twin()));
        let (wins, inboxes) = (wins(folder, &grid, material)?, inboxes(&stored));
        let outboxes: Vec<_> = (0..rayon::current_num_threads())
            .map(|_| Mutex::new(Outbox::new(&grid, &stored)))
            .collect();
        grid.rows.classes.par_iter().enumerate().for_each(|(row, &waiting)| {
            let outbox = &mut lock(&outboxes[rayon::current_thread_index().unwrap_or(0)]);
            indexing.bits.accelerate(
                #[inline(always)]
                |bits| outbox.send(waiting, wins.row(row), &inboxes, bits),
            );
        });
        outboxes.iter().for_each(|outbox| lock(outbox).flush(&inboxes));
        let wins = inboxes.iter().map(|inbox| std::mem::take(&mut lock(inbox).news)).collect();
        Ok(Solved { losses: losses(folder, &stored, material)?, wins: Plane::new(&stored, wins) })
    }
}

fn losses(folder: &Path, grid: &Grid, material: Material) -> Result<Plane> {
    let table = Table::open(folder, grid.indexing.geometry, material)?;
    let regions = grid.regions().map(|classes| {
        let mut losses = Vec::with_capacity(classes.len() * grid.words);
        for classes in classes.chunks(table::rows_in_a_block(grid.words)) {
            let rows = table.group_of(classes[0]).map(|group| table.rows(group)).transpose()?;
            let rows = rows.filter(|rows| rows.classes == classes);
            losses.extend(rows.ok_or_else(|| table.archive.damaged("it lacks a row"))?.losses);
        }
        Ok(losses)
    });
    Ok(Plane::new(grid, regions.collect::<Result<_>>()?))
}

/// A table's wins, in the grid that it is solved in.
fn wins(folder: &Path, grid: &Grid, material: Material) -> Result<Plane> {
    let they_lose = losses(folder, grid, material.twin())?;
    let smaller =
        material.after_capture().map(|left| losses(folder, &grid_of(grid.indexing, left), left));
    let smaller = smaller.transpose()?;
    let smaller = smaller.as_ref().map(|losses| Smaller { losses, wins: None });
    let regions = grid.regions().enumerate().map(|(region, classes)| {
        let (mut row, mut wins) = (Row::new(grid), vec![0; classes.len() * grid.words]);
        for (at, (&waiting, wins)) in classes.iter().zip(wins.chunks_mut(grid.words)).enumerate() {
            let they_lose = they_lose.row((region << grid.region_shift) + at);
            grid.indexing.bits.accelerate(
                #[inline(always)]
                |bits| {
                    row.turn_to(waiting);
                    row.judge_captures(smaller, wins, &mut [], bits);
                    row.sweep_back(they_lose, MoveKind::Quiet, wins, bits);
                },
            );
        }
        wins
    });
    Ok(Plane::new(grid, regions.collect()))
}

/// A table's census, counted afresh from the stored losses.
pub fn recount(folder: &Path, indexing: &Indexing, material: Material) -> Result<Census> {
    let (stored, grid) = (grid_of(indexing, material), grid_of(indexing, material.twin()));
    let (wins, losses) = (wins(folder, &grid, material)?, losses(folder, &stored, material)?);
    let ([all, wins, _], [_, losses, _]) = (tally(&grid, [&wins; 2]), tally(&stored, [&losses; 2]));
    Ok(Census { wins, draws: all.saturating_sub(wins + losses), losses })
}
