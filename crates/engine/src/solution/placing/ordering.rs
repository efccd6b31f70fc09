//! Guesses which placements will serve, so that the search tries them first. A bad guess costs only time.

use crate::bits::{ones, singles};
use crate::solution::bit_position::BitPosition;
use crate::solution::geometry::{Geometry, Men};

// Tuned for the fewest nodes from random openings.
const CAPTURE: i16 = 400;
const BLOCK: i16 = 304;
const FORK: i16 = 120;
const THREAT: i16 = 16;
const SPOILT_FORK: i16 = 10;
const FREE_NEIGHBOUR: i16 = 12;
const TAKEN_NEIGHBOUR: i16 = 4;
const DISARMING: i16 = 26;
const VICTIMS_FREEDOM: i16 = 8;
const HIGHEST_HISTORY: i16 = 1024;

/// How well going to each point has served lately, in one kind of node.
#[derive(Clone, Copy, Default)]
pub struct History([i16; 32]);

impl History {
    #[inline(always)]
    pub fn learn(&mut self, served: Men, failed: Men) {
        ones(failed & !served)
            .for_each(|point| self.0[point] -= (HIGHEST_HISTORY + self.0[point]) / 16);
        ones(served).for_each(|point| self.0[point] += (HIGHEST_HISTORY - self.0[point]) / 8);
    }
}

/// The priority of going to each empty point, and of taking each enemy man.
pub struct Priorities([i16; 32]);

impl Priorities {
    #[inline(always)]
    pub fn new(geometry: &Geometry, position: BitPosition, history: &History) -> Priorities {
        let [mover, other] = position.men;
        let empty = geometry.all & !(mover | other);
        let ([threats, forks], [_, their_forks]) =
            (geometry.threats(mover, empty), geometry.threats(other, empty));
        let their_gaps = geometry.gaps(other) & empty;
        let mut priorities = [0; 32];
        for (point, priority) in priorities.iter_mut().enumerate().take(24) {
            let near = geometry.neighbours(1 << point);
            let is_in = |points: Men| (points >> point & 1) as i16;
            *priority = BLOCK * is_in(their_gaps)
                + FORK * is_in(forks)
                + THREAT * is_in(threats)
                + SPOILT_FORK * is_in(their_forks)
                + FREE_NEIGHBOUR * (near & empty).count_ones() as i16
                + TAKEN_NEIGHBOUR * (near & !empty).count_ones() as i16
                + history.0[point] / 12;
        }
        for man in singles(if geometry.gaps(mover) & empty == 0 { 0 } else { other }) {
            let still_open = geometry.gaps(other ^ man) & (empty | man);
            priorities[man.trailing_zeros() as usize] = CAPTURE
                - DISARMING * still_open.count_ones() as i16
                + VICTIMS_FREEDOM * (geometry.neighbours(man) & empty).count_ones() as i16;
        }
        Priorities(priorities)
    }

    /// Greater for a more promising move, and never 0.
    #[inline(always)]
    pub fn of(&self, to: Men, taken: Men) -> u32 {
        // With nothing taken this reads the last entry, which is no point and stays 0.
        let priority = |point: Men| self.0[(point | 1 << 31).trailing_zeros() as usize];
        let second = taken & taken.wrapping_sub(1);
        (priority(to) + priority(taken) + priority(second) + HIGHEST_HISTORY) as u32
    }
}
