//! The computer player: iterative-deepening alpha-beta with a transposition table.

mod beginner;
mod blend;
mod decided;
mod effort;
mod engine;
mod estimator;
mod evaluation;
mod habits;
mod hopeless;
mod lenience;
mod level;
mod limits;
mod manner;
mod perfect;
mod score;
mod search;
#[cfg(test)]
mod tests;
mod transposition;
mod traps;

use std::sync::atomic::AtomicBool;

pub(crate) use beginner::beginner_move;
pub use effort::{Effort, Musing};
pub(crate) use engine::Line;
pub use engine::{Engine, Request};
pub use estimator::Insight;
#[cfg(feature = "trainer")]
pub(crate) use evaluation::evaluate;
pub(crate) use habits::Habits;
pub use hopeless::LEAST_LEVEL_TO_RESIGN;
pub(crate) use hopeless::is_hopeless;
pub(crate) use lenience::harmless_moves;
pub use level::{Level, Strength};
pub use limits::Limits;
pub use manner::Manner;
use merels_rules::{Game, Move, Side};
pub(crate) use score::Score;

use crate::solution::Value;

/// The move that the computer plays at `level`, or `None` in a finished game.
///
/// The same seed gives the same move at levels 1 to 9. Level 10 thinks for a fixed time.
pub fn best_move(game: &Game, level: Level, seed: u64) -> Option<Move> {
    let request = Request::new(game.clone(), level, seed);
    Engine::default().choose(&request, &AtomicBool::new(false), |_| {})
}

/// Whether the computer, playing `side`, agrees to a draw: when it is behind, or when all men are
/// placed and it sees no way forward. The look is short enough to take between two frames.
/// `exact` is the value for the side to move, if that is known.
pub(crate) fn accepts_draw(game: &Game, side: Side, exact: Option<Value>) -> bool {
    if let Some(value) = exact {
        return Value::Win != if game.position().turn == side { value } else { -value };
    }
    let ranking = Engine::small().rank(&Request::look(game, 20_000), &AtomicBool::new(false));
    let score = ranking.first().map_or(Score::DRAW, |&(_, score)| score);
    let position = game.position();
    let score = if position.turn == side { score } else { -score };
    let is_placing = Side::BOTH.iter().any(|&side| position.hand[side] > 0);
    // A network's scores range about three times as widely.
    let scale = if Insight::best_for(game) == Insight::Heuristic { 1 } else { 3 };
    score <= Score(scale * if is_placing { -150 } else { 30 })
}
