//! How long a person would think about a position.

use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Move, Throw};
use serde::{Deserialize, Serialize};

use super::{Engine, Insight, Limits, Request, Score};

/// A move that is worse by this much is plainly worse.
const CLEAR_LOSS: i16 = 55;

/// Moves that are within this of each other are hard to choose between.
const NARROW_MARGIN: i16 = 4;

/// What two short looks make of a choice. They use no table and no network, so they give away
/// nothing that a careful player could not see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Musing {
    pub effort: Effort,
    /// The two best moves, if there is next to nothing between them, and no third is as good.
    pub dilemma: Option<[Move; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// There is one move, or one that is best both at a glance and on a closer look.
    Forced,
    Routine,
    /// What is best at a glance fails on a closer look, or most moves do.
    Hard,
}

impl Musing {
    pub const FORCED: Musing = Musing { effort: Effort::Forced, dilemma: None };

    pub fn of(game: &Game, throw: Option<Throw>) -> Musing {
        let look = |depth| {
            let limits = Limits { depth, nodes: 20_000, ..Limits::NONE };
            let every_move = Request { limits, throw, lines: usize::MAX, ..Request::look(game, 0) };
            let request = Request { insight: Insight::Heuristic, ..every_move };
            Engine::small().rank(&request, &AtomicBool::new(false))
        };
        let (glance, closer) = (look(1), look(3));
        let (Some(&(tempting, _)), Some(&(best, top))) = (glance.first(), closer.first()) else {
            return Musing::FORCED;
        };
        // Which man to take is a choice for later.
        let is_like = |one: Move, other: Move| (one.from, one.to) == (other.from, other.to);
        let is_sound = |&&(_, score): &&(Move, Score)| score > top - CLEAR_LOSS;
        let sound: Vec<Move> = closer.iter().filter(is_sound).map(|&(mv, _)| mv).collect();
        let effort = match sound.iter().any(|&mv| is_like(mv, tempting)) {
            true if sound.iter().all(|&mv| is_like(mv, best)) => Effort::Forced,
            true if 2 * sound.len() >= closer.len() => Effort::Routine,
            _ => Effort::Hard,
        };
        let mut rivals: Vec<Move> = Vec::new();
        for &(mv, _) in closer.iter().take_while(|&&(_, score)| score >= top - NARROW_MARGIN) {
            if !rivals.iter().any(|&rival| is_like(rival, mv)) {
                rivals.push(mv);
            }
        }
        let is_open = !top.is_forced() && best.taken.is_empty();
        Musing { effort, dilemma: rivals.try_into().ok().filter(|_| is_open) }
    }
}
