//! The moves within one row of a grid, made for many positions at once.

use super::grid::{Grid, Plane};
use crate::bits::{Bits, combine, has, mark_if, ones, singles};
use crate::solution::geometry::Men;
use crate::solution::ranking;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    Quiet,
    Capturing,
}

/// The losses and wins of the table that captures lead to.
#[derive(Clone, Copy)]
pub struct Smaller<'a> {
    pub losses: &'a Plane,
    /// Needed only to tell a draw from a loss.
    pub wins: Option<&'a Plane>,
}

/// One row at a time, with the buffers to work on it.
pub struct Row<'a> {
    grid: &'a Grid<'a>,
    waiting: Men,
    victims: Men,
    /// The edges between free points. None if the game is over.
    open_edges: u64,
    /// For each slot, a row of the columns in which a man has come there by some kind of move.
    arrivals: Vec<u64>,
    sets: Vec<Men>,
}

#[inline(always)]
fn slots_of(line: Men) -> [usize; 3] {
    [line.trailing_zeros(), (line & (line - 1)).trailing_zeros(), line.ilog2()]
        .map(|slot| slot as usize)
}

/// Lists the sets of the columns that are marked.
#[inline(always)]
pub fn list(grid: &Grid, marked: &[u64], sets: &mut Vec<Men>) {
    sets.clear();
    for (&word, chunk) in marked.iter().zip(grid.columns.sets.chunks(64)) {
        let mut left = word;
        // A known length spares each set the check for room.
        sets.extend((0..word.count_ones()).map(|_| {
            let set = chunk[left.trailing_zeros() as usize];
            left &= left - 1;
            set
        }));
    }
}

impl<'a> Row<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Row<'a> {
        let arrivals = vec![0; grid.slots * grid.words];
        Row { grid, waiting: 0, victims: 0, open_edges: 0, arrivals, sets: Vec::new() }
    }

    #[inline(always)]
    fn free(&self) -> Men {
        self.grid.indexing.geometry.all & !self.waiting
    }

    #[inline(always)]
    pub fn turn_to(&mut self, waiting: Men) {
        let geometry = self.grid.indexing.geometry;
        (self.waiting, self.victims) = (waiting, geometry.victims(waiting));
        let edges = self.grid.edges.iter().enumerate();
        let open = edges.fold(0, |open, (edge, &ends)| {
            open | u64::from(ends != 0 && ends & waiting == 0) << edge
        });
        self.open_edges = if geometry.has_won(waiting) { 0 } else { open };
    }

    #[inline(always)]
    fn flies(&self) -> bool {
        let geometry = self.grid.indexing.geometry;
        geometry.flies(self.grid.movers.into()) && !geometry.has_won(self.waiting)
    }

    /// The lines that are free of waiting men, as slots.
    #[inline(always)]
    fn free_lines(&self, bits: Bits) -> impl Iterator<Item = Men> + use<'a> {
        let (waiting, free) = (self.waiting, self.free());
        let lines = self.grid.indexing.geometry.lines.iter();
        lines.filter(move |&line| line & waiting == 0).map(
            #[inline(always)]
            move |&line| bits.pack(line, free),
        )
    }

    /// Marks each column from which such a move leads to one in `after`.
    #[inline(always)]
    pub fn sweep_back(&mut self, after: &[u64], moves: MoveKind, before: &mut [u64], bits: Bits) {
        let (grid, free) = (self.grid, self.free());
        let mut in_lines: Men = 0;
        for line in self.free_lines(bits).filter(|_| self.victims != 0) {
            let [a, b, c] = slots_of(line).map(|slot| &grid.holding[slot][..]);
            for slot in ones(line) {
                let arrivals = &mut self.arrivals[slot * grid.words..][..grid.words];
                let is_first = in_lines >> slot & 1 == 0;
                let words = arrivals.iter_mut().zip(after).zip(a.iter().zip(b).zip(c));
                for ((arrival, &after), ((a, b), c)) in words {
                    *arrival = match moves {
                        MoveKind::Quiet => !(a & b & c) & if is_first { after } else { *arrival },
                        MoveKind::Capturing => {
                            after & a & b & c | if is_first { 0 } else { *arrival }
                        }
                    };
                }
            }
            in_lines |= line;
        }
        for slot in
            ones((((1 << grid.slots) - 1) & !in_lines) * Men::from(moves == MoveKind::Capturing))
        {
            self.arrivals[slot * grid.words..][..grid.words].fill(0);
        }
        let arrivals = |slot: usize| match moves == MoveKind::Quiet && in_lines >> slot & 1 == 0 {
            true => after,
            false => &self.arrivals[slot * grid.words..][..grid.words],
        };
        let flights = ranking::sets(if self.flies() { grid.slots as u8 } else { 0 }, 2);
        let slides = ones(if self.flies() { 0 } else { self.open_edges });
        for ends in flights.chain(slides.map(
            #[inline(always)]
            |edge| bits.pack(grid.edges[edge], free),
        )) {
            if moves == MoveKind::Quiet || ends & in_lines != 0 {
                let slots = [ends.trailing_zeros() as usize, ends.ilog2() as usize];
                grid.step(slots, slots.map(arrivals), before, bits);
            }
        }
    }

    /// Whether `test` holds for the men after each move of one of `movable`.
    #[inline(always)]
    fn all_moves(&self, men: Men, movable: Men, mut test: impl FnMut(Men) -> bool) -> bool {
        if self.flies() {
            for man in singles(movable) {
                for to in singles(self.free() & !men) {
                    if !test(men ^ man ^ to) {
                        return false;
                    }
                }
            }
            return true;
        }
        for edge in ones(self.open_edges & self.grid.leaving(men) & self.grid.leaving(movable)) {
            if !test(men ^ self.grid.edges[edge]) {
                return false;
            }
        }
        true
    }

    /// The men whose arrival has taken one.
    #[inline(always)]
    fn takers(&self, men: Men) -> Men {
        if self.victims == 0 { 0 } else { self.grid.indexing.geometry.in_mills(men) }
    }

    /// The same as a sweep of quiet moves, but quicker if `after` is nearly empty.
    #[inline(always)]
    pub fn step_back(&mut self, after: &[u64], before: &mut [u64], bits: Bits) {
        list(self.grid, after, &mut self.sets);
        let (ranks, free) = (&*self.grid.columns.ranks, self.free());
        for &set in &self.sets {
            let men = bits.unpack(set, free);
            self.all_moves(
                men,
                men & !self.takers(men),
                #[inline(always)]
                |earlier| {
                    mark_if(before, ranks.of(bits.pack(earlier, free)), true);
                    true
                },
            );
        }
    }

    /// Leaves marked only the columns whose every quiet move leads into `after`.
    #[inline(always)]
    pub fn keep_if_all_lead_to(&self, after: &[u64], marked: &mut [u64], bits: Bits) {
        let (ranks, free) = (&*self.grid.columns.ranks, self.free());
        for (word, sets) in marked.iter_mut().zip(self.grid.columns.sets.chunks(64)) {
            for at in ones(*word) {
                let men = bits.unpack(sets[at], free);
                let is_trapped = self.all_moves(
                    men,
                    men,
                    #[inline(always)]
                    |later| {
                        has(after, ranks.of(bits.pack(later, free)))
                            || self.takers(later) & !men != 0
                    },
                );
                *word ^= u64::from(!is_trapped) << at;
            }
        }
    }

    #[inline(always)]
    fn mark_mills(&self, mills: &mut [u64], bits: Bits) {
        for line in self.free_lines(bits) {
            let [a, b, c] = slots_of(line).map(|slot| &self.grid.holding[slot]);
            for (((word, a), b), c) in mills.iter_mut().zip(a).zip(b).zip(c) {
                *word |= a & b & c;
            }
        }
    }

    /// Marks the positions that are won at once, by a capture or by the rules, and those in which
    /// a capture at least draws.
    #[inline(always)]
    pub fn judge_captures(
        &mut self,
        smaller: Option<Smaller>,
        won: &mut [u64],
        drawn: &mut [u64],
        bits: Bits,
    ) {
        let (grid, free) = (self.grid, self.free());
        let geometry = grid.indexing.geometry;
        if geometry.rules.mill_wins() && !geometry.has_won(self.waiting) {
            self.mark_mills(won, bits);
        }
        if self.victims == 0 {
            return;
        }
        let (mut winning, mut drawing) = (vec![0; grid.words], vec![0; grid.words]);
        self.mark_mills(&mut winning, bits);
        if let Some(Smaller { losses, wins }) = smaller {
            let (ranks, fewer) =
                (&*grid.columns.ranks, grid.indexing.set_list(self.waiting.count_ones() as u8 - 1));
            // The flag, above the slots, says that some capture has been seen to draw.
            const DRAWS: Men = 1 << 31;
            list(grid, &winning, &mut self.sets);
            for man in singles(self.victims) {
                let class_index = fewer.class_indices[fewer.ranks.of(self.waiting ^ man)];
                let (symmetry, row) =
                    (&geometry.symmetries[class_index.symmetry()], class_index.row());
                let (room, losses) = (!fewer.classes[row], losses.row(row));
                let wins = wins.map_or(losses, |wins| wins.row(row));
                let (mut kept, sets) = (0, self.sets.as_mut_slice());
                for at in 0..sets.len() {
                    let set = sets[at];
                    let column = ranks.of(bits.pack(symmetry.apply(bits.unpack(set, free)), room));
                    sets[kept] = set | (DRAWS * u32::from(!has(wins, column)));
                    kept += usize::from(!has(losses, column));
                }
                self.sets.truncate(kept);
            }
            let mut others = vec![0; grid.words];
            for &set in &self.sets {
                mark_if(&mut others, ranks.of(set), true);
                mark_if(&mut drawing, ranks.of(set), set & DRAWS != 0);
            }
            combine(&mut winning, &others, |mills, others| mills & !others);
            if wins.is_some() && !self.sets.is_empty() {
                self.sweep_back(&drawing, MoveKind::Capturing, drawn, bits);
            }
        }
        self.sweep_back(&winning, MoveKind::Capturing, won, bits);
    }
}
