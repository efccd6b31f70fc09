//! Smooth surfaces as a lathe or a tailor would make them, in millimetres.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::stuff::Stuff;
use crate::app::scene::craft::{MM, mesh_of};

/// Radii and heights, from the foot upwards.
pub type Profile = [(f32, f32)];

const CLOTH_THICKNESS: f32 = 0.8;

/// Rings of vertices, each from the front round to the left. A whole ring ends where it began.
#[derive(Clone)]
pub struct Form {
    rings: Vec<Vec<Vec3>>,
    is_whole: bool,
}

/// A curve through the points of a profile, with one more between each and the next.
fn smoothed(profile: &Profile) -> Vec<Vec2> {
    let at = |index: usize| Vec2::from(profile[index.min(profile.len() - 1)]);
    let between = |index: usize| {
        let outer = at(index.saturating_sub(1)) + at(index + 2);
        (9.0 * (at(index) + at(index + 1)) - outer) / 16.0
    };
    let steps = (0..profile.len() - 1).flat_map(|index| [at(index), between(index)]);
    steps.chain([at(profile.len())]).collect()
}

impl Form {
    fn swept(curve: &[Vec2], sides: usize, (from, to): (f32, f32)) -> Form {
        let ring = |&Vec2 { x: radius, y }: &Vec2| {
            let angles = (0..=sides).map(|side| from.lerp(to, side as f32 / sides as f32));
            angles.map(|angle| Vec3::new(radius * angle.sin(), y, radius * angle.cos())).collect()
        };
        Form { rings: curve.iter().map(ring).collect(), is_whole: to - from >= TAU }
    }

    pub fn turned(profile: &Profile, sides: usize) -> Form {
        Form::swept(&smoothed(profile), sides, (0.0, TAU))
    }

    /// The part of a turned form between two angles from the front.
    pub fn arc(profile: &Profile, sides: usize, angles: (f32, f32)) -> Form {
        Form::swept(&smoothed(profile), sides, angles)
    }

    pub fn ball(radius: f32) -> Form {
        let steps = if radius < 6.0 { 4 } else { 7 };
        let turn = |step: usize| PI * (step as f32 / steps as f32 - 0.5);
        let curve = Vec::from_iter((0..=steps).map(|step| radius * Vec2::from_angle(turn(step))));
        Form::swept(&curve, 2 * steps, (0.0, TAU))
    }

    pub fn ring(radius: f32, half_thickness: f32) -> Form {
        let turn = |step: u8| Vec2::from_angle(TAU * f32::from(step) / 6.0 - PI);
        let curve = (0..=6).map(|step| Vec2::X * radius + half_thickness * turn(step));
        Form::swept(&Vec::from_iter(curve), 18, (0.0, TAU))
    }

    /// A box with round corners, of these half sizes.
    pub fn block(half: Vec3) -> Form {
        let turn = |step: u8| Vec2::from_angle(PI * (f32::from(step) / 12.0 - 0.5));
        let ball = Form::swept(&Vec::from_iter((0..=12).map(turn)), 24, (0.0, TAU));
        ball.bent(|at| half * at / at.abs().powf(8.0).element_sum().powf(1.0 / 8.0))
    }

    pub fn bent(mut self, bend: impl Fn(Vec3) -> Vec3) -> Form {
        self.rings.iter_mut().flatten().for_each(|at| *at = bend(*at));
        self
    }

    pub fn scaled(self, x: f32, y: f32, z: f32) -> Form {
        self.bent(|at| at * Vec3::new(x, y, z))
    }

    pub fn at(self, x: f32, y: f32, z: f32) -> Form {
        self.bent(|at| at + Vec3::new(x, y, z))
    }

    /// Its top goes forwards by the first angle, and then to its right by the second.
    pub fn tipped(self, forwards: f32, sideways: f32) -> Form {
        self.bent(|at| Quat::from_rotation_z(sideways) * Quat::from_rotation_x(forwards) * at)
    }

    /// With so many uneven folds, which are as deep as `depth` says for each height.
    pub fn folded(self, folds: u8, depth: impl Fn(f32) -> f32) -> Form {
        self.bent(|at| {
            let angle = at.x.atan2(at.z);
            let wave = (f32::from(folds) * angle + 1.3 * (2.0 * angle + 0.04 * at.y).sin()).sin();
            at + at.with_y(0.0).normalize_or_zero() * depth(at.y) * (0.5 + 0.5 * wave)
        })
    }

    fn normal(&self, ring: usize, side: usize) -> Vec3 {
        let (last_ring, last) = (self.rings.len() - 1, self.rings[0].len() - 1);
        let (before, after) = match self.is_whole {
            true => ((side + last - 1) % last, (side + 1) % last),
            false => (side.saturating_sub(1), (side + 1).min(last)),
        };
        let round = |ring: usize| self.rings[ring][after] - self.rings[ring][before];
        let (below, above) = (ring.saturating_sub(1), (ring + 1).min(last_ring));
        let up = self.rings[above][side] - self.rings[below][side];
        // At a pole the ring has no length, but its neighbour has.
        let round =
            if round(ring).length() > 1e-3 { round(ring) } else { round(below) + round(above) };
        round.cross(up).normalize_or(Vec3::Y)
    }

    pub fn of(&self, stuff: Stuff) -> Mesh {
        let (rings, length) = (self.rings.len(), self.rings[0].len());
        let vertices = (0..rings * length).map(|index| {
            let (ring, side) = (index / length, index % length);
            let at = self.rings[ring][side];
            let on_form = UVec2::new(side as u32, ring as u32).as_vec2()
                / Vec2::new(length as f32 - 1.0, rings as f32 - 1.0);
            (at, self.normal(ring, side), stuff.locate(at, on_form))
        });
        let corners = (0..(rings - 1) * length).filter(|index| index % length < length - 1);
        let indices = corners.flat_map(|at| {
            [at, at + 1, at + length, at + 1, at + length + 1, at + length].map(|it| it as u32)
        });
        mesh_of(&Vec::from_iter(vertices), indices.collect())
    }

    /// With an inside, for what is open.
    pub fn lined(&self, stuff: Stuff) -> Mesh {
        let mut inside = self.clone();
        for (ring, vertices) in inside.rings.iter_mut().enumerate() {
            for (side, at) in vertices.iter_mut().enumerate() {
                *at -= CLOTH_THICKNESS * self.normal(ring, side);
            }
            vertices.reverse();
        }
        joined(self.of(stuff), [inside.of(stuff)])
    }
}

pub fn joined(mut whole: Mesh, parts: impl IntoIterator<Item = Mesh>) -> Mesh {
    // All have the same attributes, so merging cannot fail.
    parts.into_iter().for_each(|part| _ = whole.merge(&part));
    whole
}

/// A length in metres, as a painter measures it.
pub fn mm(metres: f32) -> f32 {
    metres / MM
}
