//! Each round pairs those with like scores who have not met.

use std::cmp::Reverse;

use crate::colours::Colours;
use crate::matching::{NOBODY, cheapest, every_way, made_even};
use crate::{Number, Pairing, Tournament};

/// In a larger field, fewer rounds are played than it takes to run out of opponents.
const LARGEST_TO_LOOK_AHEAD: usize = 10;
/// No Swiss has more than six rounds.
const MOST_AHEAD: usize = 5;

struct Field {
    /// The leaders first.
    players: Vec<Number>,
    halves: Vec<usize>,
    /// With `NOBODY` for a bye.
    opponents: Vec<Vec<Number>>,
    colours: Colours,
}

impl Field {
    fn of(tournament: &Tournament) -> Field {
        let meetings = tournament.meetings();
        let halves =
            Vec::from_iter(meetings.iter().map(|own| own.iter().map(|it| it.score.halves()).sum()));
        let opponents = meetings.iter().map(|own| {
            let met = own.iter().filter(|it| it.was_played || it.opponent.is_none());
            met.map(|it| it.opponent.unwrap_or(NOBODY)).collect()
        });
        let mut players = tournament.present();
        players.sort_by_key(|&player| Reverse(halves[player]));
        Field {
            players: made_even(players),
            halves,
            opponents: opponents.collect(),
            colours: tournament.colours(),
        }
    }

    fn times_met(&self, [one, other]: [Number; 2]) -> usize {
        self.opponents[one].iter().filter(|&&met| met == other).count()
    }

    /// Each part outweighs all that the later ones can add up to in a round.
    fn cost(&self, pair: [Number; 2]) -> i64 {
        let (needs, gap, wishes) = match pair {
            // The bye is an opponent who stands just below the last.
            [one, NOBODY] => (false, self.halves[one] + 1, false),
            [one, other] => (
                self.colours.needs_clash(pair),
                self.halves[one].abs_diff(self.halves[other]),
                self.colours.wishes_clash(pair),
            ),
        };
        let parts =
            [(self.times_met(pair), 44), (needs.into(), 36), (gap * gap, 8), (wishes.into(), 0)];
        parts.into_iter().map(|(amount, shift)| (amount as i64) << shift).sum()
    }

    fn new_rounds(&self, taken: &[[Number; 2]]) -> Vec<Vec<[Number; 2]>> {
        every_way(&self.players, &|pair| self.times_met(pair) == 0 && !taken.contains(&pair))
    }

    /// Whether so many more rounds can follow these pairs with nobody meeting twice.
    fn can_go_on(&self, taken: &[[Number; 2]], rounds: usize) -> bool {
        let leads_on =
            |next: &Vec<[Number; 2]>| self.can_go_on(&[taken, next].concat(), rounds - 1);
        rounds == 0 || self.new_rounds(taken).iter().any(leads_on)
    }

    fn best_round(&self, rounds_after: usize) -> Vec<[Number; 2]> {
        let best = cheapest(&self.players, |pair| self.cost(pair));
        if self.players.len() > LARGEST_TO_LOOK_AHEAD {
            return best;
        }
        // The best round for now can leave none for later, as when six have only two triangles left.
        let mut rounds = self.new_rounds(&[]);
        rounds.sort_by_cached_key(|round| round.iter().map(|&pair| self.cost(pair)).sum::<i64>());
        let unmet = |&one: &Number| {
            self.players
                .iter()
                .filter(|&&other| other != one && self.times_met([one, other]) == 0)
                .count()
        };
        let fewest =
            self.players.iter().filter(|&&one| one != NOBODY).map(unmet).min().unwrap_or(0);
        let mut depths = (1..=rounds_after.min(fewest.saturating_sub(1)).min(MOST_AHEAD)).rev();
        let lasting = |ahead| rounds.iter().find(|round| self.can_go_on(round, ahead)).cloned();
        depths.find_map(lasting).unwrap_or(best)
    }
}

pub(super) fn next_round(tournament: &Tournament) -> Vec<Pairing> {
    let field = Field::of(tournament);
    let mut pairs = field.best_round(tournament.planned_rounds - tournament.rounds.len() - 1);
    let rank = |player| field.players.iter().position(|&other| other == player);
    pairs.sort_by_key(|&[one, other]| (other == NOBODY, rank(one)));
    let pairing = |pair: [Number; 2]| match pair {
        [one, NOBODY] => Pairing::bye(one),
        _ => Pairing::of(field.colours.order(pair)),
    };
    pairs.into_iter().map(pairing).collect()
}
