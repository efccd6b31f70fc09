//! One board, and a queue.

use crate::{Number, Pairing, Tournament};

/// There must be two who are present.
pub(super) fn next_pairing(tournament: &Tournament) -> Pairing {
    let pairings = Vec::from_iter(tournament.rounds.iter().flatten());
    let last_round = |player: Number, before: usize| {
        pairings[..before].iter().rposition(|pairing| pairing.players().any(|it| it == player))
    };
    let holder = pairings.last().and_then(|last| {
        // After a draw, whoever has sat there longer makes way.
        let challenger = last.players().min_by_key(|&player| {
            (last_round(player, pairings.len() - 1), std::cmp::Reverse(player))
        });
        last.leader(tournament.games_each(), usize::MAX).or(challenger)
    });
    let mut queue = tournament.present();
    queue.sort_by_key(|&player| {
        let played = last_round(player, pairings.len()).map_or(0, |round| round + 1);
        let since = tournament.entrants()[player].since;
        (Some(player) != holder, played.max(since), played, player)
    });
    Pairing::of(tournament.colours().order([queue[0], queue[1]]))
}
