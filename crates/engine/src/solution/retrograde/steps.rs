//! Moving a man between two slots, in every column of a row at once.
//!
//! The sets keep their order as he moves, so whole words are gathered and scattered.

use std::sync::OnceLock;

use crate::bits::{Bits, ones};
use crate::solution::occupancy::Occupancy;

/// Part of a step: the bits under `source` in one word go, in order, under `target` in another.
#[derive(Clone, Copy)]
struct Fragment {
    source: u64,
    target: u64,
    from: u32,
    to: u32,
}

/// Without quick instructions for that, the parts are smaller: bits that all go equally far.
#[derive(Clone, Copy)]
struct Shift {
    source: u64,
    from: u16,
    to: u16,
    rotation: u32,
}

/// For each two slots, made as they are needed.
pub struct Steps {
    fragments: Vec<OnceLock<Vec<Fragment>>>,
    shifts: Vec<OnceLock<Vec<Shift>>>,
}

impl Steps {
    pub fn new(slots: usize) -> Steps {
        Steps {
            fragments: (0..slots * slots).map(|_| OnceLock::new()).collect(),
            shifts: (0..slots * slots).map(|_| OnceLock::new()).collect(),
        }
    }

    /// Moves him both ways, from `starts` at the one slot and at the other. `occupancy` is the same each time.
    #[inline(always)]
    pub fn take(
        &self,
        (occupancy, [one, other]): (&Occupancy, [usize; 2]),
        starts: [&[u64]; 2],
        ends: &mut [u64],
        bits: Bits,
    ) {
        assert!([starts[0].len(), starts[1].len(), ends.len()] == [occupancy.words; 3]);
        let (step, cut) =
            (one * occupancy.holding.len() + other, || fragments(occupancy, one, other, bits));
        if bits.is_native() {
            for &Fragment { source, target, from, to } in self.fragments[step].get_or_init(cut) {
                let (from, to) = (from as usize, to as usize);
                // SAFETY: a fragment names words of `holding`, which is as long as these slices are.
                unsafe {
                    *ends.get_unchecked_mut(to) |=
                        bits.scatter(bits.gather(*starts[0].get_unchecked(from), source), target);
                    *ends.get_unchecked_mut(from) |=
                        bits.scatter(bits.gather(*starts[1].get_unchecked(to), target), source);
                }
            }
            return;
        }
        for &Shift { source, from, to, rotation } in self.shifts[step].get_or_init(|| shifts(cut()))
        {
            let (from, to) = (usize::from(from), usize::from(to));
            // SAFETY: so does a shift.
            unsafe {
                *ends.get_unchecked_mut(to) |=
                    (*starts[0].get_unchecked(from) & source).rotate_left(rotation);
                *ends.get_unchecked_mut(from) |=
                    starts[1].get_unchecked(to).rotate_right(rotation) & source;
            }
        }
    }
}

fn fragments(occupancy: &Occupancy, from: usize, to: usize, bits: Bits) -> Vec<Fragment> {
    let only = |with: usize, without: usize| {
        let words = occupancy.holding[with].iter().zip(&occupancy.holding[without]);
        let words = words.map(|(with, without)| with & !without);
        (0..).zip(words).filter(|&(_, word): &(u32, u64)| word != 0)
    };
    let (mut sources, mut targets, mut fragments) = (only(from, to), only(to, from), Vec::new());
    let (mut source, mut target) = (sources.next(), targets.next());
    while let (Some((from, left)), Some((to, room))) = (source, target) {
        let lowest = u64::MAX >> (64 - left.count_ones().min(room.count_ones()));
        let [taken, filled] = [left, room].map(|mask| bits.scatter(lowest, mask));
        fragments.push(Fragment { source: taken, target: filled, from, to });
        source = if left == taken { sources.next() } else { Some((from, left ^ taken)) };
        target = if room == filled { targets.next() } else { Some((to, room ^ filled)) };
    }
    fragments
}

fn shifts(fragments: Vec<Fragment>) -> Vec<Shift> {
    let mut shifts = Vec::new();
    for Fragment { source, target, from, to } in fragments {
        let (mut by_rotation, from, to) = ([0; 64], from as u16, to as u16);
        for (start, end) in ones(source).zip(ones(target)) {
            by_rotation[(64 + end - start) % 64] |= 1 << start;
        }
        let used = (0..).zip(by_rotation).filter(|&(_, source)| source != 0);
        shifts.extend(used.map(|(rotation, source)| Shift { source, from, to, rotation }));
    }
    shifts
}
