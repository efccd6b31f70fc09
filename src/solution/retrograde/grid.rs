//! How the positions of one table lie in memory.

use std::array::from_fn;
use std::sync::OnceLock;

use rayon::prelude::*;

use crate::bits::{Bits, mark_if, ones};
use crate::solution::geometry::{Geometry, MOST_MEN, Men};
use crate::solution::ranking::{self, Ranks, choose};
use crate::solution::table::rows_in_a_block;

/// The words of one plane in a region, which one thread works on at a time.
const REGION_WORDS: usize = 1 << 15;

/// A set's class, and how to get there.
#[derive(Clone, Copy)]
pub struct ClassIndex(u32);

impl ClassIndex {
    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize >> 5
    }

    #[inline(always)]
    pub fn symmetry(self) -> usize {
        self.0 as usize % 16
    }

    /// Whether other symmetries lead there too.
    #[inline(always)]
    pub fn is_symmetric(self) -> bool {
        self.0 & 16 != 0
    }
}

/// All sets of one size.
pub struct SetList {
    pub ranks: Box<Ranks>,
    /// By rank.
    pub sets: Vec<Men>,
    pub class_indices: Vec<ClassIndex>,
    /// The least set of each class, in ascending order.
    pub classes: Vec<Men>,
}

impl SetList {
    fn new(geometry: &Geometry, size: u8) -> SetList {
        let (ranks, sets) =
            (Ranks::new(size), Vec::from_iter(ranking::sets(geometry.size(), size)));
        let (mut class_indices, mut classes) =
            (Vec::<ClassIndex>::with_capacity(sets.len()), Vec::new());
        for &set in &sets {
            let (least, symmetry) = geometry.class_of(set);
            class_indices.push(if least == set {
                let is_symmetric =
                    geometry.symmetries[1..].iter().any(|other| other.apply(set) == set);
                classes.push(set);
                ClassIndex((classes.len() as u32 - 1) << 5 | u32::from(is_symmetric) << 4)
            } else {
                ClassIndex(class_indices[ranks.of(least)].0 | symmetry as u32)
            });
        }
        SetList { ranks, sets, class_indices, classes }
    }
}

/// What all tables of a game share.
pub struct Indexing<'a> {
    pub geometry: &'a Geometry,
    pub bits: Bits,
    set_lists: [OnceLock<SetList>; MOST_MEN as usize + 1],
}

impl Indexing<'_> {
    pub fn new(geometry: &Geometry, bits: Bits) -> Indexing<'_> {
        Indexing { geometry, bits, set_lists: Default::default() }
    }

    pub fn set_list(&self, size: u8) -> &SetList {
        self.set_lists[usize::from(size)].get_or_init(|| SetList::new(self.geometry, size))
    }
}

/// Part of a step: the bits under `source` in one word go, in order, under `target` in another.
#[derive(Clone, Copy)]
struct Fragment {
    source: u64,
    target: u64,
    from: u32,
    to: u32,
}

/// A row is a class of the waiting men. A column is the rank of the mover's men among the points
/// that those leave free, its slots. So no quiet move leaves its row.
pub struct Grid<'a> {
    pub indexing: &'a Indexing<'a>,
    pub rows: &'a SetList,
    pub columns: &'a SetList,
    pub movers: u8,
    pub slots: usize,
    pub words: usize,
    /// A region has two to the power of this many rows.
    pub region_shift: u32,
    /// Every column.
    pub full: Vec<u64>,
    /// For each slot, the columns with a man on it.
    pub holding: Vec<Vec<u64>>,
    /// The two ends of each edge of the board.
    pub edges: [Men; 64],
    /// For each byte of a set, the edges with just one end in it.
    leaving: [[u64; 256]; 3],
    steps: Vec<OnceLock<Vec<Fragment>>>,
}

impl<'a> Grid<'a> {
    pub fn new(indexing: &'a Indexing<'a>, movers: u8, waiting: u8) -> Grid<'a> {
        let geometry = indexing.geometry;
        let (rows, columns) =
            rayon::join(|| indexing.set_list(waiting), || indexing.set_list(movers));
        let slots = usize::from(geometry.size() - waiting);
        let sets = &columns.sets[..choose(slots as u32, movers.into())];
        let words = sets.len().div_ceil(64);
        let (mut full, mut holding) = (vec![0; words], vec![vec![0; words]; slots]);
        for (column, &set) in sets.iter().enumerate() {
            mark_if(&mut full, column, true);
            ones(set).for_each(|slot| mark_if(&mut holding[slot], column, true));
        }
        let mut joined =
            ranking::sets(geometry.size(), 2).filter(|&ends| geometry.neighbours(ends) & ends != 0);
        let edges = from_fn(|_| joined.next().unwrap_or(0));
        let leaving = |set: Men| {
            let is_cut = |&(_, &ends): &(usize, &Men)| (ends & set).count_ones() == 1;
            edges.iter().enumerate().filter(is_cut).map(|(edge, _)| 1 << edge).sum()
        };
        // Small tables get small regions, so that every thread has some.
        let region_rows =
            (REGION_WORDS / words).min(rows.classes.len() / 64).max(rows_in_a_block(words));
        Grid {
            indexing,
            rows,
            columns,
            movers,
            slots,
            words,
            region_shift: region_rows.ilog2(),
            full,
            holding,
            leaving: from_fn(|byte| from_fn(|set| leaving((set as Men) << (8 * byte)))),
            edges,
            steps: (0..slots * slots).map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn regions(&self) -> impl IndexedParallelIterator<Item = &'a [Men]> + use<'a> {
        self.rows.classes.par_chunks(1 << self.region_shift)
    }

    pub fn region(&self, region: usize) -> &'a [Men] {
        self.rows.classes.chunks(1 << self.region_shift).nth(region).unwrap_or_default()
    }

    /// The edges with just one end in a set.
    #[inline(always)]
    pub fn leaving(&self, set: Men) -> u64 {
        let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
        self.leaving[0][low] ^ self.leaving[1][middle] ^ self.leaving[2][high]
    }

    /// Moves a man between two slots, both ways and in every column at once, from `starts` at the one
    /// and at the other. The sets keep their order as he moves, so whole words are gathered and scattered.
    #[inline(always)]
    pub fn step(
        &self,
        [one, other]: [usize; 2],
        starts: [&[u64]; 2],
        ends: &mut [u64],
        bits: Bits,
    ) {
        let fragments = self.steps[one * self.slots + other]
            .get_or_init(|| self.cut_into_fragments(one, other));
        assert!([starts[0].len(), starts[1].len(), ends.len()] == [self.words; 3]);
        for &Fragment { source, target, from, to } in fragments {
            let (from, to) = (from as usize, to as usize);
            // SAFETY: a fragment names words of `holding`, which is `words` long as these slices are.
            unsafe {
                *ends.get_unchecked_mut(to) |=
                    bits.scatter(bits.gather(*starts[0].get_unchecked(from), source), target);
                *ends.get_unchecked_mut(from) |=
                    bits.scatter(bits.gather(*starts[1].get_unchecked(to), target), source);
            }
        }
    }

    fn cut_into_fragments(&self, from: usize, to: usize) -> Vec<Fragment> {
        let only = |with: usize, without: usize| {
            let words = self.holding[with]
                .iter()
                .zip(&self.holding[without])
                .map(|(with, without)| with & !without);
            (0..).zip(words).filter(|&(_, word): &(u32, u64)| word != 0)
        };
        let (mut sources, mut targets, mut fragments) =
            (only(from, to), only(to, from), Vec::new());
        let (mut source, mut target) = (sources.next(), targets.next());
        while let (Some((from, left)), Some((to, room))) = (source, target) {
            let lowest = u64::MAX >> (64 - left.count_ones().min(room.count_ones()));
            let [taken, filled] = [left, room].map(|mask| self.indexing.bits.scatter(lowest, mask));
            fragments.push(Fragment { source: taken, target: filled, from, to });
            source = if left == taken { sources.next() } else { Some((from, left ^ taken)) };
            target = if room == filled { targets.next() } else { Some((to, room ^ filled)) };
        }
        fragments
    }
}

/// One bit for each position of a grid.
pub struct Plane {
    regions: Vec<Vec<u64>>,
    region_shift: u32,
    words: usize,
}

impl Plane {
    pub fn new(grid: &Grid, regions: Vec<Vec<u64>>) -> Plane {
        Plane { regions, region_shift: grid.region_shift, words: grid.words }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u64] {
        let start = row % (1 << self.region_shift) * self.words;
        &self.regions[row >> self.region_shift][start..start + self.words]
    }
}
