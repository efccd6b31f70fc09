//! A small integer network that guesses a position's value in `nine`. It is fitted to the solution
//! by `merels-engine train`.

use std::sync::LazyLock;

use crate::rules::{Position, Rules};
use crate::solution::Bits;

const LINES: usize = 16;
/// One input for each line by what stands on it, one for the hands, and one for the men on the board.
pub const ACTIVE: usize = LINES + 2;
pub const INPUTS: usize = 27 * LINES + 2 * 100;
pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 16;
/// What 1 is in the first layer's weights, and in the later ones'.
pub const FIRST_UNIT: i16 = 255;
pub const LATER_UNIT: i16 = 512;
/// What the network says of a certain win.
pub const CERTAINTY: i32 = 1024;

/// It has seen no position with more men in both hands together.
const MOST_IN_HAND: u8 = 10;

/// Sixteen-bit numbers, little-endian, in the order of the fields.
const WEIGHTS: &[u8] = include_bytes!("../../assets/nine.network");

#[repr(align(64))]
struct Lane([i16; WIDTH]);

pub struct Network {
    first: Vec<Lane>,
    second: Vec<Lane>,
    second_bias: [i16; HIDDEN],
    last: [i16; HIDDEN],
    last_bias: i16,
    encoder: Encoder,
    bits: Bits,
}

/// Turns a position into the numbers of its inputs.
pub struct Encoder {
    /// For each file of the board, and the men on it: what they add to each line's digit in base three.
    digits: Box<[[[u8; LINES]; 128]; 7]>,
}

impl Encoder {
    pub fn new() -> Encoder {
        let mut digits = Box::new([[[0; LINES]; 128]; 7]);
        for (number, line) in Rules::default().board().lines.iter().enumerate() {
            for (point, weight) in line.points.iter().zip([1, 3, 9]) {
                for (men, lines) in digits[usize::from(point.file())].iter_mut().enumerate() {
                    lines[number] += weight * (men >> point.rank() & 1) as u8;
                }
            }
        }
        Encoder { digits }
    }

    #[inline(always)]
    pub fn inputs(&self, position: &Position) -> [usize; ACTIVE] {
        let sides = [position.turn, !position.turn];
        let [mover, other] = sides.map(|side| position.men[side].bits().to_le_bytes());
        let mut lines = [0; LINES];
        for (file, digits) in self.digits.iter().enumerate() {
            let (own, theirs) =
                (&digits[usize::from(mover[file] % 128)], &digits[usize::from(other[file] % 128)]);
            (0..LINES).for_each(|line| lines[line] += own[line] + 2 * theirs[line]);
        }
        let pair = |[mover, other]: [u8; 2]| 10 * usize::from(mover) + usize::from(other);
        let mut inputs = [0; ACTIVE];
        (0..LINES).for_each(|line| inputs[line] = 27 * line + usize::from(lines[line]));
        inputs[LINES] = 27 * LINES + pair(sides.map(|side| position.hand[side]));
        inputs[LINES + 1] = 27 * LINES + 100 + pair(sides.map(|side| position.men[side].len()));
        inputs
    }
}

impl Network {
    /// The network, if it knows this game and hands like these.
    pub fn for_game(rules: &Rules, position: &Position) -> Option<&'static Network> {
        static NINE: LazyLock<Network> = LazyLock::new(|| Network::read(WEIGHTS, Bits::detect()));
        let (mover, other) = (position.hand[position.turn], position.hand[!position.turn]);
        let plays_alike = crate::solution::have_one_solution(rules, &Rules::default());
        (plays_alike && (mover == other || mover == other + 1)).then(|| &*NINE)
    }

    fn read(bytes: &[u8], bits: Bits) -> Network {
        let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = || numbers.next().unwrap_or(0);
        let mut lanes =
            |count: usize| (0..count).map(|_| Lane(std::array::from_fn(|_| next()))).collect();
        let (first, second) = (lanes(INPUTS), lanes(HIDDEN));
        let [second_bias, last] = [(); 2].map(|()| std::array::from_fn(|_| next()));
        Network {
            first,
            second,
            second_bias,
            last,
            last_bias: next(),
            encoder: Encoder::new(),
            bits,
        }
    }

    /// For the side to move: near [`CERTAINTY`] in a won position, and near 0 in a drawn one.
    pub fn guess(&self, position: &Position) -> i32 {
        if position.hand[position.turn] + position.hand[!position.turn] > MOST_IN_HAND {
            return 0;
        }
        self.bits.accelerate(
            #[inline(always)]
            |_| {
                let mut sums = [0i16; WIDTH];
                for input in self.encoder.inputs(position) {
                    let weights = &self.first[input].0;
                    (0..WIDTH).for_each(|at| sums[at] = sums[at].wrapping_add(weights[at]));
                }
                sums.iter_mut().for_each(|sum| *sum = (*sum).clamp(0, FIRST_UNIT));
                let mut total = i32::from(self.last_bias) * i32::from(FIRST_UNIT);
                for (unit, Lane(weights)) in self.second.iter().enumerate().take(HIDDEN) {
                    let sum: i32 =
                        (0..WIDTH).map(|at| i32::from(sums[at]) * i32::from(weights[at])).sum();
                    let sum = (sum + i32::from(self.second_bias[unit]) * i32::from(FIRST_UNIT))
                        >> LATER_UNIT.ilog2();
                    total += sum.max(0) * i32::from(self.last[unit]);
                }
                // The same soft limit as in training: x / (1 + |x|).
                let one = i64::from(FIRST_UNIT) * i64::from(LATER_UNIT);
                (i64::from(CERTAINTY) * i64::from(total) / (one + i64::from(total).abs())) as i32
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_tells_won_test_positions_from_drawn_ones_on_any_processor() {
        let (native, portable) =
            (Network::read(WEIGHTS, Bits::detect()), Network::read(WEIGHTS, Bits::PORTABLE));
        let rows = include_str!("../../tests/data/positions.tsv").lines().skip(1);
        let right = rows.filter(|row| {
            let position =
                Position::parse(row.split('\t').next().unwrap(), &Rules::default()).unwrap();
            assert_eq!(native.guess(&position), portable.guess(&position));
            (native.guess(&position) > CERTAINTY / 2) == row.contains("\twin\t")
        });
        assert!(right.count() >= 750);
    }
}
