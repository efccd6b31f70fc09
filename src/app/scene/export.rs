//! The set as it stands and the camera, for `places` to trace. Lengths are in metres, and y is up.

use std::error::Error;
use std::path::Path;

use bevy::mesh::VertexAttributeValues::{Float32x2, Float32x3};
use bevy::prelude::*;
use bevy::tasks::block_on;

use super::beats::Beats;
use super::craft::{self, Batch, Skin};
use super::materials::{Layer, Ruling, Surface};
use super::render::Coat;
use super::scenery::{Part, Scenery, ruling};
use super::signs::Mark;
use crate::app::platform::files;
use crate::app::settings::Quality;

type Overlay = Or<(With<Mark>, (With<Node>, Without<ChildOf>))>;

/// Leaves what a camera would see: no marks and no interface.
pub fn hide_overlays(mut overlays: Query<&mut Visibility, Overlay>) {
    overlays.iter_mut().for_each(|mut visibility| *visibility = Visibility::Hidden);
}

/// Leaves the seat, but nobody opposite.
pub fn hide_figures(
    mut shown: Query<(&Coat<Surface>, &mut Visibility)>,
    surfaces: Res<Assets<Surface>>,
) {
    for (material, mut visibility) in &mut shown {
        let layer = surfaces.get(material).map(|surface| surface.kind.layer);
        if matches!(layer, Some(Layer::Figure | Layer::FigureShadow)) {
            *visibility = Visibility::Hidden;
        }
    }
}

/// Writes `set.toml`, and each skin that it names with its height as alpha.
pub fn write_set(world: &mut World, folder: &Path) -> Result<(), Box<dyn Error>> {
    let set = world.resource::<Scenery>().set().ok_or("no set is shown")?;
    let mut parts = world.query::<(&Part, &Transform, &Visibility)>();
    let (mut board, mut men) = (Vec::new(), Vec::new());
    for (index, Batch { skin: Skin { texture, finish }, parts: meshes }) in block_on(craft::make(
        &craft::Outfit { set, men: set, exhibit: None, quality: Quality::High },
        true,
    ))
    .into_iter()
    .enumerate()
    {
        let texels = texture.ok_or("a skin is missing")?.texels;
        let (skin, UVec2 { x: width, y: height }) = (format!("skin-{index}.png"), texels.size);
        let largest = &texels.bytes[..4 * (width * height) as usize];
        image::save_buffer(folder.join(&skin), largest, width, height, image::ColorType::Rgba8)?;
        for (part, mesh) in meshes {
            let shown = parts
                .iter(world)
                .filter(|&(other, _, is)| *other == part && is != Visibility::Hidden);
            for (_, &at, _) in shown {
                let mut model =
                    table_of(&mesh.clone().transformed_by(at)).ok_or("a mesh is incomplete")?;
                let (skin, [roughness, relief, reflectance, _]) =
                    (skin.clone(), finish.padded().to_array());
                model.extend(toml::toml! { skin = skin roughness = roughness relief = relief reflectance = reflectance });
                if part == Part::Board { &mut board } else { &mut men }.push(model);
            }
        }
    }
    let lines = lines(ruling(&world.resource::<Beats>().aim.rules, set.style().ruling));
    let ground = set.style().ground_height();
    let set = toml::toml! { ground = ground ruling = lines board = board men = men };
    Ok(files::write(&folder.join("set.toml"), set.to_string().as_bytes())?)
}

pub fn write_camera(world: &mut World, folder: &Path) -> Result<(), Box<dyn Error>> {
    let camera = camera(world).ok_or("the camera is not aimed")?;
    Ok(files::write(&folder.join("camera.toml"), camera.to_string().as_bytes())?)
}

fn table_of(mesh: &Mesh) -> Option<toml::Table> {
    let attributes = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_UV_0];
    let [Float32x3(points), Float32x3(normals), Float32x2(uvs)] = [
        mesh.attribute(attributes[0])?,
        mesh.attribute(attributes[1])?,
        mesh.attribute(attributes[2])?,
    ] else {
        return None;
    };
    let (points, normals, uvs) = (points.concat(), normals.concat(), uvs.concat());
    let triangles: Vec<u32> = mesh.indices()?.iter().map(|index| index as u32).collect();
    Some(toml::toml! { points = points normals = normals uvs = uvs triangles = triangles })
}

fn lines(ruling: Ruling) -> toml::Table {
    let Ruling { half_width, step, dot_radius, wander, raggedness, groove, soil, .. } = ruling;
    let ink = ruling.ink.to_array().to_vec();
    toml::toml! {
        ink = ink half_width = half_width step = step dot_radius = dot_radius
        wander = wander raggedness = raggedness groove = groove soil = soil
    }
}

fn camera(world: &mut World) -> Option<toml::Table> {
    let (camera, at, projection) =
        world.query::<(&Camera, &Transform, &Projection)>().single(world).ok()?;
    let (Projection::Perspective(lens), Some(view)) = (projection, camera.sub_camera_view) else {
        return None;
    };
    let (position, rotation) =
        (at.translation.to_array().to_vec(), at.rotation.to_array().to_vec());
    let (size, offset, fov) =
        (view.size.to_array().to_vec(), view.offset.to_array().to_vec(), lens.fov);
    Some(
        toml::toml! { position = position rotation = rotation fov = fov size = size offset = offset },
    )
}
