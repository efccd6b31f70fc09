//! Our impression of a game on a Roman pavement: lines cut in a step of limestone, and counters of
//! cast glass. The same men lie on a floor at Samarra.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::noise::{clouds, ramp, random, scattered, scratches, streaks};
use super::slab::{Surfacing, uneven};
use super::{Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

const STONE: Finish = Finish { roughness: 0.62, relief: 0.0, reflectance: 0.39 };

pub static STYLE: Style = Style {
    place: place!("pavement", STONE),
    flicker: 0.0,
    has_leaves: true,
    flames: None,
    cloth_half: 0.0,
    ruling: Ruling {
        ink: Vec3::new(0.7, 0.54, 0.38),
        half_width: 0.0017,
        dot_radius: 0.004,
        wander: 0.0005,
        raggedness: 4.5,
        groove: 1.2,
        soil: 0.06,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        men: BySide::new(Color::srgb(0.93, 0.94, 0.9), Color::srgb(0.07, 0.14, 0.4)),
        ..Palette::ON_STONE
    },
    board: None,
    // A drop of glass settles nearly round.
    counter_outline: |man, direction| {
        let oval = 1.0 * man.chance(42) * direction.rotate(direction).x;
        10.9 + 1.2 * man.chance(41) + oval + 0.6 * uneven(direction, 0.7, man.number)
    },
    counter_edge: |_| 3.6,
    // Flat below, where it cooled, and domed above.
    counter_form: |_, place| place.with_y(place.y * (1.0 - place.xz().length_squared() / 400.0)),
    counter: glass,
    counter_finish: Finish { roughness: 0.24, relief: 0.0002, reflectance: 0.5 },
};

pub static SAMARRA: Style = Style {
    place: place!("samarra", STONE),
    palette: Palette {
        men: BySide::new(Color::srgb(0.98, 0.96, 0.9), Color::srgb(0.04, 0.24, 0.2)),
        ..Palette::ON_STONE
    },
    // Pressed from clay in a mould with six lobes, and glazed.
    counter_outline: |man, direction| {
        12.1 + 0.4 * man.chance(41) + 0.55 * (6.0 * direction.to_angle()).cos()
    },
    counter_edge: |_| 2.6,
    counter_form: |man, place| man.tapered(place, 0.12),
    counter: glazed,
    counter_finish: Finish { roughness: 0.3, relief: 0.0009, reflectance: 0.42 },
    ..STYLE
};

/// White with tin, or green with copper. The glaze lies thin on the ribs, and stops short of the foot.
fn glazed(man: Man, at: Surfacing) -> Texel {
    let (seed, radius) = (man.number * 8, at.place.length());
    let rib = ramp(0.2, 1.0, (6.0 * at.place.to_angle()).cos()) * ramp(3.0, 7.0, radius);
    let pooled = ramp(-0.6, 0.8, clouds(at.unfolded, 9.0, 2, seed));
    let colour = match man.side {
        Side::Light => Vec3::new(255.0, 253.0, 246.0).lerp(Vec3::new(250.0, 247.0, 236.0), pooled),
        Side::Dark => {
            Vec3::new(6.0, 52.0, 44.0).lerp(Vec3::new(20.0, 92.0, 74.0), rib.max(0.4 * pooled))
        }
    };
    let glaze = Texel { colour, height: 0.55 + 0.2 * rib + 0.2 * ramp(3.0, 1.5, radius) };
    let clay = Texel { colour: Vec3::new(206.0, 172.0, 122.0), height: 0.2 };
    glaze.blend(clay, ramp(6.0, 6.8, at.depth + 0.8 * pooled))
}

fn glass(man: Man, at: Surfacing) -> Texel {
    let seed = man.number * 8;
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.unfolded);
    // The gather was wound round as it fell.
    let wound = Vec2::from_angle(place.length() * (0.1 + 0.12 * random(seed, 2))).rotate(place);
    let swirl = ramp(-0.7, 0.9, streaks(wound, 20.0, 3.0, seed));
    let through_the_rim = ramp(-5.0, 3.0, at.past_rim);
    let colour = match man.side {
        Side::Light => Vec3::new(238.0, 242.0, 238.0)
            .lerp(Vec3::new(222.0, 234.0, 230.0), swirl)
            .lerp(Vec3::new(204.0, 224.0, 220.0), 0.7 * through_the_rim),
        Side::Dark => Vec3::new(8.0, 16.0, 58.0)
            .lerp(Vec3::new(14.0, 34.0, 96.0), swirl * random(seed, 3))
            .lerp(Vec3::new(20.0, 58.0, 156.0), 0.8 * through_the_rim),
    };
    let (to_bubble, bubble) = scattered(place, 3.4, seed + 1);
    let pit = ramp(0.45 * random(bubble, 1).powi(3) + 0.01, 0.0, to_bubble.length());
    let scuffed =
        scratches(place, 7.0, seed + 2) + ramp(0.55, 1.0, clouds(place, 5.0, 3, seed + 3));
    let dulled = Texel { colour: colour.lerp(Vec3::new(176.0, 172.0, 160.0), 0.4), height: 0.1 };
    Texel { colour, height: 0.68 }.blend(dulled, (pit + 0.45 * scuffed).min(1.0))
}
