//! The rules of nine men's morris and its relatives: boards, options, positions, moves and whole
//! games, and their [`record`]s as text.

#![warn(missing_docs)]

pub mod as_text;
mod board;
mod clock;
mod dice;
mod game;
mod game_id;
mod illegal;
mod legal;
mod moves;
mod openings;
mod options;
mod outcome;
mod player_id;
mod point;
mod position;
mod preset;
pub mod record;
pub mod referee;
mod ruleset;
mod side;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Diagonals, Line, LineSet, Shape};
pub use clock::TimeControl;
pub use dice::Throw;
pub use game::{Game, Turn};
pub use game_id::GameId;
pub use illegal::IllegalMove;
pub use moves::Move;
pub use openings::{OPENINGS, Opening};
pub use options::{Key, Options, Protect, Remill};
pub use outcome::{Ending, Outcome};
pub use player_id::PlayerId;
pub use point::{Point, PointSet};
pub use position::Position;
pub use preset::Preset;
pub use ruleset::{Rules, RulesError, RulesFault};
pub use side::{BySide, Side};
