//! Finding out which shards some searches need, so that they can be fetched together.

use std::collections::BTreeSet;

use merels_rules::{Game, Move};

use super::Allowance;
use crate::solution::{Result, Solution, Value};

/// One search must not spend what is meant for all.
const MOST_SHARDS_FOR_AN_ITEM: usize = 300;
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
        let (mut open, mut is_complete) =
            (Vec::from_iter(items.into_iter().map(|item| (item, 0))), true);
        while !open.is_empty() {
            // In the order of the items, so that a short allowance serves the first ones.
            let (mut wanted, mut seen) = (Vec::new(), BTreeSet::new());
            open.retain_mut(|(item, spent)| {
                let mut gaps = published.gaps_of(|| search(item));
                *spent += gaps.wanted.len();
                gaps.wanted.retain(|_| *spent <= MOST_SHARDS_FOR_AN_ITEM);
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
        let (position, mut spans) = (game.position(), Vec::new());
        let mut countdown = self.countdown(position, &|| false)?;
        for (mv, _) in self.values(position, &|| false)?.into_iter().filter(|it| it.1 == Value::Win)
        {
            spans.extend(countdown.at_a_glance(mv, Value::Win)?.most.map(|most| (most, mv)));
        }
        let nearest = spans.iter().map(|&(most, _)| most).min();
        Ok(spans.into_iter().filter(|&(most, _)| Some(most) == nearest).map(|(_, mv)| mv).collect())
    }
}
