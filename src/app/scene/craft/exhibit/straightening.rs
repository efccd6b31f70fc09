//! Pulls a photograph square, so that each of its points comes to lie under the same point of our board.

use bevy::prelude::*;
use merels_rules::{Board, Point};
use serde::{Deserialize, Serialize};

/// The way from the middle to each point of a square, clockwise from its top left corner, with y downwards.
pub const RING: [Vec2; 8] = [
    vec2(-1.0, -1.0),
    vec2(0.0, -1.0),
    vec2(1.0, -1.0),
    vec2(1.0, 0.0),
    vec2(1.0, 1.0),
    vec2(0.0, 1.0),
    vec2(-1.0, 1.0),
    vec2(-1.0, 0.0),
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Photograph {
    pub size: [u32; 2],
    /// RGBA, row by row.
    pub pixels: Vec<u8>,
}

impl Photograph {
    /// In sRGB from 0 to 255, with how much of the photograph there is at that spot.
    fn sample(&self, spot: Vec2) -> Vec4 {
        let size = UVec2::from(self.size);
        let at = (spot * size.as_vec2() - 0.5).clamp(Vec2::ZERO, (size - 1).as_vec2());
        let (corner, within) = (at.as_uvec2(), at.fract());
        let pixel = |right: u32, down: u32| {
            let UVec2 { x, y } = (corner + uvec2(right, down)).min(size - 1);
            Vec4::from(self.pixels.as_chunks::<4>().0[(y * size.x + x) as usize].map(f32::from))
        };
        let [upper, lower] = [0, 1].map(|down| pixel(0, down).lerp(pixel(1, down), within.x));
        let (colour, beyond) =
            (upper.lerp(lower, within.y), (spot - 0.5).abs().max_element() - 0.5);
        colour.with_w(colour.w / 255.0 * (1.0 - 100.0 * beyond).clamp(0.0, 1.0))
    }
}

pub fn lightness(colour: Vec3) -> f32 {
    colour.dot(vec3(0.3, 0.59, 0.11)) / 255.0
}

/// Where the squares of a board are in a photograph.
pub struct Plan {
    /// From the middle, as a square of no size, outwards.
    squares: Vec<[Vec2; 8]>,
}

impl Plan {
    /// In steps of the grid from the middle, with y downwards.
    pub fn offset(board: &Board, point: Point) -> Vec2 {
        let middle = f32::from(board.span()) / 2.0;
        vec2(f32::from(point.file()) - middle, middle - f32::from(point.rank()))
    }

    /// `spots` are in the order of the points.
    pub fn new(board: &Board, spots: &[Vec2]) -> Plan {
        let spot_at = |offset: Vec2| {
            let mut all = board.points.iter().zip(spots);
            all.find(|&(point, _)| Plan::offset(board, point) == offset).map(|(_, &spot)| spot)
        };
        let square = |steps| RING.map(|way| spot_at(way * f32::from(steps)).unwrap_or_default());
        let mut squares = Vec::from_iter((1..=board.span() / 2).map(square));
        let middle = spot_at(Vec2::ZERO).unwrap_or(squares[0].iter().sum::<Vec2>() / 8.0);
        squares.insert(0, [middle; 8]);
        Plan { squares }
    }

    /// Whether every square lies within the next, and runs clockwise. Otherwise the picture would fold.
    pub fn is_in_order(&self) -> bool {
        let turn = |a: Vec2, b: Vec2, c: Vec2| (b - a).perp_dot(c - a);
        self.squares.windows(2).all(|pair| {
            (0..8).all(|side| {
                let [[a, b], [c, d]] = [0, 1].map(|it| [pair[it][side], pair[it][(side + 1) % 8]]);
                turn(a, c, d) > 0.0
                    && turn(c, d, b) > 0.0
                    && turn(d, b, a) >= 0.0
                    && turn(b, a, c) >= 0.0
            })
        })
    }

    /// Straight between neighbouring points, and going on in the same way beyond the outer square.
    fn spot_of(&self, offset: Vec2) -> Vec2 {
        let out = offset.abs().max_element();
        let Vec2 { x, y } = offset / out.max(f32::EPSILON);
        let round = match y.abs() >= x.abs() {
            true if y < 0.0 => 1.0 + x,
            true => 5.0 - x,
            false if x > 0.0 => 3.0 + y,
            false => 7.0 - y,
        };
        let (side, inner) = (round as usize, (out as usize).min(self.squares.len() - 2));
        let on = |square: &[Vec2; 8]| square[side % 8].lerp(square[(side + 1) % 8], round.fract());
        on(&self.squares[inner]).lerp(on(&self.squares[inner + 1]), out - inner as f32)
    }
}

pub struct Straightened<'a> {
    photograph: &'a Photograph,
    plan: Plan,
    step_mm: f32,
    mean: Vec3,
}

impl<'a> Straightened<'a> {
    pub fn new(photograph: &'a Photograph, board: &Board, spots: &[Vec2]) -> Straightened<'a> {
        const ACROSS: u32 = 20;
        let plan = Plan::new(board, spots);
        let grid = (0..ACROSS * ACROSS).map(|cell| uvec2(cell % ACROSS, cell / ACROSS).as_vec2());
        let offsets =
            grid.map(|cell| ((cell + 0.5) / ACROSS as f32 - 0.5) * f32::from(board.span()));
        let colours = offsets.map(|offset| photograph.sample(plan.spot_of(offset)).truncate());
        let mean = colours.sum::<Vec3>() / (ACROSS * ACROSS) as f32;
        Straightened { photograph, plan, step_mm: board.step_mm(), mean }
    }

    pub fn mean_colour(&self) -> Vec3 {
        self.mean
    }

    /// In millimetres from the middle. Where the photograph ends, its mean colour goes on.
    pub fn colour_at(&self, place: Vec2) -> Vec3 {
        let sample = self.photograph.sample(self.plan.spot_of(place / self.step_mm));
        self.mean.lerp(sample.truncate(), sample.w)
    }
}
