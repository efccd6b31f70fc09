//! A small back saw with a turned handle. Its teeth lie along z at the origin, and the handle is behind.

use bevy::prelude::*;

use super::canvas::Texel;
use super::noise::{clouds, streaks};
use super::{Finish, lathe, mesh_of};

pub(super) const FINISH: Finish = Finish { roughness: 0.38, relief: 0.00004, reflectance: 0.6 };
/// In millimetres, from the middle of the blade.
pub const SAW_REACH: f32 = 70.0;
pub const SAW_HEIGHT: f32 = 36.0;
const TOOTH: f32 = 2.0;

/// The texture is three bands: steel, brass and beech.
fn band(index: f32, along: f32, across: f32) -> Vec2 {
    Vec2::new(along, (index + 0.1 + 0.8 * across) / 3.0)
}

pub(super) fn mesh() -> Mesh {
    let mut mesh = blade();
    let spine = [
        (0.0, -SAW_REACH),
        (2.4, -SAW_REACH),
        (2.8, 1.0 - SAW_REACH),
        (2.8, SAW_REACH),
        (6.0, SAW_REACH + 0.5),
        (6.5, SAW_REACH + 2.0),
        (6.5, SAW_REACH + 11.0),
    ];
    let handle = [
        (6.5, 11.0),
        (8.6, 13.0),
        (8.8, 16.0),
        (7.0, 21.0),
        (7.4, 30.0),
        (9.6, 46.0),
        (11.6, 64.0),
        (12.2, 78.0),
        (11.2, 89.0),
        (8.0, 96.0),
        (4.0, 99.0),
        (0.0, 99.6),
    ];
    let handle = handle.map(|(radius, along)| (radius, SAW_REACH + along));
    let along_the_back =
        Transform::from_xyz(0.0, SAW_HEIGHT * super::MM, 0.0).looking_to(Vec3::NEG_Y, Vec3::NEG_Z);
    for (index, profile) in [(1.0, &spine[..]), (2.0, &handle[..])] {
        let turned = lathe(profile, |round, (_, along)| {
            band(index, (along + SAW_REACH) / 250.0, 0.5 + 0.5 * round.x)
        });
        // Both have the same attributes, so merging cannot fail.
        _ = mesh.merge(&turned.transformed_by(along_the_back));
    }
    mesh
}

fn blade() -> Mesh {
    let columns = (4.0 * SAW_REACH / TOOTH) as u32;
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for face in [1.0, -1.0] {
        let first = vertices.len() as u32;
        for column in 0..=columns {
            let along = column as f32 / columns as f32;
            for height in [(column % 2) as f32 * TOOTH * 0.8, SAW_HEIGHT] {
                let place = Vec3::new(0.3 * face, height, face * SAW_REACH * (1.0 - 2.0 * along));
                vertices.push((place, Vec3::X * face, band(0.0, along, height / SAW_HEIGHT)));
            }
        }
        indices.extend(
            (0..columns)
                .flat_map(|column| [0, 2, 1, 2, 3, 1].map(|corner| first + 2 * column + corner)),
        );
    }
    mesh_of(&vertices, indices)
}

pub(super) fn paint(uv: Vec2) -> Texel {
    let place = uv * Vec2::new(160.0, 120.0);
    let (brushed, patina) = (streaks(place, 50.0, 0.8, 1), clouds(place, 26.0, 3, 2));
    let colour = match (uv.y * 3.0) as u32 {
        0 => Vec3::new(122.0, 126.0, 130.0) * (1.0 + 0.07 * brushed + 0.14 * patina),
        1 => Vec3::new(176.0, 138.0, 66.0) * (1.0 + 0.12 * patina),
        _ => {
            Vec3::new(136.0, 88.0, 50.0)
                * (1.0 + 0.12 * brushed + 0.16 * streaks(place, 70.0, 3.0, 6))
        }
    };
    Texel { colour, height: if uv.y * 3.0 < 2.0 { 0.5 } else { 0.05 } + 0.05 * brushed }
}
