//! Playing from the solution: never worse than the position allows, and always with a purpose.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::traps::Deadlines;
use super::{Engine, Level, Limits, Request};
use crate::rules::{Game, Move, Position};
use crate::solution::{Distance, Goal, MustStop, Pursuit, Result, Solution, SolutionError, Value};

/// Longer than any win in any game that can be solved.
const FARTHEST: Distance = 500;
/// For choosing among placements that the solution finds equal.
const NODES_AMONG_EQUALS: u64 = 50_000;

/// A move, and the game's result if it ends with it.
#[derive(Clone, Copy)]
struct Choice {
    mv: Move,
    after: Position,
    ending: Option<Value>,
    /// Whether a reply can end the game in a draw, as after a history that somebody else made.
    allows_a_draw: bool,
}

fn choices(game: &Game, seed: u64) -> Vec<Choice> {
    let (mover, mut game, mut moves) = (game.position().turn, game.clone(), game.legal_moves());
    moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(20) ^ game.ply() as u64));
    let tried = moves.into_iter().filter_map(|mv| {
        game.play(mv).ok()?;
        let ending = game.outcome().map(|outcome| Value::of(outcome, mover));
        let allows_a_draw =
            game.legal_moves().into_iter().filter(|reply| reply.is_quiet()).any(|reply| {
                let is_played = game.play(reply).is_ok();
                let is_drawn = game.outcome().is_some_and(|outcome| outcome.winner.is_none());
                is_played && game.undo().is_some() && is_drawn
            });
        let choice = Choice { mv, after: *game.position(), ending, allows_a_draw };
        game.undo();
        Some(choice)
    });
    tried.collect()
}

impl Engine {
    /// The perfect move and its value, or `None` in a finished game.
    ///
    /// `stop` and the request's time end only the choice among equal moves. Keeping the value and
    /// making progress take as long as they take, unless `give_up` ends that with an error.
    pub fn choose_perfectly(
        &mut self,
        solution: &Solution,
        request: &Request,
        stop: &AtomicBool,
        give_up: MustStop,
    ) -> Result<Option<(Move, Value)>> {
        let chosen = self.choose_by_value(solution, request, stop, give_up);
        if chosen.as_ref().is_err_and(|fault| !matches!(fault, SolutionError::Stopped)) {
            solution.retire();
        }
        chosen
    }

    fn choose_by_value(
        &mut self,
        solution: &Solution,
        request: &Request,
        stop: &AtomicBool,
        give_up: MustStop,
    ) -> Result<Option<(Move, Value)>> {
        let (started, game) = (Instant::now(), &request.game);
        let mut choices = choices(game, request.seed);
        if let Some(decisive) = choices.iter().find(|choice| choice.ending == Some(Value::Win)) {
            return Ok(Some((decisive.mv, Value::Win)));
        } else if choices.is_empty() {
            return Ok(None);
        }
        let time = request.limits.and(Level::MAX.usual_limits()).hard_time;
        let is_out_of_time = || stop.load(Relaxed) || started.elapsed() >= time;
        let deadlines = Deadlines { is_out_of_time: &is_out_of_time, give_up };
        let moves = |choices: &[Choice]| choices.iter().map(|choice| choice.mv).collect();
        if choices[0].after.hand != Default::default() {
            let value = solution.value(game.position(), give_up)?;
            let mv = match value {
                Value::Draw => self.best_trap(solution, request, moves(&choices), deadlines)?,
                _ => self.most_promising(solution, request, choices, value, give_up)?,
            };
            return Ok(Some((mv, value)));
        }
        let values = solution.values(game.position(), give_up)?;
        let value_of = |choice: &Choice| {
            let solved = values.iter().find(|(mv, _)| *mv == choice.mv).map(|&(_, value)| value);
            choice.ending.or(solved).unwrap_or(Value::Loss)
        };
        let value = choices.iter().map(value_of).max().unwrap_or(Value::Loss);
        choices.retain(|choice| value_of(choice) == value);
        // While the game goes on, the other side can still go wrong.
        if choices.iter().any(|choice| choice.ending.is_none()) {
            choices.retain(|choice| choice.ending.is_none());
        }

        if choices.iter().any(|choice| !choice.allows_a_draw) && value == Value::Win {
            choices.retain(|choice| !choice.allows_a_draw);
        }
        let mv = match value {
            _ if choices.len() == 1 || choices[0].ending.is_some() => choices[0].mv,
            Value::Draw => self.best_trap(solution, request, moves(&choices), deadlines)?,
            Value::Win => quickest(solution.pursuit(give_up), &choices)?,
            Value::Loss => slowest(solution.pursuit(give_up), game, &choices)?,
        };
        Ok(Some((mv, value)))
    }

    /// The search's favourite among the placements that keep a win, or among all in a lost position.
    fn most_promising(
        &mut self,
        solution: &Solution,
        request: &Request,
        mut choices: Vec<Choice>,
        value: Value,
        give_up: MustStop,
    ) -> Result<Move> {
        loop {
            let limits = Limits { nodes: NODES_AMONG_EQUALS, ..Limits::NONE };
            let among = Some(choices.iter().map(|choice| choice.mv).collect());
            let liked = self.choose(
                &Request { limits, among, ..request.clone() },
                &AtomicBool::new(false),
                |_| {},
            );
            let choice = choices.swap_remove(
                choices.iter().position(|choice| Some(choice.mv) == liked).unwrap_or(0),
            );
            if value == Value::Loss
                || choices.is_empty()
                || !solution.achieves(&choice.after, Goal::Draw, give_up)?
            {
                return Ok(choice.mv);
            }
        }
    }
}

/// A capture if one wins, and otherwise the way to the nearest. The distance falls with every move,
/// so no position comes twice.
fn quickest(mut pursuit: Pursuit, choices: &[Choice]) -> Result<Move> {
    let can_reset = choices.iter().any(|choice| !choice.mv.is_quiet());
    for limit in 0..FARTHEST {
        for choice in choices.iter().filter(|choice| choice.mv.is_quiet() != can_reset) {
            if pursuit.is_within(&choice.after, limit)? {
                return Ok(choice.mv);
            }
        }
    }
    Ok(choices[0].mv)
}

/// The move after which the count towards the move limit gets highest.
fn slowest(mut pursuit: Pursuit, game: &Game, choices: &[Choice]) -> Result<Move> {
    let counted = (game.quiet_plies() / 2).min(FARTHEST.into()) as Distance;
    let (mut best, mut reached) = (choices[0].mv, 0);
    for choice in choices {
        let head_start = if choice.mv.is_quiet() { counted } else { 0 };
        while reached < 2 * FARTHEST
            && (reached < head_start || !pursuit.is_within(&choice.after, reached - head_start)?)
        {
            (best, reached) = (choice.mv, reached + 1);
        }
    }
    Ok(best)
}
