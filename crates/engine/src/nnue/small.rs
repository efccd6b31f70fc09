//! The small networks: one layer of sums over the lines, and two more.

use std::array::from_fn;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use merels_rules::{Position, Rules};

use super::lines::{LineReader, MOST_LINES};
use super::{CERTAINTY, has_usual_hands, is_the_game};
use crate::bits::{Bits, dot};

pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 16;
/// What 1 is in the first layer's weights, and in the later ones'.
pub const FIRST_UNIT: i16 = 255;
pub const LATER_UNIT: i16 = 512;
/// The network of `nine` has seen no position with more men in both hands together.
const MOST_IN_HAND_AT_NINE: u8 = 10;

/// Each game's weights: sixteen-bit numbers, little-endian, in the order of [`SmallNetwork`]'s fields.
static STORED: [(&str, &[u8]); 3] = [
    ("nine", include_bytes!("../../assets/networks/nine-small.network")),
    ("twelve", include_bytes!("../../assets/networks/twelve-small.network")),
    ("lasker", include_bytes!("../../assets/networks/lasker-small.network")),
];

/// One input for each line by what stands on it, one for the hands, and one for the men on the board.
pub type Inputs = ArrayVec<usize, { MOST_LINES + 2 }>;

#[repr(align(64))]
struct Lane([i16; WIDTH]);

pub struct SmallNetwork {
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
    reader: LineReader,
    lines: usize,
    /// How many values a count of men can have.
    counts: usize,
}

impl Encoder {
    pub fn new(rules: &Rules) -> Encoder {
        let (reader, counts) = (LineReader::new(rules), usize::from(rules.options().men) + 1);
        Encoder { lines: reader.lines, reader, counts }
    }

    /// How many inputs there are, of which a position has a few.
    pub fn size(&self) -> usize {
        27 * self.lines + 2 * self.counts.pow(2)
    }

    #[inline(always)]
    pub fn inputs(&self, position: &Position) -> Inputs {
        let sides = [position.turn, !position.turn];
        let lines = self.reader.read(position);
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

impl SmallNetwork {
    /// The network, if there is one that knows this game and hands like these.
    pub fn for_game(rules: &Rules, position: &Position) -> Option<&'static SmallNetwork> {
        SmallNetwork::for_rules(rules).filter(|_| has_usual_hands(rules, position))
    }

    fn for_rules(rules: &Rules) -> Option<&'static SmallNetwork> {
        static READ: [OnceLock<SmallNetwork>; STORED.len()] = [const { OnceLock::new() }; _];
        let at = STORED.iter().position(|(name, _)| is_the_game(name, rules))?;
        Some(READ[at].get_or_init(|| SmallNetwork::read(STORED[at].1, rules, Bits::detect())))
    }

    pub fn read(bytes: &[u8], rules: &Rules, bits: Bits) -> SmallNetwork {
        let encoder = Encoder::new(rules);
        let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = || numbers.next().unwrap_or(0);
        let mut lanes = |count: usize| (0..count).map(|_| Lane(from_fn(|_| next()))).collect();
        let (first, second) = (lanes(encoder.size()), lanes(HIDDEN));
        let [second_bias, last] = [(); 2].map(|()| from_fn(|_| next()));
        let is_nine = rules.differ_only_in_draws(&Rules::default());
        let most_in_hand = if is_nine { MOST_IN_HAND_AT_NINE } else { u8::MAX };
        SmallNetwork {
            first,
            second,
            second_bias,
            last,
            last_bias: next(),
            encoder,
            most_in_hand,
            bits,
        }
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
            .map(|bits| SmallNetwork::read(STORED[0].1, &Rules::default(), bits));
        let rows = include_str!("../../../../tests/data/positions.tsv").lines().skip(1);
        let right = rows.filter(|row| {
            let position =
                Position::parse(row.split('\t').next().unwrap(), &Rules::default()).unwrap();
            assert_eq!(native.guess(&position), portable.guess(&position));
            (native.guess(&position) > CERTAINTY / 2) == row.contains("\twin\t")
        });
        assert!(right.count() >= 750);
    }
}
