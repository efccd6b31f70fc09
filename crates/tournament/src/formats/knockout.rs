//! The winners of neighbouring pairings meet, until one is left.

use merels_rules::GameId;

use crate::{Format, Number, Pairing, Tournament};

pub(super) fn next_round(tournament: &Tournament) -> Vec<Pairing> {
    match tournament.rounds.len().checked_sub(1) {
        None => first_round(&tournament.present()),
        Some(last) => round_after(tournament, last).unwrap_or_default(),
    }
}

/// Byes bring the field down to a power of two, and are spread as evenly as they can be.
fn first_round(players: &[Number]) -> Vec<Pairing> {
    let size = players.len().next_power_of_two();
    let mut order = vec![0];
    while order.len() < size / 2 {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|rank| [rank, last - rank]).collect();
    }
    let pairing = |rank: usize| match players.get(size - 1 - rank) {
        Some(&other) => Pairing::of([players[rank], other]),
        None => Pairing::bye(players[rank]),
    };
    order.into_iter().filter(|_| size > 1).map(pairing).collect()
}

/// `None` while that one is unfinished, and after the final.
pub(crate) fn round_after(tournament: &Tournament, round: usize) -> Option<Vec<Pairing>> {
    let through =
        tournament.rounds[round].iter().map(|pairing| tournament.goes_through(round, pairing));
    let (through, colours) = (through.collect::<Option<Vec<_>>>()?, tournament.colours());
    let pairs = through.as_chunks().0.iter().map(|&pair| Pairing::of(colours.order(pair)));
    Some(Vec::from_iter(pairs)).filter(|round| !round.is_empty())
}

/// Whether a round that has been paired is still between the winners of the one before.
pub(crate) fn still_follows(tournament: &Tournament, round: usize) -> bool {
    let Some(old) = tournament.rounds.get(round).filter(|_| round > 0) else { return true };
    round_after(tournament, round - 1).is_some_and(|new| {
        new.len() == old.len() && new.iter().zip(old).all(|(new, old)| new.is_between_the_same(old))
    })
}

impl Tournament {
    pub(crate) fn goes_through(&self, round: usize, pairing: &Pairing) -> Option<Number> {
        let leader =
            pairing.leader(self.games_each(), usize::MAX).filter(|_| pairing.is_complete());
        leader.or(self.winner_by_lot(round, pairing))
    }

    /// Of a knockout pairing that is still level after it has been played again.
    pub fn winner_by_lot(&self, round: usize, pairing: &Pairing) -> Option<Number> {
        let is_level =
            pairing.is_complete() && pairing.leader(self.games_each(), usize::MAX).is_none();
        let ticket = |player| {
            let first = GameId::derived_from(&format!("{player} {round} {}", self.seed));
            GameId::derived_from(&first.to_string())
        };
        let drawn = || pairing.players().max_by_key(|&player| ticket(player));
        (is_level && self.format() == Format::Knockout).then(drawn).flatten()
    }
}
