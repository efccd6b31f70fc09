//! Draws a board's lines over its photograph, everywhere or only where the real ones are worn away.

use bevy::prelude::*;
use merels_rules::Board;
use serde::{Deserialize, Serialize};

use super::straightening::{Plan, Straightened, lightness};
use crate::app::scene::craft::ramp;

/// All in millimetres.
const HALF_WIDTH: f32 = 0.8;
const DOT_RADIUS: f32 = 2.4;
const BETWEEN_SOUNDINGS: f32 = 3.0;
/// How far a line that was cut by hand may stray from straight, and how wide it may be.
const STRAY: i32 = 4;
const FLANK: i32 = 4;
/// By how much of the lightness round it a line differs when it is lost, and when it is plain.
const CONTRASTS: [f32; 2] = [0.09, 0.2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lines {
    AsTheyAre,
    #[default]
    WhereWorn,
    Everywhere,
}

struct Stroke {
    from: Vec2,
    way: Vec2,
    length: f32,
    /// How strongly it is drawn, at even steps from one end to the other.
    strengths: Vec<f32>,
}

pub struct Retouching {
    strokes: Vec<Stroke>,
    ink: Vec3,
}

/// How much darker, and how much paler, the likeliest line near here is than both of its flanks.
fn contrasts(face: &Straightened, at: Vec2, way: Vec2) -> Vec2 {
    // Along the line, so that the grain of the stone evens out.
    let mean = |aside: i32| {
        let places = (-4..=4).map(|along| at + way * along as f32 + way.perp() * aside as f32);
        places.map(|place| lightness(face.colour_at(place))).sum::<f32>() / 9.0
    };
    let across = Vec::from_iter((-STRAY - FLANK..=STRAY + FLANK).map(mean));
    let each = across.windows(2 * FLANK as usize + 1).map(|strip| {
        let (line, [one, other]) = (strip[FLANK as usize], [strip[0], strip[strip.len() - 1]]);
        vec2(one.min(other) - line, line - one.max(other)) / (one.midpoint(other)).max(0.3)
    });
    each.fold(Vec2::ZERO, Vec2::max)
}

impl Retouching {
    pub fn of(face: &Straightened, board: &Board, lines: Lines) -> Retouching {
        let place = |point| Plan::offset(board, point) * board.step_mm();
        let pairs = board.points.iter().filter(|_| lines != Lines::AsTheyAre).flat_map(|point| {
            let later =
                board.neighbours(point).iter().filter(move |other| other.index() > point.index());
            later.map(move |other| (place(point), place(other)))
        });
        let mut total = Vec2::ZERO;
        let strokes = Vec::from_iter(pairs.map(|(from, to)| {
            let (way, length) = (to - from).normalize_and_length();
            let steps = (length / BETWEEN_SOUNDINGS).round();
            let strengths = (0..=steps as u32).map(|step| {
                // At a point the crossing line would pass for a flank.
                let along = (length * step as f32 / steps)
                    .clamp(2.0 * FLANK as f32, length - 2.0 * FLANK as f32);
                let found = contrasts(face, from + way * along, way);
                total += found;
                let is_lost = ramp(CONTRASTS[1], CONTRASTS[0], found.max_element());
                if lines == Lines::Everywhere { 1.0 } else { is_lost }
            });
            Stroke { from, way, length, strengths: strengths.collect() }
        }));
        // Like the lines that are left, if that can be seen against this ground.
        let ground = face.mean_colour();
        let is_pale = lightness(ground) < if total.y > total.x { 0.55 } else { 0.25 };
        let ink = if is_pale { ground.lerp(Vec3::splat(245.0), 0.72) } else { 0.3 * ground };
        Retouching { strokes, ink }
    }

    pub fn over(&self, colour: Vec3, place: Vec2) -> Vec3 {
        let covers = self.strokes.iter().filter_map(|Stroke { from, way, length, strengths }| {
            let off = place - *from;
            if off.perp_dot(*way).abs() > DOT_RADIUS + 1.0 {
                return None;
            }
            let along = off.dot(*way).clamp(0.0, *length);
            let to_an_end = off.length().min(off.distance(*way * *length));
            let outside = (off.distance(*way * along) - HALF_WIDTH).min(to_an_end - DOT_RADIUS);
            let step = along / length * (strengths.len() - 1) as f32;
            let [before, after] =
                [0, 1].map(|next| strengths[(step as usize + next).min(strengths.len() - 1)]);
            Some(ramp(0.25, -0.25, outside) * before.lerp(after, step.fract()))
        });
        colour.lerp(self.ink, 0.85 * covers.fold(0.0, f32::max))
    }
}
