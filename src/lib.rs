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

#[cfg(feature = "app")]
mod app;

/// Boards, options, positions, moves and whole games.
pub mod rules {
    pub use merels_rules::{
        Ending, Game, IllegalMove, Move, Outcome, Point, Position, Rules, RulesError, Side,
    };
}

/// Moves, positions and whole games as text.
pub mod record {
    pub use merels_rules::record::{MoveTextError, PositionError, Record, RecordError, read};
}

/// The computer player.
pub mod opponent {
    pub use merels_engine::opponent::{Level, best_move};
}

#[cfg(feature = "app")]
pub use app::run_game;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use app::tools::run_tools;
pub use merels_engine::cli::run_engine;
