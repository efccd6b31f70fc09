//! Our impression of the set from the Gokstad ship: weathered oak with knife-cut lines, men of bone
//! and horn, on a woollen cloth by a fire.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::canvas::Texel;
use super::noise::{cell, clouds, noise, ramp, random, streaks};
use super::slab::{Surfacing, rounded_square, uneven};
use super::wood::{Cut, Timber};
use super::{Finish, Lighting, Man, Palette, Ruling, Style};
use crate::rules::Side;

const THREAD: f32 = 2.0;
/// The twill turns back after this many threads, which makes its diamonds.
const REPEAT: i32 = 10;

pub static STYLE: Style = Style {
    light: Lighting {
        to_key: Vec3::new(-0.76, 0.58, 0.26),
        key: Vec3::new(1.4, 0.96, 0.54),
        fill: Vec3::new(0.22, 0.235, 0.27),
        pool_radius: 0.34,
        pool_floor: 0.07,
        flicker: 0.05,
    },
    ruling: Ruling {
        ink: Vec3::new(0.15, 0.12, 0.1),
        half_width: 0.001,
        dot_radius: 0.0025,
        wander: 0.00042,
        raggedness: 1.3,
        groove: 0.9,
        ..Ruling::UNMEASURED
    },
    palette: Palette::ON_WOOD,
    ground: wool,
    ground_tile: Vec2::splat(400.0),
    ground_finish: Finish { roughness: 0.95, relief: 0.0009, reflectance: 0.15 },
    board_outline: |direction| {
        rounded_square(direction, 151.5, 10.0)
            + 1.1 * uneven(direction, 2.4, 1)
            + 0.4 * uneven(direction, 13.0, 2)
    },
    board_edge: 2.6,
    board: oak,
    board_finish: Finish { roughness: 0.72, relief: 0.0007, reflectance: 0.34 },
    counter_outline: |man, direction| 12.2 + 0.4 * uneven(direction, 0.9, man.number),
    counter_edge: [3.0, 3.4],
    counter: gaming_piece,
    counter_finish: Finish { roughness: 0.36, relief: 0.0007, reflectance: 0.42 },
};

const OAK: Timber = Timber {
    early: Vec3::new(156.0, 140.0, 124.0),
    late: Vec3::new(108.0, 92.0, 78.0),
    flush: Vec3::new(140.0, 119.0, 98.0),
    ring_width: 2.7,
    pores: 0.26,
    fibre: 0.1,
};

/// Diamond twill, dyed with madder.
fn wool(place: Vec2) -> Texel {
    let slack = Vec2::new(streaks(place, 46.0, 27.0, 1), streaks(place, 27.0, 46.0, 2));
    let threads = place / THREAD + 0.55 * slack;
    let (warp, weft) = (cell(threads.x), cell(threads.y));
    let within = threads - Vec2::new(warp as f32, weft as f32);
    let zigzag = |thread: i32| (thread.rem_euclid(2 * REPEAT) - REPEAT).abs();
    let (dye, across, along, thread) = match (zigzag(warp) + zigzag(weft)) % 4 < 2 {
        true => (Vec3::new(122.0, 76.0, 66.0), within.x, threads.y, warp),
        false => (Vec3::new(94.0, 60.0, 58.0), within.y, threads.x, weft),
    };
    let round = (PI * across).sin();
    let spun = 0.1 * noise(along / 9.0, thread as f32 + 0.5, 3) + 0.12 * clouds(place, 0.9, 2, 4);
    let fold = streaks(Vec2::from_angle(0.5).rotate(place), 230.0, 70.0, 6);
    Texel { colour: dye, height: 0.25 + 0.4 * round + spun }
        .shaded(0.76 + 0.28 * round + spun + 0.08 * fold)
}

fn oak(at: Surfacing) -> Texel {
    let place = at.place + Vec2::Y * at.depth * at.place.y.signum();
    let wood = OAK.long_grain(
        place,
        &Cut { pith: -215.0, depth: 60.0 - at.depth, rise: 0.02, waviness: 9.0, seed: 70 },
    );
    // A split follows the grain, and is widest at the end where it began.
    let across =
        place.y + 2.2 * streaks(place, 90.0, 300.0, 81) + 0.35 * streaks(place, 9.0, 40.0, 82);
    let strip = cell(across / 21.0);
    let off_split = (across - (strip as f32 + 0.2 + 0.6 * random(strip as u32, 1)) * 21.0).abs();
    let from_end = 152.0 - place.x * if strip % 2 == 0 { 1.0 } else { -1.0 };
    let width = 0.7 * (1.0 - from_end / (12.0 + 75.0 * random(strip as u32, 2).powi(2)));
    let split =
        if width > 0.0 { ramp(width + 0.15, 0.0, off_split) * ramp(0.0, 0.15, width) } else { 0.0 };

    let ray = ramp(0.55, 0.85, streaks(Vec2::from_angle(0.12).rotate(place), 13.0, 1.5, 83));
    let stain = clouds(place * Vec2::new(0.45, 1.0), 42.0, 4, 84);
    let grime = ramp(-16.0 + 9.0 * stain, 5.0, at.past_rim);
    let adzed = 0.1 * streaks(place, 44.0, 24.0, 88);
    Texel { height: 0.5 + 1.25 * (wood.height - 0.52) + adzed - 0.5 * split, ..wood }
        .shaded((1.0 + 0.09 * stain + 0.09 * ray) * (1.0 - 0.2 * grime) * (1.0 - 0.72 * split))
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
    // Ring and dot, as a carver scribes them with a small compass.
    let radius = (place - 0.35 * Vec2::from_angle(random(seed, 5) * TAU)).length();
    let scribed = ramp(1.1, 0.6, radius)
        .max(ramp(0.5, 0.15, (radius - 4.4).abs()))
        .max(0.7 * ramp(0.4, 0.1, (radius - 6.6).abs()));
    let dirt = [Vec3::new(122.0, 96.0, 68.0), Vec3::new(70.0, 58.0, 48.0)][man.side as usize];
    texel.blend(
        Texel { colour: dirt, height: 0.1 },
        scribed * (0.75 + 0.25 * clouds(place, 2.5, 1, seed + 6)),
    )
}
