//! A board whose face is a photograph of a real one.

mod retouching;
mod straightening;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;
use merels_rules::Rules;
use merels_rules::as_text;
pub use retouching::Lines;
use retouching::Retouching;
use serde::{Deserialize, Serialize};
pub use straightening::{Photograph, Plan, RING};
use straightening::{Straightened, lightness};

use super::canvas::{Canvas, Texel};
use super::painting::{Painting, Subject};
use super::{Finish, Ruling, Skin, ramp};
use crate::app::platform::{Computation, Texels};
use crate::app::settings::{Quality, Set};

/// The photograph has its own relief and shine.
const FINISH: Finish = Finish { roughness: 0.85, relief: 0.0, reflectance: 0.1 };

#[derive(Clone)]
pub struct Exhibit {
    pub photograph: Arc<Photograph>,
    pub rules: Rules,
    /// Where each point of the board is in the photograph, from 0 to 1, in the order of the points.
    pub spots: Vec<Vec2>,
    pub lines: Lines,
}

impl PartialEq for Exhibit {
    fn eq(&self, other: &Exhibit) -> bool {
        Arc::ptr_eq(&self.photograph, &other.photograph)
            && (self.rules, &self.spots, self.lines) == (other.rules, &other.spots, other.lines)
    }
}

impl Exhibit {
    /// It lies on the bench, which claims to be nowhere.
    pub const PLACE: Set = Set::Workshop;
    /// Its lines are in its texture. The shader divides by their width.
    pub const RULING: Ruling = Ruling { half_width: 1e-6, ..Ruling::UNMEASURED };

    /// The set whose marks stand out from a board as light as this one.
    pub fn marked_like(&self) -> Set {
        let face = Straightened::new(&self.photograph, self.rules.board(), &self.spots);
        match lightness(face.mean_colour()) {
            ..0.4 => Set::Turf,
            0.4..0.6 => Set::Workshop,
            _ => Set::Pavement,
        }
    }

    /// The painting begins at once.
    pub(super) fn skin(
        &self,
        quality: Quality,
        is_drawn: bool,
    ) -> impl Future<Output = Skin> + use<> {
        let canvas = canvas(quality);
        let painted = is_drawn.then(|| {
            let (photograph, rules, lines) =
                (Photograph::clone(&self.photograph), self.rules, self.lines);
            let spots = self.spots.iter().map(Vec2::to_array).collect();
            Texels::painted(canvas.size(), Face { photograph, rules, spots, lines, quality })
        });
        async move {
            let texture = match painted {
                Some(painted) => Some(canvas.texture(painted.await)),
                None => None,
            };
            Skin { texture, finish: FINISH }
        }
    }
}

fn canvas(quality: Quality) -> Canvas {
    Canvas::exactly(UVec2::splat(if quality == Quality::Low { 1280 } else { 2048 }), quality)
}

#[derive(Serialize, Deserialize)]
struct Face {
    photograph: Photograph,
    #[serde(with = "as_text")]
    rules: Rules,
    spots: Vec<[f32; 2]>,
    lines: Lines,
    quality: Quality,
}

impl Computation for Face {
    fn run(self) -> Vec<u8> {
        let bench =
            Painting { set: Exhibit::PLACE, quality: self.quality, subject: Subject::Board };
        let Some(slab) = bench.slab() else { return Vec::new() };
        let spots = Vec::from_iter(self.spots.iter().copied().map(Vec2::from));
        let face = Straightened::new(&self.photograph, self.rules.board(), &spots);
        let retouching = Retouching::of(&face, self.rules.board(), self.lines);
        let edge = 0.55 * face.mean_colour();
        canvas(self.quality).paint(&|uv| {
            let at = slab.surfacing(uv);
            let colour = retouching.over(face.colour_at(at.place), at.place);
            Texel { colour: colour.lerp(edge, ramp(0.0, 1.0, at.depth)), height: 0.5 }
        })
    }
}
