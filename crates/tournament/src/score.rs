use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

/// A win is one, and a draw half. Only a tie-break comes to quarters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    quarters: usize,
}

impl Score {
    pub const ZERO: Score = Score::whole(0);
    pub const HALF: Score = Score { quarters: 2 };

    pub const fn whole(points: usize) -> Score {
        Score { quarters: 4 * points }
    }

    pub fn halves(self) -> usize {
        self.quarters / 2
    }

    pub fn as_decimal(self) -> f64 {
        self.quarters as f64 / 4.0
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score { quarters: self.quarters + other.quarters }
    }
}

impl Mul for Score {
    type Output = Score;

    fn mul(self, other: Score) -> Score {
        Score { quarters: self.quarters * other.quarters / 4 }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::ZERO, Add::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.quarters / 4, ["", "¼", "½", "¾"][self.quarters % 4]) {
            (0, part) if !part.is_empty() => f.write_str(part),
            (whole, part) => write!(f, "{whole}{part}"),
        }
    }
}
