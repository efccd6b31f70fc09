//! The ways to get better, and things to read.

pub mod drills;
pub mod history;
pub mod lessons;
pub mod make_a_set;
pub mod mistakes;
pub mod overview;
pub mod profile;
pub mod puzzles;
