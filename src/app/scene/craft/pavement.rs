//! Our impression of a game on a Roman pavement: lines cut in a step of limestone, and counters of
//! cast glass. At Samarra, like lines are cut in a floor, and the men are of glazed clay.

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
    has_a_wall_to_the_left: false,
    flames: None,
    cloth_half: 0.0,
    ruling: Ruling {
        ink: Vec3::new(0.68, 0.53, 0.36),
        half_width: 0.0023,
        dot_radius: 0.0054,
        wander: 0.0006,
        raggedness: 2.6,
        groove: 1.5,
        soil: 0.07,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        men: BySide::new(Color::srgb(0.93, 0.94, 0.9), Color::srgb(0.07, 0.12, 0.26)),
        ..Palette::ON_STONE
    },
    board: None,
    // A drop of glass settles nearly round, and years of play chip it.
    counter_outline: |man, direction| {
        let oval = 0.9 * man.chance(42) * direction.rotate(direction).x;
        let chips = 0.9 * ramp(0.35, 0.7, uneven(direction, 2.3, man.number + 40));
        11.0 + 1.3 * man.chance(41) + oval + 0.7 * uneven(direction, 0.8, man.number) - chips
    },
    counter_edge: |man| 1.7 + 0.8 * man.chance(40),
    // Flat below, where it cooled, and domed above.
    counter_form: |man, place| {
        let slump = place.xz().length_squared() / (330.0 + 120.0 * man.chance(43));
        place.with_y(place.y * (1.0 - slump))
    },
    counter: glass,
    counter_finish: Finish { roughness: 0.46, relief: 0.0007, reflectance: 0.34 },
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
        Side::Light => Vec3::new(246.0, 244.0, 232.0)
            .lerp(Vec3::new(226.0, 228.0, 212.0), swirl)
            .lerp(Vec3::new(190.0, 204.0, 186.0), 0.7 * through_the_rim),
        Side::Dark => Vec3::new(12.0, 17.0, 34.0)
            .lerp(Vec3::new(26.0, 46.0, 78.0), swirl * (0.3 + 0.7 * random(seed, 3)))
            .lerp(Vec3::new(22.0, 52.0, 96.0), 0.6 * through_the_rim),
    };
    // Bubbles have burst in it, and the street's dust has got into them and into every scuff.
    let (to_bubble, bubble) = scattered(place, 3.6, seed + 1);
    let pit = ramp(1.0 * random(bubble, 1).powi(3) + 0.01, 0.0, to_bubble.length());
    let crust = clouds(place, 5.0, 4, seed + 3) + 0.75 * ramp(-3.0, 6.0, at.past_rim);
    let dust = pit + 0.6 * scratches(place, 6.0, seed + 2) + 0.55 * ramp(0.4, 0.95, crust);
    let dulled = Texel { colour: colour.lerp(Vec3::new(146.0, 128.0, 98.0), 0.7), height: 0.15 };
    Texel { colour, height: 0.6 + 0.1 * swirl }.blend(dulled, dust.min(1.0))
}
