//! Repeatable irregularity.

use bevy::math::{FloatExt, Vec2};

fn scramble(a: u32, b: u32) -> u32 {
    let mut bits =
        a.wrapping_mul(0x9E37_79B1) ^ b.wrapping_mul(0x85EB_CA6B).rotate_left(13) ^ 0x2545_F491;
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297A_2D39);
    bits ^ bits >> 15
}

/// A number from 0 to 1 that depends only on its two arguments.
pub fn random(a: u32, b: u32) -> f32 {
    (scramble(a, b) >> 8) as f32 / (1 << 24) as f32
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may lie either way round.
pub fn ramp(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The whole number at or below `x`. `floor` is a library call on a plain x86-64, and far slower.
pub fn cell(x: f32) -> i32 {
    x as i32 - i32::from(x < (x as i32) as f32)
}

/// Smooth noise from about -1 to 1, whose features are about one unit across.
pub fn noise(x: f32, y: f32, seed: u32) -> f32 {
    let (column, row) = (cell(x), cell(y));
    let within = Vec2::new(x - column as f32, y - row as f32);
    let corner = |right: i32, down: i32| {
        let bits = scramble(
            ((column + right) as u32).wrapping_add(seed.wrapping_mul(7919)),
            (row + down) as u32,
        );
        let slope = Vec2::new(f32::from(bits as i16), f32::from((bits >> 16) as i16)) / 16_384.0;
        slope.dot(within - Vec2::new(right as f32, down as f32))
    };
    let eased = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    corner(0, 0).lerp(corner(1, 0), eased.x).lerp(corner(0, 1).lerp(corner(1, 1), eased.x), eased.y)
}

/// Noise with features `along` millimetres long and `across` wide.
pub fn streaks(place: Vec2, along: f32, across: f32, seed: u32) -> f32 {
    noise(place.x / along, place.y / across, seed)
}

/// Noise with features `size` millimetres across, and `octaves` in all of ever finer ones.
pub fn clouds(place: Vec2, size: f32, octaves: u32, seed: u32) -> f32 {
    let (mut place, mut weight, mut sum) = (place / size, 0.7, 0.0);
    for octave in 0..octaves {
        sum += weight * noise(place.x, place.y, seed + octave);
        // Turning each octave hides the grid.
        (place, weight) = (Vec2::new(1.7, 1.2).rotate(place), weight * 0.55);
    }
    sum
}

/// How much of a thin scratch is here. A few lie about `spacing` apart, each its own way.
pub fn scratches(place: Vec2, spacing: f32, seed: u32) -> f32 {
    let (offset, id) = scattered(place, spacing, seed);
    let length = 0.3 * spacing * random(id, 3);
    if offset.length_squared() > (1.1 * length + 0.3).powi(2) {
        return 0.0;
    }
    let way = Vec2::new(random(id, 1) - 0.5, random(id, 2) - 0.5);
    let along = way.normalize_or_zero().rotate(offset);
    let across = along.y + 0.5 * way.x * along.x * along.x / spacing;
    ramp(0.28, 0.06, across.abs()) * ramp(length, 0.4 * length - 0.1, along.x.abs()) * random(id, 4)
}

/// Things strewn about `spacing` apart, each well within a cell of its own: the way from the thing
/// of this cell to `place`, and a number for it.
pub fn scattered(place: Vec2, spacing: f32, seed: u32) -> (Vec2, u32) {
    let turned = Vec2::from_angle(seed as f32).rotate(place) / spacing;
    let (column, row) = (cell(turned.x), cell(turned.y));
    let id = scramble((column as u32).wrapping_add(seed.wrapping_mul(7919)), row as u32) >> 8;
    let middle = Vec2::new(column as f32, row as f32)
        + 0.3
        + 0.4 * Vec2::new(random(id, 101), random(id, 102));
    ((turned - middle) * spacing, id)
}
