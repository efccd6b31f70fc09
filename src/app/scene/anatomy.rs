//! The figure's measures. It kneels at the far edge, facing +z, so its left is +x. The ground is at 0.

use bevy::prelude::*;

pub const UPPER_ARM: f32 = 0.102;
pub const FOREARM: f32 = 0.098;
pub const THIGH: f32 = 0.092;
/// As its mesh is made. Each finger has two, which are stretched to its own length.
pub const PHALANX: f32 = 0.019;
pub const FINGER_RADIUS: f32 = 0.0035;

/// Each of these is on the left, and measured from the joint before.
pub const KNEE: Vec3 = Vec3::new(0.029, 0.0145, -0.178);
pub const HIP: Vec3 = Vec3::new(0.018, 0.0, 0.0);
pub const WAIST: Vec3 = Vec3::new(0.0, 0.034, 0.0);
pub const SHOULDER: Vec3 = Vec3::new(0.039, 0.064, 0.0);
pub const NECK: Vec3 = Vec3::new(0.0, 0.086, 0.0);

/// From the thumb, which lies towards +x, to the little finger: the knuckle in a palm that points
/// along z, and the length of each phalanx.
pub const FINGERS: [(Vec3, f32); 5] = [
    (Vec3::new(0.0115, -0.003, 0.011), 0.020),
    (Vec3::new(0.0112, 0.0, 0.034), 0.019),
    (Vec3::new(0.0037, 0.0, 0.0355), 0.0205),
    (Vec3::new(-0.0038, 0.0, 0.034), 0.019),
    (Vec3::new(-0.011, 0.0, 0.031), 0.0155),
];

pub const HEAD_AT_REST: Vec3 = Vec3::new(0.0, 0.2, -0.215);

/// What the camera keeps in view of a figure at rest: its crown, bare or with a hat, and its back.
pub fn outline(has_a_hat: bool) -> [Vec3; 4] {
    let crown = if has_a_hat { 0.247 } else { 0.233 };
    let (top, behind) = (Vec3::new(0.0, crown, -0.22), Vec3::new(0.0, crown - 0.008, -0.245));
    [top, behind, Vec3::new(0.09, 0.07, -0.3), Vec3::new(-0.09, 0.07, -0.3)]
}

/// Those that have a mesh of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bone {
    Pelvis,
    Chest,
    Head,
    Thigh,
    Shin,
    UpperArm,
    Forearm,
    Palm,
    Phalanx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Right,
    Left,
}

impl Hand {
    pub const BOTH: [Hand; 2] = [Hand::Right, Hand::Left];

    /// The way along x that leads away from the body.
    pub fn outwards(self) -> f32 {
        if self == Hand::Left { 1.0 } else { -1.0 }
    }

    /// A place on the left, or its mirror image.
    pub fn on_its_side(self, left: Vec3) -> Vec3 {
        left.with_x(left.x * self.outwards())
    }

    /// The same for a place in a palm, whose thumb lies towards the body.
    pub fn in_its_palm(self, place: Vec3) -> Vec3 {
        place.with_x(-place.x * self.outwards())
    }
}
