//! Every move's value, with what tells the equal ones apart.

use std::cmp::Ordering;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use merels_rules::{Game, Move, Position, Throw};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::mirrors::classes_of_moves;
use super::{Judge, Standing, opening};
use crate::solution::{self, Goal, Span, Value, Verdict};
use merels_rules::as_text;

const NODES_FOR_ALL_MOVES: u64 = 1_000_000;
/// Where the estimates only order moves that are equal.
const NODES_AMONG_EQUALS: u64 = 50_000;
/// With many men in hand, a distance can take minutes.
const TIME_FOR_DISTANCES: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valuation {
    #[serde(with = "as_text")]
    pub mv: Move,
    /// For the side that makes it.
    pub standing: Standing,
    /// Whether it is a win or a loss that has not been followed to its end, which the move limit could draw.
    pub may_meet_the_limit: bool,
    /// Of an exact win or loss.
    pub distance: Option<Span>,
    /// Of an exact draw: the share of the replies that lose, from 0 to 1.
    pub losing_replies: Option<f32>,
}

impl Valuation {
    fn new(game: &Game, mv: Move, standing: Standing) -> Valuation {
        let plain = Valuation {
            mv,
            standing,
            may_meet_the_limit: false,
            distance: None,
            losing_replies: None,
        };
        match after(game, mv).outcome() {
            Some(end) => Valuation {
                standing: Standing::Exact(Value::of(end, game.position().turn)),
                ..plain
            },
            None => plain,
        }
    }

    pub(super) fn decided(&self) -> Option<Value> {
        Some(self.standing.value())
            .filter(|&value| self.standing.is_exact() && value != Value::Draw)
    }

    pub(super) fn is_an_exact_draw(&self) -> bool {
        self.standing == Standing::Exact(Value::Draw)
    }

    /// The better comes first. Losing replies do not count, since the crudest threat has the most.
    fn compare(&self, other: &Valuation) -> Ordering {
        let way = |it: &Valuation| it.distance.map(|span| span.rank_for(it.standing.value()));
        (other.standing.outlook().total_cmp(&self.standing.outlook()))
            .then(way(self).cmp(&way(other)))
    }
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    _ = game.play(mv);
    game
}

fn settle(values: &mut [Valuation], verdicts: Vec<(Move, Verdict)>) {
    for (mv, verdict) in verdicts {
        if let Some(it) = values.iter_mut().find(|it| it.mv == mv && !it.standing.is_exact()) {
            it.standing = Standing::Exact(verdict.value);
            it.may_meet_the_limit = verdict.is_assumed;
        }
    }
}

fn sorted(mut values: Vec<Valuation>) -> Vec<Valuation> {
    values.sort_by(Valuation::compare);
    values
}

/// Each of these gives its moves from the best down.
impl Judge<'_> {
    /// Where the solution and the opening book tell nothing, they come from a search.
    pub fn values(&mut self, game: &Game, throw: Option<Throw>) -> Vec<Valuation> {
        self.exact_valuations(game).unwrap_or_else(|| {
            let estimates = self.estimates(game, throw);
            self.settled(game, estimates)
        })
    }

    /// `None` unless every move has one.
    pub fn exact_valuations(&mut self, game: &Game) -> Option<Vec<Valuation>> {
        let unknown = game
            .legal_moves()
            .into_iter()
            .map(|mv| Valuation::new(game, mv, Standing::Estimate(0.0)));
        let has_dice = game.position().throws(game.rules());
        Some(self.settled(game, unknown.collect()))
            .filter(|all| !has_dice && all.iter().all(|it| it.standing.is_exact()))
    }

    /// All that can be had without the solution.
    pub fn estimates(&mut self, game: &Game, throw: Option<Throw>) -> Vec<Valuation> {
        let estimates = self.estimate_all(game, throw, NODES_FOR_ALL_MOVES).into_iter();
        let mut values =
            Vec::from_iter(estimates.map(|(mv, standing)| Valuation::new(game, mv, standing)));
        settle(&mut values, opening::verdicts(game));
        sorted(values)
    }

    /// With the exact values that there are in place of estimates.
    pub fn settled(&mut self, game: &Game, mut values: Vec<Valuation>) -> Vec<Valuation> {
        settle(&mut values, self.verdicts(game));
        self.exactly(game, |solution, _, must_stop| {
            let mut countdown = solution.countdown(game.position(), must_stop)?;
            for it in &mut values {
                let glance = it.decided().map(|value| countdown.at_a_glance(it.mv, value));
                it.distance = glance.transpose()?;
            }
            Ok(())
        });
        sorted(values)
    }

    /// With the exact values that are equal in the order in which a search likes them.
    pub fn among_equals(&mut self, game: &Game, mut values: Vec<Valuation>) -> Vec<Valuation> {
        if values.iter().all(|it| it.standing.is_exact()) {
            let liked = self.estimate_all(game, None, NODES_AMONG_EQUALS);
            values.sort_by_key(|it| liked.iter().position(|(mv, _)| *mv == it.mv));
        }
        sorted(values)
    }

    pub fn with_losing_replies(
        &mut self,
        game: &Game,
        mut values: Vec<Valuation>,
    ) -> Vec<Valuation> {
        for class in drawn_classes(game, &values) {
            let share = self.losing_replies(game, class[0]);
            values
                .iter_mut()
                .filter(|it| class.contains(&it.mv))
                .for_each(|it| it.losing_replies = share);
        }
        values
    }

    /// By the book or the tables, which know no move limit and no repetition. `position` is near `game`'s.
    fn unlimited(&mut self, game: &Game, position: &Position, goal: Goal) -> Option<bool> {
        opening::value(game.rules(), position).map(|value| goal.is_met_by(value)).or_else(|| {
            self.solution.filter(|solution| solution.is_quick_at(position))?;
            self.exactly(game, |solution, _, must_stop| {
                solution.achieves(position, goal, must_stop)
            })
        })
    }

    /// `None` unless every reply is known, or if the move draws only by the move limit or a repetition.
    pub(super) fn losing_replies(&mut self, game: &Game, mv: Move) -> Option<f32> {
        let (game, mut losing) = (after(game, mv), 0);
        let replies = game.legal_moves();
        for &reply in &replies {
            let left = game.position().after(game.rules(), reply);
            losing += usize::from(self.unlimited(&game, &left, Goal::Win)?);
        }
        let is_a_draw =
            losing < replies.len() && !self.unlimited(&game, game.position(), Goal::Win)?;
        is_a_draw.then(|| losing as f32 / replies.len() as f32)
    }

    /// Makes the distances as exact as time allows. The moves take turns, so that no slow one holds up the rest.
    pub fn with_distances(
        &mut self,
        game: &Game,
        mut values: Vec<Valuation>,
        started: Instant,
    ) -> Vec<Valuation> {
        let stop = self.stop;
        let must_stop = || stop.load(Relaxed) || started.elapsed() > TIME_FOR_DISTANCES;
        self.exactly(game, |solution, _, _| {
            let mut countdown = solution.countdown(game.position(), &must_stop)?;
            let mut open = Vec::from_iter(values.iter_mut().filter_map(|it| {
                Some((it.mv, it.decided()?, it.distance.as_mut().filter(|span| !span.is_exact())?))
            }));
            while !open.is_empty() && !must_stop() {
                for (mv, value, span) in std::mem::take(&mut open) {
                    match countdown.narrow(mv, value, span) {
                        Ok(()) if !span.is_exact() => open.push((mv, value, span)),
                        Err(fault) if !fault.is_an_interruption() => return Err(fault),
                        _ => {}
                    }
                }
            }
            solution::Result::Ok(())
        });
        sorted(values)
    }
}

/// The exact draws, with those together that are each other's mirror images.
pub(super) fn drawn_classes(game: &Game, values: &[Valuation]) -> Vec<Vec<Move>> {
    let mut classes = classes_of_moves(game, None);
    classes.retain(|class| values.iter().any(|it| it.mv == class[0] && it.is_an_exact_draw()));
    classes
}
