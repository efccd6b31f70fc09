//! How the figure holds itself, and how each manner rests and moves.

use bevy::prelude::*;
use merels_engine::opponent::Manner;

use super::hold::{Hold, curled, loosely};
use crate::app::scene::anatomy::Hand;
use crate::app::scene::craft::ramp;

/// Where it takes the eyes across the table to be.
pub const THE_OTHERS_EYES: Vec3 = Vec3::new(0.0, 0.33, 0.45);

pub const ELBOWS_BACK: Vec3 = Vec3::new(0.3, -0.3, -0.9);

/// Angles are in radians.
#[derive(Clone, Copy)]
pub struct Stance {
    /// From 0 on its heels to 1 on its knees.
    pub rise: f32,
    pub lean: f32,
    pub tilt: f32,
    pub gaze: Vec3,
    /// What the head does besides looking: down, round and to one side.
    pub nod: f32,
    pub shake: f32,
    pub cock: f32,
    /// The way that the left elbow points while its hand is in the lap.
    pub elbows: Vec3,
    pub holds: [Hold; 2],
}

/// `hold` is also given -1 or 1, with which to make the two sides differ a little.
pub fn both(hold: impl Fn(Hand, f32) -> Hold) -> [Hold; 2] {
    Hand::BOTH.map(|hand| hold(hand, hand.outwards()))
}

impl Stance {
    pub fn at_rest(manner: Manner, gaze: Vec3) -> Stance {
        let plain = Stance {
            rise: 0.0,
            lean: 0.26,
            tilt: 0.03,
            gaze,
            nod: 0.0,
            shake: 0.0,
            cock: -0.07,
            elbows: ELBOWS_BACK,
            holds: both(|hand, side| {
                let wrist = [0.056, 0.062 + 0.003 * side, -0.214 - 0.005 * side];
                Hold::new(hand, wrist, [0.62 + 0.1 * side, 0.2, 0.15], loosely(0.32))
            }),
        };
        match manner {
            Manner::Plain => plain,
            // Hunched over its fists, with its elbows out.
            Manner::Miller => Stance {
                lean: 0.44,
                tilt: 0.0,
                cock: 0.0,
                nod: -0.08,
                elbows: Vec3::new(0.62, 0.0, -0.8),
                holds: both(|hand, _| {
                    Hold::new(hand, [0.056, 0.066, -0.208], [0.6, 0.3, 0.0], curled([1.0; 5], 0.0))
                }),
                ..plain
            },
            // Upright, with its arms folded.
            Manner::Blocker => Stance {
                lean: 0.06,
                tilt: 0.0,
                cock: 0.0,
                nod: -0.1,
                holds: both(|hand, side| {
                    let wrist = [-0.012, 0.1 + 0.008 * side, -0.206 - 0.008 * side];
                    Hold::new(
                        hand,
                        wrist,
                        [1.8, -0.1, 1.2],
                        curled([1.0, 0.4, 0.42, 0.45, 0.5], 0.0),
                    )
                }),
                ..plain
            },
            // Its fingertips together, and its head on one side.
            Manner::Trapper => Stance {
                lean: 0.24,
                tilt: -0.07,
                cock: 0.24,
                holds: both(|hand, _| {
                    let tips = curled([0.2, 0.1, 0.13, 0.1, 0.02], 0.9);
                    Hold::new(hand, [0.035, 0.092, -0.19], [1.2, -1.16, 0.36], tips)
                }),
                ..plain
            },
        }
    }

    /// The head leads, the trunk follows, and the hands come last, one a little after the other.
    pub fn blend(self, other: Stance, share: f32) -> Stance {
        let (head, trunk) = (ramp(0.0, 0.7, share), ramp(0.0, 0.9, share));
        let hands = [ramp(0.0, 0.92, share), ramp(0.1, 1.0, share)];
        Stance {
            rise: self.rise.lerp(other.rise, trunk),
            lean: self.lean.lerp(other.lean, trunk),
            tilt: self.tilt.lerp(other.tilt, trunk),
            gaze: self.gaze.lerp(other.gaze, head),
            nod: self.nod.lerp(other.nod, head),
            shake: self.shake.lerp(other.shake, head),
            cock: self.cock.lerp(other.cock, head),
            elbows: self.elbows.lerp(other.elbows, hands[0]),
            holds: [0, 1].map(|hand| self.holds[hand].blend(other.holds[hand], hands[hand])),
        }
    }

    pub fn holding(mut self, hand: Hand, hold: Hold) -> Stance {
        self.holds[hand as usize] = hold;
        self
    }
}

/// How it moves a man.
#[derive(Clone, Copy)]
pub struct Temper {
    /// A factor on its speed.
    pub pace: f32,
    /// How much higher than need be it lifts him.
    pub arc: f32,
    /// How far it swings him aside, for each metre of the way.
    pub swerve: f32,
    /// Whether he comes down at full speed.
    pub slams: bool,
}

impl Temper {
    pub fn of(manner: Manner) -> Temper {
        let plain = Temper { pace: 1.06, arc: 0.014, swerve: 0.03, slams: false };
        match manner {
            Manner::Plain => plain,
            Manner::Miller => Temper { pace: 1.22, arc: 0.045, slams: true, ..plain },
            Manner::Blocker => Temper { pace: 1.0, arc: 0.002, swerve: 0.0, ..plain },
            Manner::Trapper => Temper { swerve: 0.26, ..plain },
        }
    }
}
