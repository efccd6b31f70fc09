//! The game that follows another between the same players.

use merels_engine::opponent::Strength;
use merels_rules::{BySide, Game, Position};

use super::kind::{Kind, Rating};
use super::matches::Match;
use super::seat::Seat;
use super::session::Session;

fn swapped<T: Clone>(pair: &BySide<T>) -> BySide<T> {
    BySide::from_fn(|side| pair[!side].clone())
}

impl Session {
    /// The same players and rules with colours swapped, but for a leg of the journey. A handicap stays
    /// with its giver, and a clock with its owner. The computer may have another `strength`.
    pub fn rematch(&self, strength: Option<Strength>, seed: u64) -> Session {
        if let Some((leg, side)) = self.leg().zip(self.lone_human())
            && let Seat::Computer(strength) = self.seats[!side]
        {
            return Session::on_the_journey(leg, strength, self.players[side].clone(), seed);
        }
        let (rules, start) = (*self.game().rules(), self.game().start());
        let mut again = Position::start(&rules);
        if start.men == again.men {
            again.hand = swapped(&start.hand);
        }
        let mut seats = swapped(&self.seats);
        if let Some((strength, side)) = strength.zip(self.lone_human()) {
            seats[side] = Seat::Computer(strength);
        }
        let kind = match self.kind {
            Kind::Computer { manner, .. } => Kind::Computer { manner, rating: Rating::Unrated },
            Kind::Friendly | Kind::Match(_) => Kind::Match(self.match_after()),
            Kind::Link { .. } => Kind::new_link(seed),
            _ => Kind::plain(seats),
        };
        let controls = self.clock().map(|clock| swapped(&clock.controls));
        let next = Session::of_kind(kind, Game::from_position(rules, again), seats, controls, seed);
        let (players, is_sequel) = (swapped(&self.players), next.round() > 1);
        let id = if is_sequel { self.id_of_sequel() } else { next.id };
        Session { id, players, set: self.set, is_unsaved: is_sequel, ..next }.counting()
    }

    /// After the last game of a match, another match begins.
    fn match_after(&self) -> Match {
        let score = if self.match_winner().is_some() { BySide::default() } else { self.score() };
        let fresh = Match::new(!self.near_side(), self.match_goal(), self.help());
        Match { score_before: swapped(&score), ..fresh }
    }
}
