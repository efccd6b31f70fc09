//! Our impression of the game from the stupa at Amluk-Dara: lines pecked into a flagstone, black
//! pebbles and discs of red pottery, on a terrace in the sun.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::noise::{clouds, ramp, random, streaks};
use super::slab::{Knapping, Surfacing, uneven};
use super::{Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

pub static STYLE: Style = Style {
    place: place!("amluk-dara", Finish { roughness: 0.74, relief: 0.0, reflectance: 0.39 }),
    flicker: 0.0,
    has_leaves: true,
    has_a_wall_to_the_left: false,
    flames: None,
    cloth_half: 0.0,
    ruling: Ruling {
        ink: Vec3::new(0.46, 0.39, 0.3),
        half_width: 0.002,
        dot_radius: 0.005,
        wander: 0.0008,
        raggedness: 4.5,
        groove: 1.1,
        soil: 0.06,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        men: BySide::new(Color::srgb(0.78, 0.42, 0.27), Color::srgb(0.12, 0.12, 0.13)),
        ..Palette::ON_STONE
    },
    board: None,
    counter_outline: |man, direction| match man.side {
        Side::Light => chipped(man, direction),
        Side::Dark => water_worn(man, direction),
    },
    counter_edge: |man| if man.side == Side::Light { 0.7 + 0.7 * man.chance(40) } else { 3.95 },
    counter_form: |man, place| match man.side {
        // It keeps the curve of its pot.
        Side::Light => {
            let wall = 0.72 + 0.2 * man.chance(43);
            let sag = 8.0 * (1.0 - wall) * (1.0 - place.xz().length_squared() / 150.0);
            place.with_y(place.y * wall + sag.max(-0.2))
        }
        Side::Dark => man.tapered(place, 0.3),
    },
    counter: |man, at| {
        if man.side == Side::Light {
            potsherd(man.number * 8, at)
        } else {
            pebble(man.number * 8, at)
        }
    },
    counter_finish: Finish { roughness: 0.66, relief: 0.0005, reflectance: 0.18 },
};

/// Knocked roughly round in a few blows.
fn chipped(man: Man, direction: Vec2) -> f32 {
    let sherd = Knapping { radius: 13.2, faces: (6, 4.0), jitter: 0.7, reach: [10.8, 0.8, 1.7] };
    // Each break has left a shallow scar.
    let scars =
        0.75 * uneven(direction, 1.7, man.number).abs() + 0.2 * uneven(direction, 4.5, man.number);
    sherd.radius_of(man, direction) + 0.15 - scars
}

/// Longest along x, and something between an egg and a rounded triangle.
fn water_worn(man: Man, direction: Vec2) -> f32 {
    let half = Vec2::new(11.4 + 1.5 * man.chance(41), 9.2 + 2.2 * man.chance(42));
    let thrice = direction.rotate(direction).rotate(direction);
    let lobes = 0.65 * man.chance(43) * thrice.dot(Vec2::from_angle(TAU * man.chance(44)));
    (direction / half).length_recip() + lobes + 0.4 * uneven(direction, 0.8, man.number)
}

fn potsherd(seed: u32, at: Surfacing) -> Texel {
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.unfolded);
    let fired = Vec3::new(172.0, 94.0, 66.0).lerp(Vec3::new(182.0, 116.0, 84.0), random(seed, 2));
    // The potter's wheel left arcs across the sherd.
    let from_axis = (place - Vec2::new(0.0, 55.0)).length();
    let wheel = streaks(Vec2::new(place.x, from_axis), 40.0, 0.9, seed)
        + streaks(Vec2::new(place.x, from_axis), 60.0, 3.5, seed + 1);
    let slip = Texel { colour: fired, height: 0.3 + 0.1 * wheel }
        .shaded(1.0 + 0.06 * wheel + 0.11 * clouds(place, 7.0, 4, seed + 2));
    // Some pots had a band painted round them, and soil has left its lime on all.
    let band = ramp(0.9, 0.6, (from_axis - 35.0 - 40.0 * random(seed, 3)).abs() + 0.2 * wheel);
    let lime = ramp(0.1, 0.8, clouds(place, 6.0, 4, seed + 8));
    let slip = slip
        .blend(Texel { colour: Vec3::new(84.0, 54.0, 44.0), ..slip }, 0.6 * band)
        .blend(Texel { colour: Vec3::new(198.0, 168.0, 138.0), height: 0.3 }, 0.45 * lime);
    let grog = clouds(place, 1.2, 2, seed + 4);
    let core = ramp(2.4, 0.6, (at.depth - 4.0).abs());
    let broken = Texel {
        colour: Vec3::new(180.0, 122.0, 90.0).lerp(Vec3::new(122.0, 98.0, 86.0), core),
        height: 0.3 + 0.4 * grog,
    };
    let worn = ramp(-1.6, -0.6, at.past_rim + 1.3 * clouds(place, 3.5, 2, seed + 6)).max(ramp(
        0.45,
        0.65,
        grog.abs(),
    ));
    slip.blend(broken.shaded(1.0 + 0.3 * grog), worn)
}

fn pebble(seed: u32, at: Surfacing) -> Texel {
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.unfolded);
    let speckle = clouds(place, 0.7, 2, seed);
    let colour = Vec3::new(20.0, 22.0, 26.0).lerp(Vec3::new(25.0, 24.0, 23.0), random(seed, 2));
    let basalt = Texel { colour, height: 0.74 + 0.2 * random(seed, 5) + 0.03 * speckle }
        .shaded(1.0 + 0.2 * speckle + 0.22 * clouds(place, 9.0, 2, seed + 2));
    // Some have a vein of quartz.
    let off_vein =
        (place.y - 24.0 * (random(seed, 3) - 0.3) + 0.9 * clouds(place, 8.0, 2, seed + 4)).abs();
    basalt.blend(
        Texel { colour: Vec3::splat(80.0), height: 0.7 },
        ramp(0.34, 0.05, off_vein) * (0.55 + 0.4 * speckle),
    )
}
