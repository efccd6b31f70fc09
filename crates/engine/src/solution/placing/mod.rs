//! Exact values while men are in hand.

pub mod book;
pub mod handicaps;
mod ordering;
mod proof_cache;
mod search;
mod tables;

pub use proof_cache::ProofCache;
pub use search::{Goal, Knowledge, PlacingSearch};
pub use tables::{Hands, PlacingTable};
