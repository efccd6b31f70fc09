//! The counters, each in its own cell of one texture.

use bevy::prelude::*;
use merels_rules::Side;

use super::canvas::Texel;
use super::slab::Slab;
use super::{MM, Man, Style, lathe};
use crate::app::scene::layout::{COUNTER_RADIUS, COUNTER_THICKNESS, MOST_MEN};
use crate::app::scene::scenery::Part;
use crate::app::settings::{Quality, Set};

const ATLAS_CELLS: usize = 5;

fn numbered(number: usize) -> Man {
    Man { side: Side::BOTH[number / MOST_MEN], number: number as u32 }
}

/// One man's outline, for the fingers that hold him.
#[derive(Clone, Copy)]
pub struct Rim(Set, Man);

impl Rim {
    pub fn of(set: Set, number: usize) -> Rim {
        Rim(set, numbered(number))
    }

    /// In metres from his middle, in a direction of his own frame.
    pub fn towards(self, way: Vec3) -> f32 {
        (self.0.style().counter_outline)(self.1, way.xz()) * MM
    }
}

fn slab_of(style: &Style, man: Man) -> Slab {
    let outline = |direction| (style.counter_outline)(man, direction);
    Slab::new(outline, COUNTER_RADIUS / MM, COUNTER_THICKNESS / MM, (style.counter_edge)(man))
}

/// The first of the dark men, with a texture to himself.
pub struct Keepsake(&'static Style, Man, Slab);

impl Keepsake {
    pub fn of(style: &'static Style) -> Keepsake {
        let man = numbered(MOST_MEN);
        Keepsake(style, man, slab_of(style, man))
    }

    pub fn paint(&self, uv: Vec2) -> Texel {
        let Keepsake(style, man, slab) = self;
        (style.counter)(*man, slab.surfacing(uv))
    }

    pub fn mesh(&self) -> Mesh {
        let Keepsake(style, man, slab) = self;
        slab.mesh(Quality::High, |uv| uv, |place| (style.counter_form)(*man, place))
    }
}

pub struct Men {
    style: &'static Style,
    slabs: Vec<(Man, Slab)>,
}

impl Men {
    pub fn new(style: &'static Style) -> Men {
        let slabs = (0..2 * MOST_MEN).map(numbered).map(|man| (man, slab_of(style, man)));
        Men { style, slabs: slabs.collect() }
    }

    pub fn paint(&self, uv: Vec2) -> Texel {
        let cell = uv * ATLAS_CELLS as f32;
        let (man, slab) = &self.slabs
            [(cell.y as usize * ATLAS_CELLS + cell.x as usize).min(self.slabs.len() - 1)];
        (self.style.counter)(*man, slab.surfacing(cell.fract()))
    }

    pub fn meshes(&self, quality: Quality) -> Vec<(Part, Mesh)> {
        let locate = |number: usize, uv: Vec2| {
            let corner =
                UVec2::new((number % ATLAS_CELLS) as u32, (number / ATLAS_CELLS) as u32).as_vec2();
            (corner + uv) / ATLAS_CELLS as f32
        };
        let counters = self.slabs.iter().enumerate().map(|(number, (man, slab))| {
            let form = |place| (self.style.counter_form)(*man, place);
            (Part::Counter(number), slab.mesh(quality, |uv| locate(number, uv), form))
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The distance to the outline, degree by degree.
    fn outlines(set: Set) -> Vec<Vec<f32>> {
        let outline = |man: Man| {
            let directions = (0..360).map(|degree| Vec2::from_angle((degree as f32).to_radians()));
            directions.map(|direction| (set.style().counter_outline)(man, direction)).collect()
        };
        Men::new(set.style()).slabs.iter().map(|&(man, _)| outline(man)).collect()
    }

    #[test]
    fn no_two_pebbles_sherds_or_bones_share_an_outline_however_they_are_turned() {
        for outlines in [Set::Gokstad, Set::AmlukDara, Set::Turf].map(outlines) {
            for (index, one) in outlines.iter().enumerate() {
                for (other, turn) in outlines[..index]
                    .iter()
                    .flat_map(|other| (0..360).map(move |turn| (other, turn)))
                {
                    let turned = other.iter().cycle().skip(turn);
                    assert!(
                        one.iter().zip(turned).any(|(one, other)| (one - other).abs() > 0.25),
                        "{index}"
                    );
                }
            }
        }
    }

    #[test]
    fn men_who_lie_in_a_row_do_not_touch() {
        let radii = Set::ALL.into_iter().flat_map(outlines).flatten();
        assert!(radii.fold(0.0, f32::max) < 13.7);
    }
}
