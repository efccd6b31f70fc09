//! The light from all round, as the two cube maps of image-based lighting.

use bevy::prelude::*;
use bevy::render::render_resource::{TextureViewDescriptor, TextureViewDimension};

use super::Lighting;
use super::canvas::image_of;

/// The brightness that white stands for in the maps.
pub const ROOM_PEAK: f32 = 4.0;

/// The diffuse map and the specular one.
///
/// The room is a few soft patches of light. Blurring such a patch only widens it, so each mip level
/// is drawn directly, at the roughness that it stands for.
pub fn room(light: &Lighting) -> [Image; 2] {
    let patches = [
        // Direction, narrowness and brightness: round the key light, a window opposite, and the ceiling.
        (light.to_key(), 14.0, light.fill * 2.6 * Vec3::new(1.15, 1.0, 0.8)),
        (Vec3::new(0.62, 0.58, -0.53), 16.0, light.fill * 3.0),
        (Vec3::new(0.0, 0.8, 0.6), 2.0, light.fill * Vec3::new(0.3, 0.42, 0.55)),
    ];
    let radiance = |direction: Vec3, blur: f32| {
        let bounce = light.fill * Vec3::new(0.72, 0.52, 0.33);
        patches.iter().fold(bounce, |sum, &(towards, narrowness, brightness)| {
            let widened = narrowness / (1.0 + narrowness * blur);
            sum + brightness
                * (widened / narrowness)
                * (widened * (direction.dot(towards) - 1.0)).exp()
        })
    };
    [
        cube(8, 1, |direction, _| radiance(direction, 0.47)),
        cube(32, 6, |direction, roughness| radiance(direction, 0.5 * roughness.powi(3))),
    ]
}

fn cube(size: u32, levels: usize, radiance: impl Fn(Vec3, f32) -> Vec3) -> Image {
    let mut texels = Vec::new();
    for (face, level) in (0..6).flat_map(|face| (0..levels).map(move |level| (face, level))) {
        let size = size >> level;
        texels.extend((0..size * size).map(|at| {
            let Vec2 { x: u, y: v } =
                (UVec2::new(at % size, at / size).as_vec2() + 0.5) / size as f32 * 2.0 - 1.0;
            let faces = [
                [1.0, -v, -u],
                [-1.0, -v, u],
                [u, 1.0, v],
                [u, -1.0, -v],
                [u, -v, 1.0],
                [-u, -v, -1.0],
            ];
            // Cube maps are left-handed.
            let direction = (Vec3::from(faces[face]) * Vec3::new(1.0, 1.0, -1.0)).normalize();
            let light = radiance(direction, level as f32 / (levels - 1).max(1) as f32) / ROOM_PEAK;
            Srgba::from(LinearRgba::from_vec3(light)).to_u8_array()
        }));
    }
    let mut image = image_of(UVec2::splat(size), 6, levels, texels.into_flattened());
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image
}
