//! Makes every mesh and texture when the game starts. Painters work in millimetres.

mod amluk_dara;
mod canvas;
mod coin;
mod die;
mod gokstad;
mod men;
mod meshes;
mod noise;
mod room;
mod saw;
mod slab;
mod style;
mod wood;
mod workshop;

use bevy::prelude::*;

use super::layout::{BOARD_HALF, BOARD_THICKNESS};
use super::materials::{Finish, Lighting, Ruling};
use super::scenery::Part;
use crate::app::settings::{Quality, Set};
use canvas::{Canvas, Texel};
pub use coin::{COIN_HALF, COIN_RADIUS};
pub use die::{DIE_FACES, DIE_HALF};
use men::Men;
use meshes::{ground_mesh, join_rings, lathe, mesh_of};
pub use noise::{ramp, random};
pub use room::{ROOM_PEAK, room};
pub use saw::{SAW_HEIGHT, SAW_REACH};
use slab::Slab;
pub use style::Palette;
use style::{Man, Style};

const MM: f32 = 0.001;

pub struct Skin {
    /// `None` if nothing is drawn.
    pub image: Option<Image>,
    pub finish: Finish,
}

/// Things that share a texture, each with its mesh.
pub struct Batch {
    pub skin: Skin,
    pub parts: Vec<(Part, Mesh)>,
}

/// Everything of a set. With nothing to draw on, the textures are left out.
pub fn make(set: Set, quality: Quality, is_drawn: bool) -> Vec<Batch> {
    let style = set.style();
    let canvas = |width: u32, height: u32| Canvas::new(UVec2::new(width, height), quality);
    let batch =
        |canvas: Canvas, finish: Finish, painter: &(dyn Fn(Vec2) -> Texel + Sync), parts| Batch {
            skin: Skin { image: is_drawn.then(|| canvas.paint(painter)), finish },
            parts,
        };
    // These two never turn, so `low` can have their relief lit once and for all.
    let lit = |canvas: Canvas, finish: Finish, size: Vec2| {
        canvas.with_relief_lit(style.light.slant() * finish.relief / (size * MM))
    };

    let tile = style.ground_tile;
    let ground = batch(
        lit(canvas(960, 1152), style.ground_finish, tile),
        style.ground_finish,
        &|uv| (style.ground)((uv - 0.5) * tile),
        vec![(Part::Ground, ground_mesh(tile))],
    );
    let slab =
        Slab::new(style.board_outline, BOARD_HALF / MM, BOARD_THICKNESS / MM, style.board_edge);
    let board = batch(
        lit(canvas(1024, 1024), style.board_finish, Vec2::splat(2.0 * slab.texture_half())),
        style.board_finish,
        &|uv| (style.board)(slab.surfacing(uv)),
        vec![(Part::Board, slab.mesh(quality, |uv| uv))],
    );
    let men = Men::new(style);
    vec![
        ground,
        board,
        batch(canvas(960, 960), style.counter_finish, &|uv| men.paint(uv), men.meshes(quality)),
        batch(canvas(192, 128), die::FINISH, &die::paint, vec![(Part::Die, die::mesh())]),
        batch(canvas(256, 128), coin::FINISH, &coin::paint, vec![(Part::Coin, coin::mesh())]),
        batch(canvas(192, 192), saw::FINISH, &saw::paint, vec![(Part::Saw, saw::mesh())]),
    ]
}
