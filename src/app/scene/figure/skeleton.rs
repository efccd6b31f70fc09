//! From where the hands are to where every bone is. The trunk goes as far as the hands need it to.

use bevy::prelude::*;

use super::hold::Hold;
use super::stance::Stance;
use crate::app::scene::anatomy::*;
use crate::app::scene::craft::ramp;

/// The thighs' angle from the ground when it sits on its heels, and at its farthest reach.
const THIGH_ANGLES: [f32; 2] = [0.41, 2.04];
const FARTHEST_LEAN: f32 = 1.36;
/// How far a wrist goes from its shoulder before the trunk follows, and at the farthest reach.
const EASY_REACH: [f32; 2] = [0.168, 0.192];
/// The left elbow hangs below a raised hand, and keeps clear of the men behind one that reaches.
const ELBOW_DOWN: Vec3 = Vec3::new(0.6, -0.85, -0.1);
const ELBOW_OUT: Vec3 = Vec3::new(0.8, -0.2, -0.55);
const STEPS_OF_REACH: u8 = 24;

/// A part of the figure as its shadow knows it: the middles of its two ends, each with a radius.
pub type Capsule = [Vec4; 2];

#[derive(Clone, Copy)]
pub struct Trunk {
    pelvis: Transform,
    chest: Transform,
}

impl Trunk {
    /// `reach` goes from 0, as the stance has it, to 1, far out over the board.
    pub fn new(stance: &Stance, turn: f32, reach: f32) -> Trunk {
        let risen = (stance.rise + ramp(0.2, 1.0, reach)).min(1.0);
        let thighs = THIGH_ANGLES[0].lerp(THIGH_ANGLES[1], risen);
        let hips = KNEE.with_x(0.0) + THIGH * Vec3::new(0.0, thighs.sin(), -thighs.cos());
        let lean = stance.lean.lerp(FARTHEST_LEAN, reach);
        let bent = |share: f32, lean: f32| {
            Quat::from_euler(EulerRot::YXZ, share * turn, lean, share * stance.tilt)
        };
        let pelvis = Transform::from_translation(hips).with_rotation(bent(0.7, 1.08 * lean - 0.2));
        let chest = Transform::from_translation(pelvis * WAIST).with_rotation(bent(1.0, lean));
        Trunk { pelvis, chest }
    }

    pub fn shoulder(&self, hand: Hand) -> Vec3 {
        self.chest * hand.on_its_side(SHOULDER)
    }

    /// The least reach at which a wrist is at ease in this place.
    pub fn reach_for(stance: &Stance, turn: f32, hand: Hand, wrist: Vec3) -> f32 {
        let strain = |reach: f32| {
            let shoulder = Trunk::new(stance, turn, reach).shoulder(hand);
            shoulder.distance(wrist) - EASY_REACH[0].lerp(EASY_REACH[1], reach)
        };
        let mut last = (0.0, strain(0.0));
        if last.1 <= 0.0 {
            return 0.0;
        }
        for reach in (1..=STEPS_OF_REACH).map(|step| f32::from(step) / f32::from(STEPS_OF_REACH)) {
            let now = strain(reach);
            if now <= 0.0 {
                return last.0.lerp(reach, last.1 / (last.1 - now));
            }
            last = (reach, now);
        }
        1.0
    }
}

/// How far the trunk turns after a wrist: towards it, and so as to bring its shoulder forward.
pub fn turn_for(hand: Hand, wrist: Vec3) -> f32 {
    let from_hips = Vec2::new(wrist.x, wrist.z + 0.26);
    let bearing = from_hips.x.atan2(from_hips.y).clamp(-0.7, 0.7);
    let far_out = ramp(0.2, 0.36, from_hips.length());
    (bearing * (0.5 + 0.7 * far_out) - 0.36 * far_out * hand.outwards())
        * ramp(0.11, 0.22, from_hips.length())
}

/// The joint between two bones that lead from `root` as near to `goal` as they can, and their end.
fn bend(root: Vec3, goal: Vec3, [first, second]: [f32; 2], pole: Vec3) -> (Vec3, Vec3) {
    let way = (goal - root).normalize_or(Vec3::Z);
    let length = root.distance(goal).clamp(0.2 * first, 0.999 * (first + second));
    let along = (length * length + first * first - second * second) / (2.0 * length);
    let aside = pole.reject_from_normalized(way).normalize_or(Vec3::Y);
    (
        root + way * along + aside * (first * first - along * along).max(0.0).sqrt(),
        root + way * length,
    )
}

fn bone_between(from: Vec3, to: Vec3, front: Vec3) -> Transform {
    Transform::from_translation(from).aligned_by(Dir3::Y, to - from, Dir3::Z, front)
}

fn capsule(from: Vec3, first: f32, to: Vec3, second: f32) -> Capsule {
    [from.extend(first), to.extend(second)]
}

pub struct Skeleton {
    pub bones: Vec<(Bone, Transform)>,
    pub capsules: Vec<Capsule>,
}

impl Skeleton {
    pub fn new(stance: &Stance, trunk: Trunk, holds: [Hold; 2]) -> Skeleton {
        let Trunk { pelvis, chest } = trunk;
        let neck = chest * NECK;
        let sight = stance.gaze - neck;
        // Eyes would do the rest of the turning.
        let (round, down) =
            (sight.x.atan2(sight.z.max(0.03)), (-sight.y).atan2(sight.xz().length()));
        let nod = (0.62 * down + stance.nod).clamp(-0.5, 0.95);
        let rotation =
            Quat::from_euler(EulerRot::YXZ, 0.75 * round + stance.shake, nod, stance.cock);
        let head = Transform::from_translation(neck).with_rotation(rotation);
        let up = |bone: Transform, height: f32| bone * (Vec3::Y * height);
        let mut skeleton = Skeleton {
            bones: vec![(Bone::Pelvis, pelvis), (Bone::Chest, chest), (Bone::Head, head)],
            capsules: vec![
                capsule(up(head, 0.018), 0.017, up(head, 0.042), 0.023),
                capsule(up(chest, 0.012), 0.017, up(chest, 0.052), 0.024),
                capsule(up(pelvis, -0.018), 0.026, up(pelvis, 0.012), 0.021),
            ],
        };
        for (hand, hold) in Hand::BOTH.into_iter().zip(holds) {
            skeleton.add_leg(hand, pelvis);
            skeleton.add_arm(hand, trunk.shoulder(hand), hold, stance.elbows);
        }
        skeleton
    }

    fn add_leg(&mut self, side: Hand, pelvis: Transform) {
        let (hip, knee) = (pelvis * side.on_its_side(HIP), side.on_its_side(KNEE));
        let heel = side.on_its_side(Vec3::new(0.02, 0.011, -0.27));
        // The knee stays where it is, however the hips turn.
        let thigh =
            bone_between(knee + (hip - knee).normalize() * THIGH, knee, Vec3::new(0.0, 1.0, 1.0));
        self.bones
            .extend([(Bone::Thigh, thigh), (Bone::Shin, bone_between(knee, heel, Vec3::NEG_Y))]);
        self.capsules.push(capsule(hip, 0.016, knee, 0.0135));
    }

    fn add_arm(&mut self, hand: Hand, shoulder: Vec3, hold: Hold, elbows: Vec3) {
        let raised = ramp(0.074, 0.1, hold.wrist.y) * ramp(-0.25, -0.225, hold.wrist.z);
        let out = ramp(0.08, 0.15, hold.wrist.xz().distance(HEAD_AT_REST.xz()))
            * ramp(0.15, 0.11, hold.wrist.y);
        let pole = hand.on_its_side(elbows.lerp(ELBOW_DOWN, raised).lerp(ELBOW_OUT, out));
        let (elbow, wrist) = bend(shoulder, hold.wrist, [UPPER_ARM, FOREARM], pole);
        let in_palm = |place: Vec3| wrist + hold.palm * hand.in_its_palm(place);
        self.bones.extend([
            (Bone::UpperArm, bone_between(shoulder, elbow, -pole)),
            (Bone::Forearm, bone_between(elbow, wrist, -pole)),
            (Bone::Palm, bone_between(wrist, in_palm(Vec3::Z), hold.palm * Vec3::Y)),
        ]);
        for (finger, (&(knuckle, length), tip)) in FINGERS.iter().zip(hold.tips).enumerate() {
            let pole = if finger == 0 {
                Vec3::new(1.0, 0.4, -0.3)
            } else {
                (tip - knuckle).cross(Vec3::X)
            };
            let (middle, tip) = bend(knuckle, tip, [length; 2], pole);
            let phalanx = |from: Vec3, to: Vec3| {
                let bone = bone_between(in_palm(from), in_palm(to), hold.palm * Vec3::X);
                (Bone::Phalanx, bone.with_scale(Vec3::new(1.0, length / PHALANX, 1.0)))
            };
            self.bones.extend([phalanx(knuckle, middle), phalanx(middle, tip)]);
        }
        let fingers = in_palm(hold.tips[1].midpoint(hold.tips[3]).midpoint(FINGERS[2].0));
        self.capsules.extend([
            capsule(shoulder, 0.011, elbow, 0.009),
            capsule(elbow, 0.0095, wrist, 0.0065),
            capsule(in_palm(Vec3::Z * 0.014), 0.009, fingers, 0.0115),
        ]);
    }
}
