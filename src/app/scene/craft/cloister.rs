//! Our impression of a game in church: lines cut in an oak pew, and buttons of boxwood and bog oak.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::noise::{clouds, ramp, random, scratches, streaks};
use super::slab::{Knapping, Surfacing};
use super::{Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

pub static STYLE: Style = Style {
    place: place!("cloister", Finish { roughness: 0.42, relief: 0.0, reflectance: 0.42 }),
    flicker: 0.0,
    has_leaves: false,
    has_a_wall_to_the_left: true,
    flames: Some(Vec4::new(0.575, 0.48, 0.62, 0.53)),
    cloth_half: 0.0,
    ruling: Ruling {
        // Wax and dirt have darkened the cuts.
        ink: Vec3::new(0.62, 0.34, 0.17),
        half_width: 0.0018,
        dot_radius: 0.0046,
        wander: 0.0006,
        raggedness: 1.6,
        groove: 1.6,
        soil: 0.1,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        men: BySide::new(Color::srgb(0.92, 0.8, 0.56), Color::srgb(0.12, 0.1, 0.09)),
        ..Palette::ON_DARK
    },
    board: None,
    // They were whittled round, and have shrunk across their grain.
    counter_outline: |man, direction| {
        let blank =
            Knapping { radius: 12.7, faces: (9, 4.0), jitter: 0.7, reach: [11.0, 0.9, 0.7] };
        blank.radius_of(man, direction) + 0.45 * man.chance(44) * direction.rotate(direction).x
    },
    counter_edge: |man| 1.2 + 0.9 * man.chance(40),
    counter_form: |man, place| man.tapered(place, 0.24),
    counter: button,
    counter_finish: Finish { roughness: 0.52, relief: 0.0022, reflectance: 0.26 },
};

fn button(man: Man, at: Surfacing) -> Texel {
    let (seed, radius) = (man.number * 8, at.unfolded.length());
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.place);
    let swaying = place + Vec2::Y * streaks(place, 14.0, 9.0, seed);
    let grain = streaks(swaying, 30.0, 1.1, seed + 1) + 0.5 * streaks(swaying, 4.0, 0.3, seed + 2);
    let colour = match man.side {
        Side::Light => {
            Vec3::new(244.0, 222.0, 172.0).lerp(Vec3::new(232.0, 202.0, 146.0), random(seed, 2))
                * (1.0 + 0.05 * grain)
        }
        Side::Dark => {
            Vec3::new(26.0, 22.0, 21.0).lerp(Vec3::new(36.0, 26.0, 20.0), random(seed, 2))
                * (1.0 + 0.25 * grain)
        }
    };
    // One hole for a peg, and a cross or a flower that a knife has chipped out round it.
    let petals = [4.0, 6.0][usize::from(random(seed, 4) < 0.5)];
    let off_petal = radius * (0.5 * petals * place.to_angle()).sin().abs() * 2.0 / petals;
    let along = ((radius - 2.2) / (6.4 + random(seed, 3))).clamp(0.0, 1.0);
    let chip = ramp(0.0, 1.1, 6.0 * along * (1.0 - along) - off_petal);
    let facets = clouds(place, 7.0, 2, seed + 4);
    let handled = ramp(-2.5, 5.0, at.past_rim + 3.0 * facets);
    let grime = 0.3 * chip + 0.17 * handled + 0.2 * scratches(place, 8.0, seed + 3);
    Texel { colour, height: 0.6 - 0.36 * chip + 0.1 * facets + 0.012 * grain }
        .shaded((1.0 - grime) * (1.0 + 0.05 * facets))
        .blend(Texel { colour: Vec3::new(34.0, 24.0, 16.0), height: 0.0 }, ramp(1.3, 0.9, radius))
}
