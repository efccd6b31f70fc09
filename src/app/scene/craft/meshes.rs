//! Meshes from rings of vertices.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::MM;

/// Turns a profile of radii and heights about the y axis. `uv` gets a direction and a point of it.
pub fn lathe(profile: &[(f32, f32)], uv: impl Fn(Vec2, (f32, f32)) -> Vec2) -> Mesh {
    const SIDES: u32 = 32;
    let mut vertices = Vec::new();
    for (at, &(radius, height)) in profile.iter().enumerate() {
        let (before, after) =
            (profile[at.saturating_sub(1)], profile[(at + 1).min(profile.len() - 1)]);
        let outwards = -(Vec2::from(after) - Vec2::from(before)).perp().normalize();
        vertices.extend((0..SIDES).map(|side| {
            let round = Vec2::from_angle(-std::f32::consts::TAU * side as f32 / SIDES as f32);
            let at_radius = |radius: f32, y: f32| Vec3::new(round.x * radius, y, round.y * radius);
            (
                at_radius(radius, height),
                at_radius(outwards.x, outwards.y),
                uv(round, (radius, height)),
            )
        }));
    }
    mesh_of(&vertices, join_rings(0, SIDES, profile.len() as u32).collect())
}

/// Triangles between vertices of position, normal and texture coordinates.
pub fn mesh_of(vertices: &[(Vec3, Vec3, Vec2)], indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            vertices.iter().map(|vertex| vertex.0 * MM).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_NORMAL,
            vertices.iter().map(|vertex| vertex.1).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            vertices.iter().map(|vertex| vertex.2).collect::<Vec<_>>(),
        )
        .with_inserted_indices(Indices::U32(indices))
}

/// The triangles that join each ring of `length` vertices to the next, starting at vertex `first`.
pub fn join_rings(first: u32, length: u32, rings: u32) -> impl Iterator<Item = u32> {
    (0..(rings - 1) * length).flat_map(move |at| {
        let (here, next) = (first + at, first + at - at % length + (at + 1) % length);
        [here, next, here + length, next, next + length, here + length]
    })
}
