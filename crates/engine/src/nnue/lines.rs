//! What stands on each line of the board, which is what the networks see.

use merels_rules::{Position, Rules};

pub const MOST_LINES: usize = 20;
/// The ways in which three points can be empty, the mover's or the other side's.
pub const STATES: usize = 27;

/// Each line's state, with a digit in base three for each of its points.
pub type LineStates = [u8; 32];

pub struct LineReader {
    /// For each file of the board, and the men on it: what they add to each line's state.
    digits: Box<[[LineStates; 128]; 7]>,
    pub lines: usize,
}

impl LineReader {
    pub fn new(rules: &Rules) -> LineReader {
        let (lines, mut digits) = (&rules.board().lines, Box::new([[[0; 32]; 128]; 7]));
        for (number, line) in lines.iter().enumerate() {
            for (point, weight) in line.points.iter().zip([1, 3, 9]) {
                for (men, lines) in digits[usize::from(point.file())].iter_mut().enumerate() {
                    lines[number] += weight * (men >> point.rank() & 1) as u8;
                }
            }
        }
        LineReader { digits, lines: lines.len() }
    }

    #[inline(always)]
    pub fn read(&self, position: &Position) -> LineStates {
        let sides = [position.turn, !position.turn];
        let [mover, other] = sides.map(|side| position.men[side].bits().to_le_bytes());
        let sum = |men: [u8; 8]| {
            let mut lines = [0; 32];
            for (digits, men) in self.digits.iter().zip(men) {
                let digits = &digits[usize::from(men % 128)];
                (0..32).for_each(|line| lines[line] += digits[line]);
            }
            lines
        };
        let (own, theirs): (LineStates, LineStates) = (sum(mover), sum(other));
        std::array::from_fn(|line| own[line] + 2 * theirs[line])
    }
}

/// A bit for each line whose state differs.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub fn differing(one: &LineStates, other: &LineStates) -> u32 {
    (0..32).fold(0, |lines, at| lines | u32::from(one[at] != other[at]) << at)
}

/// Here the compiler does not find the instruction by itself.
#[cfg(target_feature = "simd128")]
#[inline(always)]
pub fn differing(one: &LineStates, other: &LineStates) -> u32 {
    use std::arch::wasm32::*;
    // SAFETY: both are 32 bytes, and any bytes are a vector.
    let [one, other] =
        [*one, *other].map(|lines| unsafe { std::mem::transmute::<LineStates, [v128; 2]>(lines) });
    let half = |at: usize| u32::from(u8x16_bitmask(u8x16_ne(one[at], other[at])));
    half(0) | half(1) << 16
}
