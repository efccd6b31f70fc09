//! The newest format and the largest record that are read.

/// The tag that holds the version of a saved game's format.
pub const FORMAT_TAG: &str = "MerelsFormat";
/// The version of the format that is written, and the newest that is read.
pub const FORMAT: u32 = 1;

/// The size of the largest file.
pub const MAX_MEBIBYTES: usize = 32;
/// The most games in a file.
pub const MAX_GAMES: usize = 100_000;
/// The most moves in a game, by both sides together.
pub const MAX_MOVES: usize = 100_000;
/// The most tags of a game.
pub const MAX_TAGS: usize = 1_000;
/// The most variations within one another.
pub const MAX_NESTING: usize = 1_000;
