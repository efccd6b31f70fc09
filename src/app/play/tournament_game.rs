//! A game that belongs to a tournament.

use merels_rules::referee::Command;
use merels_rules::{BySide, Game, GameId, Rules, TimeControl};

use super::kind::{Kind, Purpose};
use super::seat::Seat;
use super::session::Session;
use crate::app::roster::Player;

/// All of it follows from the tournament, so every tab and device begins the same game.
pub struct TournamentGame {
    pub id: GameId,
    pub tournament: GameId,
    /// As PGN has it, from 1.
    pub round: usize,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub seats: BySide<Seat>,
    pub players: BySide<Player>,
}

impl TournamentGame {
    pub fn begin(self) -> Session {
        let (kind, controls) =
            (Kind::Tournament(self.tournament), self.clock.map(|it| BySide::new(it, it)));
        let mut session =
            Session::of_kind(kind, Game::new(self.rules), self.seats, controls, self.id.0);
        session.source.set_tag("Event", "Tournament");
        session.source.set_tag("Round", self.round);
        Session { id: self.id, players: self.players, ..session }
    }
}

impl Session {
    pub fn tournament(&self) -> Option<GameId> {
        let Kind::Tournament(id) = self.kind else { return None };
        Some(id)
    }

    /// Two people may forgive a slip, until the result is in the table. The computer forgives none.
    pub(super) fn would_upset_a_tournament(&self, command: Command) -> bool {
        command == Command::TakeBack
            && self.tournament().is_some()
            && self.purpose() == Purpose::Real
            && (!self.is_between_people() || self.game().outcome().is_some())
    }
}
