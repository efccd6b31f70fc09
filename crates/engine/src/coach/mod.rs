//! Teaching: why a move is good, where a game went wrong, and lessons and puzzles to play.

mod card;
mod drills;
mod exercise;
mod fetching;
mod first_mill;
mod forcing;
mod judge;
mod lessons;
mod line;
mod merit;
mod mirrors;
mod opening;
mod problem;
mod puzzles;
pub mod rating;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod threats;
mod valuation;

pub use card::Card;
pub use drills::{DRILLS, Drill, MOVES_TO_HOLD};
pub use exercise::{Exercise, Stage};
pub use first_mill::{first_mill, guided_rules, way_to_a_mill};
pub(crate) use judge::Judge;
pub use judge::Standing;
pub use lessons::{Chapter, SCENES, Scene};
pub use merit::{Appraisal, Merit};
#[cfg(any(test, feature = "trainer"))]
pub(crate) use mirrors::class_of_position;
#[cfg(feature = "trainer")]
pub(crate) use opening::opening_book;
pub use problem::{Check, Phase, Problem};
pub use puzzles::{Difficulty, PUZZLE_GAMES, Puzzle, Theme, number_of_the_day, puzzles};
pub use reason::{Motive, Reason};
pub use review::{Finding, LONGEST_REVIEW, Mistake};
pub use threats::{Threat, threats};
pub use valuation::Valuation;
