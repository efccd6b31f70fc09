//! Makes the meshes and textures of a set when the game starts. Painters work in millimetres.

mod alfonso;
mod amluk_dara;
mod canvas;
mod cloister;
mod coin;
mod die;
mod exhibit;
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
use bevy::tasks::BoxedFuture;
pub use canvas::Canvas;
pub use coin::{COIN_HALF, COIN_RADIUS};
pub use die::{DIE_FACES, DIE_HALF};
pub use exhibit::{Exhibit, Lines, Photograph, Plan, RING};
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
use crate::app::platform::{Texels, Texture};
use crate::app::settings::{Quality, Set};

const MM: f32 = 0.001;

pub struct Skin {
    /// `None` if nothing is drawn.
    pub texture: Option<Texture>,
    pub finish: Finish,
}

/// Things that share a texture, each with its mesh.
pub struct Batch {
    pub skin: Skin,
    pub parts: Vec<(Part, Mesh)>,
}

/// What is to lie on the table.
#[derive(Clone, PartialEq)]
pub struct Outfit {
    pub set: Set,
    /// The set that the men are from.
    pub men: Set,
    /// In place of the set's board.
    pub exhibit: Option<Exhibit>,
    pub quality: Quality,
}

/// All of it. The painting begins at once. With nothing to draw on, the textures are left out.
pub fn make(outfit: &Outfit, is_drawn: bool) -> impl Future<Output = Vec<Batch>> + use<> {
    let Outfit { set, men, quality, .. } = *outfit;
    let paintings = Subject::OF_A_SET.map(|subject| Painting {
        set: if matches!(subject, Subject::Men) { men } else { set },
        quality,
        subject,
    });
    let begin = |painting: Painting| -> BoxedFuture<'static, Skin> {
        match (&outfit.exhibit, painting.subject) {
            (Some(exhibit), Subject::Board) => Box::pin(exhibit.skin(quality, is_drawn)),
            _ => Box::pin(skin(painting, is_drawn)),
        }
    };
    let needed = paintings.into_iter().filter(|painting| painting.is_needed());
    let begun = Vec::from_iter(needed.map(|painting| (painting, begin(painting))));
    async move {
        let shaped = Vec::from_iter(begun.into_iter().map(|(it, skin)| (it.parts(), skin)));
        let mut batches = Vec::new();
        for (parts, skin) in shaped {
            batches.push(Batch { skin: skin.await, parts });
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
    let painted = is_drawn.then(|| Texels::painted(painting.canvas().size(), painting));
    async move {
        let texture = match painted {
            Some(painted) => Some(painting.canvas().texture(painted.await)),
            None => None,
        };
        Skin { texture, finish: painting.finish() }
    }
}
