//! Playing from the solution: never worse than the position allows, and always with a purpose.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Engine, Limits, Request};
use crate::rules::{Game, Move, Position};
use crate::solution::{Distance, Goal, MustStop, Result, Solution, SolutionError, Value};

/// Longer than any win in any game that can be solved.
const FARTHEST: Distance = 500;
/// For choosing among placements that the solution finds equal.
const NODES_AMONG_EQUALS: u64 = 200_000;

/// A move, and the game's result if it ends with it.
#[derive(Clone, Copy)]
struct Choice {
    mv: Move,
    after: Position,
    ending: Option<Value>,
}

fn choices(game: &Game, seed: u64) -> Vec<Choice> {
    let (mover, mut game, mut moves) = (game.position().turn, game.clone(), game.legal_moves());
    moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(20) ^ game.ply() as u64));
    let tried = moves.into_iter().filter_map(|mv| {
        game.play(mv).ok()?;
        let ending = game.outcome().map(|outcome| Value::of(outcome, mover));
        let choice = Choice { mv, after: *game.position(), ending };
        game.undo();
        Some(choice)
    });
    tried.collect()
}

impl Engine {
    /// The perfect move and its value, or `None` in a finished game.
    ///
    /// Keeping the value and making progress take as long as they take, which is seldom a second.
    /// Only the choice among equals heeds `stop` and the request's time.
    pub fn choose_perfectly(
        &mut self,
        solution: &Solution,
        request: &Request,
        stop: &AtomicBool,
    ) -> Result<Option<(Move, Value)>> {
        let (started, game) = (Instant::now(), &request.game);
        let mut choices = choices(game, request.seed);
        if let Some(decisive) = choices.iter().find(|choice| choice.ending == Some(Value::Win)) {
            return Ok(Some((decisive.mv, Value::Win)));
        } else if choices.is_empty() {
            return Ok(None);
        }
        let values = solution.values(game.position(), &|| false)?;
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

        let is_out_of_time = || stop.load(Relaxed) || started.elapsed() >= request.limits.hard_time;
        let is_placing = choices[0].after.hand != Default::default();
        let mv = match value {
            _ if choices.len() == 1 || choices[0].ending.is_some() => choices[0].mv,
            Value::Draw => trickiest(solution, game, &choices, &is_out_of_time)?,
            _ if is_placing => {
                let limits = Limits { nodes: NODES_AMONG_EQUALS, ..Limits::NONE };
                let among = Some(choices.iter().map(|choice| choice.mv).collect());
                let request = Request { limits, among, ..request.clone() };
                self.choose(&request, stop, |_| {}).unwrap_or(choices[0].mv)
            }
            Value::Win => quickest(solution, &choices)?,
            Value::Loss => slowest(solution, game, &choices)?,
        };
        Ok(Some((mv, value)))
    }
}

/// A capture if one wins, and otherwise the way to the nearest. The distance falls with every move,
/// so no position comes twice.
fn quickest(solution: &Solution, choices: &[Choice]) -> Result<Move> {
    let can_reset = choices.iter().any(|choice| !choice.mv.is_quiet());
    let mut pursuit = solution.pursuit(&|| false);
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
fn slowest(solution: &Solution, game: &Game, choices: &[Choice]) -> Result<Move> {
    let counted = (game.quiet_plies() / 2).min(FARTHEST.into()) as Distance;
    let (mut pursuit, mut best, mut reached) = (solution.pursuit(&|| false), choices[0].mv, 0);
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

/// The move after which the greatest share of replies lose, of those that there is time to look at.
fn trickiest(
    solution: &Solution,
    game: &Game,
    choices: &[Choice],
    is_out_of_time: MustStop,
) -> Result<Move> {
    let (rules, mut best) = (game.rules(), (0.0, choices[0].mv));
    for choice in choices {
        let mut replies = Vec::new();
        choice.after.each_move(rules, None, |reply| replies.push(choice.after.after(rules, reply)));
        let mut losing = 0;
        for reply in &replies {
            match solution.achieves(reply, Goal::Win, is_out_of_time) {
                Err(SolutionError::Stopped) => return Ok(best.1),
                wins => losing += usize::from(wins?),
            }
        }
        let share = losing as f32 / replies.len() as f32;
        if share > best.0 {
            best = (share, choice.mv);
        }
    }
    Ok(best.1)
}
