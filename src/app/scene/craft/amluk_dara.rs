//! Our impression of the game from the stupa at Amluk-Dara: lines pecked into a slab of stone, black
//! pebbles and discs of red pottery, on the ground in daylight.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::canvas::Texel;
use super::noise::{clouds, ramp, random, scattered, streaks};
use super::slab::{Surfacing, rounded_square, uneven};
use super::{Finish, Lighting, Palette, Ruling, Style};
use crate::rules::{BySide, Side};

pub static STYLE: Style = Style {
    light: Lighting {
        to_key: Vec3::new(0.6, 0.76, 0.22),
        key: Vec3::new(1.0, 0.93, 0.8),
        fill: Vec3::new(0.27, 0.31, 0.38),
        pool_radius: 0.6,
        pool_floor: 0.55,
        flicker: 0.0,
    },
    ruling: Ruling {
        ink: Vec3::new(0.27, 0.225, 0.18),
        half_width: 0.0012,
        dot_radius: 0.0031,
        wander: 0.00055,
        raggedness: 4.0,
        groove: 0.55,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        asking: Vec4::new(0.005, 0.06, 0.2, 1.7),
        telling: Vec4::new(0.66, 0.24, 0.0, 1.15),
        men: BySide::new(Color::srgb(0.78, 0.42, 0.27), Color::srgb(0.12, 0.12, 0.13)),
        light_is: Some("light-is-red"),
    },
    ground: earth,
    ground_tile: Vec2::new(840.0, 700.0),
    ground_finish: Finish { roughness: 0.95, relief: 0.0035, reflectance: 0.2 },
    board_outline: |direction| {
        rounded_square(direction, 155.0, 13.0)
            + 2.8 * uneven(direction, 2.1, 11)
            + 1.5 * uneven(direction, 8.0, 12).abs()
            + 0.5 * uneven(direction, 27.0, 13)
    },
    board_edge: 2.0,
    board: stone,
    board_finish: Finish { roughness: 0.82, relief: 0.0011, reflectance: 0.3 },
    counter_outline: |man, direction| match man.side {
        // Chipped roughly round, and then rubbed.
        Side::Light => {
            12.3 + 0.5 * uneven(direction, 1.0, man.number)
                - 0.7 * uneven(direction, 2.3, man.number + 50).abs()
        }
        Side::Dark => {
            11.5 + (0.3 + 0.6 * random(man.number, 1)) * direction.rotate(direction).x
                + 0.55 * uneven(direction, 0.8, man.number)
        }
    },
    counter_edge: [1.1, 3.95],
    counter: |man, at| {
        if man.side == Side::Light {
            potsherd(man.number * 8, at)
        } else {
            pebble(man.number * 8, at)
        }
    },
    counter_finish: Finish { roughness: 0.66, relief: 0.0005, reflectance: 0.32 },
};

/// Trodden earth, with grit and a few stones in it.
fn earth(place: Vec2) -> Texel {
    let (broad, crumbs) = (clouds(place, 120.0, 3, 1), clouds(place, 5.0, 3, 5));
    let colour =
        Vec3::new(132.0, 114.0, 92.0).lerp(Vec3::new(154.0, 137.0, 112.0), ramp(-0.7, 0.7, broad));
    let mut texel = Texel { colour, height: 0.3 + 0.08 * crumbs + 0.1 * clouds(place, 24.0, 1, 9) }
        .shaded(1.0 + 0.07 * crumbs + 0.09 * clouds(place, 1.1, 1, 12));
    for (spacing, share, rise, seed) in
        [(6.5, 0.3, 0.16, 20), (15.0, 0.22, 0.3, 30), (44.0, 0.24, 0.55, 40)]
    {
        let (offset, id) = scattered(place, spacing, seed);
        if random(id, 1) > share * (1.0 - broad) {
            continue;
        }
        let turned = Vec2::from_angle(random(id, 2) * TAU).rotate(offset) * Vec2::new(0.8, 1.25);
        let radius = turned.length() / (spacing * (0.09 + 0.11 * random(id, 3)))
            + 0.2 * clouds(place, spacing * 0.2, 1, id);
        let tint =
            Vec3::new(104.0, 102.0, 98.0).lerp(Vec3::new(180.0, 168.0, 148.0), random(id, 4));
        let stone = Texel {
            colour: tint,
            height: texel.height + rise * (1.0 - radius * radius).max(0.0).sqrt(),
        }
        .shaded(1.0 + 0.07 * crumbs);
        texel = texel
            .shaded(1.0 - 0.16 * ramp(1.35, 0.95, radius))
            .blend(stone, ramp(1.0, 0.85, radius));
    }
    texel
}

/// Pale schist, which splits in thin leaves.
fn stone(at: Surfacing) -> Texel {
    let place = Vec2::from_angle(0.35).rotate(at.unfolded);
    let leaves = 2.6 * clouds(place * Vec2::new(0.5, 1.0), 70.0, 5, 50) + 8.0;
    let step = ramp(0.0, 0.07, leaves.fract());
    let leaf = leaves.floor() - 1.0 + step;
    let grit = clouds(at.unfolded, 1.3, 2, 56);
    let banding = streaks(place, 70.0, 6.0, 58) + 0.6 * streaks(place, 22.0, 1.6, 59);
    let (mottle, rust) = (clouds(place, 17.0, 4, 70), ramp(-0.3, 1.1, clouds(place, 80.0, 4, 60)));
    let colour = Vec3::new(191.0, 189.0, 180.0).lerp(Vec3::new(196.0, 181.0, 156.0), rust);
    // Weather has pitted it all over. The ruled lines spread into these pits, and so look pecked.
    let pitted =
        ramp(0.15, 0.75, clouds(at.unfolded, 1.5, 1, 75) + 0.5 * streaks(place, 2.6, 2.1, 74));
    let (to_fleck, fleck) = scattered(place * Vec2::new(0.6, 1.0), 4.0, 76);
    let dark_fleck = ramp(0.2 + 0.7 * random(fleck, 1).powi(4), 0.1, to_fleck.length())
        * ramp(-0.3, 0.5, mottle);
    let fault = Vec2::from_angle(0.9).rotate(place);
    let off_fault = ((fault.x + 7.0 * clouds(fault, 45.0, 4, 80)) / 130.0 + 9.3).fract() - 0.5;
    let crack =
        ramp(0.5, 0.1, off_fault.abs() * 130.0) * ramp(0.0, 0.45, streaks(fault, 90.0, 110.0, 86));
    let tone = 0.05 * (random(leaves as u32, 3) - 0.5)
        - 0.1 * (1.0 - step) * ramp(0.0, 0.02, leaves.fract());
    let face = Texel {
        colour,
        height: 0.53 + 0.16 * (leaf - leaves + 0.5) + 0.06 * grit - 0.2 * pitted - 0.2 * crack,
    }
    .shaded(
        1.0 + tone + 0.05 * grit + 0.03 * banding + 0.05 * mottle - 0.3 * dark_fleck - 0.2 * crack,
    );

    let layers = clouds(Vec2::new((at.place.x - at.place.y) / 16.0, at.depth), 1.5, 2, 66);
    face.blend(
        Texel { colour: colour * 0.88, height: 0.5 + 0.35 * layers }.shaded(1.0 + 0.16 * layers),
        ramp(0.0, 1.5, at.past_rim),
    )
}

fn potsherd(seed: u32, at: Surfacing) -> Texel {
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.unfolded);
    let fired = Vec3::new(180.0, 100.0, 68.0).lerp(Vec3::new(192.0, 118.0, 82.0), random(seed, 2));
    // The potter's wheel left arcs across the sherd.
    let from_axis = (place - Vec2::new(0.0, 55.0)).length();
    let wheel = streaks(Vec2::new(place.x, from_axis), 40.0, 0.9, seed)
        + streaks(Vec2::new(place.x, from_axis), 60.0, 3.5, seed + 1);
    let slip = Texel { colour: fired, height: 0.42 + 0.07 * wheel }
        .shaded(1.0 + 0.035 * wheel + 0.04 * clouds(place, 7.0, 2, seed + 2));
    let grog = clouds(place, 0.9, 2, seed + 4);
    let core = ramp(2.4, 0.6, (at.depth - 4.0).abs());
    let broken = Texel {
        colour: Vec3::new(194.0, 130.0, 94.0).lerp(Vec3::new(150.0, 112.0, 92.0), core),
        height: 0.3 + 0.25 * grog,
    };
    let worn = ramp(-1.6, -0.6, at.past_rim + 1.3 * clouds(place, 3.5, 2, seed + 6))
        .max(ramp(0.62, 0.8, grog));
    slip.blend(broken.shaded(1.0 + 0.1 * grog), worn)
}

fn pebble(seed: u32, at: Surfacing) -> Texel {
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.unfolded);
    let speckle = clouds(place, 0.7, 2, seed);
    let basalt = Texel { colour: Vec3::new(25.0, 26.0, 29.0), height: 0.82 + 0.03 * speckle }
        .shaded(1.0 + 0.2 * speckle + 0.22 * clouds(place, 9.0, 2, seed + 2));
    // Some have a vein of quartz.
    let off_vein =
        (place.y - 24.0 * (random(seed, 3) - 0.3) + 0.9 * clouds(place, 8.0, 2, seed + 4)).abs();
    basalt.blend(
        Texel { colour: Vec3::splat(112.0), height: 0.7 },
        ramp(0.34, 0.05, off_vein) * (0.55 + 0.4 * speckle),
    )
}
