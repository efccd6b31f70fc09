//! The newest format and the largest record that are read.

/// The tag that holds the version of a saved game's format.
pub(crate) const FORMAT_TAG: &str = "MerelsFormat";
pub(crate) const FORMAT: u32 = 1;

pub(crate) const MAX_MEBIBYTES: usize = 32;
pub(crate) const MAX_GAMES: usize = 100_000;
pub(crate) const MAX_MOVES: usize = 100_000;
pub(crate) const MAX_TAGS: usize = 1_000;
pub(crate) const MAX_NESTING: usize = 1_000;
