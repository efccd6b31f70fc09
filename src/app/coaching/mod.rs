//! Help at the board, which every way to play and to learn builds on.

pub mod demonstration;
pub mod exercises;
pub mod hints;
