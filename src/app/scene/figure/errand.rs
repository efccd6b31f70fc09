//! One piece of handiwork: the hand goes out, closes, moves its load, and lets go.
//!
//! The load's place decides the hand's in every frame, so the two never part.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::hold::{Hold, across, easy_heading, pinch_ways, risen};
use super::stance::Temper;
use crate::app::scene::anatomy::{FINGER_RADIUS, Hand};
use crate::app::scene::craft::{DIE_HALF, Rim, ramp};
use crate::app::scene::layout::{COUNTER_RADIUS, COUNTER_THICKNESS};

/// What is carried this high clears every stack.
const CLEAR: f32 = 0.029;
/// How far the fingers stand off a man before they close, and while they are still on their way.
const GAPS: [f32; 2] = [0.0011, 0.007];
/// The radius of the cage of fingers round the dice, open and shut.
const CAGE: [f32; 2] = [0.031, 0.023];
/// How far from their middle the dice lie in it.
const GATHERED: f32 = 0.0108;
const THROWN_FROM: Vec3 = Vec3::new(-0.012, 0.062, -0.06);
/// A man is not carried behind this, where the other hand rests.
const BEFORE_ITS_LAP: f32 = -0.1;
const SECONDS_TO_WITHDRAW: f32 = 0.36;

#[derive(Clone, Copy)]
pub enum Grasp {
    /// A man is carried, this much higher than usual.
    Pinch(Rim, f32),
    /// A man is slid.
    Fingertip,
    /// The dice are gathered and shaken.
    Scoop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Reaching,
    Closing,
    Moving,
    Opening,
    Done,
}

pub struct Errand {
    pub hand: Hand,
    pub grasp: Grasp,
    temper: Temper,
    start: Hold,
    /// Of the load's foot.
    from: Transform,
    to: Transform,
    headings: [f32; 2],
    elapsed: f32,
}

/// The heading nearest to the easy one at which the fingers find room beside the `others`.
fn roomy_heading(hand: Hand, foot: Vec3, others: &[Vec3]) -> f32 {
    let in_the_way = others.iter().filter(|other| {
        other.y + COUNTER_THICKNESS > foot.y + 0.001
            && other.xz().distance(foot.xz()) > COUNTER_RADIUS
    });
    let room = |heading: f32| {
        let tips =
            pinch_ways(hand, heading).map(|way| foot + way * (COUNTER_RADIUS + FINGER_RADIUS));
        let gaps =
            in_the_way.clone().flat_map(|other| tips.map(|tip| tip.xz().distance(other.xz())));
        gaps.fold(2.0 * COUNTER_RADIUS, f32::min)
    };
    let (easy, turns) = (easy_heading(hand, foot), (-6..=6).map(|step| 0.13 * step as f32));
    let merit = |turn: &f32| room(easy + turn) - 0.002 * turn.abs();
    easy + turns.max_by(|one, other| merit(one).total_cmp(&merit(other))).unwrap_or(0.0)
}

impl Errand {
    /// `others` are the feet of all men.
    pub fn new(
        (hand, start): (Hand, Hold),
        (grasp, temper): (Grasp, Temper),
        [from, to]: [Transform; 2],
        others: &[Vec3],
    ) -> Errand {
        let to = if matches!(grasp, Grasp::Scoop) {
            Transform::from_translation(THROWN_FROM)
        } else {
            to
        };
        let headings = [from, to].map(|end| match grasp {
            Grasp::Pinch(..) => roomy_heading(hand, end.translation, others),
            Grasp::Fingertip | Grasp::Scoop => easy_heading(hand, end.translation),
        });
        Errand { hand, grasp, temper, start, from, to, headings, elapsed: 0.0 }
    }

    /// The phase, and how much of it is done.
    pub fn phase(&self) -> (Phase, f32) {
        let out = self.start.wrist.distance(self.from.translation);
        let way = self.from.translation.distance(self.to.translation);
        let (closing, moving) = match self.grasp {
            Grasp::Pinch(_, extra) => (0.05, 0.36 + 0.5 * way + 2.0 * extra),
            Grasp::Fingertip => (0.05, 0.3 + 0.8 * way),
            Grasp::Scoop => (0.12, 0.7),
        };
        let mut left = self.elapsed;
        for (phase, seconds) in [
            (Phase::Reaching, 0.3 + 0.55 * out),
            (Phase::Closing, closing),
            (Phase::Moving, moving),
            (Phase::Opening, 0.05),
        ] {
            if left < seconds {
                return (phase, left / seconds);
            }
            left -= seconds;
        }
        (Phase::Done, 1.0)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.elapsed += seconds * self.temper.pace;
    }

    fn moved(&self) -> f32 {
        match self.phase() {
            (Phase::Reaching | Phase::Closing, _) => 0.0,
            (Phase::Moving, share) => share,
            (Phase::Opening | Phase::Done, _) => 1.0,
        }
    }

    /// From 1, just clear of the load, to 0, closed on it.
    fn openness(&self) -> f32 {
        match self.phase() {
            (Phase::Reaching | Phase::Done, _) => 1.0,
            (Phase::Closing, share) => ramp(1.0, 0.0, share),
            (Phase::Moving, _) => 0.0,
            (Phase::Opening, share) => share,
        }
    }

    /// Where the figure looks: at the load, and then ahead to where it is going.
    pub fn focus(&self) -> Vec3 {
        if self.phase().0 == Phase::Reaching { self.from.translation } else { self.to.translation }
    }

    pub fn load(&self) -> Transform {
        let (share, from, to) = (self.moved(), self.from.translation, self.to.translation);
        let translation = match self.grasp {
            Grasp::Fingertip => from.lerp(to, ramp(0.0, 1.0, share)),
            Grasp::Scoop => {
                let rattle = 0.011 * (TAU * 3.5 * share).sin() * ramp(0.3, 0.5, share);
                let height = from.y.lerp(to.y, risen(share)) + rattle;
                from.lerp(to, ramp(0.15, 0.6, share)).with_y(height)
            }
            Grasp::Pinch(_, extra) => {
                let Temper { arc, swerve, slams, .. } = self.temper;
                let cruise = CLEAR + (arc + extra) * (PI * share).sin();
                let fallen = match slams {
                    true => ((share - 0.66) / 0.34).max(0.0).powi(2),
                    false => ramp(0.58, 1.0, share),
                };
                // A man who leaves a stack must be clear of the next one before he sets off.
                let along = across((share - 0.06) / 0.94);
                let (middle, swerve) = (from.midpoint(to), Vec3::Y.cross(to - from) * swerve);
                let round_its_lap =
                    (BEFORE_ITS_LAP - middle.z).min(0.06) * ramp(0.14, 0.1, middle.x.abs());
                let aside = swerve.with_z(swerve.z.max(round_its_lap)) * (PI * along).sin();
                let height = from.y.lerp(cruise, risen(share)).lerp(to.y, fallen);
                (from.lerp(to, along) + aside).with_y(height)
            }
        };
        let rotation = self.from.rotation.slerp(self.to.rotation, across(share));
        Transform { translation, rotation, ..self.to }
    }

    /// Where a die is that lay at `was`, or was brought along if it lay nowhere near.
    pub fn die(&self, was: Transform, index: usize) -> Transform {
        let lay = (was.translation - self.from.translation).with_y(0.0);
        let brought = Quat::from_rotation_y(TAU * index as f32 / 3.0) * Vec3::X * GATHERED;
        let aside = match self.phase().0 {
            _ if lay.length() > CAGE[0] => brought,
            Phase::Reaching | Phase::Closing => {
                lay.clamp_length_max(GATHERED).lerp(lay, self.openness())
            }
            _ => lay.clamp_length_max(GATHERED),
        };
        was.with_translation(self.load().translation + aside + Vec3::Y * DIE_HALF)
    }

    pub fn hold(&self) -> Hold {
        let ((phase, share), load, open) = (self.phase(), self.load(), self.openness());
        let (hand, foot) = (self.hand, load.translation);
        let heading = self.headings[0].lerp(self.headings[1], across(self.moved()));
        let wide = if phase == Phase::Reaching { ramp(0.78, 0.5, share) } else { 0.0 };
        let hold = match self.grasp {
            Grasp::Pinch(rim, _) => Hold::pinching(hand, foot, heading, |way| {
                rim.towards(load.rotation.inverse() * way) + open * GAPS[0].lerp(GAPS[1], wide)
            }),
            Grasp::Fingertip => Hold::pointing(hand, foot + Vec3::Y * open * GAPS[0], heading),
            Grasp::Scoop => Hold::scooping(hand, foot, CAGE[1].lerp(CAGE[0], open)),
        };
        match phase {
            Phase::Reaching => self.start.towards(hold, cruise_over(hold, foot), share),
            _ => hold,
        }
    }

    pub fn withdrawal(&self) -> Withdrawal {
        let from = self.hold();
        let seconds = SECONDS_TO_WITHDRAW / self.temper.pace;
        Withdrawal { from, cruise: cruise_over(from, self.to.translation), elapsed: 0.0, seconds }
    }
}

/// The wrist's height at which a hand that holds something at `foot` clears every stack.
fn cruise_over(hold: Hold, foot: Vec3) -> f32 {
    hold.wrist.y + (CLEAR + 0.008 - foot.y).max(0.014)
}

/// The hand's way back, which holds nothing up.
pub struct Withdrawal {
    from: Hold,
    cruise: f32,
    elapsed: f32,
    seconds: f32,
}

impl Withdrawal {
    /// Says whether it goes on.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.elapsed += seconds;
        self.elapsed < self.seconds
    }

    pub fn hold(&self, rest: Hold) -> Hold {
        self.from.towards(rest, self.cruise, self.elapsed / self.seconds)
    }
}
