//! The counters, each in its own cell of one texture.

use bevy::prelude::*;

use super::canvas::Texel;
use super::slab::Slab;
use super::{MM, Man, Style, lathe, ramp};
use crate::app::scene::layout::{COUNTER_RADIUS, COUNTER_THICKNESS, MOST_MEN};
use crate::app::scene::scenery::Part;
use crate::app::settings::Quality;
use crate::rules::Side;

const ATLAS_CELLS: usize = 5;

pub struct Men {
    style: &'static Style,
    slabs: Vec<(Man, Slab)>,
}

impl Men {
    pub fn new(style: &'static Style) -> Men {
        let slabs = (0..2 * MOST_MEN).map(|number| {
            let man = Man { side: Side::BOTH[number / MOST_MEN], number: number as u32 };
            let (outline, edge) = (
                |direction| (style.counter_outline)(man, direction),
                style.counter_edge[man.side as usize],
            );
            (man, Slab::new(outline, COUNTER_RADIUS / MM, COUNTER_THICKNESS / MM, edge))
        });
        Men { style, slabs: slabs.collect() }
    }

    pub fn paint(&self, uv: Vec2) -> Texel {
        let cell = uv * ATLAS_CELLS as f32;
        let (man, slab) = &self.slabs
            [(cell.y as usize * ATLAS_CELLS + cell.x as usize).min(self.slabs.len() - 1)];
        let at = slab.surfacing(cell.fract());
        // Little light reaches the foot of a man, and that is what parts the men of a stack.
        (self.style.counter)(*man, at).shaded(1.0 - 0.42 * ramp(5.0, 8.0, at.depth).powi(2))
    }

    pub fn meshes(&self, quality: Quality) -> Vec<(Part, Mesh)> {
        let locate = |number: usize, uv: Vec2| {
            let corner =
                UVec2::new((number % ATLAS_CELLS) as u32, (number / ATLAS_CELLS) as u32).as_vec2();
            (corner + uv) / ATLAS_CELLS as f32
        };
        let counters = self.slabs.iter().enumerate().map(|(number, (_, slab))| {
            (Part::Counter(number), slab.mesh(quality, |uv| locate(number, uv)))
        });
        // An uncut dowel, one metre long, is one slice's side drawn out.
        let rods = Side::BOTH.map(|side| {
            let (number, radius) = (side as usize * MOST_MEN, COUNTER_RADIUS / MM);
            let profile = [
                (0.0, 0.0),
                (radius - 0.1, 0.0),
                (radius, 0.0),
                (radius, 1.0),
                (radius, 999.0),
                (radius, 1000.0),
                (radius - 0.1, 1000.0),
                (0.0, 1000.0),
            ];
            let unfolded = |reach: f32| if reach < radius { reach * 0.9 } else { radius + 3.0 };
            let half = self.slabs[number].1.texture_half();
            (
                Part::Rod(side),
                lathe(&profile, |round, (reach, _)| {
                    locate(number, round * unfolded(reach) / half / 2.0 + 0.5)
                }),
            )
        });
        counters.chain(rods).collect()
    }
}
