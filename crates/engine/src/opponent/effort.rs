//! How long a person would think about a position.

use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Move, Throw};
use serde::{Deserialize, Serialize};

use super::{Engine, Insight, Limits, Request, Score};

/// A move that is worse by this much is plainly worse.
const CLEAR_LOSS: i16 = 55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// There is one move, or one that is best both at a glance and on a closer look.
    Forced,
    Routine,
    /// What is best at a glance fails on a closer look, or most moves do.
    Hard,
}

impl Effort {
    pub fn of(game: &Game, throw: Option<Throw>) -> Effort {
        let look = |depth| {
            let limits = Limits { depth, nodes: 20_000, ..Limits::NONE };
            let every_move = Request { limits, throw, lines: usize::MAX, ..Request::look(game, 0) };
            let request = Request { insight: Insight::Heuristic, ..every_move };
            Engine::small().rank(&request, &AtomicBool::new(false))
        };
        let (glance, closer) = (look(1), look(3));
        let (Some(&(tempting, _)), Some(&(best, top))) = (glance.first(), closer.first()) else {
            return Effort::Forced;
        };
        // Which man to take is a choice for later.
        let is_like = |one: Move, other: Move| (one.from, one.to) == (other.from, other.to);
        let is_sound = |&&(_, score): &&(Move, Score)| score > top - CLEAR_LOSS;
        let sound: Vec<Move> = closer.iter().filter(is_sound).map(|&(mv, _)| mv).collect();
        match sound.iter().any(|&mv| is_like(mv, tempting)) {
            true if sound.iter().all(|&mv| is_like(mv, best)) => Effort::Forced,
            true if 2 * sound.len() >= closer.len() => Effort::Routine,
            _ => Effort::Hard,
        }
    }
}
