//! Makes every mesh and texture when the game starts. Painters work in millimetres.

mod canvas;
mod die;
mod noise;
mod room;
mod slab;
mod wood;
mod workshop;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::layout::{BOARD_HALF, BOARD_THICKNESS, COUNTER_RADIUS, COUNTER_THICKNESS, MOST_MEN};
use super::materials::{Finish, Lighting, Ruling};
use crate::app::settings::Quality;
use crate::rules::Side;
use canvas::{Canvas, Texel};
pub use die::{DIE_FACES, DIE_HALF};
pub use noise::{ramp, random};
pub use room::{ROOM_PEAK, room};
use slab::{Slab, Surfacing};

const MM: f32 = 0.001;
/// The ground's texture covers this much, and is mirrored beyond.
const GROUND_TILE: Vec2 = Vec2::new(1000.0, 720.0);
/// Counters share one texture, this many to a side.
const ATLAS_CELLS: usize = 5;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Set {
    #[default]
    Workshop,
}

impl Set {
    pub fn style(self) -> &'static Style {
        match self {
            Set::Workshop => &workshop::STYLE,
        }
    }
}

/// One of the counters.
#[derive(Clone, Copy)]
struct Man {
    side: Side,
    /// Its place among all of them.
    number: u32,
}

/// All that makes one set look unlike another.
pub struct Style {
    pub light: Lighting,
    pub ruling: Ruling,
    ground: fn(Vec2) -> Texel,
    ground_finish: Finish,
    /// The distance from the board's middle to its edge in a direction.
    board_outline: fn(Vec2) -> f32,
    board_edge: f32,
    board: fn(Surfacing) -> Texel,
    board_finish: Finish,
    counter_outline: fn(Man, Vec2) -> f32,
    /// The radius of each side's edges.
    counter_edge: [f32; 2],
    counter: fn(Man, Surfacing) -> Texel,
    counter_finish: Finish,
}

pub struct Skin {
    /// `None` if nothing is drawn.
    pub image: Option<Image>,
    pub finish: Finish,
}

/// A set's meshes and textures.
pub struct Made {
    pub set: Set,
    pub quality: Quality,
    pub ground: (Mesh, Skin),
    pub board: (Mesh, Skin),
    pub counters: (Vec<Mesh>, Skin),
    pub die: (Mesh, Skin),
}

impl Made {
    pub fn new(set: Set, quality: Quality, is_drawn: bool) -> Made {
        let style = set.style();
        let skin =
            |size: [u32; 2], finish: Finish, painter: &(dyn Fn(Vec2) -> Texel + Sync)| Skin {
                image: is_drawn.then(|| Canvas::for_quality(size.into(), quality).paint(painter)),
                finish,
            };
        let board =
            Slab::new(style.board_outline, BOARD_HALF / MM, BOARD_THICKNESS / MM, style.board_edge);
        let men = (0..2 * MOST_MEN)
            .map(|number| Man { side: Side::BOTH[number / MOST_MEN], number: number as u32 });
        let counters: Vec<(Man, Slab)> = men
            .map(|man| {
                let (outline, edge) = (
                    |direction| (style.counter_outline)(man, direction),
                    style.counter_edge[man.side as usize],
                );
                (man, Slab::new(outline, COUNTER_RADIUS / MM, COUNTER_THICKNESS / MM, edge))
            })
            .collect();
        let paint_counters = |uv: Vec2| {
            let cell = uv * ATLAS_CELLS as f32;
            let (man, slab) = &counters
                [(cell.y as usize * ATLAS_CELLS + cell.x as usize).min(counters.len() - 1)];
            (style.counter)(*man, slab.surfacing(cell.fract()))
        };
        let counter_meshes = counters.iter().enumerate().map(|(number, (_, slab))| {
            let corner =
                UVec2::new((number % ATLAS_CELLS) as u32, (number / ATLAS_CELLS) as u32).as_vec2();
            slab.mesh(quality, |uv| (corner + uv) / ATLAS_CELLS as f32)
        });
        Made {
            set,
            quality,
            ground: (
                ground_mesh(),
                skin([768, 1280], style.ground_finish, &|uv| {
                    (style.ground)((uv - 0.5) * GROUND_TILE)
                }),
            ),
            board: (
                board.mesh(quality, |uv| uv),
                skin([1024; 2], style.board_finish, &|uv| (style.board)(board.surfacing(uv))),
            ),
            counters: (
                counter_meshes.collect(),
                skin([960; 2], style.counter_finish, &paint_counters),
            ),
            die: (die::mesh(), skin([192, 128], die::FINISH, &die::paint)),
        }
    }
}

/// Triangles between vertices of position, normal and texture coordinates.
fn mesh_of(vertices: &[(Vec3, Vec3, Vec2)], indices: Vec<u32>) -> Mesh {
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
fn join_rings(first: u32, length: u32, rings: u32) -> impl Iterator<Item = u32> {
    (0..(rings - 1) * length).flat_map(move |at| {
        let (here, next) = (first + at, first + at - at % length + (at + 1) % length);
        [here, next, here + length, next, next + length, here + length]
    })
}

/// Reaches far beyond the light, with a hole under the board so that no pixel is shaded twice.
fn ground_mesh() -> Mesh {
    let corners =
        [Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0), Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0)];
    let rings = [130.0, 1_000.0, 30_000.0];
    let places = rings.into_iter().flat_map(|half: f32| corners.map(|corner| corner * half));
    let vertices: Vec<_> = places
        .map(|place| (Vec3::new(place.x, 0.0, place.y), Vec3::Y, place / GROUND_TILE + 0.5))
        .collect();
    mesh_of(&vertices, join_rings(0, 4, 3).collect())
}
