//! The newest format and the largest record that are read.

/// The tag that holds the version of a saved game's format.
pub const FORMAT_TAG: &str = "MerelsFormat";
pub const FORMAT: u32 = 1;

pub const MAX_MEBIBYTES: usize = 32;
pub const MAX_GAMES: usize = 100_000;
pub const MAX_MOVES: usize = 100_000;
pub const MAX_TAGS: usize = 1_000;
pub const MAX_NESTING: usize = 1_000;
