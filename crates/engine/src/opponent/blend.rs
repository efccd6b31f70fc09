//! Mixing a little of a position's own estimate into what the search finds below it.
//!
//! The best of many estimates is often just the most mistaken one. This way a score rests on every
//! position of its line, and not on the last alone.

use super::Score;

const WHOLE: i32 = 64;
/// The share of what the search finds. The rest is the estimate's.
const SEARCHED: i32 = 59;
/// Beyond every estimate, and short of every forced end.
const WIDEST: i32 = 20_000;

#[derive(Clone, Copy)]
pub(super) struct Blend {
    /// With none, scores stay as they are.
    pub estimate: Option<Score>,
}

impl Blend {
    fn changing(self, score: Score) -> Option<(i32, i32)> {
        self.estimate.filter(|_| !score.is_forced()).map(|own| (own.0.into(), score.0.into()))
    }

    /// A forced end stays exact.
    pub fn of(self, searched: Score) -> Score {
        self.changing(searched).map_or(searched, |(own, searched)| {
            Score((own + ((searched - own) * SEARCHED).div_euclid(WHOLE)) as i16)
        })
    }

    /// The highest score from below that blends to no more than `bound`.
    pub fn most_for(self, bound: Score) -> Score {
        self.changing(bound).map_or(bound, |(own, bound)| {
            let most = own + ((bound - own + 1) * WHOLE - 1).div_euclid(SEARCHED);
            Score(most.clamp(-WIDEST, WIDEST) as i16)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_from_below_is_the_last_score_that_blends_within_it() {
        for (own, bound) in
            [-900, -1, 0, 37].into_iter().flat_map(|own| (-999..999).map(move |b| (own, b)))
        {
            let (blend, bound) = (Blend { estimate: Some(Score(own)) }, Score(bound));
            let most = blend.most_for(bound);
            assert!(blend.of(most) <= bound && blend.of(most + 1) > bound, "{own} {bound:?}");
            assert_eq!(blend.of(Score::win_in(9)), Score::win_in(9));
        }
    }
}
