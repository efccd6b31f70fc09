//! How a position stands: exactly where the solution reaches, and by a search elsewhere.

use std::ops::Neg;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use merels_rules::{Ending, Game, Move, Throw};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::mirrors::classes_of_moves;
use super::opening;
use crate::opponent::{Engine, Insight, Limits, Request};
use crate::solution::{self, MustStop, Solution, SolutionError, Value, Verdict};

const NODES_FOR_A_HINT: u64 = 400_000;
const NODES_FOR_ALL_MOVES: u64 = 1_000_000;
/// With fewer, neither a move nor its reply can bring a position for the third time.
const QUIET_PLIES_BEFORE_A_REPETITION: u32 = 6;
/// For choosing among moves that the solution finds equal.
const TIME_AMONG_EQUALS: Duration = Duration::from_millis(40);

/// Between two estimates, of the 1 between a draw and a win.
const LEAST_DIFFERENCE: f32 = 0.45;

/// For the side to move, or the side that makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Exact(Value),
    /// From -1 for a sure loss to 1 for a sure win.
    Estimate(f32),
}

impl Standing {
    /// From -1 to 1.
    pub fn outlook(self) -> f32 {
        match self {
            Standing::Exact(value) => f32::from(value as u8) - 1.0,
            Standing::Estimate(outlook) => outlook,
        }
    }

    /// The result that it comes nearest to.
    pub fn value(self) -> Value {
        match self.outlook() {
            ..-0.5 => Value::Loss,
            0.5.. => Value::Win,
            _ => Value::Draw,
        }
    }

    /// Whether it is as good as `best`, as far as can be told.
    pub(crate) fn keeps_up_with(self, best: Standing) -> bool {
        best.outlook() - self.outlook() < LEAST_DIFFERENCE
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Standing::Exact(_))
    }
}

impl Neg for Standing {
    type Output = Standing;

    fn neg(self) -> Standing {
        match self {
            Standing::Exact(value) => Standing::Exact(-value),
            Standing::Estimate(outlook) => Standing::Estimate(-outlook),
        }
    }
}

fn draws_by_repetition(game: &mut Game, mv: Move) -> bool {
    game.play(mv).is_ok() && {
        let ending = game.outcome().map(|outcome| outcome.ending);
        game.undo();
        ending == Some(Ending::Repetition)
    }
}

/// The tables know no history, but a move that makes or allows a third repetition cannot win.
fn heeding_repetition(game: &mut Game, mv: Move, value: Value) -> Value {
    if draws_by_repetition(game, mv) {
        return Value::Draw;
    } else if value != Value::Win || game.play(mv).is_err() {
        return value;
    }
    let allows_it = game.legal_moves().into_iter().any(|reply| draws_by_repetition(game, reply));
    game.undo();
    if allows_it { Value::Draw } else { Value::Win }
}

pub struct Judge<'a> {
    /// Why the solution had to be given up. Verdicts since then are estimates.
    pub fault: Option<SolutionError>,
    /// What is left for exact answers while men are in hand, which can be slow.
    patience: Duration,
    solution: Option<&'a Solution>,
    stop: &'a AtomicBool,
    engine: Engine,
}

impl<'a> Judge<'a> {
    pub fn new(
        solution: Option<&'a Solution>,
        patience: Duration,
        stop: &'a AtomicBool,
    ) -> Judge<'a> {
        Judge { fault: None, patience, solution, stop, engine: Engine::default() }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// The solution's answer to a question about `game`, if it has one in time.
    pub(super) fn exactly<T>(
        &mut self,
        game: &Game,
        ask: impl FnOnce(&Solution, &mut Engine, MustStop) -> solution::Result<T>,
    ) -> Option<T> {
        let solution = self.solution.filter(|solution| solution.covers(game.position()))?;
        let (started, is_placing) = (Instant::now(), game.position().hand != Default::default());
        let (stop, patience) = (self.stop, self.patience);
        let must_stop = || stop.load(Relaxed) || (is_placing && started.elapsed() > patience);
        let answer = ask(solution, &mut self.engine, &must_stop);
        if is_placing {
            self.patience = patience.saturating_sub(started.elapsed());
        }
        match answer {
            Ok(answer) => return Some(answer),
            Err(SolutionError::Stopped) => {}
            Err(fault) => {
                solution.retire();
                (self.fault, self.solution) = (Some(fault), None);
            }
        }
        None
    }

    fn verdicts(&mut self, game: &Game) -> Option<Vec<(Move, Verdict)>> {
        let mut verdicts = self.exactly(game, |solution, _, must_stop| {
            solution
                .under_limit(game, must_stop)?
                .values(&solution.values(game.position(), must_stop)?)
        })?;
        let mut game = game.clone();
        for (mv, verdict) in &mut verdicts {
            if heeding_repetition(&mut game, *mv, verdict.value) != verdict.value {
                *verdict = Verdict { value: Value::Draw, is_exact: true };
            }
        }
        Some(verdicts)
    }

    pub(super) fn exact_value(&mut self, game: &Game) -> Option<Value> {
        if game.quiet_plies() < QUIET_PLIES_BEFORE_A_REPETITION {
            return self.exactly(game, |solution, _, must_stop| {
                solution.value_under_limit(game, must_stop)
            })?;
        }
        let verdicts = self.verdicts(game)?;
        // A win or a loss that is not exact may be a draw.
        let best = |or_draw: fn(Value, Value) -> Value| {
            let values =
                verdicts.iter().map(
                    |&(_, Verdict { value, is_exact })| {
                        if is_exact { value } else { or_draw(value, Value::Draw) }
                    },
                );
            values.max()
        };
        best(Value::min).filter(|&least| Some(least) == best(Value::max))
    }

    pub(super) fn perfect_move(&mut self, game: &Game) -> Option<(Move, Value)> {
        let limits = Limits::move_time(TIME_AMONG_EQUALS);
        let request = Request { limits, is_exact_in_distance: true, ..Request::look(game, 0) };
        let stop = self.stop;
        self.exactly(game, |solution, engine, give_up| {
            engine.choose_perfectly(solution, &request, stop, give_up)
        })?
    }

    /// The best moves that a search finds, from the best down.
    pub(super) fn estimate(&mut self, request: &Request) -> Vec<(Move, Standing)> {
        let (game, rules) = (&request.game, request.game.rules());
        // The book may rank any move first.
        let is_in_the_book = opening::goes_on_from(rules, game.position());
        let lines = if is_in_the_book { usize::MAX } else { request.lines };
        let ranking = self.engine.rank(&Request { lines, ..request.clone() }, self.stop);
        let insight = Insight::best_for(game);
        let standing = |(mv, score)| {
            let found = Standing::Estimate(insight.outlook(score));
            (mv, -opening::corrected(rules, &game.position().after(rules, mv), -found))
        };
        let mut ranking = Vec::from_iter(ranking.into_iter().map(standing));
        ranking.sort_by(|(_, one), (_, other)| other.outlook().total_cmp(&one.outlook()));
        ranking.truncate(request.lines);
        ranking
    }

    /// Moves that are mirror images of each other are searched once, and so get the same standing.
    fn estimate_all(
        &mut self,
        game: &Game,
        throw: Option<Throw>,
        nodes: u64,
    ) -> Vec<(Move, Standing)> {
        let classes = classes_of_moves(game, throw);
        let among = Some(classes.iter().map(|class| class[0]).collect());
        let request =
            Request { lines: classes.len(), throw, among, ..Request::appraisal(game, nodes) };
        let with_images = |(mv, standing): (Move, Standing)| {
            let class = classes.iter().filter(move |class| class[0] == mv).flatten();
            class.map(move |&image| (image, standing))
        };
        self.estimate(&request).into_iter().flat_map(with_images).collect()
    }

    /// For the side to move.
    pub(super) fn standing(&mut self, game: &Game, nodes: u64) -> Standing {
        let ended = game.outcome().map(|outcome| Value::of(outcome, game.position().turn));
        match ended.or_else(|| self.exact_value(game)) {
            Some(value) => Standing::Exact(value),
            None => (self.estimate(&Request::appraisal(game, nodes)).first())
                .map_or(Standing::Estimate(0.0), |&(_, standing)| standing),
        }
    }

    /// Of every move, from the best down: all exact, or all estimated.
    pub(super) fn standings(
        &mut self,
        game: &Game,
        throw: Option<Throw>,
        nodes: u64,
    ) -> Vec<(Move, Standing)> {
        let verdicts = self.verdicts(game);
        let Some(mut verdicts) = verdicts.filter(|all| all.iter().all(|(_, it)| it.is_exact))
        else {
            return self.estimate_all(game, throw, nodes);
        };
        verdicts.sort_by_key(|(_, verdict)| -verdict.value);
        verdicts.into_iter().map(|(mv, verdict)| (mv, Standing::Exact(verdict.value))).collect()
    }

    /// A best move. Among those that hold a draw, it is the one that a person would see the point of.
    pub fn hint(&mut self, game: &Game, throw: Option<Throw>) -> Option<Move> {
        let &(natural, _) =
            self.estimate(&Request { throw, ..Request::look(game, NODES_FOR_A_HINT) }).first()?;
        let after = game.position().after(game.rules(), natural);
        let Some((perfect, value)) = self.perfect_move(game) else { return Some(natural) };
        let holds = value == Value::Draw
            && self.exactly(game, |solution, _, must_stop| solution.value(&after, must_stop))
                == Some(Value::Draw);
        Some(if holds { natural } else { perfect })
    }

    /// Tells each move's standing, from the best down: first as an estimate, and then exactly if it can.
    pub fn values(
        &mut self,
        game: &Game,
        throw: Option<Throw>,
        mut tell: impl FnMut(Vec<(Move, Standing)>),
    ) {
        let mover = game.position().turn;
        let mut finish = |mut values: Vec<(Move, Standing)>| {
            let mut game = game.clone();
            for (mv, standing) in &mut values {
                if game.play(*mv).is_ok() {
                    *standing = game
                        .outcome()
                        .map_or(*standing, |end| Standing::Exact(Value::of(end, mover)));
                    game.undo();
                }
            }
            values.sort_by(|one, other| other.1.outlook().total_cmp(&one.1.outlook()));
            tell(values);
        };
        let is_quick = game.position().hand == Default::default()
            && self.solution.is_some_and(|solution| solution.covers(game.position()));
        // An estimate is wanted even then, to order the moves that are equal.
        let nodes = if is_quick { NODES_FOR_ALL_MOVES / 20 } else { NODES_FOR_ALL_MOVES };
        let estimates = self.estimate_all(game, throw, nodes);
        if !is_quick {
            finish(estimates.clone());
        }
        let exact = self.verdicts(game).unwrap_or_default();
        let settle = |(mv, estimate): (Move, Standing)| {
            let found = exact.iter().find(|(other, verdict)| *other == mv && verdict.is_exact);
            (mv, found.map_or(estimate, |(_, verdict)| Standing::Exact(verdict.value)))
        };
        finish(estimates.into_iter().map(settle).collect());
    }
}
