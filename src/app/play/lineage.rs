//! How two copies of one game stand to each other.

use merels_rules::{BySide, Game};

use super::seat::Seat;
use super::session::Session;

/// A game remembers so many of the states that were taken back.
const MOST_ABANDONED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    /// The other has gone on from it, or has taken it back.
    Earlier,
    Later,
    Diverged,
}

/// All that is needed of a copy to compare it.
pub struct Lineage {
    seats: BySide<Seat>,
    states: Vec<u32>,
    abandoned: Vec<u32>,
    /// Whether a link to it as it stands has gone to a friend.
    pub(super) is_sent: bool,
    is_over: bool,
}

/// A checksum of the game at its start, after each move, and after any declared ending. Saved games
/// hold some of these.
pub(super) fn states(game: &Game) -> Vec<u32> {
    let ending = game.declared().map(|end| {
        format!("{} {}", end.winner.map_or("draw", |side| side.name()), end.ending.name())
    });
    let steps = [format!("{} {}", game.rules(), game.start())].into_iter();
    let steps = steps.chain(game.moves().map(|mv| mv.to_string())).chain(ending);
    let sum = |hasher: &mut crc32fast::Hasher, step: String| {
        hasher.update((step + " ").as_bytes());
        Some(hasher.clone().finalize())
    };
    steps.scan(crc32fast::Hasher::new(), sum).collect()
}

impl Lineage {
    fn has_left_behind(&self, other: &Lineage) -> bool {
        // If both know that it was taken back, the other has played it again since.
        let is_only_ours =
            |state| self.abandoned.contains(state) && !other.abandoned.contains(state);
        // Only a resignation that has crossed it undoes what has been sent.
        other.states.last().is_some_and(is_only_ours) && (!other.is_sent || self.is_over)
    }

    pub fn beside(&self, other: &Lineage) -> Kinship {
        match (self.has_left_behind(other), other.has_left_behind(self)) {
            _ if self.seats != other.seats => Kinship::Diverged,
            _ if self.states == other.states => Kinship::Same,
            (true, false) => Kinship::Later,
            (false, true) => Kinship::Earlier,
            _ if self.states.starts_with(&other.states) => Kinship::Later,
            _ if other.states.starts_with(&self.states) => Kinship::Earlier,
            _ => Kinship::Diverged,
        }
    }
}

impl Session {
    pub(super) fn lineage(&self) -> Lineage {
        Lineage {
            seats: self.seats,
            states: states(self.game()),
            abandoned: self.abandoned.clone(),
            is_sent: self.is_by_link() && !self.is_unsent(),
            is_over: self.game().outcome().is_some(),
        }
    }

    /// Notes what it has given up of the game as it was, so that no old copy brings that back.
    pub(super) fn abandon(&mut self, former: &Game) {
        let (now, then) = (states(self.game()), states(former));
        let shared = now.iter().zip(&then).take_while(|(now, then)| now == then).count();
        self.abandoned.retain(|state| !then[shared..].contains(state));
        self.abandoned.extend(&then[shared..]);
        self.abandoned.drain(..self.abandoned.len().saturating_sub(MOST_ABANDONED));
    }
}
