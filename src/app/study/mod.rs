//! Games that were played: finding them, reviewing them and trying other moves.

pub mod analysis;
pub mod look_back;
pub mod records;
pub mod review;
