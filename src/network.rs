//! Small integer networks that guess who wins. `merels-engine train` makes them.

use std::array::from_fn;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

use crate::bits::{Bits, dot};
use crate::rules::{Position, Rules};

const MOST_LINES: usize = 20;
pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 16;
/// What 1 is in the first layer's weights, and in the later ones'.
pub const FIRST_UNIT: i16 = 255;
pub const LATER_UNIT: i16 = 512;
/// What a network says of a certain win.
pub const CERTAINTY: i32 = 1024;
/// The network of `nine` has seen no position with more men in both hands together.
const MOST_IN_HAND_AT_NINE: u8 = 10;

/// Each game's weights: sixteen-bit numbers, little-endian, in the order of [`Network`]'s fields.
const STORED: [(&str, &[u8]); 3] = [
    ("nine", include_bytes!("../assets/nine.network")),
    ("twelve", include_bytes!("../assets/twelve.network")),
    ("lasker", include_bytes!("../assets/lasker.network")),
];

/// One input for each line by what stands on it, one for the hands, and one for the men on the board.
pub type Inputs = ArrayVec<usize, { MOST_LINES + 2 }>;

#[repr(align(64))]
struct Lane([i16; WIDTH]);

pub struct Network {
    first: Vec<Lane>,
    second: Vec<Lane>,
    second_bias: [i16; HIDDEN],
    last: [i16; HIDDEN],
    last_bias: i16,
    encoder: Encoder,
    most_in_hand: u8,
    bits: Bits,
}

/// Turns a position into the numbers of its inputs.
pub struct Encoder {
    /// For each file of the board, and the men on it: what they add to each line's digit in base three.
    digits: Box<[[[u8; 32]; 128]; 7]>,
    lines: usize,
    /// How many values a count of men can have.
    counts: usize,
}

impl Encoder {
    pub fn new(rules: &Rules) -> Encoder {
        let (lines, mut digits) = (&rules.board().lines, Box::new([[[0; 32]; 128]; 7]));
        for (number, line) in lines.iter().enumerate() {
            for (point, weight) in line.points.iter().zip([1, 3, 9]) {
                for (men, lines) in digits[usize::from(point.file())].iter_mut().enumerate() {
                    lines[number] += weight * (men >> point.rank() & 1) as u8;
                }
            }
        }
        Encoder { digits, lines: lines.len(), counts: usize::from(rules.options().men) + 1 }
    }

    /// How many inputs there are, of which a position has a few.
    pub fn size(&self) -> usize {
        27 * self.lines + 2 * self.counts.pow(2)
    }

    #[inline(always)]
    pub fn inputs(&self, position: &Position) -> Inputs {
        let sides = [position.turn, !position.turn];
        let [mover, other] = sides.map(|side| position.men[side].bits().to_le_bytes());
        let mut lines = [0; 32];
        for (file, digits) in self.digits.iter().enumerate() {
            let (own, theirs) =
                (&digits[usize::from(mover[file] % 128)], &digits[usize::from(other[file] % 128)]);
            (0..32).for_each(|line| lines[line] += own[line] + 2 * theirs[line]);
        }
        let pair = |[mover, other]: [u8; 2]| {
            27 * self.lines + self.counts * usize::from(mover) + usize::from(other)
        };
        let mut inputs = [0; MOST_LINES + 2];
        inputs[..MOST_LINES].copy_from_slice(&from_fn::<_, MOST_LINES, _>(|line| {
            27 * line + usize::from(lines[line])
        }));
        inputs[self.lines] = pair(sides.map(|side| position.hand[side]));
        inputs[self.lines + 1] =
            self.counts.pow(2) + pair(sides.map(|side| position.men[side].len()));
        let mut inputs = Inputs::from(inputs);
        inputs.truncate(self.lines + 2);
        inputs
    }
}

impl Network {
    /// The network, if there is one that knows this game and hands like these.
    pub fn for_game(rules: &Rules, position: &Position) -> Option<&'static Network> {
        let (mover, other) = (position.hand[position.turn], position.hand[!position.turn]);
        let has_usual_hands = rules.options().early_slide || mover == other || mover == other + 1;
        Network::for_rules(rules).filter(|_| has_usual_hands)
    }

    fn for_rules(rules: &Rules) -> Option<&'static Network> {
        static READ: [OnceLock<Network>; STORED.len()] = [const { OnceLock::new() }; _];
        let is_known =
            |name: &str| name.parse().is_ok_and(|known| rules.differ_only_in_draws(&known));
        let at = STORED.iter().position(|(name, _)| is_known(name))?;
        Some(READ[at].get_or_init(|| Network::read(STORED[at].1, rules, Bits::detect())))
    }

    pub fn read(bytes: &[u8], rules: &Rules, bits: Bits) -> Network {
        let encoder = Encoder::new(rules);
        let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = || numbers.next().unwrap_or(0);
        let mut lanes = |count: usize| (0..count).map(|_| Lane(from_fn(|_| next()))).collect();
        let (first, second) = (lanes(encoder.size()), lanes(HIDDEN));
        let [second_bias, last] = [(); 2].map(|()| from_fn(|_| next()));
        let is_nine = rules.differ_only_in_draws(&Rules::default());
        let most_in_hand = if is_nine { MOST_IN_HAND_AT_NINE } else { u8::MAX };
        Network { first, second, second_bias, last, last_bias: next(), encoder, most_in_hand, bits }
    }

    /// For the side to move: near [`CERTAINTY`] in a won position, and near 0 in a drawn one.
    pub fn guess(&self, position: &Position) -> i32 {
        if position.hand[position.turn] + position.hand[!position.turn] > self.most_in_hand {
            return 0;
        }
        self.bits.accelerate(
            #[inline(always)]
            |_| {
                let mut sums = [0i16; WIDTH];
                for &input in &self.encoder.inputs(position) {
                    let weights = &self.first[input].0;
                    (0..WIDTH).for_each(|at| sums[at] = sums[at].wrapping_add(weights[at]));
                }
                sums.iter_mut().for_each(|sum| *sum = (*sum).clamp(0, FIRST_UNIT));
                let mut total = i32::from(self.last_bias) * i32::from(FIRST_UNIT);
                for (unit, Lane(weights)) in self.second.iter().enumerate().take(HIDDEN) {
                    let sum = (dot(&sums, weights)
                        + i32::from(self.second_bias[unit]) * i32::from(FIRST_UNIT))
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
    fn each_stored_network_has_the_size_of_its_game() {
        for (name, bytes) in STORED {
            let inputs = Encoder::new(&name.parse().unwrap()).size();
            assert_eq!(bytes.len(), 2 * ((inputs + HIDDEN) * WIDTH + 2 * HIDDEN + 1), "{name}");
        }
    }

    #[test]
    fn it_tells_won_test_positions_from_drawn_ones_on_any_processor() {
        let [native, portable] = [Bits::detect(), Bits::PORTABLE]
            .map(|bits| Network::read(STORED[0].1, &Rules::default(), bits));
        let rows = include_str!("../tests/data/positions.tsv").lines().skip(1);
        let right = rows.filter(|row| {
            let position =
                Position::parse(row.split('\t').next().unwrap(), &Rules::default()).unwrap();
            assert_eq!(native.guess(&position), portable.guess(&position));
            (native.guess(&position) > CERTAINTY / 2) == row.contains("\twin\t")
        });
        assert!(right.count() >= 750);
    }
}
