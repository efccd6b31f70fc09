//! A flat solid with eased edges: a board or a counter.
//!
//! Its texture is the top face, with the sides folded out around it. So a painter is told where in
//! the solid each texel lies, and grain runs over the edge as it does in real wood.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::noise::noise;
use super::{Man, join_rings, mesh_of};
use crate::app::settings::Quality;

const DIRECTIONS: usize = 1440;
/// Room in the texture for an outline that bulges beyond its nominal size.
const MARGIN: f32 = 1.08;

/// A place on a slab's surface.
#[derive(Clone, Copy)]
pub struct Surfacing {
    /// As seen from above.
    pub place: Vec2,
    /// Below the top face.
    pub depth: f32,
    /// From the top face's rim: negative on the face, and the depth on the sides.
    pub past_rim: f32,
    /// Where this lies when the sides are folded out flat, for patterns that need no solid.
    pub unfolded: Vec2,
}

pub struct Slab {
    /// The distance to the outline in each of `DIRECTIONS`.
    outline: Vec<f32>,
    half_size: f32,
    thickness: f32,
    edge_radius: f32,
}

impl Slab {
    pub fn new(
        outline: impl Fn(Vec2) -> f32,
        half_size: f32,
        thickness: f32,
        edge_radius: f32,
    ) -> Slab {
        Slab {
            outline: (0..DIRECTIONS).map(|step| outline(direction(step))).collect(),
            half_size,
            thickness,
            edge_radius,
        }
    }

    pub fn texture_half(&self) -> f32 {
        (self.half_size + self.thickness) * MARGIN
    }

    fn rim(&self, step: usize) -> Vec2 {
        direction(step) * self.outline[step % DIRECTIONS]
    }

    fn outwards(&self, step: usize) -> Vec2 {
        -(self.rim(step + 1) - self.rim(step + DIRECTIONS - 1)).perp().normalize()
    }

    pub fn surfacing(&self, uv: Vec2) -> Surfacing {
        let unfolded = (uv * 2.0 - 1.0) * self.texture_half();
        let step = (unfolded.to_angle() / TAU + 1.0) * DIRECTIONS as f32;
        let [before, after] = [0, 1].map(|next| self.outline[(step as usize + next) % DIRECTIONS]);
        let share = unfolded.length() / before.lerp(after, step - (step as usize) as f32);
        let past_rim = (share - 1.0) * self.half_size;
        Surfacing {
            place: unfolded / share.max(1.0),
            depth: past_rim.clamp(0.0, self.thickness),
            past_rim,
            unfolded,
        }
    }

    /// Its origin is the middle of the bottom face. `locate` maps its texture into a larger one,
    /// and `form` bends it.
    pub fn mesh(
        &self,
        quality: Quality,
        locate: impl Fn(Vec2) -> Vec2,
        form: impl Fn(Vec3) -> Vec3,
    ) -> Mesh {
        let (steps, arc) = (self.corners(quality), if quality == Quality::Low { 3 } else { 6 });
        let radius = self.edge_radius;
        // Each ring by how far its normal has turned down from straight up.
        let quarter =
            |first: f32| (0..=arc).map(move |part| (first + part as f32 / arc as f32) * FRAC_PI_2);
        let top = quarter(0.0).map(|turn| (turn, self.thickness - radius));
        let rings: Vec<(f32, f32)> = top.chain(quarter(1.0).map(|turn| (turn, radius))).collect();

        let uv = |unfolded: Vec2| locate(unfolded / self.texture_half() / 2.0 + 0.5);
        let mut vertices = vec![(Vec3::Y * self.thickness, Vec3::Y, uv(Vec2::ZERO))];
        for &(turn, centre_height) in &rings {
            vertices.extend(steps.iter().map(|&step| {
                let (rim, outwards) = (self.rim(step), self.outwards(step));
                let (place, height) = (
                    rim + outwards * radius * (turn.sin() - 1.0),
                    centre_height + radius * turn.cos(),
                );
                let normal =
                    Vec3::new(outwards.x * turn.sin(), turn.cos(), outwards.y * turn.sin());
                let folded_from = if turn > FRAC_PI_2 { rim } else { place };
                let unfolded = folded_from + rim * (self.thickness - height) / self.half_size;
                (Vec3::new(place.x, height, place.y), normal, uv(unfolded))
            }));
        }
        // The bottom face repeats the top one, as the two faces of a thin slice nearly do.
        let (length, bottom) = (steps.len() as u32, vertices.len() as u32);
        let underside: Vec<_> = vertices[..=steps.len()]
            .iter()
            .map(|&(place, _, uv)| (place.with_y(0.0), Vec3::NEG_Y, uv))
            .collect();
        vertices.extend(underside);
        for (place, normal, _) in &mut vertices {
            let step = |axis: Vec3| form(*place + 0.1 * axis) - form(*place - 0.1 * axis);
            let stretch = Mat3::from_cols(step(Vec3::X), step(Vec3::Y), step(Vec3::Z));
            (*place, *normal) =
                (form(*place), (stretch.inverse().transpose() * *normal).normalize());
        }

        let fans = (0..length).flat_map(|at| {
            let (here, next) = (1 + at, 1 + (at + 1) % length);
            [0, next, here, bottom, bottom + here, bottom + next]
        });
        mesh_of(&vertices, fans.chain(join_rings(1, length, rings.len() as u32)).collect())
    }

    /// The directions that need a vertex: many round a curve, and none along a straight edge.
    fn corners(&self, quality: Quality) -> Vec<usize> {
        let allowed_turn = if quality == Quality::Low { 0.22 } else { 0.1 };
        let turn = |from: usize, to: usize| self.outwards(from).angle_to(self.outwards(to)).abs();
        let is_straight = |step: usize| turn(step, step + 1) < 0.0005;
        let mut steps = vec![0];
        for step in 1..DIRECTIONS {
            let last = steps[steps.len() - 1];
            let is_long = self.rim(last).distance(self.rim(step)) > 8.0 && !is_straight(step);
            if is_long
                || turn(last, step) > allowed_turn
                || (is_straight(step) && turn(last, step) > 0.02)
            {
                steps.push(step);
            }
        }
        steps
    }
}

fn direction(step: usize) -> Vec2 {
    Vec2::from_angle(step as f32 / DIRECTIONS as f32 * TAU)
}

/// The distance from the middle of a square with round corners to its outline.
pub fn rounded_square(direction: Vec2, half: f32, corner_radius: f32) -> f32 {
    let (direction, centre) = (direction.abs(), half - corner_radius);
    let to_side = half / direction.max_element();
    if to_side * direction.min_element() <= centre {
        return to_side;
    }
    let towards = direction.element_sum() * centre;
    towards
        + (towards * towards - 2.0 * centre * centre + corner_radius * corner_radius)
            .max(0.0)
            .sqrt()
}

/// How flat pieces are broken from a disc.
pub struct Knapping {
    pub radius: f32,
    /// The fewest faces, and how many more a man may have.
    pub faces: (u32, f32),
    /// They stray from even spacing by up to this share of a face.
    pub jitter: f32,
    /// A face's least distance from the middle, and what chance adds for each man and each face.
    pub reach: [f32; 3],
}

impl Knapping {
    pub fn radius_of(&self, man: Man, direction: Vec2) -> f32 {
        let faces = self.faces.0 + (self.faces.1 * man.chance(41)) as u32;
        let [least, by_man, by_face] = self.reach;
        let breaks = (0..faces).map(|face| {
            let turn = TAU * (face as f32 + self.jitter * man.chance(50 + face)) / faces as f32;
            let reach = least + by_man * man.chance(42) + by_face * man.chance(70 + face);
            reach / direction.dot(Vec2::from_angle(turn)).max(0.01)
        });
        breaks.fold(self.radius, eased_min)
    }
}

/// The lesser of two radii, with the corner between them worn round.
pub fn eased_min(one: f32, other: f32) -> f32 {
    const EASE: f32 = 0.7;
    one.min(other) - (EASE - (one - other).abs()).max(0.0).powi(2) / (4.0 * EASE)
}

/// Noise round an outline, with about `6 * busyness` bumps.
pub fn uneven(direction: Vec2, busyness: f32, seed: u32) -> f32 {
    noise(direction.x * busyness + 0.37, direction.y * busyness + 0.61, seed)
}
