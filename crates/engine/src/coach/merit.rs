//! What there is to praise: the only move that holds, and a trap.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Move, Throw};
use serde::{Deserialize, Serialize};

use super::mirrors::classes_of_moves;
use super::{Finding, Judge, Standing, Valuation};
use crate::opponent::{Engine, Insight, Limits, Request};
use crate::solution::Value;

const NODES_FOR_THE_CHOICE: u64 = 30_000;
const NODES_FOR_AN_ONLY_MOVE: u64 = 80_000;
const NODES_FOR_A_TRAP: u64 = 15_000;
/// Among fewer, finding the right one is no feat.
const FEWEST_CHOICES: usize = 3;
/// A player who looks this many plies ahead sees a double threat coming, and little more.
const NATURAL_DEPTH: u8 = 4;
const MOST_NATURAL_REPLIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// Every other move would have thrown something away.
    OnlyMove,
    /// It keeps a draw, and the reply that looks best loses.
    Trap,
}

/// Of a move that was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// Whether some move would have thrown away a win or a draw. Only these count towards accuracy.
    pub was_a_test: bool,
    pub merit: Option<Merit>,
}

impl Judge<'_> {
    /// Tells of each move of a game that has been reviewed, by the number of moves before it.
    pub fn appraise(
        &mut self,
        game: &Game,
        findings: &BTreeMap<usize, Finding>,
        mut tell: impl FnMut(usize, Appraisal),
    ) {
        let mut game = game.up_to(game.ply());
        while !self.is_stopped()
            && let Some(played) = game.undo()
            && let Some(finding) = findings.get(&game.ply())
        {
            let appraisal = match finding.standing.value() {
                _ if finding.mistake.is_some() => Appraisal { was_a_test: true, merit: None },
                _ if finding.is_spared => Appraisal::default(),
                Value::Loss => Appraisal::default(),
                value => self.appraisal(&game, played, value),
            };
            tell(game.ply(), appraisal);
        }
    }

    fn appraisal(&mut self, game: &Game, played: Move, value: Value) -> Appraisal {
        let standings = self.standings(game, played.throw, NODES_FOR_THE_CHOICE);
        let stands_alone = |standings: &[(Move, Standing)]| matches!(standings, [(best, first), (_, second), ..] if *best == played && !second.keeps_up_with(*first));
        let again = || Request {
            lines: 2,
            throw: played.throw,
            ..Request::appraisal(game, NODES_FOR_AN_ONLY_MOVE)
        };
        let is_only = standings.len() >= FEWEST_CHOICES
            && stands_alone(&standings)
            && (standings[0].1.is_exact() || stands_alone(&self.estimate(&again())));
        let merit = match is_only {
            true => Some(Merit::OnlyMove),
            false => (value == Value::Draw && self.is_a_trap(game, played)).then_some(Merit::Trap),
        };
        let was_a_test = standings.iter().any(|(_, other)| !other.keeps_up_with(standings[0].1));
        Appraisal { was_a_test, merit }
    }

    /// Tells those of the moves with these `values` that set a trap, if the game is drawn.
    pub fn traps(
        &mut self,
        game: &Game,
        throw: Option<Throw>,
        values: &[Valuation],
        mut tell: impl FnMut(Move),
    ) {
        let best = values.first().map(|best| best.standing);
        let Some(best) = best.filter(|best| best.value() == Value::Draw) else { return };
        let draws = |mv: Move| {
            values.iter().any(|it| {
                let may_be_one = it.losing_replies != Some(0.0);
                it.mv == mv
                    && may_be_one
                    && it.standing.value() == Value::Draw
                    && it.standing.keeps_up_with(best)
            })
        };
        for class in classes_of_moves(game, throw) {
            if !self.is_stopped() && draws(class[0]) && self.is_a_trap(game, class[0]) {
                class.into_iter().for_each(&mut tell);
            }
        }
    }

    /// For a move that keeps a draw.
    pub(super) fn is_a_trap(&mut self, game: &Game, mv: Move) -> bool {
        let mut game = game.clone();
        if game.play(mv).is_err() || game.legal_moves().len() < 2 {
            return false;
        }
        let known = self.natural_moves.entry((game.ply(), *game.position()));
        let replies = known.or_insert_with(|| natural_moves(&game)).clone();
        !replies.is_empty()
            && replies.into_iter().all(|reply| {
                let mut game = game.clone();
                game.play(reply).is_ok()
                    && self.standing(&game, NODES_FOR_A_TRAP).value() == Value::Win
            })
    }
}

fn natural_moves(game: &Game) -> Vec<Move> {
    let natural = Request {
        limits: Limits { depth: NATURAL_DEPTH, nodes: NODES_FOR_A_TRAP, ..Limits::NONE },
        insight: Insight::Heuristic,
        lines: MOST_NATURAL_REPLIES,
        ..Request::look(game, 0)
    };
    let ranking = Engine::small().rank(&natural, &AtomicBool::new(false));
    ranking.iter().take_while(|(_, score)| *score == ranking[0].1).map(|&(mv, _)| mv).collect()
}
