//! The ways to play a game.

pub mod journey;
pub mod links;
pub mod live;
pub mod tournament;
pub mod versus;
