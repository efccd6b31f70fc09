//! What a game is played as, besides its rules.

use merels_engine::coach::Exercise;
use merels_engine::journey::Leg;
use merels_engine::opponent::Manner;
use merels_rules::record::Record;
use merels_rules::referee::TakeBacks;
use merels_rules::{BySide, GameId, Side};

use super::live::Live;
use super::matches::Match;
use super::seat::Seat;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// One player against the computer.
    Computer { manner: Manner, rating: Rating },
    /// One player against the opponent of a stop.
    Journey(Leg),
    /// Three men's morris, in which light is shown each move and dark makes way.
    Guided,
    /// The computer against itself.
    Exhibition,
    /// Two at one screen who keep no score, as when they play on from a record.
    Friendly,
    /// Two at one screen, game after game.
    Match(Match),
    /// Any two in the tournament with this id, with no help.
    Tournament(GameId),
    /// One player against a distant friend. Each link of the game carries this id.
    Link { id: String, sent: Option<Sent> },
    /// A server referees it. The player here has one seat, or only watches.
    Live(Live),
    /// A lesson, a puzzle or a mistake, whose other side is the coach.
    Exercise(Box<Exercise>),
    /// An ending to win or to hold against the solution.
    Drill,
    /// Moves are tried for both sides. The record has every variation.
    Analysis(Box<Record>),
    /// A line that is played before the player's eyes.
    Demonstration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    Unrated,
    Rated,
    /// Its result was recorded before results had ids, and so must not be recorded again.
    Counted,
}

/// The last link of a game that has left this device, or come to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    /// Its moves, and one more for a resignation.
    pub acts: usize,
    /// It fixes the next throw of whoever opens the link.
    pub seed: u64,
}

/// What becomes of an open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is played and saved.
    Real,
    /// It is played, but not kept among the games.
    Practice,
    /// It is only looked at, behind a menu or in a review.
    Scratch,
}

impl Kind {
    /// The plainest game between those in these seats.
    pub(super) fn plain(seats: BySide<Seat>) -> Kind {
        let humans = Side::BOTH.iter().filter(|&&side| seats[side] == Seat::Human);
        match humans.count() {
            0 => Kind::Exhibition,
            1 => Kind::Computer { manner: Manner::Plain, rating: Rating::Unrated },
            _ => Kind::Friendly,
        }
    }

    pub(super) fn new_link(seed: u64) -> Kind {
        Kind::Link { id: format!("{:010x}", seed >> 24), sent: None }
    }

    pub(super) fn purpose(&self) -> Purpose {
        match self {
            Kind::Exercise(_) | Kind::Drill | Kind::Analysis(_) | Kind::Demonstration => {
                Purpose::Practice
            }
            _ => Purpose::Real,
        }
    }

    pub(super) fn take_backs(&self) -> TakeBacks {
        match self {
            Kind::Friendly | Kind::Match(_) | Kind::Tournament(_) | Kind::Live(_) => {
                TakeBacks::ByConsent
            }
            Kind::Link { .. } => TakeBacks::OwnLast,
            _ => TakeBacks::Free,
        }
    }
}
