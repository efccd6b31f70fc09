//! Makes the meshes and textures of a set when the game starts. Painters work in millimetres.

mod alfonso;
mod amluk_dara;
mod canvas;
mod cloister;
mod coin;
mod die;
mod figure;
mod gokstad;
mod men;
mod meshes;
mod noise;
mod painting;
mod pavement;
mod saw;
mod slab;
mod style;
mod turf;
mod wood;
mod workshop;
mod zurich;

use bevy::prelude::*;
pub use canvas::Canvas;
pub use coin::{COIN_HALF, COIN_RADIUS};
pub use die::{DIE_FACES, DIE_HALF};
pub use figure::Appearance;
pub use men::Rim;
use meshes::{join_rings, lathe, mesh_of};
pub use noise::{ramp, random};
use painting::{Painting, Subject};
pub use saw::{SAW_HEIGHT, SAW_REACH};
pub use style::Palette;
use style::{Board, Man, Style};

use super::materials::{Finish, Ruling};
use super::scenery::Part;
use crate::app::platform::compute;
use crate::app::settings::{Quality, Set};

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

/// Everything of a set. The painting begins at once. With nothing to draw on, the textures are left out.
pub fn make(set: Set, quality: Quality, is_drawn: bool) -> impl Future<Output = Vec<Batch>> {
    let begun = Subject::OF_A_SET.map(|subject| {
        let painting = Painting { set, quality, subject };
        (painting, skin(painting, is_drawn))
    });
    async move {
        let mut batches = Vec::new();
        for (parts, skin) in begun.map(|(painting, skin)| (painting.parts(), skin)) {
            if let Some(parts) = parts {
                batches.push(Batch { skin: skin.await, parts });
            }
        }
        batches
    }
}

pub fn figure_skin(set: Set, quality: Quality, is_drawn: bool) -> impl Future<Output = Skin> {
    skin(Painting { set, quality, subject: Subject::Figure }, is_drawn)
}

/// One of a set's dark men, fine enough to be seen from close by.
pub async fn keepsake(set: Set, quality: Quality, is_drawn: bool) -> (Skin, Mesh) {
    let skin = skin(Painting { set, quality, subject: Subject::Keepsake }, is_drawn);
    (skin.await, men::Keepsake::of(set.style()).mesh())
}

/// The painting begins at once.
fn skin(painting: Painting, is_drawn: bool) -> impl Future<Output = Skin> {
    let painted = is_drawn.then(|| compute(painting));
    async move {
        let image = match painted {
            Some(painted) => Some(painting.canvas().image(painted.await)),
            None => None,
        };
        Skin { image, finish: painting.finish() }
    }
}
