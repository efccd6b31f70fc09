//! Whether a game counts towards its player's rating. A tag says so, and outlasts a restart.

use merels_engine::opponent::Strength;
use merels_engine::solution::Value;
use merels_rules::{Game, Position, Side};

use super::{Play, Purpose, Seat, Session};

/// Marks a game whose result is still to be counted.
const RATED_TAG: &str = "Rated";

/// Whether a game that starts like this can be rated.
pub fn is_fair_start(game: &Game) -> bool {
    game.rules().changes().next().is_none() && *game.position() == Position::start(game.rules())
}

impl Session {
    /// Rates a game that is about to begin, if it is a fair one of a named player against the computer.
    pub(super) fn rate_if_fair(&mut self) {
        if self.lone_human().is_some_and(|side| self.name(side).is_some())
            && self.is_against_the_computer()
            && is_fair_start(self.game())
        {
            self.record.set_tag(RATED_TAG, "yes");
        }
    }

    pub fn is_rated(&self) -> bool {
        self.purpose == Purpose::Real && self.record.tag(RATED_TAG) == Some("yes")
    }

    pub(super) fn unrate(&mut self) {
        self.record.remove_tag(RATED_TAG);
    }
}

impl Play {
    /// The player, their side, the opponent and the result of a rated game that has ended on the table, once only.
    pub fn take_rated_result(&mut self) -> Option<(String, Side, Strength, Value)> {
        let session = self.session_mut();
        let side = session.lone_human().filter(|_| session.is_rated())?;
        let Seat::Computer(opponent) = session.seats[!side] else { return None };
        let result = Value::of(session.game().outcome()?, side);
        let name = session.name(side)?.to_owned();
        session.record.set_tag(RATED_TAG, "counted");
        session.is_unsaved = true;
        Some((name, side, opponent, result))
    }
}
