//! How a position stands: exactly where the solution reaches, and by a search elsewhere.

use std::collections::{HashMap, HashSet};
use std::ops::Neg;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use merels_rules::{Ending, Game, Move, Position, Throw};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::mirrors::classes_of_moves;
use super::opening;
use crate::opponent::{Engine, Insight, Limits, Request};
use crate::solution::{self, MustStop, Solution, SolutionError, Value, Verdict};

/// For choosing among moves that the solution finds equal.
const TIME_AMONG_EQUALS: Duration = Duration::from_millis(40);
/// In a published solution the shortest way may lie behind many waits, and is given up after this.
const TIME_FOR_THE_SHORTEST_WAY: Duration = Duration::from_millis(400);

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

/// Until then, neither a move nor its reply can bring a position for the third time.
fn has_come_round(game: &Game) -> bool {
    let mut seen = HashSet::new();
    (game.ply() - game.quiet_plies() as usize..=game.ply())
        .any(|ply| !seen.insert(game.position_at(ply)))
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
    /// Why the solution has failed to answer. An estimate has then stood in.
    pub fault: Option<SolutionError>,
    /// Whether a whole solution can be had on this device, now or later.
    pub may_be_solved: bool,
    /// Those that a plain search likes best, by the ply and the position.
    pub(super) natural_moves: HashMap<(usize, Position), Vec<Move>>,
    /// What is left for exact answers that need a long search, as those with a handicap do.
    patience: Duration,
    pub(super) solution: Option<&'a Solution>,
    pub(super) stop: &'a AtomicBool,
    engine: Engine,
}

impl<'a> Judge<'a> {
    pub fn new(
        solution: Option<&'a Solution>,
        patience: Duration,
        stop: &'a AtomicBool,
    ) -> Judge<'a> {
        let (may_be_solved, natural_moves) = (solution.is_some(), HashMap::new());
        Judge {
            fault: None,
            may_be_solved,
            natural_moves,
            patience,
            solution,
            stop,
            engine: Engine::default(),
        }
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
        let (started, is_slow) = (Instant::now(), !solution.is_quick_at(game.position()));
        let (stop, patience) = (self.stop, self.patience);
        let must_stop = || stop.load(Relaxed) || (is_slow && started.elapsed() > patience);
        let answer = ask(solution, &mut self.engine, &must_stop);
        if is_slow {
            self.patience = patience.saturating_sub(started.elapsed());
        }
        match answer {
            Ok(answer) => return Some(answer),
            Err(SolutionError::Stopped) => {}
            Err(fault @ SolutionError::Unfetched(..)) => _ = self.fault.get_or_insert(fault),
            Err(fault) => {
                solution.retire();
                (self.fault, self.solution) = (Some(fault), None);
            }
        }
        None
    }

    /// Of every move if the solution reaches, and otherwise of those that the opening book has.
    pub(super) fn verdicts(&mut self, game: &Game) -> Vec<(Move, Verdict)> {
        let booked = opening::verdicts(game);
        if booked.len() == game.legal_moves().len() {
            return booked;
        }
        let solved = self.exactly(game, |solution, _, must_stop| {
            solution
                .under_limit(game, must_stop)?
                .values(&solution.values(game.position(), must_stop)?)
        });
        let Some(mut verdicts) = solved else { return booked };
        let mut game = game.clone();
        for (mv, verdict) in &mut verdicts {
            if heeding_repetition(&mut game, *mv, verdict.value) != verdict.value {
                *verdict = Verdict::DRAW;
            }
        }
        verdicts
    }

    /// Of every move, from the best down, if all are known.
    pub(super) fn exact_values(&mut self, game: &Game) -> Option<Vec<(Move, Value)>> {
        let exact = self.verdicts(game).into_iter().filter(|(_, verdict)| verdict.is_exact);
        let mut values = Vec::from_iter(exact.map(|(mv, verdict)| (mv, verdict.value)));
        values.sort_by_key(|&(_, value)| -value);
        (values.len() == game.legal_moves().len()).then_some(values)
    }

    /// For the side to move.
    pub(super) fn exact_value(&mut self, game: &Game) -> Option<Value> {
        let (rules, position) = (game.rules(), game.position());
        if let Some(outcome) = game.outcome() {
            return Some(Value::of(outcome, position.turn));
        }
        let verdict = match opening::value(rules, position) {
            Some(value) => Verdict::unfollowed(value, rules),
            None => {
                self.exactly(game, |solution, _, stop| solution.value_under_limit(game, stop))?
            }
        };
        if verdict.value == Value::Draw || !has_come_round(game) {
            return verdict.is_exact.then_some(verdict.value);
        }
        let verdicts = self.verdicts(game);
        // A win or a loss that is not exact may be a draw.
        let best = |or_draw: fn(Value, Value) -> Value| {
            let sure =
                |it: &Verdict| if it.is_exact { it.value } else { or_draw(it.value, Value::Draw) };
            verdicts.iter().map(|(_, verdict)| sure(verdict)).max()
        };
        best(Value::min).filter(|&least| Some(least) == best(Value::max))
    }

    /// For the side that makes the move.
    pub(super) fn exact_value_of(&mut self, game: &Game, mv: Move) -> Option<Value> {
        let mut game = game.clone();
        game.play(mv).ok()?;
        self.exact_value(&game).map(Value::neg)
    }

    pub(super) fn perfect_move(&mut self, game: &Game) -> Option<(Move, Value)> {
        let waits = self.solution?.is_published() && !solution::is_an_ending(game.position());
        let limits =
            Limits::move_time(if waits { TIME_FOR_THE_SHORTEST_WAY } else { TIME_AMONG_EQUALS });
        let request = Request { limits, is_exact_in_distance: !waits, ..Request::look(game, 0) };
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
    pub(super) fn estimate_all(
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
        match self.exact_value(game) {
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
        match self.exact_values(game) {
            Some(exact) => {
                exact.into_iter().map(|(mv, value)| (mv, Standing::Exact(value))).collect()
            }
            None => self.estimate_all(game, throw, nodes),
        }
    }
}
