//! A problem that comes back, at growing intervals, until it is learnt.

use jiff::ToSpan;
use jiff::civil::Date;
use merels_rules::PlayerId;
use serde::{Deserialize, Serialize};

use super::Problem;
use merels_rules::as_text;

/// The days to wait after so many right answers in a row. One more, and it is learnt.
const INTERVALS: [u8; 4] = [1, 1, 3, 7];
/// All turns and mirrors but the one that changes nothing.
const DISGUISES: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub player: PlayerId,
    #[serde(with = "as_text")]
    pub due: Date,
    /// How often it has been answered.
    pub asked: u16,
    /// Tells the game in which it was last made from others.
    game: u32,
    /// Right answers in a row.
    run: u8,
    pub problem: Problem,
}

impl Card {
    pub fn new(player: PlayerId, problem: Problem, game: u32, today: Date) -> Card {
        Card { player, due: today, asked: 0, game, run: 0, problem }
    }

    pub fn is_learnt(&self) -> bool {
        usize::from(self.run) >= INTERVALS.len()
    }

    pub fn is_due(&self, today: Date) -> bool {
        !self.is_learnt() && self.due <= today
    }

    /// Turned or mirrored anew each time, so that the answer cannot be known by its place.
    pub fn question(&self) -> Problem {
        self.problem.image(1 + (2 + 3 * usize::from(self.asked)) % DISGUISES)
    }

    /// Only the first answer of a day on which it is due counts.
    pub fn answer(&mut self, is_right: bool, today: Date) {
        if self.is_due(today) {
            self.asked = self.asked.saturating_add(1);
            self.run = if is_right { self.run + 1 } else { 0 };
            let wait = INTERVALS.get(usize::from(self.run)).copied().unwrap_or(0);
            self.due = today.saturating_add(i64::from(wait).days());
        }
    }

    /// The same mistake has been found again. That counts only if it is in another game.
    pub fn relapse(&mut self, game: u32, today: Date) {
        if std::mem::replace(&mut self.game, game) != game {
            (self.run, self.due) = (0, self.due.min(today));
        }
    }
}
