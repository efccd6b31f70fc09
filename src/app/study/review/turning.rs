//! Where a game turned, as far as its review has come, and how sure that is.

use merels_engine::coach::Finding;
use merels_engine::solution::Value;
use merels_rules::{Game, Side};

use crate::app::text::{Phrase, phrase};

/// Whether each has been found, and is exact.
pub(super) fn are_all_exact(findings: &[Option<Finding>]) -> bool {
    findings.iter().all(|found| found.is_some_and(|it| it.standing.is_exact()))
}

/// The findings of a game, by the number of moves played.
pub(super) struct Course<'a> {
    pub game: &'a Game,
    pub findings: &'a [Option<Finding>],
}

impl Course<'_> {
    fn mover(&self, ply: usize) -> Side {
        let first = self.game.start().turn;
        if ply.is_multiple_of(2) { first } else { !first }
    }

    fn is_exact_from(&self, ply: usize) -> bool {
        are_all_exact(&self.findings[ply..])
    }

    /// The exact value, for the side that lost the game, of its first or its last position.
    fn losers_value(&self, at_the_end: bool) -> Option<Value> {
        let ply = if at_the_end { self.findings.len().checked_sub(1)? } else { 0 };
        let standing = (*self.findings.get(ply)?)?.standing;
        let is_their_turn = self.game.outcome()?.winner? != self.mover(ply);
        standing.is_exact().then(|| if is_their_turn { standing } else { -standing }.value())
    }

    /// By resigning, or on time.
    fn was_given_up_early(&self) -> bool {
        self.losers_value(true) > Some(Value::Loss)
    }

    /// The loser's last mistake, or in a draw the last of all, by the number of moves before it. A review goes
    /// backwards, so the first that it finds stays.
    pub fn turning_point(&self) -> Option<usize> {
        let outcome = self.game.outcome().filter(|_| !self.was_given_up_early())?;
        (0..self.findings.len()).rev().find(|&ply| {
            self.findings[ply].is_some_and(|it| it.mistake.is_some())
                && outcome.winner != Some(self.mover(ply))
        })
    }

    pub fn in_words(&self, is_finished: bool) -> Phrase {
        let found = self.turning_point().and_then(|ply| Some((ply, self.findings[ply]?.mistake?)));
        if let Some((ply, mistake)) = found {
            let is_exact = mistake.is_exact && self.is_exact_from(ply);
            let key = if is_exact { "turning-found" } else { "turning-suspected" };
            return phrase!(key, number = self.game.move_number(ply), move = mistake.played.to_string());
        }
        let is_drawn = self.game.outcome().is_some_and(|outcome| outcome.winner.is_none());
        phrase!(match self.losers_value(false) {
            _ if self.was_given_up_early() => "turning-not-lost",
            _ if !is_finished => "turning-sought",
            Some(Value::Loss) => "turning-lost-from-start",
            _ if is_drawn && self.is_exact_from(0) => "turning-none",
            _ => "turning-unfound",
        })
    }
}
