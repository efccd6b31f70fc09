//! Daily counts, which are all that a kiosk keeps about its visitors.

mod counting;
mod file;

pub use counting::{Counts, plugin};
