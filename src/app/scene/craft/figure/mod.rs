//! The jointed wooden figure. Each bone's mesh runs along y from its joint, with z to the front.

mod dress;
mod form;
mod stuff;

use bevy::prelude::*;
use form::{Form, Profile, joined, mm};
use merels_engine::journey::Role;
use stuff::Stuff;
pub(super) use stuff::paint;

use super::{Finish, ramp};
use crate::app::scene::anatomy::{self, Bone};

pub(super) const FINISH: Finish = Finish { roughness: 0.62, relief: 0.00012, reflectance: 0.4 };

/// The trunk is this deep for its width.
const FLATNESS: f32 = 0.7;

const HEAD: &Profile = &[
    (0.0, 1.0),
    (10.5, 3.5),
    (17.8, 12.5),
    (21.6, 26.0),
    (22.5, 40.0),
    (19.5, 53.0),
    (11.5, 61.5),
    (0.0, 64.0),
];
const CHEST: &Profile = &[
    (0.0, 7.0),
    (15.0, 8.0),
    (20.5, 14.0),
    (26.0, 32.0),
    (31.0, 52.0),
    (30.0, 64.0),
    (20.0, 73.0),
    (0.0, 76.0),
];
const PELVIS: &Profile = &[
    (0.0, -16.0),
    (16.0, -14.0),
    (27.0, -4.0),
    (28.0, 8.0),
    (22.5, 22.0),
    (16.0, 27.0),
    (0.0, 28.0),
];

/// What a figure looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub role: Option<Role>,
    /// Whether it is of the darker wood, to be told from a second figure.
    pub is_dark: bool,
}

/// A limb between two ball joints of these radii, which swells to `girth` near the first.
fn spindle(length: f32, [first, second]: [f32; 2], girth: f32) -> Form {
    let (start, end) = (0.62 * first, length - 0.62 * second);
    let profile = [
        (0.6 * first, start),
        (0.88 * girth, start + 4.0),
        (girth, 0.33 * length),
        (girth.midpoint(second), 0.68 * length),
        (1.04 * second, end - 4.0),
        (0.6 * second, end),
    ];
    Form::turned(&profile, 14)
}

/// An egg whose chin juts, with a ridge down the front that shows which way it looks.
fn head() -> Form {
    Form::turned(HEAD, 28).scaled(1.0, 1.0, 1.1).bent(|at| {
        let is_in_front = ramp(0.0, 12.0, at.z);
        let ridge = ramp(7.0, 0.0, at.x.abs()) * ramp(50.0, 26.0, at.y) * ramp(16.0, 25.0, at.y);
        at + Vec3::Z * (7.0 * ramp(44.0, -6.0, at.y) + 3.4 * ridge * is_in_front)
    })
}

impl Appearance {
    pub fn mesh(self, bone: Bone) -> Mesh {
        let (wood, joint) = if self.is_dark {
            (Stuff::Walnut, Stuff::Maple)
        } else {
            (Stuff::Maple, Stuff::Walnut)
        };
        let limb = |length: f32, joints: [f32; 2], girth: f32| {
            joined(spindle(mm(length), joints, girth).of(wood), [Form::ball(joints[0]).of(joint)])
        };
        let bare = match bone {
            Bone::Head if self.role == Some(Role::Machine) => Form::ball(8.0).of(joint),
            Bone::Head => head().of(wood),
            Bone::Chest => {
                let neck = [(10.0, 71.0), (7.2, 77.0), (7.0, 84.0), (8.0, 93.0)];
                let joints = [Form::ball(15.5).scaled(1.1, 1.0, 0.9), Form::turned(&neck, 12)];
                let trunk = Form::turned(CHEST, 22).scaled(1.0, 1.0, FLATNESS);
                joined(trunk.of(wood), joints.map(|it| it.of(joint)))
            }
            Bone::Pelvis => Form::turned(PELVIS, 20).scaled(1.0, 1.0, 0.8).of(wood),
            Bone::UpperArm => limb(anatomy::UPPER_ARM, [11.0, 8.2], 11.4),
            Bone::Forearm => limb(anatomy::FOREARM, [8.6, 6.2], 9.8),
            Bone::Thigh => joined(
                spindle(mm(anatomy::THIGH), [13.0, 13.0], 17.0).of(wood),
                [Form::ball(13.5).at(0.0, mm(anatomy::THIGH), 0.0).of(joint)],
            ),
            Bone::Shin => {
                let foot = Form::ball(10.0).scaled(1.05, 2.3, 0.75).at(0.0, 112.0, 0.0);
                let ankle = Form::ball(8.0).at(0.0, 88.0, 0.0);
                joined(spindle(88.0, [12.0, 7.5], 12.5).of(wood), [foot.of(wood), ankle.of(joint)])
            }
            Bone::Palm => {
                let palm =
                    [(0.0, 3.0), (8.0, 5.0), (13.5, 14.0), (15.4, 27.0), (13.6, 34.0), (0.0, 36.0)];
                let palm = Form::turned(&palm, 14).scaled(1.0, 1.0, 0.38);
                joined(palm.of(wood), [Form::ball(6.4).of(joint)])
            }
            Bone::Phalanx => {
                let (radius, length) = (mm(anatomy::FINGER_RADIUS), mm(anatomy::PHALANX));
                let profile = [
                    (0.7 * radius, 1.8),
                    (radius, 5.0),
                    (radius, length - 1.0),
                    (0.72 * radius, length + 0.7 * radius),
                    (0.0, length + radius),
                ];
                joined(Form::turned(&profile, 7).of(wood), [Form::ball(radius).of(joint)])
            }
        };
        let whole = joined(bare, self.role.map_or(Vec::new(), |role| dress::on(role, bone)));
        // A round head is a friendlier one.
        if bone == Bone::Head { whole.scaled_by(Vec3::new(1.12, 1.0, 1.0)) } else { whole }
    }
}
