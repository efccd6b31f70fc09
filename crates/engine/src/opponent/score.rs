use std::ops::{Add, Neg, Sub};

/// How good a position is for the side to move. A man is worth 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i16);

impl Score {
    pub const DRAW: Score = Score(0);
    pub const INFINITE: Score = Score(31_000);
    const WIN: i16 = 30_000;
    const SLOWEST_WIN: i16 = Self::WIN - 1_000;

    /// A win `plies` from the root of the search.
    pub fn win_in(plies: usize) -> Score {
        Score(Self::WIN - plies as i16)
    }

    pub fn is_forced(self) -> bool {
        self.0.abs() >= Self::SLOWEST_WIN
    }

    /// The winner's moves until a forced end: negative if the side to move loses.
    pub fn moves_to_end(self) -> Option<i16> {
        let moves = (Self::WIN - self.0.abs() + 1) / 2;
        self.is_forced().then_some(moves * self.0.signum())
    }

    /// The same forced end, counted from `plies` later.
    pub fn seen_later(self, plies: i16) -> Score {
        if self.is_forced() { self + plies * self.0.signum() } else { self }
    }

    /// An estimate nudged by a bias towards the move. Forced ends stay exact.
    pub fn nudged(self, bias: i16) -> Score {
        if self.is_forced() { self } else { self + bias }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Add<i16> for Score {
    type Output = Score;

    fn add(self, points: i16) -> Score {
        Score(self.0 + points)
    }
}

impl Sub<i16> for Score {
    type Output = Score;

    fn sub(self, points: i16) -> Score {
        Score(self.0 - points)
    }
}
