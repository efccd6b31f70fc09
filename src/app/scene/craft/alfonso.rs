//! Our impression of a set at Alfonso's court: a board painted blue and gilded, with an inlaid
//! border, and turned men of bone and ebony.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::noise::{cell, clouds, ramp, random, scratches, streaks};
use super::slab::{Surfacing, rounded_square};
use super::{Board, Finish, Man, Palette, Ruling, Style};
use crate::app::scene::place::place;

pub static STYLE: Style = Style {
    place: place!("alfonso", Finish { roughness: 0.5, relief: 0.0, reflectance: 0.42 }),
    flicker: 0.0,
    has_leaves: true,
    has_a_wall_to_the_left: false,
    flames: None,
    cloth_half: 0.0,
    ruling: Ruling {
        // It turns the blue to gold.
        ink: Vec3::new(12.0, 3.4, 0.42),
        half_width: 0.00125,
        dot_radius: 0.0038,
        wander: 0.00018,
        raggedness: 1.0,
        soil: 0.06,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        // Gold would be lost on the gilded lines.
        telling: Vec4::new(1.0, 0.36, 0.04, 1.7),
        men: BySide::new(Color::srgb(0.94, 0.88, 0.75), Color::srgb(0.13, 0.09, 0.08)),
        ..Palette::ON_DARK
    },
    board: Some(Board {
        outline: |direction| rounded_square(direction, 157.0, 2.5),
        edge: 1.2,
        paint: painted_and_inlaid,
        finish: Finish { roughness: 0.5, relief: 0.0007, reflectance: 0.34 },
    }),
    counter_outline: |man, _| 12.2 + 0.5 * man.chance(41),
    counter_edge: |man| 2.3 + 0.6 * man.chance(40),
    counter_form: |man, place| man.tapered(place, 0.04),
    counter: turned,
    counter_finish: Finish { roughness: 0.34, relief: 0.002, reflectance: 0.36 },
};

const BONE: Vec3 = Vec3::new(226.0, 208.0, 170.0);
const EBONY: Vec3 = Vec3::new(34.0, 26.0, 24.0);
const WALNUT: Vec3 = Vec3::new(104.0, 62.0, 36.0);
const GREEN_BONE: Vec3 = Vec3::new(62.0, 124.0, 96.0);
const VERMILION: Vec3 = Vec3::new(176.0, 54.0, 36.0);
/// Where the painted field ends, and the inlay.
const FIELD: f32 = 143.0;
const INLAY: [f32; 2] = [146.5, 154.5];

fn painted_and_inlaid(at: Surfacing) -> Texel {
    let (place, out) = (at.unfolded, at.unfolded.abs().max_element());
    let along = if place.x.abs() > place.y.abs() { place.y } else { place.x };
    let wood = |colour: Vec3| {
        let grain = streaks(Vec2::new(along, out), 30.0, 0.5, 3);
        Texel { colour, height: 0.5 }.shaded(1.0 + 0.1 * grain + 0.08 * clouds(place, 20.0, 2, 4))
    };
    let seam = |off: f32| 1.0 - 0.45 * ramp(0.22, 0.05, off.abs());
    if out < INLAY[0] {
        return painted(place, out).shaded(seam(out - INLAY[0]));
    }
    if out > INLAY[1] {
        let stringing = ramp(0.75, 0.55, (at.depth - 6.0).abs());
        return wood(WALNUT.lerp(BONE, stringing)).shaded(seam(out - INLAY[1]));
    }
    // A row of lozenges, each with a smaller one inside, between triangles. All were cut by eye.
    let by_eye = 0.9 * streaks(place, 13.0, 13.0, 21);
    let within = Vec2::new(along + by_eye, out - INLAY[0]) / (INLAY[1] - INLAY[0]);
    let number = cell(within.x + 0.5);
    let side = u32::from(place.x > place.y) + 2 * u32::from(place.x > -place.y);
    let chance = |piece: i32, salt: u32| random(piece as u32, 8 * side + salt);
    let askew = 0.12 * (Vec2::new(chance(number, 0), chance(number, 1)) - 0.5);
    let lozenge = (within - Vec2::new(number as f32, 0.5) + askew).abs().element_sum();
    let (colour, piece) = match lozenge {
        ..0.22 if number % 2 == 0 => (GREEN_BONE, number + 100),
        ..0.22 => (VERMILION, number + 100),
        ..0.5 => (BONE.lerp(Vec3::new(176.0, 142.0, 96.0), chance(number, 2).powi(2)), number),
        _ => (EBONY.lerp(WALNUT, 0.5 * chance(cell(within.x), 3)), cell(within.x) + 200),
    };
    // No two lie level, and a few have dropped out.
    if chance(piece, 4) < 0.06 {
        return Texel { height: 0.05, ..wood(0.55 * WALNUT) };
    }
    let seams = seam(5.0 * (lozenge - 0.5)) * seam(6.0 * (lozenge - 0.22));
    let grime = 0.3 * ramp(-0.3, 0.9, clouds(place, 26.0, 3, 22));
    Texel { height: 0.1 + 0.3 * seams + 0.25 * chance(piece, 5), ..wood(colour) }
        .shaded(seams * (0.82 + 0.18 * chance(piece, 6)) * (1.0 - grime))
}

/// Azurite over gesso, crazed with age. Its ornament is close to it in tone, so that it hides no man.
fn painted(place: Vec2, out: f32) -> Texel {
    let brushed = streaks(Vec2::from_angle(0.2).rotate(place), 34.0, 1.3, 6);
    let blue = Vec3::new(62.0, 96.0, 142.0)
        .lerp(Vec3::new(66.0, 104.0, 138.0), ramp(-0.6, 0.8, clouds(place, 44.0, 4, 7)));
    let star = |at: Vec2| at.abs().max_element().min(at.abs().element_sum() * FRAC_1_SQRT_2);
    let strap = |size: f32, at: f32, half: f32| ramp(half + 0.25, half - 0.1, (size - at).abs());
    let diaper = star(((place / 22.5 + 100.5).fract() - 0.5) * 22.5);
    let middle = star(place);
    let blue = blue * (1.0 + 0.075 * strap(diaper, 7.4, 0.55) * ramp(24.0, 25.0, middle));
    let gilded = [(20.0, 0.9), (12.5, 0.7)].map(|(at, half)| strap(middle, at, half));
    let raised = gilded[0] + gilded[1] + strap(out, FIELD, 0.8);
    // Where the leaf has worn through, the red clay beneath it shows.
    let leaf = raised * ramp(0.7, 0.4, clouds(place, 4.0, 3, 23));
    let red = VERMILION * (0.82 + 0.14 * clouds(place, 12.0, 3, 24));
    let colour = blue
        .lerp(Vec3::new(132.0, 58.0, 48.0), strap(middle, 16.25, 4.4))
        .lerp(red, ramp(FIELD - 0.8, FIELD - 0.4, out))
        .lerp(Vec3::new(206.0, 166.0, 86.0), leaf);
    let crazing = ramp(0.045, 0.0, clouds(place, 5.5, 2, 12).abs());
    let rubbed = ramp(0.95, 1.1, clouds(place, 7.0, 4, 14) + 0.45 * ramp(125.0, 147.0, out));
    let scuffs = scratches(place, 33.0, 18);
    Texel { colour, height: 0.5 + 0.4 * raised + 0.02 * brushed - 0.05 * crazing - 0.1 * scuffs }
        .shaded(
            1.0 + 0.035 * brushed + 0.05 * clouds(place, 0.9, 1, 19) - 0.12 * crazing
                + 0.2 * scuffs,
        )
        .blend(Texel { colour: Vec3::new(170.0, 160.0, 140.0), height: 0.3 }, 0.7 * rubbed)
}

fn turned(man: Man, at: Surfacing) -> Texel {
    let (seed, radius) = (man.number * 8, at.unfolded.length());
    let place = Vec2::from_angle(random(seed, 1) * TAU).rotate(at.place);
    // The turner cut a boss and a bead on top, and two lines round the side, each by eye.
    let cuts = [2.6, 6.2, 8.4, 15.6, 17.4].map(|at| at + 0.5 * (man.chance(50 + at as u32) - 0.5));
    let to_cut = cuts.map(|cut| (radius - cut).abs()).into_iter().fold(f32::MAX, f32::min);
    let (groove, rounded) = (ramp(0.42, 0.12, to_cut), ramp(-1.2, 1.5, to_cut));
    let grain = streaks(place, 9.0, 0.5, seed);
    let (stuff, dirt) = match man.side {
        Side::Light => {
            let age = ramp(-0.7, 0.9, clouds(place, 12.0, 2, seed + 1) + random(seed, 2) - 0.5);
            let ivory = Vec3::new(236.0, 226.0, 202.0).lerp(Vec3::new(222.0, 204.0, 168.0), age);
            (ivory * (1.0 + 0.025 * grain), Vec3::new(158.0, 70.0, 44.0))
        }
        Side::Dark => {
            (Vec3::new(27.0, 21.0, 20.0) * (1.0 + 0.3 * grain), Vec3::new(104.0, 80.0, 42.0))
        }
    };
    Texel { colour: stuff.lerp(dirt, 0.8 * groove), height: 0.2 + 0.42 * rounded }
}
