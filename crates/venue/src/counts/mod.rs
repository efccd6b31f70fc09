//! A kiosk's daily counts, and `counts.csv`, which holds them.

mod csv_text;
mod sheet;
mod tally;
#[cfg(test)]
mod tests;

pub use csv_text::{MAX_BYTES, Row, export};
pub use sheet::{DailyCounts, Sheet};
pub use tally::{LENGTHS, Measure, Tally};
