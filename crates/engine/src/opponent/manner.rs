//! How an opponent likes to play, whatever its level.

use std::fmt;
use std::str::FromStr;

use merels_rules::{Move, Position, Rules, Side};

use super::evaluation::threats;

/// The most by which one move is liked better than another.
pub(super) const WIDEST_LIKING: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    #[default]
    Plain,
    /// Grabs mills, and trades men.
    Miller,
    /// Hems the other side in.
    Blocker,
    /// Builds double threats and swinging mills.
    Trapper,
}

impl Manner {
    pub const ALL: [Manner; 4] = [Manner::Plain, Manner::Miller, Manner::Blocker, Manner::Trapper];

    pub fn name(self) -> &'static str {
        ["plain", "miller", "blocker", "trapper"][self as usize]
    }

    /// A factor on how often it notices a threatened mill. One who is busy with its own plans
    /// overlooks some, which also keeps it to the strength of its level.
    pub(super) fn vigilance(self, position: &Position) -> f64 {
        match self {
            // It saves its mistakes for later, or else the other side would grab as many mills.
            Manner::Miller if position.hand[position.turn] > 0 => 1.25,
            Manner::Plain => 1.0,
            Manner::Miller => 0.1,
            Manner::Blocker => 0.9,
            Manner::Trapper => 0.3,
        }
    }

    /// How much it likes a move, from 0 to [`WIDEST_LIKING`].
    pub(super) fn liking(self, before: &Position, rules: &Rules, mv: Move) -> f32 {
        let (us, after) = (before.turn, &before.after(rules, mv));
        let gained = |count: fn(&Position, &Rules, Side) -> u8, side: Side| {
            f32::from(count(after, rules, side)) - f32::from(count(before, rules, side))
        };
        let liking = match self {
            Manner::Miller if mv.from.is_none() => 1.7 * gained(threat_count, us),
            Manner::Plain | Manner::Miller => 0.0,
            Manner::Blocker => 2.5 - 0.7 * gained(Position::slides, !us),
            Manner::Trapper => {
                let threatened = threat_count(after, rules, us);
                let forks = f32::from(fork_points(after, rules, us).min(2));
                let swings = f32::from(swinging_men(after, rules, us).min(1));
                if threatened > 1 { 3.0 } else { 0.4 * forks + 0.6 * swings }
            }
        };
        liking.clamp(0.0, WIDEST_LIKING)
    }
}

fn threat_count(position: &Position, rules: &Rules, side: Side) -> u8 {
    threats(position, rules, side).len()
}

/// The points on which one more man from the hand would threaten two mills.
fn fork_points(position: &Position, rules: &Rules, side: Side) -> u8 {
    let (men, empty) = (position.men[side], position.empty(rules));
    let forks = |&point: &_| (rules.board().gaps(men | point) & (empty - point)).has_several();
    if position.hand[side] < 2 { 0 } else { empty.iter().filter(forks).count() as u8 }
}

/// The men who can leave one mill and close another in the same move.
fn swinging_men(position: &Position, rules: &Rules, side: Side) -> u8 {
    let (board, men) = (rules.board(), position.men[side]);
    let swings =
        |&man: &_| board.gaps(men - man).overlaps(board.neighbours(man) & position.empty(rules));
    board.men_in_mills(men).iter().filter(swings).count() as u8
}

impl fmt::Display for Manner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Manner {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Manner, Self::Err> {
        let manner =
            Manner::ALL.into_iter().find(|manner| manner.name().eq_ignore_ascii_case(text));
        manner.ok_or("a style is `plain`, `miller`, `blocker` or `trapper`")
    }
}
