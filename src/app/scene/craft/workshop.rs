//! The workshop set: a plywood board and counters sawn from one dowel, on a joiner's bench.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::Side;

use super::canvas::Texel;
use super::noise::{cell, clouds, noise, ramp, random, scratches, streaks};
use super::slab::{Surfacing, rounded_square};
use super::wood::{Cut, Timber, latewood};
use super::{Board, Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

const PLY: f32 = 12.0 / 7.0;
/// A slice, and the saw's kerf.
const SLICE_PITCH: f32 = 9.0;

pub static STYLE: Style = Style {
    place: place!("workshop", Finish { roughness: 0.52, relief: 0.0, reflectance: 0.33 }),
    flicker: 0.0,
    has_leaves: true,
    has_a_wall_to_the_left: false,
    flames: None,
    cloth_half: 0.0,
    ruling: Ruling {
        ink: Vec3::new(0.1, 0.1, 0.14),
        half_width: 0.00072,
        dot_radius: 0.0029,
        wander: 0.00007,
        raggedness: 1.3,
        soil: 0.05,
        ..Ruling::UNMEASURED
    },
    palette: Palette::ON_WOOD,
    board: Some(Board {
        outline: |direction| rounded_square(direction, 150.0, 7.0),
        edge: 1.1,
        paint: plywood,
        finish: Finish { roughness: 0.5, relief: 0.00012, reflectance: 0.33 },
    }),
    counter_outline: |_, _| 12.5,
    // Each was sanded by hand.
    counter_edge: |man| 0.7 + 0.6 * man.chance(40),
    counter_form: |man, place| man.tapered(place, 0.03),
    counter: slice,
    counter_finish: Finish { roughness: 0.5, relief: 0.00016, reflectance: 0.18 },
};

const VENEER: Timber = Timber {
    early: Vec3::new(178.0, 140.0, 98.0),
    late: Vec3::new(140.0, 98.0, 62.0),
    flush: Vec3::new(167.0, 123.0, 82.0),
    ring_width: 2.5,
    pores: 0.13,
    fibre: 0.034,
};

fn plywood(at: Surfacing) -> Texel {
    let face = || {
        let cut = Cut { pith: 16.0, depth: 96.0, rise: 0.042, waviness: 2.6, seed: 11 };
        let (place, veneer) = (at.place, VENEER.long_grain(at.place, &cut));
        // The saw tore splinters from the edges that cross the grain, and hands have greyed all four.
        let splinter =
            ramp(0.45, 0.7, streaks(place, 60.0, 1.3, 12) - 0.16 * (148.5 - place.x.abs()));
        let handled = ramp(-22.0, 0.0, at.past_rim) * ramp(-0.5, 0.9, clouds(place, 50.0, 2, 13));
        let scuffs = scratches(place, 46.0, 14) + scratches(place, 29.0, 15);
        Texel { height: veneer.height - 0.25 * scuffs, ..veneer }
            .blend(Texel { colour: Vec3::new(206.0, 178.0, 134.0), height: 0.2 }, 0.8 * splinter)
            .shaded(1.0 - 0.07 * handled + 0.06 * scuffs)
    };
    if at.depth == 0.0 {
        return face();
    }
    let is_along_x = at.place.y.abs() > at.place.x.abs();
    let along = if is_along_x { at.place.x } else { at.place.y };
    let layer = (at.depth + 0.1 * noise(along / 22.0, at.depth, 5)) / PLY;
    let (ply, within) = (cell(layer), layer - cell(layer) as f32);
    let strip = Vec2::new(along, at.depth);
    // The plies lie crosswise, so every other one shows its dark end grain.
    let colour = match (ply % 2 == 0) == is_along_x {
        true => Vec3::new(208.0, 172.0, 122.0) * (1.0 + 0.06 * streaks(strip, 26.0, 0.5, 6)),
        false => {
            Vec3::new(146.0, 104.0, 64.0)
                * (1.0 + 0.13 * streaks(strip, 0.7, 0.6, 7) + 0.08 * streaks(strip, 14.0, 2.0, 8))
        }
    };
    let glue = ramp(0.36, 0.5, (within - 0.5).abs());
    face().blend(Texel { colour, height: 0.42 }.shaded(1.0 - 0.22 * glue), ramp(0.1, 0.5, at.depth))
}

/// The dowel's wood, `along` millimetres from its end: how dark it is, from 0 to 1.
fn dowel(place: Vec2, along: f32) -> f32 {
    // The dowel was not turned quite along the tree, so the rings drift from slice to slice.
    let pith = Vec2::new(17.0 - 0.045 * along, 7.0 + 3.5 * noise(along / 70.0, 0.5, 21));
    let from_pith = place - pith;
    let radius = from_pith.length()
        + 0.7 * noise(place.x / 9.0 + along / 90.0, place.y / 9.0, 22)
        + 0.06 * noise(place.x * 1.4, place.y * 1.4, 23);
    let ray = ramp(0.35, 0.8, noise(from_pith.to_angle() * 52.0, radius / 7.0 + along / 3.0, 24));
    let pore = noise(place.x * 3.4 + along / 9.0, place.y * 3.4, 25);
    let flush = noise(place.x / 11.0 + along / 25.0, place.y / 11.0, 27);
    0.17 + 0.8 * latewood(radius / 2.3, 26) * (1.0 + 0.35 * flush) + 0.13 * flush - 0.14 * ray
        + 0.13 * pore
}

fn slice(man: Man, at: Surfacing) -> Texel {
    let grain = dowel(at.place, man.number as f32 * SLICE_PITCH + at.depth);
    let on_face = ramp(0.0, -0.9, at.past_rim);
    // Each cut was made at its own angle, and sanding has left a trace of the saw.
    let sawn = Vec2::from_angle(random(man.number, 31) * TAU).rotate(at.place);
    let saw_marks = on_face
        * streaks(sawn, 34.0, 0.55, man.number)
        * ramp(-0.6, 0.7, streaks(sawn, 18.0, 6.0, man.number + 50));
    let sanded = ramp(1.0, 0.1, (at.past_rim + 0.1).abs());
    let (early, late, edge) = match man.side {
        Side::Light => (
            Vec3::new(246.0, 232.0, 203.0),
            Vec3::new(204.0, 170.0, 124.0),
            Vec3::new(246.0, 234.0, 208.0),
        ),
        Side::Dark => {
            (Vec3::new(68.0, 39.0, 23.0), Vec3::new(17.0, 9.0, 6.0), Vec3::new(84.0, 52.0, 33.0))
        }
    };
    // End grain drinks more oil and stain than long grain.
    let colour = early.lerp(late, grain * (0.7 + 0.3 * on_face)).lerp(edge, 0.45 * sanded);
    Texel { colour, height: 0.5 - 0.1 * on_face + 0.12 * grain + 0.2 * saw_marks + 0.15 * sanded }
        .shaded(0.985 + 0.03 * random(man.number, 32) + 0.03 * saw_marks)
}
