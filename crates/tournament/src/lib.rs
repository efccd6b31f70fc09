//! A tournament as plain data: who plays whom, and how they stand. It knows no screen, clock or file.

mod colours;
mod format;
mod formats;
mod matching;
pub mod names;
mod pairing;
mod score;
mod spreadsheet;
mod standings;
#[cfg(test)]
mod tests;
mod tournament;

pub use format::{Format, GamesEach, Length};
pub use pairing::{Fixture, Number, Pairing, Verdict};
pub use score::Score;
pub use standings::{Meeting, Standing, TieBreak};
pub use tournament::{Entrant, FEWEST, MOST, Refusal, Tournament};
