//! A bone die with drilled pips.

use bevy::prelude::*;

use super::canvas::Texel;
use super::noise::{ramp, streaks};
use super::{Finish, MM, mesh_of};

pub const DIE_HALF: f32 = 0.0075;
/// The way that each face looks, by its number of pips. Opposite faces add up to seven.
pub const DIE_FACES: [Vec3; 6] = [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y];
pub(super) const FINISH: Finish = Finish { roughness: 0.4, relief: 0.0008, reflectance: 0.45 };

const ATLAS: Vec2 = Vec2::new(3.0, 2.0);
/// Where the grid lines cross a face, closer together over the rounded edges.
const GRID: [f32; 8] = [-1.0, -0.92, -0.84, -FLAT, FLAT, 0.84, 0.92, 1.0];
const FLAT: f32 = 0.76;

pub(super) fn mesh() -> Mesh {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    let row = GRID.len() as u32;
    for (pips, face) in (0..).zip(DIE_FACES) {
        let (first, right) = (vertices.len() as u32, face.yzx());
        let corner = UVec2::new(pips % 3, pips / 3).as_vec2();
        for across in GRID.into_iter().flat_map(|y| GRID.map(|x| Vec2::new(x, y))) {
            let on_cube = face + right * across.x + face.cross(right) * across.y;
            let core = on_cube.clamp(Vec3::splat(-FLAT), Vec3::splat(FLAT));
            let normal = (on_cube - core).normalize();
            vertices.push((
                (core + normal * (1.0 - FLAT)) * DIE_HALF / MM,
                normal,
                (corner + across / 2.0 + 0.5) / ATLAS,
            ));
        }
        let cells = (0..row * (row - 1)).filter(|at| at % row < row - 1).map(|at| first + at);
        indices.extend(cells.flat_map(|at| [at, at + 1, at + row, at + 1, at + row + 1, at + row]));
    }
    mesh_of(&vertices, indices)
}

pub(super) fn paint(uv: Vec2) -> Texel {
    let cell = uv * ATLAS;
    let (count, across) = (1 + cell.x as u32 + 3 * cell.y as u32, cell.fract() * 2.0 - 1.0);
    let pairs = [(2, Vec2::ONE), (4, Vec2::new(1.0, -1.0)), (6, Vec2::X)]
        .into_iter()
        .filter(|&(least, _)| count >= least);
    let pips = pairs.flat_map(|(_, pip)| [pip, -pip]).chain((count % 2 == 1).then_some(Vec2::ZERO));
    let to_pip = pips.map(|pip| across.distance(pip * 0.47)).fold(f32::MAX, f32::min);
    let bone = Texel { colour: Vec3::new(238.0, 226.0, 200.0), height: 0.55 }
        .shaded(1.0 + 0.03 * streaks(cell, 0.6, 0.04, 1));
    bone.blend(Texel { colour: Vec3::new(34.0, 22.0, 16.0), height: 0.1 }, ramp(0.21, 0.16, to_pip))
}
