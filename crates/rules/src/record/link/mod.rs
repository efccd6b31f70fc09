//! A game in the fragment of a web address, as in `#rules=twelve&moves=d6,d2,f4`.

mod escapes;
mod fields;
mod finding;
mod reading;
mod tail;
mod writing;

pub use finding::fragments;
pub(super) use reading::read;

use crate::{BySide, Side};

/// Tells one game by link from another.
pub const LINK_TAG: &str = "LinkId";
/// The side of whoever sent a game by link: `light` or `dark`.
pub const SENDER_TAG: &str = "LinkFrom";
/// Marks a position that is sent as a puzzle.
pub const PUZZLE_TAG: &str = "Puzzle";

/// In characters, for an id or a name.
const LONGEST_TEXT: usize = 100;
/// A fragment with none of these is somebody else's.
const TELLING_KEYS: [&str; 6] = ["rules", "moves", "fen", "seed", "id", "version"];
const OTHER_KEYS: [&str; 8] = ["plies", "from", "light", "dark", "puzzle", "quiet", "result", "by"];
/// The keys whose values may hold any character.
const FREE_TEXTS: [&str; 3] = ["id", "light", "dark"];
const NAMES: BySide<(&str, &str)> = BySide::new(("light", "White"), ("dark", "Black"));

fn our_keys() -> impl Iterator<Item = &'static str> {
    TELLING_KEYS.into_iter().chain(OTHER_KEYS)
}

fn sender_named(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.name() == name)
}
