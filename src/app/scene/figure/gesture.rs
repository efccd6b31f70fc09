//! What the figure does besides moving men. None of it reaches over a point, but for its wavering.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::hold::{Hold, curled, easy_heading, loosely};
use super::stance::{Stance, THE_OTHERS_EYES, both};
use crate::app::scene::anatomy::Hand::{self, Left, Right};
use crate::app::scene::craft::ramp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// It hangs like a puppet, and comes to life.
    Wake,
    Greet,
    /// With its chin in its hand.
    Ponder,
    ScratchHead,
    /// Between two places on the board.
    Waver([Vec3; 2]),
    Drum,
    Start,
    RubHands,
    Shrug,
    OfferHand,
    ShakeHead,
    /// It bows, with open hands.
    Concede,
    Cheer,
    Applaud,
    ShakeHands,
}

impl Gesture {
    /// The seconds that it takes to come on, and for which it moves.
    fn timing(self) -> (f32, f32) {
        match self {
            Gesture::Wake => (0.0, 0.35),
            Gesture::Start => (0.14, 0.75),
            Gesture::Waver(_) => (0.45, 4.0),
            Gesture::ShakeHead | Gesture::Shrug | Gesture::RubHands => (0.3, 1.2),
            Gesture::Ponder | Gesture::OfferHand | Gesture::Concede => (0.45, 0.5),
            Gesture::Greet | Gesture::Drum | Gesture::ScratchHead => (0.4, 2.0),
            Gesture::Cheer | Gesture::Applaud | Gesture::ShakeHands => (0.4, 2.8),
        }
    }

    /// The stance after so many seconds of it, where the figure would otherwise be at `rest`.
    fn stance(self, rest: Stance, time: f32) -> Stance {
        let swing = |each_second: f32| (TAU * each_second * time).sin();
        let facing = Stance { gaze: THE_OTHERS_EYES, ..rest };
        let at_ease = Stance::at_rest(default(), rest.gaze);
        let open = curled([0.0, 0.02, 0.0, 0.04, 0.08], 0.65);
        let offering = |height: f32| {
            let hand = Hold::new(Right, [0.03, height, -0.2], [0.3, -0.25, 1.4], loosely(0.1));
            Stance { lean: 0.2, cock: 0.16, holds: at_ease.holds, ..facing }.holding(Right, hand)
        };
        match self {
            Gesture::Wake => Stance { lean: 0.55, tilt: 0.14, nod: 0.8, cock: 0.25, ..at_ease },
            Gesture::Greet => {
                let (wave, wrist) = (swing(2.1), [0.092 + 0.008 * swing(2.1), 0.166, -0.19]);
                let mut hand = Hold::new(Right, wrist, [0.0, -1.4, 0.0], open);
                hand.palm = Quat::from_rotation_z(0.12 + 0.42 * wave) * hand.palm;
                let stance =
                    Stance { lean: 0.14, tilt: -0.08, cock: -0.2, holds: at_ease.holds, ..facing };
                stance.holding(Right, hand)
            }
            Gesture::Ponder => {
                let tips = curled([0.5, 0.45, 0.8, 0.9, 0.95], 0.0);
                let hand = Hold::new(Left, [0.014, 0.117, -0.176], [2.3, -1.25, 0.0], tips);
                let stance = Stance { lean: 0.42, tilt: -0.05, cock: -0.2, nod: -0.12, ..at_ease };
                stance.holding(Left, hand)
            }
            Gesture::ScratchHead => {
                let tips = loosely(0.42 + 0.14 * swing(4.0));
                let hand = Hold::new(Left, [0.066, 0.178, -0.222], [1.5, -1.0, 0.0], tips);
                let stance = Stance { lean: 0.24, tilt: 0.07, cock: -0.18, ..at_ease };
                stance.holding(Left, hand)
            }
            Gesture::Waver([one, other]) => {
                // It dwells over each, and dips as if to choose it.
                let lap = (TAU * (time - 0.45) / 1.3).cos();
                let place = one.lerp(other, ramp(0.7, -0.7, lap));
                let over = place + Vec3::Y * (0.036 - 0.012 * lap * lap);
                let hand = Hold::pointing(Right, over, easy_heading(Right, place));
                Stance { gaze: place, cock: 0.14 * lap, ..at_ease }.holding(Right, hand)
            }
            Gesture::Drum => {
                // From the little finger to the first, and then a breath.
                let lifted = |finger: f32| {
                    (PI * ((2.4 * time + 0.11 * finger).fract() / 0.6).min(1.0)).sin()
                };
                let curls = [0.0, 1.0, 2.0, 3.0, 4.0].map(|finger| 0.5 - 0.85 * lifted(finger));
                let mut tips = curled(curls, 0.6);
                tips[0] = loosely(0.2)[0];
                let hand = Hold::new(Left, [0.046, 0.07, -0.22], [0.1, -0.05, 0.0], tips);
                let stance = Stance {
                    lean: 0.34,
                    tilt: 0.12,
                    cock: 0.34,
                    nod: 0.03 * swing(2.4),
                    ..at_ease
                };
                stance.holding(Left, hand)
            }
            Gesture::Start => Stance {
                rise: 0.16 * (PI * (time / 0.4).min(1.0)).sin(),
                lean: -0.24,
                nod: -0.15,
                cock: 0.0,

                holds: both(|hand, side| {
                    Hold::new(hand, [0.082, 0.15 + 0.007 * side, -0.222], [-0.3, -1.3, 0.0], open)
                }),
                ..rest
            },
            Gesture::RubHands => Stance {
                lean: 0.32,
                cock: 0.15,
                holds: both(|hand, side| {
                    let wrist = [0.009, 0.096 + 0.006 * side * swing(3.4), -0.2];
                    Hold::new(hand, wrist, [0.04, -0.85, 1.5], loosely(0.04))
                }),
                ..facing
            },
            Gesture::Shrug => Stance {
                rise: 0.07 * (PI * (time / 0.9).min(1.0)).sin(),
                lean: 0.08,
                cock: 0.3,
                holds: both(|hand, _| {
                    Hold::new(hand, [0.1, 0.115, -0.21], [-0.9, -0.2, 2.7], open)
                }),
                ..facing
            },
            Gesture::OfferHand => offering(0.112),
            Gesture::ShakeHands => offering(0.112 + 0.011 * swing(2.2) * ramp(0.4, 0.8, time)),
            Gesture::ShakeHead => {
                Stance { shake: 0.42 * swing(2.0), gaze: THE_OTHERS_EYES, ..rest }
            }
            Gesture::Concede => Stance {
                lean: 0.4,
                nod: 0.5,
                cock: 0.0,
                holds: both(|hand, _| {
                    Hold::new(hand, [0.066, 0.072, -0.225], [-0.35, 0.0, 2.8], loosely(0.16))
                }),
                ..at_ease
            },
            Gesture::Cheer => Stance {
                rise: 0.06 + 0.05 * swing(2.0),
                lean: 0.0,
                tilt: 0.1 * swing(1.0),
                holds: both(|hand, side| {
                    let wrist = [0.088, 0.2 + 0.014 * side * swing(2.0), -0.222];
                    Hold::new(hand, wrist, [1.4, -1.45, 0.0], curled([1.0; 5], 0.0))
                }),
                ..facing
            },
            Gesture::Applaud => Stance {
                lean: 0.2,
                nod: 0.12 + 0.1 * swing(1.0),
                holds: both(|hand: Hand, _| {
                    let apart = (PI * 2.8 * time).sin().abs();
                    let wrist = [0.008 + 0.018 * apart, 0.112, -0.198];
                    Hold::new(hand, wrist, [-0.3 * apart, -0.9, 1.5], loosely(0.05))
                }),
                ..facing
            },
        }
    }
}

struct Acted {
    gesture: Gesture,
    /// Negative while it waits to begin.
    elapsed: f32,
    /// How far it has taken the figure over, from 0 to 1.
    weight: f32,
    /// Whether it is kept up until it is dropped.
    is_held: bool,
    is_over: bool,
}

/// The gestures that are under way. A later one takes over from those before.
#[derive(Default)]
pub struct Acting(Vec<Acted>);

impl Acting {
    const SECONDS_TO_FADE: f32 = 0.45;

    pub fn begin(&mut self, gesture: Gesture, delay: f32) {
        let weight = f32::from(gesture == Gesture::Wake);
        self.0.push(Acted { gesture, elapsed: -delay, weight, is_held: false, is_over: false });
    }

    /// Keeps this one up, and drops any other that was held.
    pub fn hold(&mut self, gesture: Option<Gesture>) {
        let mut held = self.0.iter_mut().filter(|it| it.is_held && !it.is_over);
        let old = held.next();
        if old.as_ref().map(|it| it.gesture) != gesture {
            old.into_iter().for_each(|it| it.is_over = true);
            let new = |gesture| Acted {
                gesture,
                elapsed: 0.0,
                weight: 0.0,
                is_held: true,
                is_over: false,
            };
            self.0.extend(gesture.map(new));
        }
    }

    pub fn break_off(&mut self) {
        self.0.iter_mut().for_each(|it| it.is_over = true);
    }

    /// Says whether anything has moved.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let mut has_moved = false;
        for it in &mut self.0 {
            let (onset, length) = it.gesture.timing();
            has_moved |= it.is_over || it.elapsed < length;
            it.elapsed += seconds;
            it.is_over |= !it.is_held && it.elapsed > length;
            it.weight = match it.is_over {
                true => it.weight - seconds / Acting::SECONDS_TO_FADE,
                false if onset > 0.0 => (it.elapsed / onset).clamp(0.0, 1.0),
                false => 1.0,
            };
        }
        self.0.retain(|it| !it.is_over || it.weight > 0.0);
        has_moved
    }

    pub fn stance(&self, rest: Stance) -> Stance {
        self.0.iter().fold(rest, |stance, it| {
            let time = if it.is_held { it.elapsed.min(it.gesture.timing().1) } else { it.elapsed };
            stance.blend(it.gesture.stance(rest, time), it.weight)
        })
    }

    /// The gesture that shows most.
    #[cfg(test)]
    pub fn shown(&self) -> Option<Gesture> {
        self.0.iter().rfind(|it| it.weight > 0.5).map(|it| it.gesture)
    }
}
