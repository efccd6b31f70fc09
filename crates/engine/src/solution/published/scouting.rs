//! Finding out which shards some searches need, so that they can be fetched together.

use std::collections::BTreeSet;

use merels_rules::{Game, Move};

use super::Allowance;
use crate::solution::{Result, Solution, Value};

/// For the shortest way to a capture, and again for what a choice among equal moves asks as it goes.
const FOR_A_CHOICE: Allowance = Allowance::new(1500, 150);

impl Solution {
    /// For all that follows. A solution on disk needs none.
    pub(crate) fn allow(&self, allowance: Allowance) {
        self.tablebase.published.iter().for_each(|published| published.allow(allowance));
    }

    /// Runs `search` for each item with a guess for any row that is not at hand, fetches those rows, and does
    /// so again until none is missing or the allowance is spent. Says whether none is. What `search` finds is
    /// worthless, and must not be kept.
    pub(crate) async fn fetch_for<T>(
        &self,
        items: impl IntoIterator<Item = T>,
        mut search: impl FnMut(&T),
    ) -> bool {
        let Some(published) = &self.tablebase.published else { return true };
        let (mut open, mut is_complete) = (Vec::from_iter(items), true);
        while !open.is_empty() {
            // In the order of the items, so that a short allowance serves the first ones.
            let (mut wanted, mut seen) = (Vec::new(), BTreeSet::new());
            open.retain(|item| {
                let gaps = published.gaps_of(|| search(item));
                if gaps.guesses > 0 {
                    self.proofs.iter().filter_map(|proofs| proofs.get()).for_each(|it| it.clear());
                }
                is_complete &= !(gaps.guesses > 0 && gaps.wanted.is_empty());
                wanted.extend(gaps.wanted.iter().filter(|&&number| seen.insert(number)));
                !gaps.wanted.is_empty()
            });
            if !open.is_empty() && !published.fetch(wanted).await {
                return false;
            }
        }
        is_complete
    }

    /// For a perfect move: the value of each, within `allowance`, and then the way on from those that win soonest.
    pub(crate) async fn fetch_for_play(&self, game: &Game, allowance: Allowance) {
        let position = game.position();
        if !self.is_published() || !self.covers(position) {
            return;
        }
        self.allow(allowance);
        let verdicts = |_: &()| {
            let values = self.values(position, &|| false);
            _ = values.and_then(|values| self.under_limit(game, &|| false)?.values(&values));
        };
        if !self.fetch_for([()], verdicts).await {
            return;
        }
        let for_a_choice =
            Allowance { time: allowance.time.min(FOR_A_CHOICE.time), ..FOR_A_CHOICE };
        self.allow(for_a_choice);
        let measure = |&mv: &_| {
            _ = self.countdown(position, &|| false).and_then(|mut it| it.exactly(mv, Value::Win))
        };
        self.fetch_for(self.nearest_wins(game).unwrap_or_default(), measure).await;
        self.allow(for_a_choice);
    }

    /// By the tables' bands. None while men are in hand.
    fn nearest_wins(&self, game: &Game) -> Result<Vec<Move>> {
        let mut values = self.values(game.position(), &|| false)?;
        values.retain(|&(_, value)| {
            value == Value::Win && game.position().hand == Default::default()
        });
        let winning = Vec::from_iter(values.into_iter().map(|(mv, _)| mv));
        self.under_limit(game, &|| false)?.roughly_quickest(&winning)
    }
}
