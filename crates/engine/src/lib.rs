//! All that thinks about the game: the computer player, the exact solution and the coach, and the
//! two ways to reach them, which are [`service`] for the game and [`cli`] for `merels-engine`.

mod bits;
pub mod cli;
pub mod coach;
pub mod files;
pub mod journey;
mod nnue;
pub mod opponent;
pub mod service;
pub mod solution;
pub mod template;
#[cfg(feature = "trainer")]
mod trainer;
