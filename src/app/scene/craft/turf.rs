//! Our impression of a game out of doors: lines cut in the grass, and lumps of chalk and flint.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::noise::{clouds, ramp, random, scratches};
use super::slab::{Knapping, Surfacing, uneven};
use super::{Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

pub static STYLE: Style = Style {
    place: place!("turf", Finish { roughness: 0.4, relief: 0.0, reflectance: 0.36 }),
    flicker: 0.0,
    has_leaves: true,
    has_a_wall_to_the_left: false,
    flames: None,
    // Grass has no sheen either.
    cloth_half: 9.0,
    ruling: Ruling {
        ink: Vec3::new(1.45, 1.04, 0.5),
        half_width: 0.005,
        dot_radius: 0.0115,
        wander: 0.0009,
        raggedness: 0.7,
        groove: 1.3,
        soil: 0.1,
        blades: 0.0058,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        men: BySide::new(Color::srgb(0.95, 0.94, 0.9), Color::srgb(0.13, 0.14, 0.16)),
        ..Palette::ON_DARK
    },
    board: None,
    counter_outline: broken,
    counter_edge: |man| {
        if man.side == Side::Light { 2.6 + 1.3 * man.chance(40) } else { 1.3 + man.chance(40) }
    },
    counter_form: |man, place| {
        // Neither breaks square, so each leans and narrows upwards.
        let lean = 0.3 * (place.y - 4.0) * Vec2::from_angle(TAU * man.chance(45)) * man.chance(46);
        let across = place.xz() * (1.0 - 0.02 * place.y) + lean;
        // Its rim droops, and so is lost in the grass.
        let sunk = 1.3 * across.length_squared() / 150.0;
        man.tapered(Vec3::new(across.x, place.y, across.y), 0.3) - Vec3::Y * sunk
    },
    counter: |man, at| {
        if man.side == Side::Light { chalk(man.number * 8, at) } else { flint(man.number * 8, at) }
    },
    counter_finish: Finish { roughness: 0.6, relief: 0.002, reflectance: 0.14 },
};

fn broken(man: Man, direction: Vec2) -> f32 {
    let stone = Knapping { radius: 13.1, faces: (5, 2.0), jitter: 0.6, reach: [9.8, 0.0, 2.6] };
    stone.radius_of(man, direction) - 0.6 * uneven(direction, 1.6, man.number).abs()
}

fn chalk(seed: u32, at: Surfacing) -> Texel {
    let place = at.unfolded;
    let (lumps, pores) = (clouds(place, 6.0, 3, seed), clouds(place, 0.9, 1, seed + 3));
    let white =
        Vec3::new(234.0, 231.0, 220.0).lerp(Vec3::new(222.0, 214.0, 194.0), random(seed, 1));
    // Mud has got into its hollows, and round its foot.
    let muddy = 0.3 * ramp(-0.2, -0.9, lumps) + 0.6 * ramp(2.0, 9.0, at.depth + 3.0 * lumps);
    let colour =
        white.lerp(Vec3::new(142.0, 120.0, 86.0), muddy + 0.3 * scratches(place, 8.0, seed));
    Texel { colour, height: 0.26 + 0.2 * lumps + 0.02 * pores }.shaded(1.0 + 0.03 * pores)
}

fn flint(seed: u32, at: Surfacing) -> Texel {
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.unfolded);
    // Each flake has left a shallow, rippled scar, and ridges where two meet.
    let scars = (0..5).map(|flake| {
        let struck = Vec2::from_angle(TAU * (flake as f32 + random(seed, 10 + flake)) / 5.0);
        place.distance(struck * (3.0 + 8.0 * random(seed, 20 + flake)))
    });
    let from_blow = scars.fold(f32::MAX, f32::min).min(11.0);
    let cloudy = ramp(0.1, 0.9, clouds(place, 6.0, 3, seed + 1));
    let colour = Vec3::new(16.0, 18.0, 22.0).lerp(Vec3::new(38.0, 40.0, 45.0), cloudy);
    let glassy = Texel {
        colour,
        height: 0.72 + 0.0026 * from_blow * from_blow + 0.008 * (3.0 * from_blow).sin(),
    };
    // Some keep a little of their rind.
    let rind =
        ramp(11.0, 11.8, place.x - 5.0 * random(seed, 2) + 1.5 * clouds(place, 4.0, 2, seed + 5));
    glassy.blend(Texel { colour: Vec3::new(150.0, 138.0, 114.0), height: 0.4 }, rind)
}
