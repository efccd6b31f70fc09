//! Nine men's morris and its relatives: the rules, game records and a computer opponent.
//!
//! ```
//! use merels::opponent::{Level, best_move};
//!
//! let mut game = merels::record::read(b"1. a1 b2 2. a4 b4", None)?.remove(0).into_game();
//! let reply = best_move(&game, Level::new(5).unwrap(), 0).unwrap();
//! assert!(reply.to_string().starts_with("a7x"));
//! game.play(reply)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]
// The core has helpers that only the 3D game calls. The default build still reports dead code.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

#[cfg(feature = "app")]
mod app;
mod as_text;
mod bits;
mod cli;
mod coach;
mod files;
mod journey;
mod network;
pub mod opponent;
pub mod record;
pub mod rules;
mod service;
mod solution;
mod template;
#[cfg(feature = "trainer")]
mod trainer;

#[cfg(feature = "app")]
pub use app::run_game;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use app::tools::run_tools;
pub use cli::run_engine;
