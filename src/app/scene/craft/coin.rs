//! A coin with a light face and a dark one, each struck with a little board.

use bevy::prelude::*;

use super::canvas::Texel;
use super::noise::{clouds, ramp};
use super::{Finish, MM, lathe};

pub const COIN_RADIUS: f32 = 0.016;
pub const COIN_HALF: f32 = 0.0013;
pub(super) const FINISH: Finish = Finish { roughness: 0.32, relief: 0.0004, reflectance: 0.9 };

/// The light face is uppermost, and has the left half of the texture.
pub(super) fn mesh() -> Mesh {
    let (rim, half) = (COIN_RADIUS / MM, COIN_HALF / MM);
    let lower = [(0.0, -half), (rim - 0.8, -half), (rim - 0.4, -half), (rim, -0.7), (rim, -0.01)];
    let upper = lower.iter().rev().map(|&(radius, height)| (radius, -height));
    let profile: Vec<(f32, f32)> = lower.iter().copied().chain(upper).collect();
    lathe(&profile, |round, (radius, height)| {
        let across = 0.5 + 0.48 * round * radius / rim;
        Vec2::new((across.x + f32::from(height < 0.0)) / 2.0, across.y)
    })
}

pub(super) fn paint(uv: Vec2) -> Texel {
    let place = (Vec2::new((2.0 * uv.x).fract(), uv.y) - 0.5) / 0.48;
    let (far, near) = (place.abs().max_element(), place.abs().min_element());
    let squares = [0.18, 0.36, 0.54].map(|half: f32| (far - half).abs());
    let joining = near.max(0.18 - far).max(far - 0.54);
    let to_line = squares.into_iter().fold(joining, f32::min);
    let raised = ramp(0.045, 0.02, to_line).max(ramp(0.84, 0.89, place.length()));
    let (field, worn) = match uv.x < 0.5 {
        true => (Vec3::new(226.0, 226.0, 220.0), Vec3::new(150.0, 150.0, 148.0)),
        false => (Vec3::new(48.0, 32.0, 22.0), Vec3::new(150.0, 104.0, 58.0)),
    };
    Texel { colour: field.lerp(worn, raised), height: 0.35 + 0.45 * raised }
        .shaded(1.0 + 0.07 * clouds(place, 0.4, 3, 7))
}
