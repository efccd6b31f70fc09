//! How a hand is held, and the grasps with which it touches things.

use bevy::prelude::*;

use crate::app::scene::anatomy::{FINGER_RADIUS, FINGERS, Hand};
use crate::app::scene::craft::{DIE_HALF, ramp};
use crate::app::scene::layout::COUNTER_THICKNESS;

/// Where the thumb and two fingers lie round a man, as angles from straight ahead towards the body.
const PINCH: [f32; 3] = [2.3, -0.35, -1.05];
/// The same for all five round the dice. They point between the men who may stand nearest.
const SCOOP: [f32; 5] = [2.36, 0.72, -0.5, -0.95, -2.2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub wrist: Vec3,
    /// The fingers point along its z, and the back of the hand faces its y.
    pub palm: Quat,
    /// As [`FINGERS`] are given.
    pub tips: [Vec3; 5],
}

/// Each finger from 0, straight, to 1, in a fist. They fan out by `spread`.
pub fn curled(curls: [f32; 5], spread: f32) -> [Vec3; 5] {
    std::array::from_fn(|finger| {
        let ((knuckle, length), curl) = (FINGERS[finger], curls[finger]);
        if finger == 0 {
            let open = Vec3::new(0.032 + 0.01 * spread, -0.007, 0.04 - 0.01 * spread);
            return open.lerp(Vec3::new(0.013, -0.017, 0.036), curl);
        }
        let bent = |angle: f32| Vec3::new(0.0, -angle.sin(), angle.cos());
        let fan = Quat::from_rotation_y(spread * 28.0 * knuckle.x);
        knuckle + fan * (bent(1.4 * curl) + bent(3.0 * curl)) * length
    })
}

pub fn loosely(curl: f32) -> [Vec3; 5] {
    curled([curl, 0.8 * curl, curl, 1.1 * curl, 1.25 * curl], 0.25)
}

impl Hold {
    /// `wrist` is the left one's place. The fingers turn towards the body by the first angle and dip
    /// by the second, and the thumb rises by the third.
    pub fn new(hand: Hand, wrist: [f32; 3], [turn, dip, roll]: [f32; 3], tips: [Vec3; 5]) -> Hold {
        let inwards = -hand.outwards();
        let palm = Quat::from_euler(EulerRot::YXZ, inwards * turn, dip, inwards * roll);
        Hold { wrist: hand.on_its_side(wrist.into()), palm, tips }
    }

    pub fn blend(self, other: Hold, share: f32) -> Hold {
        Hold {
            wrist: self.wrist.lerp(other.wrist, share),
            palm: self.palm.slerp(other.palm, share),
            tips: std::array::from_fn(|finger| self.tips[finger].lerp(other.tips[finger], share)),
        }
    }

    /// On the way to another, with the wrist at `cruise` in between. It rises before it sets off,
    /// and has all but arrived before it comes down.
    pub fn towards(self, goal: Hold, cruise: f32, share: f32) -> Hold {
        let wrist = self.wrist.lerp(goal.wrist, across(share));
        let height =
            self.wrist.y.lerp(cruise, risen(share)).lerp(goal.wrist.y, ramp(0.58, 1.0, share));
        Hold { wrist: wrist.with_y(height), ..self.blend(goal, ramp(0.14, 0.62, share)) }
    }

    fn with_tip_at(mut self, hand: Hand, finger: usize, place: Vec3) -> Hold {
        self.tips[finger] = hand.in_its_palm(self.palm.inverse() * (place - self.wrist));
        self
    }

    /// Over a thing, with the thumb and the first fingers at `places`.
    fn round(hand: Hand, foot: Vec3, heading: f32, places: impl Iterator<Item = Vec3>) -> Hold {
        let ahead = Quat::from_rotation_y(heading);
        let hold = Hold {
            wrist: foot + ahead * hand.in_its_palm(Vec3::new(-0.007, 0.042, -0.029)),
            palm: ahead * Quat::from_rotation_x(0.3),
            tips: curled([0.0, 0.0, 0.0, 0.06, -0.06], 0.2),
        };
        places.enumerate().fold(hold, |hold, (finger, at)| hold.with_tip_at(hand, finger, at))
    }

    /// A man between the thumb and two fingers, each as far out as `rim` says.
    pub fn pinching(hand: Hand, foot: Vec3, heading: f32, rim: impl Fn(Vec3) -> f32) -> Hold {
        let tip = |way: Vec3| foot + way * (rim(way) + FINGER_RADIUS) + Vec3::Y * 0.0046;
        Hold::round(hand, foot, heading, pinch_ways(hand, heading).into_iter().map(tip))
    }

    /// The dice in a cage of fingers, whose tips are `radius` from their middle.
    pub fn scooping(hand: Hand, foot: Vec3, radius: f32) -> Hold {
        let tip = |angle: f32| foot + way(hand, 0.0, angle) * radius + Vec3::Y * 1.2 * DIE_HALF;
        Hold::round(hand, foot + Vec3::Z * 0.002, 0.0, SCOOP.into_iter().map(tip))
    }

    /// The forefinger on top of a man, or of where one would be.
    pub fn pointing(hand: Hand, foot: Vec3, heading: f32) -> Hold {
        let tips = curled([0.9, 0.16, 0.95, 1.0, 1.0], 0.0);
        let palm = Quat::from_euler(EulerRot::YXZ, heading, 0.6, 0.0);
        let tip = foot + Vec3::Y * (COUNTER_THICKNESS + FINGER_RADIUS);
        Hold { wrist: tip - palm * hand.in_its_palm(tips[1]), palm, tips }
    }
}

fn way(hand: Hand, heading: f32, inwards: f32) -> Vec3 {
    Quat::from_rotation_y(heading - hand.outwards() * inwards) * Vec3::Z
}

/// From a man's middle to each finger that holds him.
pub fn pinch_ways(hand: Hand, heading: f32) -> [Vec3; 3] {
    PINCH.map(|angle| way(hand, heading, angle))
}

/// The way that a hand points of itself when it is at a place.
pub fn easy_heading(hand: Hand, place: Vec3) -> f32 {
    (place.x - 0.06 * hand.outwards()).atan2(place.z + 0.33)
}

/// How much of the way along the table is done, after this share of the time.
pub fn across(share: f32) -> f32 {
    SmootherStepCurve.sample_clamped((share - 0.02) / 0.84)
}

/// The same for the way up.
pub fn risen(share: f32) -> f32 {
    ramp(0.0, 0.3, share)
}
