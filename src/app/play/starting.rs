//! From the choices for a new game to the game itself.

use merels_rules::{BySide, Game, OPENINGS, Side};
use rand::prelude::*;

use super::{Seat, Session};
use crate::app::settings::{Colour, Mode, Opening, Setup};

impl Setup {
    pub fn start(&self, mode: Mode, names: &[String; 2], rng: &mut impl Rng) -> Session {
        let first = match self.colour_for(mode) {
            Colour::Dark => Side::Dark,
            Colour::Toss if rng.random() => Side::Dark,
            Colour::Light | Colour::Toss => Side::Light,
        };
        let own_side = if mode == Mode::Computer { first } else { Side::Light };
        let seats = BySide::from_fn(|side| match mode {
            Mode::Computer if side != own_side => Seat::Computer(self.strength()),
            _ => Seat::Human,
        });
        let empty_board = self.empty_board(own_side);
        let game = match self.opening {
            Opening::Random => random_opening(empty_board, rng),
            _ => self.fixed_opening(empty_board.clone()).unwrap_or(empty_board),
        };
        let second = self.second_clock.filter(|_| mode == Mode::Friend);
        let controls = self
            .clock
            .map(|clock| BySide::from_fn(|side| second.filter(|_| side != first).unwrap_or(clock)));
        let session = Session::new(game, seats, controls, rng.random());
        if mode == Mode::Friend {
            return session.between(names, first).played_to(self.first_to).helped_by(self.help);
        }
        let mut session = session.named_for(&names[0]);
        session.rate_if_fair();
        session.with_manner(self.manner)
    }
}

/// One of the even named openings or, where none fits, a few placements that threaten nothing.
fn random_opening(mut game: Game, rng: &mut impl Rng) -> Game {
    let even = OPENINGS.iter().filter(|opening| opening.favours.is_none());
    if let Some(named) = even.filter_map(|opening| opening.played_in(game.clone())).choose(rng) {
        return named;
    }
    let board = game.rules().board();
    for _ in 0..if game.rules().mill_wins() { 2 } else { 4 } {
        let men = game.position().men[game.position().turn];
        let calm = game
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.from.is_none() && board.gaps(men | mv.to).is_empty());
        if calm.choose(rng).is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    game
}
