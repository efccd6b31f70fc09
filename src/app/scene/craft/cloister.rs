//! Our impression of a game in church: lines scratched in an oak pew, and buttons of boxwood and bog oak.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::noise::{clouds, ramp, random, scratches, streaks};
use super::slab::{Surfacing, uneven};
use super::{Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

pub static STYLE: Style = Style {
    place: place!("cloister", Finish { roughness: 0.42, relief: 0.0, reflectance: 0.42 }),
    flicker: 0.0,
    has_leaves: false,
    flames: Some(Vec4::new(0.575, 0.48, 0.62, 0.53)),
    cloth_half: 0.0,
    ruling: Ruling {
        // The awl has gone through the wax to pale wood.
        ink: Vec3::new(4.1, 2.9, 1.6),
        half_width: 0.0008,
        dot_radius: 0.0026,
        wander: 0.00055,
        raggedness: 4.0,
        groove: 0.7,
        soil: 0.1,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        men: BySide::new(Color::srgb(0.92, 0.8, 0.56), Color::srgb(0.12, 0.1, 0.09)),
        ..Palette::ON_DARK
    },
    board: None,
    // They came off many coats, and have shrunk across their grain.
    counter_outline: |man, direction| {
        let shrunk = 0.45 * man.chance(42) * direction.rotate(direction).x;
        11.2 + 1.4 * man.chance(41) + shrunk + 0.15 * uneven(direction, 1.4, man.number)
    },
    counter_edge: |man| 2.2 + 1.4 * man.chance(40),
    counter_form: |man, place| man.tapered(place, 0.14),
    counter: button,
    counter_finish: Finish { roughness: 0.42, relief: 0.0016, reflectance: 0.3 },
};

fn button(man: Man, at: Surfacing) -> Texel {
    let (seed, radius) = (man.number * 8, at.unfolded.length());
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.place);
    let swaying = place + Vec2::Y * streaks(place, 14.0, 9.0, seed);
    let grain = streaks(swaying, 30.0, 1.1, seed + 1) + 0.5 * streaks(swaying, 4.0, 0.3, seed + 2);
    let colour = match man.side {
        Side::Light => {
            Vec3::new(234.0, 208.0, 152.0).lerp(Vec3::new(220.0, 184.0, 126.0), random(seed, 2))
                * (1.0 + 0.05 * grain)
        }
        Side::Dark => {
            Vec3::new(26.0, 22.0, 21.0).lerp(Vec3::new(36.0, 26.0, 20.0), random(seed, 2))
                * (1.0 + 0.25 * grain)
        }
    };
    // A dished face within a rim, with two holes or four.
    let rim = 7.0 + 1.5 * random(seed, 3);
    let (dish, cut) = (ramp(rim + 0.5, rim - 1.6, radius), ramp(0.55, 0.1, (radius - rim).abs()));
    let hole = if random(seed, 4) < 0.5 { Vec2::new(2.7, 0.0) } else { Vec2::splat(2.1) };
    let to_hole = (at.unfolded.abs() - hole).length();
    let grime = 0.26 * cut + 0.16 * ramp(2.3, 1.0, to_hole) + 0.2 * scratches(place, 8.0, seed + 3);
    Texel { colour, height: 0.62 - 0.26 * dish - 0.08 * cut + 0.012 * grain }
        .shaded((1.0 - grime) * (1.0 + 0.05 * clouds(place, 7.0, 2, seed + 4)))
        .blend(Texel { colour: Vec3::new(22.0, 15.0, 11.0), height: 0.0 }, ramp(1.2, 0.85, to_hole))
}
