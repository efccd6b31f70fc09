//! A position as the solver sees it, and its moves.

use merels_rules::Position;

use super::Value;
use super::geometry::{FEWEST_MEN, Geometry, Men};
use crate::bits::singles;

/// A position, with the side to move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitPosition {
    pub men: [Men; 2],
    pub hand: [u8; 2],
}

/// The second man is judged on the board that the first leaves. Each pair comes once.
fn each_double_capture(geometry: &Geometry, men: Men, mut visit: impl FnMut(Men)) {
    let firsts = geometry.victims(men);
    for first in singles(firsts) {
        let seconds = geometry.victims(men ^ first);
        if seconds == 0 {
            visit(first);
        }
        let earlier = singles(firsts & (first - 1));
        let repeated = earlier.filter(|&man| geometry.victims(men ^ man) & first != 0);
        singles(seconds & !repeated.sum::<Men>()).for_each(|second| visit(first | second));
    }
}

impl BitPosition {
    pub fn of(geometry: &Geometry, position: &Position) -> BitPosition {
        let sides = [position.turn, !position.turn];
        BitPosition {
            men: sides.map(|side| geometry.men(position.men[side])),
            hand: sides.map(|side| position.hand[side]),
        }
    }

    #[inline(always)]
    pub fn after(self, men: Men, taken: Men) -> BitPosition {
        BitPosition {
            men: [self.men[1] ^ taken, men],
            hand: [self.hand[1], self.hand[0].saturating_sub(1)],
        }
    }

    #[inline(always)]
    pub fn on_board(self) -> u32 {
        (self.men[0] | self.men[1]).count_ones()
    }

    /// Each side's men on the board and in hand.
    pub fn strengths(self) -> [u8; 2] {
        [0, 1].map(|side| self.men[side].count_ones() as u8 + self.hand[side])
    }

    #[inline(always)]
    pub fn key_with(self, men: [Men; 2]) -> u64 {
        u64::from(self.hand[0] << 4 | self.hand[1]) << 48
            | u64::from(men[0]) << 24
            | u64::from(men[1])
    }

    /// The same for all mirror images, in 56 bits.
    #[inline(always)]
    pub fn class_key(self, geometry: &Geometry) -> u64 {
        let images =
            geometry.images_of(self.men[0]).into_iter().zip(geometry.images_of(self.men[1]));
        images.fold(u64::MAX, |least, (mover, other)| least.min(self.key_with([mover, other])))
    }

    /// The mover's men after each move, and the men that it takes.
    #[inline(always)]
    pub fn each_move(self, geometry: &Geometry, mut visit: impl FnMut(Men, Men)) {
        let [mover, other] = self.men;
        let (victims, gaps) = (geometry.victims(other), geometry.gaps(mover));
        if self.hand[0] == 0 {
            for (after, closes) in geometry.shifts(mover, other) {
                match closes && victims != 0 {
                    true => singles(victims).for_each(|man| visit(after, man)),
                    false => visit(after, 0),
                }
            }
            return;
        }
        let empty = geometry.all & !(mover | other);
        let closing = if victims == 0 { 0 } else { gaps & empty };
        let doubling = closing & geometry.double_gaps(mover);
        for to in singles(doubling) {
            each_double_capture(geometry, other, |taken| visit(mover | to, taken));
        }
        for to in singles(closing ^ doubling) {
            singles(victims).for_each(|man| visit(mover | to, man));
        }
        for to in singles(empty ^ closing) {
            visit(mover | to, 0);
        }
    }

    pub fn successors(self, geometry: &Geometry) -> Vec<BitPosition> {
        let mut successors = Vec::new();
        self.each_move(geometry, |after, taken| successors.push(self.after(after, taken)));
        successors
    }

    /// The value, if the rules have ended the game other than by blocking.
    #[inline(always)]
    pub fn ending(self, geometry: &Geometry) -> Option<Value> {
        let [mover, other] = self.men;
        if geometry.has_won(other) {
            Some(Value::Loss)
        } else if geometry.has_won(mover) {
            Some(Value::Win)
        } else if mover.count_ones() as u8 + self.hand[0] < FEWEST_MEN {
            Some(Value::Loss)
        } else {
            (mover | other == geometry.all).then_some(Value::Draw)
        }
    }
}
