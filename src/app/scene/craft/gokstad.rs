//! Our impression of the set from the Gokstad ship: weathered oak with knife-cut lines, men of bone
//! and horn, on a chest by a fire.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::Side;

use super::canvas::Texel;
use super::noise::{cell, clouds, ramp, random, scratches, streaks};
use super::slab::{Surfacing, eased_min, rounded_square, uneven};
use super::wood::{Cut, Timber};
use super::{Board, Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

pub static STYLE: Style = Style {
    place: place!("gokstad", Finish { roughness: 0.46, relief: 0.0, reflectance: 0.45 }),
    flicker: 0.05,
    has_leaves: false,
    has_a_wall_to_the_left: false,
    flames: Some(Vec4::new(0.0, 0.4, 1.0, 0.61)),
    cloth_half: 0.274,
    ruling: Ruling {
        ink: Vec3::new(0.56, 0.46, 0.37),
        half_width: 0.0014,
        dot_radius: 0.0036,
        wander: 0.0005,
        raggedness: 0.9,
        groove: 1.5,
        soil: 0.1,
        ..Ruling::UNMEASURED
    },
    palette: Palette::ON_WOOD,
    board: Some(Board {
        outline: |direction| {
            rounded_square(direction, 152.5, 8.0)
                + 2.6 * uneven(direction, 2.4, 1)
                + 1.6 * uneven(direction, 6.0, 3).abs()
                + 0.5 * uneven(direction, 13.0, 2)
        },
        edge: 2.6,
        paint: oak,
        finish: Finish { roughness: 0.72, relief: 0.002, reflectance: 0.34 },
    }),
    counter_outline: whittled,
    counter_edge: |man| 1.9 + 1.7 * man.chance(40),
    counter_form: |man, place| man.tapered(place, 0.2),
    counter: gaming_piece,
    counter_finish: Finish { roughness: 0.5, relief: 0.0007, reflectance: 0.22 },
};

const OAK: Timber = Timber {
    early: Vec3::new(156.0, 140.0, 124.0),
    late: Vec3::new(108.0, 92.0, 78.0),
    flush: Vec3::new(140.0, 119.0, 98.0),
    ring_width: 3.6,
    pores: 0.26,
    fibre: 0.1,
};

/// Cut from an oval bone or horn with a knife, whose flats still show.
fn whittled(man: Man, direction: Vec2) -> f32 {
    let oval = 11.3 + 1.1 * man.chance(41) + 0.75 * man.chance(42) * direction.rotate(direction).x;
    let round = oval + 0.35 * uneven(direction, 0.9, man.number);
    let flats = (0..5).map(|cut| {
        let towards = direction.dot(Vec2::from_angle(TAU * man.chance(50 + cut)));
        (round - 0.15 - 0.7 * man.chance(60 + cut)) / towards.max(0.01)
    });
    flats.fold(round, eased_min)
}

fn oak(at: Surfacing) -> Texel {
    let place = at.place + Vec2::Y * at.depth * at.place.y.signum();
    let wood = OAK.long_grain(
        place,
        &Cut { pith: -95.0, depth: 60.0 - at.depth, rise: 0.02, waviness: 17.0, seed: 70 },
    );
    // A split follows the grain, and is widest at the end where it began.
    let across =
        place.y + 2.2 * streaks(place, 90.0, 300.0, 81) + 0.35 * streaks(place, 9.0, 40.0, 82);
    let strip = cell(across / 21.0);
    let off_split = (across - (strip as f32 + 0.2 + 0.6 * random(strip as u32, 1)) * 21.0).abs();
    let from_end = 152.0 - place.x * if strip % 2 == 0 { 1.0 } else { -1.0 };
    let width = 1.1 * (1.0 - from_end / (14.0 + 110.0 * random(strip as u32, 2).powi(2)));
    let split =
        if width > 0.0 { ramp(width + 0.15, 0.0, off_split) * ramp(0.0, 0.15, width) } else { 0.0 };

    let ray = ramp(0.55, 0.85, streaks(Vec2::from_angle(0.12).rotate(place), 13.0, 1.5, 83));
    let stain = clouds(place * Vec2::new(0.45, 1.0), 42.0, 4, 84);
    let grime = ramp(-16.0 + 9.0 * stain, 5.0, at.past_rim);
    let nicks = scratches(place, 31.0, 89) + scratches(place, 19.0, 90);
    let (scoop, stroke) = adzed(place);
    let height = 0.36 + 0.45 * (wood.height - 0.52) + 0.36 * scoop - 0.12 * nicks - 0.3 * split;
    // Hands have rubbed the ridges pale, and soot lies between them.
    let wear = 0.9 + 0.16 * scoop + 0.07 * random(stroke, 3);
    Texel { height, ..wood }.shaded(
        (wear + 0.12 * stain + 0.09 * ray - 0.2 * nicks)
            * (1.0 - 0.24 * grime)
            * (1.0 - 0.72 * split),
    )
}

/// Each stroke of an adze leaves a scoop: how far up its side this is, from 0 to 1, and a number for it.
fn adzed(place: Vec2) -> (f32, u32) {
    let at = Vec2::from_angle(0.14).rotate(place) / Vec2::new(46.0, 25.0);
    let strokes = (0..9).map(|near| {
        let (column, row) = (cell(at.x) + near % 3 - 1, cell(at.y) + near / 3 - 1);
        let stroke = (column + 64 * row + 4096) as u32;
        let within = Vec2::new(random(stroke, 1), random(stroke, 2));
        (at.distance_squared(IVec2::new(column, row).as_vec2() + within), stroke)
    });
    let (apart, stroke) =
        strokes.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
    ((1.7 * apart).min(1.0), stroke)
}

fn gaming_piece(man: Man, at: Surfacing) -> Texel {
    let seed = man.number * 8;
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.unfolded);
    let texel = match man.side {
        Side::Light => {
            let age = ramp(-0.5, 0.9, clouds(place, 11.0, 3, seed) + 0.4 * (random(seed, 2) - 0.5));
            let canal = ramp(0.5, 0.85, streaks(place, 2.6, 0.26, seed + 3));
            let colour = Vec3::new(222.0, 222.0, 210.0).lerp(Vec3::new(202.0, 190.0, 160.0), age);
            Texel { colour, height: 0.42 - 0.04 * canal }
                .shaded(1.0 - 0.14 * canal + 0.02 * streaks(place, 12.0, 0.6, seed + 4))
        }
        Side::Dark => {
            let flowing = place + Vec2::Y * 1.6 * streaks(place, 13.0, 9.0, seed);
            let amber = ramp(
                0.1,
                1.1,
                streaks(flowing, 26.0, 3.2, seed + 1) + 0.4 * streaks(flowing, 14.0, 0.5, seed + 2),
            );
            Texel {
                colour: Vec3::new(26.0, 22.0, 22.0).lerp(Vec3::new(84.0, 60.0, 38.0), amber),
                height: 0.58,
            }
        }
    };
    // Ring and dot, as a carver scribes them with a small compass: once, or three times over.
    let motif = |middle: Vec2, ring: f32| {
        let radius = place.distance(middle);
        ramp(1.0, 0.55, radius).max(ramp(0.5, 0.15, (radius - ring).abs()))
    };
    let aside = |turns: f32, by: f32| by * Vec2::from_angle(TAU * (turns + random(seed, 5)));
    let outer = ramp(0.4, 0.1, (place.length() - 6.2 - random(seed, 7)).abs());
    let scribed = match (3.0 * random(seed, 6)) as u32 {
        0 => [0.0, 0.32, 0.67]
            .map(|turns| motif(aside(turns, 4.3), 2.3))
            .into_iter()
            .fold(0.0, f32::max),
        1 => motif(aside(0.0, 0.5), 4.4).max(0.7 * outer),
        _ => motif(aside(0.0, 0.7), 3.2 + 2.0 * random(seed, 8)),
    };
    // Thumbs have all but rubbed it away on one side.
    let scribed =
        scribed * (1.0 - 0.6 * ramp(1.0, 7.0, place.x)) + 0.5 * scratches(place, 9.0, seed);
    let dirt = [Vec3::new(122.0, 96.0, 68.0), Vec3::new(70.0, 58.0, 48.0)][man.side as usize];
    texel.blend(
        Texel { colour: dirt, height: 0.1 },
        scribed * (0.75 + 0.25 * clouds(place, 2.5, 1, seed + 6)),
    )
}
