use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// Names a game for life, on every device. It is written as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl GameId {
    /// The id that this text gives everywhere. Stored games rely on this very hash, FNV-1a.
    pub fn derived_from(text: &str) -> GameId {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        GameId(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<GameId, ParseIntError> {
        u64::from_str_radix(text.trim(), 16).map(GameId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
