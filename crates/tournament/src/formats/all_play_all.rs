//! Everybody meets everybody. Whoever is away stays in the schedule, and loses by forfeit.

use crate::matching::{NOBODY, cheapest, made_even};
use crate::{GamesEach, Number, Pairing, Tournament};

pub(super) fn next_round(tournament: &Tournament) -> Vec<Pairing> {
    let (count, colours) = (tournament.entrants().len(), tournament.colours());
    let mut to_meet = Vec::from_iter(
        (0..count).map(|one| Vec::from_iter((0..count).filter(|&other| other != one))),
    );
    for pairing in tournament.rounds.iter().flatten() {
        for one in pairing.players() {
            to_meet[one].retain(|&other| pairing.players().all(|met| met != other));
        }
    }
    let is_due = |[one, other]: [Number; 2]| one != NOBODY && to_meet[one].contains(&other);
    let usual = usual_round(count, tournament.rounds.len());
    let is_on_schedule = tournament.rounds.iter().all(|round| round.len() == count / 2)
        && usual.iter().all(|&pair| is_due(pair));
    if is_on_schedule && tournament.games_each() == GamesEach::One {
        return usual.into_iter().map(Pairing::of).collect();
    }
    // After a late arrival, as many as possible play, and first those who have the most to catch up on.
    let cost = |pair: [Number; 2]| match is_due(pair) {
        true => {
            let met: usize = pair.iter().map(|&player| count - to_meet[player].len()).sum();
            let clash = [colours.needs_clash(pair), colours.wishes_clash(pair)].map(i64::from);
            ((met as i64) << 16) + (clash[0] << 8) + clash[1]
        }
        false => 1 << 32,
    };
    let pairs =
        if is_on_schedule { usual } else { cheapest(&made_even((0..count).collect()), cost) };
    pairs
        .into_iter()
        .filter(|&pair| is_due(pair))
        .map(|pair| Pairing::of(colours.order(pair)))
        .collect()
}

/// All but one sit in a circle that turns, and light comes first. No schedule alternates colours better.
fn usual_round(count: usize, round: usize) -> Vec<[Number; 2]> {
    let circle = count.next_multiple_of(2) - 1;
    let pair = |step: usize| {
        let ahead = (round + step) % circle;
        let (other, swaps) = match step {
            0 => (circle, round % 2 == 1),
            _ => ((round + circle - step) % circle, step.is_multiple_of(2)),
        };
        if swaps { [other, ahead] } else { [ahead, other] }
    };
    (0..=circle / 2).map(pair).filter(|pair| !pair.contains(&count)).collect()
}
