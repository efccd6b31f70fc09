//! A match's results, and how far its score can be trusted.

use std::fmt;
use std::ops::RangeInclusive;

use crate::solution::Value;

/// So many lost pairs, and as many won, are added to the real ones. As in Agresti and Coull's interval,
/// they stand for the results that a short or lopsided match has not happened to show.
const IMAGINED_PAIRS: f64 = 2.0;

/// The first player's results, in the order of play.
#[derive(Default)]
pub(super) struct Tally(pub Vec<Value>);

/// Student's t for 95%, to within 2% from four degrees of freedom up.
fn student(freedom: f64) -> f64 {
    1.96 + 2.4 / freedom + 3.0 / freedom.powi(2)
}

fn score_of(games: &[Value]) -> f64 {
    games.iter().map(|&result| f64::from(result as u8) / 2.0).sum::<f64>() / games.len() as f64
}

impl Tally {
    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        score_of(&self.0)
    }

    /// The two games of a pair share their opening and dice, so a pair is one sample.
    pub fn interval(&self) -> RangeInclusive<f64> {
        let real = self.0.chunks(2).map(|pair| (score_of(pair), pair.len() as f64 / 2.0));
        let samples = real.chain([(0.0, IMAGINED_PAIRS), (1.0, IMAGINED_PAIRS)]);
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            samples.clone().map(|(score, weight)| weight * term(score)).sum()
        };
        let count = sum(&|_| 1.0);
        let mean = sum(&|score| score) / count;
        let variance = sum(&|score| (score - mean).powi(2)) / (count - 1.0);
        let margin = student(count - 1.0) * (variance / count).sqrt();
        (mean - margin).max(0.0)..=(mean + margin).min(1.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |result| self.0.iter().filter(|&&other| other == result).count();
        write!(f, "+{} ={} -{}", count(Value::Win), count(Value::Draw), count(Value::Loss))
    }
}

#[cfg(test)]
mod tests {
    use merels_rules::testing::rng;
    use rand::prelude::*;

    use super::*;

    #[test]
    fn the_interval_holds_the_true_score_for_few_games_lopsided_scores_and_twin_games() {
        let mut rng = rng(0);
        let chances = [(0.5, 0.0), (0.75, 0.1), (0.9, 0.0), (0.98, 0.0), (0.1, 0.9), (0.02, 0.2)];
        for (win, draw) in chances {
            for (pairs, are_twins) in
                [1, 2, 5, 10, 50].into_iter().flat_map(|n| [(n, false), (n, true)])
            {
                let mut game = || match rng.random::<f64>() {
                    luck if luck < win => Value::Win,
                    luck if luck < win + draw => Value::Draw,
                    _ => Value::Loss,
                };
                let mut pair = || if are_twins { [game(); 2] } else { [game(), game()] };
                let held = (0..2000).filter(|_| {
                    let tally = Tally((0..pairs).flat_map(|_| pair()).collect());
                    assert!(tally.interval().contains(&tally.score()));
                    tally.interval().contains(&(win + draw / 2.0))
                });
                // 95%, less what 2,000 trials can be out by.
                let held = held.count();
                assert!(held >= 1870, "{held} for {win} {draw} {pairs} {are_twins}");
            }
        }
    }

    #[test]
    fn pairs_that_the_opening_decides_leave_less_doubt() {
        let width = |games: [Value; 4]| {
            let (low, high) = Tally(games.repeat(50)).interval().into_inner();
            (1000.0 * (high - low)).round()
        };
        let (win, loss) = (Value::Win, Value::Loss);
        assert_eq!([width([win, loss, win, loss]), width([win, win, loss, loss])], [38.0, 195.0]);
    }
}
