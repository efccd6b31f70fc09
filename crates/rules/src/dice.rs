use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Three dice, the highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Throw([u8; 3]);

impl Throw {
    const LUCKY: [[u8; 3]; 4] = [[6, 5, 4], [6, 3, 3], [5, 2, 2], [4, 1, 1]];

    /// How many of the 216 ways for three dice to fall are lucky.
    pub const LUCKY_IN_216: i32 = 15;

    /// The dice in any order, or `None` unless each is from 1 to 6.
    pub fn new(mut dice: [u8; 3]) -> Option<Throw> {
        dice.sort_unstable_by(|a, b| b.cmp(a));
        (dice[0] <= 6 && dice[2] >= 1).then_some(Throw(dice))
    }

    /// Reads three digits in any order.
    pub fn named(digits: &str) -> Option<Throw> {
        let digits: [u8; 3] = digits.as_bytes().try_into().ok()?;
        Throw::new(digits.map(|digit| digit.wrapping_sub(b'0')))
    }

    /// The throw before move `ply` of the game with this seed. It depends on nothing else, so taking
    /// a move back brings no new throw. Saved games rely on this very sequence.
    pub fn seeded(seed: u64, ply: usize) -> Throw {
        let turn = (ply as u64).wrapping_mul(0xD134_2543_DE82_EF95);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ turn);
        let mut dice = [(); 3].map(|()| (rng.next_u64() % 6) as u8 + 1);
        dice.sort_unstable_by(|a, b| b.cmp(a));
        Throw(dice)
    }

    /// What each die shows, the highest first.
    pub fn dice(self) -> [u8; 3] {
        self.0
    }

    /// Whether the player may fill a line.
    pub fn is_lucky(self) -> bool {
        Self::LUCKY.contains(&self.0)
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|die| write!(f, "{die}"))
    }
}
