//! Going back and forth through a game.

use merels_rules::Side;

use super::clock::Clock;
use super::{Purpose, Seat, Session};

impl Session {
    /// The player whom a take-back would help: one who has resigned, or else the last to move.
    pub fn last_to_act(&self) -> Side {
        let declared_winner = self.game().declared().and_then(|outcome| outcome.winner);
        !declared_winner.unwrap_or(self.position().turn)
    }

    /// How many undos take back this player's last deed, if there is one.
    pub fn undos_for(&self, side: Side) -> Option<usize> {
        let undos = if side == self.position().turn { 2 } else { 1 };
        let is_declared = self.game().declared().is_some();
        is_declared.then_some(1).or((undos <= self.game().ply()).then_some(undos))
    }

    /// Where undo leads: before a resignation, or else to a human's last turn.
    pub fn undo_target(&self) -> Option<usize> {
        let ply = self.game().ply();
        // Nothing that a distant friend has done can be taken back from here.
        let is_own_deed = self.seats[self.last_to_act()] == Seat::Human;
        if self.is_by_link() && !is_own_deed {
            return None;
        }
        let humans_turn =
            |&ply: &usize| self.seats[self.game().position_at(ply).turn] == Seat::Human;
        self.game()
            .declared()
            .map(|_| ply)
            .or_else(|| (ply.saturating_sub(2)..ply).rev().find(humans_turn))
    }

    /// Between two people, what was taken back by consent is not put back without it.
    pub(super) fn take_back(&mut self) -> Option<()> {
        self.go_to(self.undo_target()?);
        self.unrate();
        if self.is_between_people() && self.purpose == Purpose::Real {
            self.undone.clear();
            self.undone_ending = None;
        }
        Some(())
    }

    /// Where redo leads: to a human's next turn, or as far as there are moves.
    pub fn redo_target(&self) -> Option<usize> {
        let plies = if self.seats[!self.position().turn] == Seat::Human { 1 } else { 2 };
        let can_redo = !self.undone.is_empty() || self.undone_ending.is_some();
        can_redo.then(|| self.length().min(self.game().ply() + plies))
    }

    /// Steps back or forth to the position after `ply` moves, with no resignation in force.
    pub(super) fn go_to(&mut self, ply: usize) {
        let game = &mut self.record.game;
        self.undone_ending = game.withdraw_declaration().or(self.undone_ending);
        while game.ply() > ply {
            self.undone.extend(game.turns().last());
            game.undo();
        }
        while game.ply() < ply
            && let Some(turn) = self.undone.pop()
            && game.play_timed(turn.mv, turn.time_left).is_ok()
        {}
        if let Some(clock) = &mut self.clock {
            clock.left = Clock::for_game(clock.controls, game).left;
        }
    }

    /// Puts back a resignation that was taken back, once every move before it stands again.
    pub(super) fn restore_ending(&mut self) {
        if let Some(outcome) = self.undone_ending.take_if(|_| self.undone.is_empty()) {
            self.record.game.declare(outcome);
        }
    }
}
