//! Choosing among the moves that keep a draw: the one after which the other side is likeliest to go wrong.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use merels_rules::{Game, Move};

use super::{Engine, Insight, Limits, Request, Score};
use crate::solution::{Goal, MustStop, Result, Solution, SolutionError};

/// The search's favourites are looked at first, so many at a time.
const FAVOURITES: usize = 5;
const NODES_FOR_FAVOURITES: u64 = 120_000;
/// For each look with which the other side is imagined to choose its reply.
const NODES_OF_A_RIVAL: u64 = 15_000;
/// A losing reply that looks this much worse than a sound one is picked about a third as often.
const RIVALS_DOUBT: f32 = 10.0;
/// How much of a trap's worth lies in the sheer number of ways to go wrong.
const WEIGHT_OF_NUMBERS: f32 = 0.25;
/// What a fine position is worth in later chances, beside a mistake that is certain now.
const WEIGHT_OF_OUTLOOK: f32 = 0.6;
/// The score at which half of that is reached.
const FAIR_OUTLOOK: f32 = 300.0;

#[derive(Clone, Copy)]
pub(super) struct Deadlines<'a> {
    /// What is left for looking for something better than a sound move.
    pub time_left: &'a (dyn Fn() -> Duration + Sync),
    /// Ends the measuring of a win or a loss.
    pub is_late: MustStop<'a>,
    /// Ends everything.
    pub give_up: MustStop<'a>,
}

impl Deadlines<'_> {
    /// Whether the measuring of a win or a loss must end, for either reason.
    pub fn ends_measuring(self) -> bool {
        (self.is_late)() || (self.give_up)()
    }

    /// For one search of several, with time left over to check what it finds.
    pub fn limits(self, nodes: u64) -> Limits {
        Limits { nodes, ..Limits::move_time((self.time_left)() / 4) }
    }
}

impl Engine {
    /// The best trap among those of `moves` that keep the draw, and that there is time to look at.
    pub(super) fn best_trap(
        &mut self,
        solution: &Solution,
        request: &Request,
        mut moves: Vec<Move>,
        deadlines: Deadlines,
    ) -> Result<Move> {
        let (any, mut rival) = (moves[0], Engine::small());
        let is_out_of_time: MustStop = &|| (deadlines.time_left)().is_zero();
        let mut best = None::<(f32, Move)>;
        'looking: while !moves.is_empty() && (best.is_none() || !is_out_of_time()) {
            let (among, limits) = (Some(moves.clone()), deadlines.limits(NODES_FOR_FAVOURITES));
            let favourites =
                Request { limits, among, lines: FAVOURITES, mate: None, ..request.clone() };
            for (mv, score) in self.rank(&favourites, &AtomicBool::new(false)) {
                moves.retain(|&other| other != mv);
                let (mut game, must_stop) =
                    (request.game.clone(), best.map_or(deadlines.give_up, |_| is_out_of_time));
                let mut judge = || -> Result<()> {
                    if game.play(mv).is_err()
                        || solution.achieves(game.position(), Goal::Win, must_stop)?
                    {
                        return Ok(());
                    }
                    let known = best.get_or_insert((f32::MIN, mv));
                    let chance = rival.chance_of_a_mistake(solution, &game, is_out_of_time)?;
                    let worth = chance + (1.0 - chance) * outlook(score);
                    if worth > known.0 {
                        *known = (worth, mv);
                    }
                    Ok(())
                };
                match judge() {
                    Err(why) if why.is_an_interruption() && best.is_some() => break 'looking,
                    judged => judged?,
                }
            }
        }
        Ok(best.map_or(any, |(_, mv)| mv))
    }

    /// How likely a strong player, who has neither solution nor network, is to lose a drawn `game` now.
    fn chance_of_a_mistake(
        &mut self,
        solution: &Solution,
        game: &Game,
        must_stop: MustStop,
    ) -> Result<f32> {
        let (mut losing, mut sound) = (Vec::new(), Vec::new());
        for reply in game.legal_moves() {
            if must_stop() {
                return Err(SolutionError::Stopped);
            }
            let after = game.position().after(game.rules(), reply);
            if solution.achieves(&after, Goal::Win, must_stop)? { &mut losing } else { &mut sound }
                .push(reply);
        }
        if losing.is_empty() {
            return Ok(0.0);
        }
        let share = losing.len() as f32 / (losing.len() + sound.len()) as f32;
        let [losing, sound] = [losing, sound].map(|replies| {
            let look = Request {
                among: Some(replies),
                insight: Insight::Heuristic,
                ..Request::look(game, NODES_OF_A_RIVAL)
            };
            let ranking = self.rank(&look, &AtomicBool::new(false));
            f32::from(ranking.first().map_or(Score::DRAW, |&(_, score)| score).0)
        });
        let temptation = 1.0 / (1.0 + ((sound - losing) / RIVALS_DOUBT).exp());
        Ok(WEIGHT_OF_NUMBERS * share + (1.0 - WEIGHT_OF_NUMBERS) * temptation * share.sqrt())
    }
}

fn outlook(score: Score) -> f32 {
    WEIGHT_OF_OUTLOOK * f32::from(score.0) / (f32::from(score.0.abs()) + FAIR_OUTLOOK)
}
