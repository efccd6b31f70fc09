//! Counting the classes of positions of each value.

use rayon::prelude::*;

use super::grid::{Grid, Plane};
use crate::bits::{Bits, mark_if};
use crate::solution::geometry::Men;
use crate::solution::material::Census;

/// How many classes of positions are marked in each of some planes' rows.
#[inline(always)]
fn count_classes(grid: &Grid, class: Men, rows: [&[u64]; 3], bits: Bits) -> [u64; 3] {
    let symmetries = grid.indexing.geometry.symmetries[1..].iter();
    let mut least = grid.occupancy.full.clone();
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
    let mut counts = [0; 3];
    for (count, row) in counts.iter_mut().zip(rows) {
        for (word, least) in row.iter().zip(&least) {
            *count += u64::from((word & least).count_ones());
        }
    }
    counts
}

pub fn census(grid: &Grid, wins: &Plane, losses: &Plane) -> Census {
    let counts = grid.rows.classes.par_iter().enumerate().map(|(row, &class)| {
        let rows = [&grid.occupancy.full[..], wins.row(row), losses.row(row)];
        grid.indexing.bits.accelerate(
            #[inline(always)]
            |bits| count_classes(grid, class, rows, bits),
        )
    });
    let add = |one: [u64; 3], other: [u64; 3]| std::array::from_fn(|at| one[at] + other[at]);
    let [all, wins, losses] = counts.reduce(|| [0; 3], add);
    Census { wins, draws: all.saturating_sub(wins + losses), losses }
}
