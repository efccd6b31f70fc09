use std::fmt;
use std::str::FromStr;
use std::time::Duration;

// The standard library's differ between platforms in their last bit, and a seed must not.
use libm::{logf, pow, powf};
use merels_rules::{Game, Move, PointSet, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::evaluation::threats;
use super::manner::WIDEST_LIKING;
use super::{Insight, Limits, Manner};

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// How one move is chosen.
#[derive(Clone, Copy)]
pub(super) struct MovePlan {
    depth: u8,
    nodes: u64,
    /// A move that is worse by this much is chosen about a third as often.
    noise: f32,
    /// The points where the other side threatens a mill, if it has noticed them.
    blocks: PointSet,
    pub insight: Insight,
    manner: Manner,
}

/// A level below the top takes a short look at most moves, and now and then a deep one.
struct LevelSettings {
    depth: u8,
    noise: f32,
    /// The share of its moves that get the deep look.
    deep_share: f64,
    /// The share of its short looks that notice a threatened mill.
    vigilance: f64,
}

const fn settings(depth: u8, noise: f32, deep_share: f64, vigilance: f64) -> LevelSettings {
    LevelSettings { depth, noise, deep_share, vigilance }
}

const SETTINGS: [LevelSettings; 9] = [
    settings(1, 370.0, 0.0, 0.0),
    settings(1, 150.0, 0.0, 0.0),
    settings(1, 72.0, 0.0, 0.0),
    settings(1, 90.0, 0.0, 0.8),
    settings(3, 130.0, 0.0, 0.8),
    settings(3, 70.0, 0.08, 0.8),
    settings(3, 50.0, 0.42, 0.8),
    settings(3, 50.0, 0.79, 0.0),
    settings(3, 50.0, 0.95, 0.0),
];

const NODES_OF_A_SHORT_LOOK: u64 = 10_000;
const DEEP_LOOK: MovePlan =
    MovePlan { depth: 12, nodes: 30_000, noise: 3.0, insight: Insight::SmallNetwork, ..TOP };
const TOP: MovePlan = MovePlan {
    depth: u8::MAX,
    nodes: u64::MAX,
    noise: 0.7,
    blocks: PointSet::EMPTY,
    insight: Insight::LargeNetwork,
    manner: Manner::Plain,
};
/// People have good and bad days. A game's noise is up to this many times the level's, or as much
/// less, and its share of deep looks falls or rises with that.
const WIDEST_FORM: f32 = 1.8;
/// The range of a bias, in units of noise.
const WIDEST_BIAS: f32 = 6.0;
/// What a block gains once the threat is noticed, in units of noise.
const BLOCK_BIAS: f32 = 5.0;
/// A deep look has so little noise that a manner would not show in units of it.
const LEAST_LIKING_UNIT: f32 = 12.0;
/// Among first placements, which are all sound, even the top level picks freely.
const OPENING_NOISE: f32 = 5.0;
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

    pub fn number(self) -> u8 {
        self.0
    }

    /// `seed` is the same throughout a game.
    pub(super) fn plan(self, game: &Game, seed: u64, manner: Manner) -> MovePlan {
        let Some(&LevelSettings { depth, noise, deep_share, vigilance }) =
            SETTINGS.get(usize::from(self.0) - 1)
        else {
            return TOP;
        };
        let form =
            powf(WIDEST_FORM, Xoshiro256PlusPlus::seed_from_u64(seed).random_range(-1.0..1.0));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed.rotate_left(20) ^ game.ply() as u64);
        let is_alert = rng.random_bool(pow(deep_share, f64::from(form * form)));
        let is_vigilant = rng.random_bool((vigilance * manner.vigilance(game.position())).min(1.0));
        // With the game all but won, a middling level concentrates and finishes it instead of wandering.
        let (position, mover) = (game.position(), game.position().turn);
        let is_finishing = self >= Level(4)
            && position.hand[mover] == 0
            && position.strength(mover) >= position.strength(!mover) + 3;
        match is_alert || is_finishing {
            true => MovePlan { manner, ..DEEP_LOOK },
            false => MovePlan {
                depth,
                nodes: NODES_OF_A_SHORT_LOOK,
                noise: noise * form,
                blocks: if is_vigilant {
                    threats(position, game.rules(), !mover)
                } else {
                    PointSet::EMPTY
                },
                insight: Insight::Heuristic,
                manner,
            },
        }
    }

    /// The limits for a move when nobody names any.
    pub(crate) fn usual_limits(self) -> Limits {
        if self == Level::MAX { Limits::move_time(TOP_LEVEL_TIME) } else { Limits::NONE }
    }
}

impl MovePlan {
    /// What it adds to the score of a move, so that it errs and varies as a person does.
    pub(super) fn bias(self, game: &Game, mv: Move, rng: &mut impl Rng) -> i16 {
        let (noise, position) = (self.noise, game.position());
        let spread = match (position.men[Side::Light] | position.men[Side::Dark]).len() {
            ..4 => noise.max(OPENING_NOISE),
            _ => noise,
        };
        // Gumbel noise makes a move's chance fall off with its loss, however many moves there are.
        let gumbel = (1.5 - logf(-logf(rng.random()))).clamp(0.0, WIDEST_BIAS);
        let block_bias = if self.blocks.is_empty() { 0.0 } else { BLOCK_BIAS };
        let block_bonus = if mv.to.overlaps(self.blocks) { block_bias * noise } else { 0.0 };
        // A capture gains more than any noise or block can, so that no mill is passed up by chance.
        let capture_bonus = (WIDEST_BIAS + block_bias) * noise * f32::from(mv.taken.len());
        (gumbel * spread + capture_bonus + block_bonus + self.liking(game, mv)).round() as i16
    }

    /// What its manner adds. Here too a capture gains more than anything else can.
    fn liking(self, game: &Game, mv: Move) -> f32 {
        if self.manner == Manner::Plain {
            return 0.0;
        }
        let captures = WIDEST_LIKING * f32::from(mv.taken.len());
        let liking = self.manner.liking(game.position(), game.rules(), mv);
        (liking + captures) * self.noise.max(LEAST_LIKING_UNIT)
    }

    /// `limits`, cut down to what it may search.
    pub(super) fn restrict(self, limits: Limits) -> Limits {
        let MovePlan { depth, nodes, .. } = self;
        Limits { depth: limits.depth.min(depth), nodes: limits.nodes.min(nodes), ..limits }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a user may ask of the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    Perfect,
}

impl Strength {
    pub fn may_have_a_manner(self) -> bool {
        self.level() < Level::MAX
    }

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
