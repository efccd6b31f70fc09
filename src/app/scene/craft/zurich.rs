//! A game on a programmer's desk in 1993: a circuit board on its pad of foam, and keys for men.

use bevy::prelude::*;
use merels_rules::{BySide, Side};

use super::canvas::Texel;
use super::noise::{cell, clouds, ramp, random, scratches};
use super::slab::{Surfacing, rounded_square};
use super::{Board, Finish, Man, Palette, Ruling, Style};
use crate::app::scene::layout::MOST_MEN;
use crate::app::scene::place::place;

pub static STYLE: Style = Style {
    place: place!("zurich", Finish { roughness: 0.55, relief: 0.0, reflectance: 0.3 }),
    flicker: 0.0,
    has_leaves: false,
    has_a_wall_to_the_left: false,
    flames: None,
    cloth_half: 0.0,
    ruling: Ruling {
        // It turns the green to gold.
        ink: Vec3::new(14.0, 2.3, 1.3),
        half_width: 0.0011,
        dot_radius: 0.004,
        ..Ruling::UNMEASURED
    },
    palette: Palette {
        telling: Vec4::new(1.0, 0.36, 0.04, 1.7),
        men: BySide::new(Color::srgb(0.92, 0.89, 0.8), Color::srgb(0.14, 0.14, 0.15)),
        ..Palette::ON_DARK
    },
    board: Some(Board {
        outline: |direction| rounded_square(direction, 152.0, 3.0),
        edge: 0.4,
        paint: circuit_board,
        finish: Finish { roughness: 0.42, relief: 0.0003, reflectance: 0.26 },
    }),
    counter_outline: |_, direction| rounded_square(direction, 10.7, 3.8),
    counter_edge: |_| 1.1,
    counter_form: |_, place| {
        let narrowed = place.xz() * (1.0 - 0.022 * place.y);
        Vec3::new(narrowed.x, place.y, narrowed.y)
    },
    counter: key,
    counter_finish: Finish { roughness: 0.5, relief: 0.002, reflectance: 0.15 },
};

const LAMINATE: f32 = 2.4;
const MASK: Vec3 = Vec3::new(56.0, 122.0, 84.0);
const GOLD: Vec3 = Vec3::new(208.0, 172.0, 92.0);
/// From one track to the next.
const PITCH: f32 = 3.75;

/// Strokes through places on a grid of 0 to 6, each as two digits: across, and then up.
type Glyph = &'static [&'static [u8]];

#[rustfmt::skip]
const LEGENDS: BySide<[Glyph; MOST_MEN]> = BySide::new(
    [
        &[&[6, 10, 34, 50, 66]], &[&[56, 16, 10, 50], &[13, 43]], &[&[6, 66], &[36, 30]],
        &[&[16, 56, 10, 50]], &[&[0, 36, 60], &[12, 52]], &[&[56, 16, 10], &[13, 43]],
        &[&[16, 10], &[56, 50], &[13, 53]], &[&[16, 10], &[56, 12], &[23, 50]], &[&[16, 10, 50]],
        &[&[16, 33, 56], &[33, 30]], &[&[16, 50], &[56, 10]], &[&[10, 16, 50, 56]],
    ],
    [
        // The first is the keepsake.
        &[&[66, 62, 2], &[24, 2, 20]], &[&[63, 3], &[25, 3, 21]], &[&[3, 63], &[45, 63, 41]],
        &[&[30, 36], &[14, 36, 54]], &[&[36, 30], &[12, 30, 52]], &[&[3, 63], &[30, 36]],
        &[&[3, 63]], &[&[2, 62], &[4, 64]], &[&[10, 56]],
        &[&[20, 26], &[40, 46], &[2, 62], &[4, 64]], &[&[56, 13, 50]], &[&[16, 53, 10]],
    ],
);
const NINE: Glyph = &[&[53, 23, 14, 15, 26, 46, 55, 51, 40, 20]];
const YEAR: [Glyph; 4] = [&[&[25, 36, 30]], NINE, NINE, &[&[16, 56, 34, 44, 53, 51, 40, 20, 11]]];

/// How much of a glyph covers a place. It is `size` across, about the origin.
fn lettering(glyph: Glyph, place: Vec2, size: f32) -> f32 {
    let at = place * Vec2::new(6.0, -6.0) / size + 3.0;
    if (at - 3.0).abs().max_element() > 4.0 {
        return 0.0;
    }
    let on_the_grid = |digits: u8| Vec2::new(f32::from(digits / 10), f32::from(digits % 10));
    let strokes = glyph.iter().flat_map(|stroke| stroke.array_windows());
    let nearest = strokes
        .map(|ends| ends.map(on_the_grid))
        .map(|[from, to]| Segment2d::new(from, to).closest_point(at).distance(at));
    ramp(0.6, 0.3, nearest.fold(f32::MAX, f32::min))
}

/// The copper under the mask: tracks that run side by side, swerve together and end in eyes.
fn copper(place: Vec2) -> f32 {
    let block = (place / 45.0 + 8.0).as_uvec2();
    let seed = block.x + 16 * block.y;
    let within = (place / 45.0 + 8.0).fract() * 45.0;
    let at = if random(seed, 1) < 0.5 { within } else { within.yx() };
    let swerve = (at.x - 12.0 - 12.0 * random(seed, 2)).clamp(0.0, 2.0 * PITCH);
    let across = (at.y + swerve * (random(seed, 3) - 0.5).signum()) / PITCH;
    let track = cell(across);
    if !(3..9).contains(&track) {
        return 0.0;
    }
    let chance = |salt: u32| random(seed + 256 * track as u32, salt);
    let along = at.x.clamp(4.0 + 7.0 * chance(4), 41.0 - 8.0 * chance(5));
    let off = Vec2::new(at.x - along, (across - track as f32 - 0.5) * PITCH);
    let to_an_end = [4.0 + 7.0 * chance(4), 41.0 - 8.0 * chance(5)]
        .map(|end| off.with_x(at.x - end).length())
        .into_iter()
        .fold(f32::MAX, f32::min);
    ramp(0.7, 0.45, off.length()).max(ramp(1.4, 1.15, to_an_end)) * ramp(0.3, 0.6, to_an_end)
}

fn circuit_board(at: Surfacing) -> Texel {
    let place = at.place;
    if at.depth > LAMINATE {
        let cells = clouds(at.unfolded, 1.1, 2, 3);
        return Texel { colour: Vec3::splat(30.0), height: 0.1 }.shaded(1.0 + 0.5 * cells);
    }
    let out = place.abs().max_element();
    // A plane of copper runs round the edge. The tracks are close to the mask in tone, and hide no man.
    let raised = if out < 135.0 { copper(place) } else { ramp(140.6, 141.0, out) };
    let colour = MASK.lerp(Vec3::new(62.0, 136.0, 88.0), raised);
    let board = Texel { colour, height: 0.48 + 0.04 * raised }
        .shaded(1.0 + 0.035 * clouds(place, 30.0, 3, 5) + 0.12 * scratches(place, 40.0, 6));

    let finger = ramp(1.5, 1.3, ((place.x / 4.0 + 64.0).fract() * 4.0 - 2.0).abs());
    let contacts = finger * ramp(143.0, 143.3, place.y.abs()) * f32::from(place.x.abs() < 72.0);
    let to_hole = (place.abs() - 146.0).length();
    let digit = cell((place.x - 92.0) / 6.5);
    let year = YEAR.get(digit as usize).map_or(0.0, |glyph| {
        lettering(glyph, place - Vec2::new(95.25 + 6.5 * digit as f32, 146.4), 6.4)
    });
    board
        .blend(Texel { colour: GOLD, height: 0.55 }, contacts.max(ramp(4.0, 3.7, to_hole)))
        .blend(Texel { colour: Vec3::splat(16.0), height: 0.0 }, ramp(2.1, 1.8, to_hole))
        .blend(Texel { colour: Vec3::new(228.0, 230.0, 220.0), height: 0.55 }, year)
        // The cut edge shows the glass cloth.
        .blend(
            Texel { colour: Vec3::new(150.0, 156.0, 104.0), height: 0.3 },
            ramp(0.2, 0.5, at.depth),
        )
}

fn key(man: Man, at: Surfacing) -> Texel {
    let (plastic, print) = match man.side {
        // Sunlight has yellowed some more than others.
        Side::Light => (
            Vec3::new(248.0, 245.0, 233.0).lerp(Vec3::new(247.0, 239.0, 215.0), man.chance(41)),
            Vec3::splat(60.0),
        ),
        Side::Dark => (Vec3::new(24.0, 24.0, 26.0), Vec3::splat(116.0)),
    };
    let glyph = LEGENDS[man.side][man.number as usize % MOST_MEN];
    let legend = lettering(glyph, at.place + 3.9, 5.8);
    // Its top is dished for a finger, which has polished the middle.
    let dished = 0.42 + 0.16 * (at.place.x / 10.7).powi(2);
    let height = dished + 0.004 * clouds(at.unfolded, 0.6, 1, man.number);
    Texel { colour: plastic.lerp(print, legend), height }
        .shaded(1.0 - 0.1 * ramp(1.0, 8.0, at.depth))
}
