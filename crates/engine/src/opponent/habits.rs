//! What tells one manner of play from another, counted over games.

use std::fmt;

use merels_rules::{Ending, Game, Outcome, Side};

use super::evaluation::threats;

#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    pub mills_while_placing: u32,
    pub wins_by_blocking: u32,
    /// Moves after which mills are threatened on two points, where they were not before.
    pub double_threats: u32,
}

impl Habits {
    pub fn note(&mut self, game: &Game, side: Side) {
        let rules = game.rules();
        let is_forking = |ply: usize| threats(game.position_at(ply), rules, side).has_several();
        for (ply, mv) in game.moves().enumerate() {
            let position = game.position_at(ply);
            if position.turn == side {
                let mills =
                    if mv.from.is_none() { position.mills_closed(rules, mv).len() } else { 0 };
                self.mills_while_placing += u32::from(mills);
                self.double_threats += u32::from(is_forking(ply + 1) && !is_forking(ply));
            }
        }
        self.wins_by_blocking +=
            u32::from(game.outcome() == Some(Outcome::win(side, Ending::Blocked)));
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Habits { mills_while_placing: mills, wins_by_blocking: wins, double_threats } = self;
        write!(
            f,
            "{mills} mills while placing, {wins} wins by blocking, {double_threats} double threats"
        )
    }
}
