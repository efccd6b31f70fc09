//! Who is due to have light.

use std::cmp::Reverse;

use merels_rules::Side;

use crate::{Number, Tournament, Verdict};

/// The sides that each entrant has played, in order.
pub(crate) struct Colours(Vec<Vec<Side>>);

impl Tournament {
    pub(crate) fn colours(&self) -> Colours {
        let mut sides = vec![Vec::new(); self.entrants().len()];
        for (fixture, _) in self.games().filter(|it| it.1.is_some_and(Verdict::is_played)) {
            Side::BOTH.into_iter().for_each(|side| sides[fixture.players[side]].push(side));
        }
        Colours(sides)
    }
}

/// What giving a player this side does to their claim to light.
fn claim_from(side: &Side) -> isize {
    if *side == Side::Dark { 1 } else { -1 }
}

impl Colours {
    /// Light is positive. A player must not get one colour three times running, or three times more than the other.
    fn need(&self, player: Number) -> isize {
        let owed = self.owed(player);
        match &self.0[player][..] {
            _ if owed.abs() >= 2 => owed.signum(),
            [.., before, last] if before == last => claim_from(last),
            _ => 0,
        }
    }

    fn owed(&self, player: Number) -> isize {
        self.0[player].iter().map(claim_from).sum()
    }

    fn wish(&self, player: Number) -> isize {
        let claims =
            [self.need(player), self.owed(player), self.0[player].last().map_or(0, claim_from)];
        claims.into_iter().find(|&claim| claim != 0).unwrap_or(0).signum()
    }

    /// Whether both need the same colour.
    pub fn needs_clash(&self, [one, other]: [Number; 2]) -> bool {
        self.need(one) * self.need(other) > 0
    }

    pub fn wishes_clash(&self, [one, other]: [Number; 2]) -> bool {
        self.wish(one) * self.wish(other) > 0
    }

    /// Light first. Between equal claims, it goes to whoever had dark when their colours last differed.
    pub fn order(&self, mut pair: [Number; 2]) -> [Number; 2] {
        pair.sort_by_key(|&player| {
            let lately = Vec::from_iter(self.0[player].iter().rev().map(claim_from));
            Reverse((self.need(player), self.wish(player), self.owed(player), lately))
        });
        pair
    }
}
