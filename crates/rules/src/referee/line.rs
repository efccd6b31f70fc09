//! A game, with the moves that were taken back from it.

use std::time::Duration;

use crate::{Game, IllegalMove, Move, Outcome, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub game: Game,
    /// The next one is last.
    undone: Vec<Turn>,
    /// It follows the last of the undone moves.
    undone_ending: Option<Outcome>,
}

impl Line {
    pub fn new(game: Game) -> Line {
        Line { game, undone: Vec::new(), undone_ending: None }
    }

    pub fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.game.moves().chain(self.undone.iter().rev().map(|turn| turn.mv))
    }

    pub fn length(&self) -> usize {
        self.game.ply() + self.undone.len()
    }

    pub fn has_undone(&self) -> bool {
        !self.undone.is_empty() || self.undone_ending.is_some()
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
        self.undone_ending = None;
    }

    pub fn play(&mut self, mv: Move, time_left: Option<Duration>) -> Result<(), IllegalMove> {
        self.game.play_timed(mv, time_left)?;
        self.forget_undone();
        Ok(())
    }

    pub fn declare(&mut self, outcome: Outcome) {
        self.game.declare(outcome);
        self.forget_undone();
    }

    /// Steps back or forth to the position after `ply` moves, with no declared ending in force.
    pub fn go_to(&mut self, ply: usize) {
        let game = &mut self.game;
        self.undone_ending = game.withdraw_declaration().or(self.undone_ending);
        while game.ply() > ply {
            self.undone.extend(game.turns().last());
            game.undo();
        }
        while game.ply() < ply
            && let Some(turn) = self.undone.pop()
            && game.play_timed(turn.mv, turn.time_left).is_ok()
        {}
    }

    /// Puts back an ending that was taken back, once every move before it stands again.
    pub fn restore_ending(&mut self) {
        if let Some(outcome) = self.undone_ending.take_if(|_| self.undone.is_empty()) {
            self.game.declare(outcome);
        }
    }
}
