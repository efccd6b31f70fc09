//! What the figure and its clothes are made of, each in one cell of a texture.

use bevy::prelude::*;

use crate::app::scene::craft::canvas::Texel;
use crate::app::scene::craft::noise::{clouds, noise, ramp, streaks};
use crate::app::scene::craft::wood::{Cut, Timber};

const CELLS: u32 = 4;
/// The millimetres of wood in a cell.
const BLANK: f32 = 130.0;
/// The share of a cell that is used. The rest keeps its neighbours out of the smaller mip levels.
const USED: f32 = 0.84;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stuff {
    Maple,
    Walnut,
    Russet,
    Steel,
    Brass,
    Leather,
    Straw,
    Fleece,
    Red,
    Saffron,
    Teal,
    Blue,
    Sable,
    Linen,
    Plastic,
    Phosphor,
}

impl Stuff {
    const ALL: [Stuff; 16] = {
        use Stuff::*;
        [
            Maple, Walnut, Russet, Steel, Brass, Leather, Straw, Fleece, Red, Saffron, Teal, Blue,
            Sable, Linen, Plastic, Phosphor,
        ]
    };

    /// Wood is cut from a solid, and all else is wrapped round its form.
    pub(super) fn locate(self, at: Vec3, on_form: Vec2) -> Vec2 {
        let within = match self {
            Stuff::Maple | Stuff::Walnut => {
                Vec2::new(at.y + 20.0, 0.5 * BLANK + 1.1 * at.x + 0.8 * at.z) / BLANK
            }
            _ => on_form,
        };
        let corner = UVec2::new(self as u32 % CELLS, self as u32 / CELLS).as_vec2();
        (corner + 0.5 + USED * (within.clamp(Vec2::ZERO, Vec2::ONE) - 0.5)) / CELLS as f32
    }
}

fn wood(place: Vec2, early: [f32; 3], late: [f32; 3]) -> Texel {
    let (early, late) = (Vec3::from(early), Vec3::from(late));
    let flush = early.lerp(late, 0.3);
    let timber = Timber { early, late, flush, ring_width: 3.6, pores: 0.05, fibre: 0.025 };
    let cut = Cut { pith: 48.0, depth: 26.0, rise: 0.07, waviness: 2.2, seed: 5 };
    let grain = timber.long_grain(place, &cut);
    // It has been waxed.
    Texel { height: 0.45 + 0.5 * grain.height, ..grain }
}

/// Low is dull, and high is polished.
fn plain(colour: [f32; 3], height: f32) -> Texel {
    Texel { colour: colour.into(), height }
}

fn cloth(place: Vec2, colour: [f32; 3]) -> Texel {
    let weave = streaks(place, 9.0, 1.3, 1) + streaks(place.yx(), 9.0, 1.3, 2);
    plain(colour, 0.03).shaded(1.0 + 0.05 * weave + 0.09 * noise(place.x / 14.0, place.y / 50.0, 3))
}

/// A surface here has no colour in its reflection, so a metal's streaks of light are painted.
fn metal(place: Vec2, colour: [f32; 3]) -> Texel {
    let gleam = noise(place.x / 16.0, place.y / 70.0, 4);
    plain(colour, 1.0).shaded(1.0 + 0.3 * gleam + 0.06 * noise(place.x / 3.0, place.y / 5.0, 5))
}

pub fn paint(uv: Vec2) -> Texel {
    let cell = uv * CELLS as f32;
    let place = ((cell.fract() - 0.5) / USED + 0.5) * BLANK;
    match Stuff::ALL[(cell.y as u32 * CELLS + cell.x as u32).min(CELLS * CELLS - 1) as usize] {
        Stuff::Maple => wood(place, [236.0, 205.0, 158.0], [196.0, 148.0, 96.0]),

        Stuff::Walnut => wood(place, [160.0, 104.0, 62.0], [104.0, 62.0, 36.0]),
        Stuff::Steel => metal(place, [166.0, 170.0, 176.0]),
        Stuff::Brass => metal(place, [200.0, 154.0, 66.0]),
        Stuff::Leather => {
            plain([112.0, 74.0, 46.0], 0.3).shaded(1.0 + 0.14 * clouds(place, 18.0, 2, 6))
        }
        Stuff::Straw => {
            let plait = (0.9 * place.y).sin() + streaks(place, 1.6, 7.0, 7);
            plain([214.0, 178.0, 106.0], 0.25).shaded(1.0 + 0.09 * plait)
        }
        Stuff::Fleece => {
            let curls = noise(place.x / 3.2, place.y / 7.0, 8);
            plain([228.0, 216.0, 192.0], 0.05).shaded(0.78 + 0.25 * ramp(-0.7, 0.4, curls))
        }
        Stuff::Russet => cloth(place, [146.0, 98.0, 58.0]),
        Stuff::Red => cloth(place, [166.0, 42.0, 34.0]),
        Stuff::Saffron => cloth(place, [214.0, 122.0, 34.0]),
        Stuff::Teal => cloth(place, [32.0, 112.0, 112.0]),
        Stuff::Blue => cloth(place, [54.0, 78.0, 138.0]),
        Stuff::Sable => cloth(place, [74.0, 70.0, 72.0]),
        Stuff::Linen => cloth(place, [236.0, 228.0, 210.0]),
        Stuff::Plastic => plain([216.0, 208.0, 186.0], 0.5),
        Stuff::Phosphor => plain([120.0, 255.0, 150.0], 0.5),
    }
}
