//! The moves within one row of a grid, made for many positions at once.

use arrayvec::ArrayVec;

use super::grid::{Grid, Plane};
use crate::solution::bits::{Bits, combine, has, mark_if, ones, singles};
use crate::solution::geometry::Men;

/// Two slots that a man can move between, and the lines that he may close by it.
struct Edge {
    ends: Men,
    lines: ArrayVec<Men, 8>,
}

impl Edge {
    #[inline(always)]
    fn is_usable(&self, set: Men) -> bool {
        (set & self.ends).count_ones() == 1
    }

    #[inline(always)]
    fn has_closed(&self, after: Men) -> bool {
        self.lines.iter().fold(false, |any, &line| any | (line & !after == 0))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moves {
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
    edges: Vec<Edge>,
    /// The free lines, as slots. None if a mill would take nothing.
    lines: Vec<Men>,
    masked: Vec<u64>,
    sets: Vec<Men>,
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

/// Like `Vec::retain`, but with no branch to guess.
#[inline(always)]
fn keep(sets: &mut Vec<Men>, mut is_kept: impl FnMut(Men) -> bool) {
    let (mut kept, all) = (0, sets.as_mut_slice());
    for at in 0..all.len() {
        let set = all[at];
        all[kept] = set;
        kept += usize::from(is_kept(set));
    }
    sets.truncate(kept);
}

impl<'a> Row<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Row<'a> {
        let (edges, lines, sets) = Default::default();
        Row { grid, waiting: 0, victims: 0, edges, lines, masked: vec![0; grid.words], sets }
    }

    #[inline(always)]
    fn free(&self) -> Men {
        self.grid.atlas.geometry.all & !self.waiting
    }

    #[inline(always)]
    pub fn turn_to(&mut self, waiting: Men, bits: Bits) {
        let geometry = self.grid.atlas.geometry;
        (self.waiting, self.victims) = (waiting, geometry.victims(waiting));
        let (free, barred) = (self.free(), if self.victims == 0 { Men::MAX } else { waiting });
        self.lines.clear();
        for &line in geometry.lines.iter().filter(|&line| line & barred == 0) {
            self.lines.push(bits.pack(line, free));
        }
        self.edges.clear();
        let blocked = if geometry.has_won(waiting) { Men::MAX } else { waiting };
        for (ends, closable) in self.grid.edges.iter().filter(|(ends, _)| ends & blocked == 0) {
            let mut lines = ArrayVec::new();
            for &line in closable.iter().filter(|&line| line & barred == 0) {
                lines.push(bits.pack(line, free));
            }
            self.edges.push(Edge { ends: bits.pack(*ends, free), lines });
        }
    }

    /// Marks each column from which such a move leads to one in `after`.
    #[inline(always)]
    pub fn sweep_back(&mut self, after: &[u64], moves: Moves, before: &mut [u64], bits: Bits) {
        let mut origins = [0; 32];
        for edge in &self.edges {
            ones(edge.ends).for_each(|end| origins[end] |= edge.ends ^ 1 << end);
        }
        for (arrival, &origins) in origins.iter().enumerate().filter(|&(_, &origins)| origins != 0)
        {
            let mut lines = self.lines.iter().filter(|&line| line >> arrival & 1 != 0).peekable();
            let arrivals = match (lines.peek(), moves) {
                (None, Moves::Capturing) => continue,
                (None, Moves::Quiet) => after,
                (Some(_), _) => {
                    self.masked.copy_from_slice(after);
                    for &line in lines {
                        let others = line ^ 1 << arrival;
                        let [one, other] = [others.trailing_zeros(), others.ilog2()]
                            .map(|slot| &self.grid.holding[slot as usize]);
                        for ((word, one), other) in self.masked.iter_mut().zip(one).zip(other) {
                            *word &= !(one & other);
                        }
                    }
                    if moves == Moves::Capturing {
                        combine(&mut self.masked, after, |quiet, all| all ^ quiet);
                    }
                    &self.masked
                }
            };
            for origin in ones(origins) {
                for piece in self.grid.step(arrival, origin) {
                    let moved = bits.gather(arrivals[piece.from as usize], piece.source);
                    before[piece.to as usize] |= bits.scatter(moved, piece.target);
                }
            }
        }
    }

    /// The same as a sweep of quiet moves, but quicker if `after` is nearly empty.
    #[inline(always)]
    pub fn step_back(&mut self, after: &[u64], before: &mut [u64]) {
        list(self.grid, after, &mut self.sets);
        let ranks = &*self.grid.columns.ranks;
        for edge in &self.edges {
            for &set in &self.sets {
                let is_move = edge.is_usable(set) & !edge.has_closed(set);
                mark_if(before, ranks.of(set ^ (edge.ends * u32::from(is_move))), is_move);
            }
        }
    }

    /// Leaves marked only the columns whose every quiet move leads into `after`.
    #[inline(always)]
    pub fn keep_if_all_lead_to(&mut self, after: &[u64], marked: &mut [u64]) {
        list(self.grid, marked, &mut self.sets);
        let ranks = &*self.grid.columns.ranks;
        for edge in &self.edges {
            keep(&mut self.sets, |set| {
                let is_move = edge.is_usable(set) & !edge.has_closed(set ^ edge.ends);
                !is_move | has(after, ranks.of(set ^ (edge.ends * u32::from(is_move))))
            });
        }
        marked.fill(0);
        self.sets.iter().for_each(|&set| mark_if(marked, ranks.of(set), true));
    }

    #[inline(always)]
    fn mark_mills(&self, lines: impl Iterator<Item = Men>, mills: &mut [u64]) {
        for line in lines {
            let mut slots = ones(line).map(|slot| &self.grid.holding[slot]);
            let (Some(a), Some(b), Some(c)) = (slots.next(), slots.next(), slots.next()) else {
                continue;
            };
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
        let geometry = grid.atlas.geometry;
        if geometry.rules.mill_wins() && !geometry.has_won(self.waiting) {
            let lines = geometry.lines.iter().filter(|&line| line & self.waiting == 0);
            self.mark_mills(lines.map(|&line| bits.pack(line, free)), won);
        }
        let (mut winning, mut drawing) = (vec![0; grid.words], vec![0; grid.words]);
        self.mark_mills(self.lines.iter().copied(), &mut winning);
        if let Some(Smaller { losses, wins }) = smaller {
            let (ranks, fewer) =
                (&*grid.columns.ranks, grid.atlas.family(self.waiting.count_ones() as u8 - 1));
            // The flag, above the slots, says that some capture has been seen to draw.
            const DRAWS: Men = 1 << 31;
            list(grid, &winning, &mut self.sets);
            for man in singles(self.victims) {
                let kinship = fewer.kinships[fewer.ranks.of(self.waiting ^ man)];
                let (symmetry, row) = (&geometry.symmetries[kinship.symmetry()], kinship.row());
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
                self.sweep_back(&drawing, Moves::Capturing, drawn, bits);
            }
        }
        self.sweep_back(&winning, Moves::Capturing, won, bits);
    }
}
