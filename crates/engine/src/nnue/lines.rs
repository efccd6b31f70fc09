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
        let mut lines = [0; 32];
        for (file, digits) in self.digits.iter().enumerate() {
            let (own, theirs) =
                (&digits[usize::from(mover[file] % 128)], &digits[usize::from(other[file] % 128)]);
            for line in 0..32 {
                lines[line] += own[line] + 2 * theirs[line];
            }
        }
        lines
    }
}
