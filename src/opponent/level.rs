use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::prelude::*;

use super::Limits;
use crate::rules::{Move, Position, Side};

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Style {
    depth: u8,
    nodes: u64,
    /// A move that is worse by this much is chosen about a third as often.
    whim: f32,
}

const fn style(depth: u8, nodes: u64, whim: f32) -> Style {
    Style { depth, nodes, whim }
}

const STYLES: [Style; 10] = [
    style(1, 10_000, 400.0),
    style(1, 10_000, 170.0),
    style(1, 10_000, 112.0),
    style(1, 10_000, 65.0),
    style(2, 10_000, 88.0),
    style(3, 10_000, 92.0),
    style(3, 20_000, 42.0),
    style(4, 40_000, 22.0),
    style(6, 200_000, 8.0),
    style(u8::MAX, u64::MAX, 0.7),
];

/// The range of a liking, in whims.
const WIDEST_LIKING: f32 = 6.0;
/// Among first placements, which are all sound, even the top level picks freely.
const OPENING_WHIM: f32 = 5.0;
const TOP_LEVEL_TIME: Duration = Duration::from_millis(1500);

impl Level {
    /// The weakest level, for a child who has just learnt the rules.
    pub const MIN: Level = Level(1);
    /// The strongest level.
    pub const MAX: Level = Level(10);

    /// `None` outside 1 to 10.
    pub fn new(number: u8) -> Option<Level> {
        (Self::MIN.0..=Self::MAX.0).contains(&number).then_some(Level(number))
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0) - 1]
    }

    /// The level that plays this position. With the game all but won, a middling level concentrates
    /// and finishes it instead of wandering.
    pub(super) fn in_position(self, position: &Position) -> Level {
        let is_far_ahead =
            position.strength(position.turn) >= position.strength(!position.turn) + 3;
        if is_far_ahead && self >= Level(4) { self.max(Level(9)) } else { self }
    }

    /// What this level adds to the score of a move, so that it errs and varies as a person does.
    pub(super) fn liking(self, position: &Position, mv: Move, rng: &mut impl Rng) -> i16 {
        let whim = self.style().whim;
        let spread = match (position.men[Side::Light] | position.men[Side::Dark]).len() {
            ..4 => whim.max(OPENING_WHIM),
            _ => whim,
        };
        // Gumbel noise makes a move's chance fall off with its loss, however many moves there are.
        let noise = (1.5 - (-rng.random::<f32>().ln()).ln()).clamp(0.0, WIDEST_LIKING);
        // A capture gains more than any whim can, so that no mill is passed up on a whim.
        let appetite = WIDEST_LIKING * whim * f32::from(mv.taken.len());
        (noise * spread + appetite).round() as i16
    }

    /// `limits`, cut down to what this level may search.
    pub(super) fn restrain(self, limits: Limits) -> Limits {
        let Style { depth, nodes, .. } = *self.style();
        Limits { depth: limits.depth.min(depth), nodes: limits.nodes.min(nodes), ..limits }
    }

    /// The limits for a move when nobody names any.
    pub(crate) fn usual_limits(self) -> Limits {
        if self == Level::MAX { Limits::move_time(TOP_LEVEL_TIME) } else { Limits::NONE }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a user may ask of the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Level(Level),
    Perfect,
}

impl Strength {
    /// The level that searches for it, or stands in where the solution fails.
    pub fn level(self) -> Level {
        match self {
            Strength::Level(level) => level,
            Strength::Perfect => Level::MAX,
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strength::Level(level) => level.fmt(f),
            Strength::Perfect => f.write_str("perfect"),
        }
    }
}

impl FromStr for Strength {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Strength, Self::Err> {
        if text.eq_ignore_ascii_case("perfect") {
            return Ok(Strength::Perfect);
        }
        let level = text.parse().ok().and_then(Level::new);
        level.map(Strength::Level).ok_or("a level is a number from 1 to 10, or `perfect`")
    }
}
