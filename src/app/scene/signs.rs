//! The signs that can be drawn on the board. Each has its own shape, so that none relies on colour alone.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_rules::{Board, PointSet, Side};

use super::craft::Palette;
use super::layout::point_position;
use super::materials::DecalShape;

const ABOVE_GROUND: f32 = 0.0002;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// An empty point to which a lifted man may go.
    Destination,
    /// The point under the pointer, or the man who is lifted.
    Chosen,
    /// A man that can move, or the stack that the next one comes from.
    Ready,
    LastMove,
    Trail,
    Mill,
    Takeable,
    /// One stroke of the cross where a man was taken.
    Taken,
    Spent(Side),
    /// Where a good move goes.
    Advice,
    /// A stroke of its arrow, or of the diamond on a point where the player can close a mill.
    AdviceStroke,
    /// The man that it takes, or the one that a hint says to move.
    AdviceTakes,
    /// A point that its reason speaks of.
    Because,
    BecauseLine,
    /// Where a bad move went.
    Mistake,
    /// A stroke of its arrow, or of the triangle on a point where the other side can close a mill.
    MistakeStroke,
    DangerLine,
}

impl Sign {
    #[rustfmt::skip]
    pub(super) const ALL: [Sign; 18] = {
        use Sign::*;
        [
            Destination, Chosen, Ready, LastMove, Trail, Mill, Takeable, Taken,
            Spent(Side::Light), Spent(Side::Dark), Advice, AdviceStroke, AdviceTakes, Because,
            BecauseLine, Mistake, MistakeStroke, DangerLine,
        ]
    };

    pub(super) fn shape(self, palette: &Palette) -> DecalShape {
        let Palette { asking, telling, good, bad, men, .. } = *palette;
        // Colour and opacity; radius, half width and glow in millimetres; dashes in a ring, or their length.
        let (colour, opacity, radius, half_width, glow, dash) = match self {
            Sign::Destination => (asking, 0.95, 7.6, 0.8, 2.0, 0.0),
            Sign::Chosen => (asking, 0.9, 15.2, 0.65, 2.5, 0.0),
            Sign::Ready => (asking, 0.5, 16.4, 0.42, 0.1, TAU * 16.4 / 28.0),
            Sign::LastMove => (telling, 0.75, 15.4, 0.42, 0.1, 0.0),
            Sign::Trail => (telling, 0.9, 0.0, 0.85, 0.1, 3.6),
            Sign::Mill => (telling, 0.9, 0.0, 0.95, 7.0, 0.0),
            Sign::Takeable => (bad, 0.95, 16.4, 1.15, 0.1, TAU * 16.4 / 8.0),
            Sign::Taken => (bad, 0.9, 0.0, 0.75, 0.1, 0.0),
            Sign::Advice => (good, 1.0, 11.0, 1.6, 0.1, 0.0),
            Sign::AdviceStroke => (good, 1.0, 0.0, 1.3, 0.1, 0.0),
            Sign::AdviceTakes => (good, 1.0, 19.4, 1.3, 0.1, TAU * 19.4 / 8.0),
            Sign::Because => (good, 0.95, 15.0, 0.8, 0.1, TAU * 15.0 / 16.0),
            Sign::BecauseLine => (good, 0.95, 0.0, 1.1, 0.1, 5.0),
            Sign::Mistake => (bad, 1.0, 11.0, 1.1, 0.1, TAU * 11.0 / 6.0),
            Sign::MistakeStroke => (bad, 1.0, 0.0, 1.0, 0.1, 0.0),
            Sign::DangerLine => (bad, 0.95, 0.0, 1.1, 0.1, 5.0),
            Sign::Spent(side) => (men[side].to_linear().to_vec4(), 0.95, 0.0, 0.7, 0.1, 6.0),
        };
        let [radius, half_width, softness, dash] =
            [radius, half_width * colour.w, glow, dash].map(|mm: f32| mm * 0.001);
        DecalShape {
            colour: colour.with_w((colour.w * opacity).min(1.0)),
            radius,
            half_width,
            softness,
            dash,
        }
    }
}

/// A sign around a place, or along the stroke between two.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub sign: Sign,
    pub from: Vec3,
    pub to: Vec3,
}

impl Mark {
    pub(super) fn at(sign: Sign, place: Vec3) -> Mark {
        Mark { sign, from: place, to: place }
    }

    pub(super) fn transform(&self, shape: &DecalShape) -> Transform {
        let stroke = self.to - self.from;
        let width = 2.0 * (shape.radius + shape.half_width + shape.softness + 0.0015);
        Transform {
            translation: self.from.midpoint(self.to) + Vec3::Y * ABOVE_GROUND,
            rotation: Quat::from_rotation_y(f32::atan2(-stroke.z, stroke.x)),
            scale: Vec3::new(stroke.length() + width, 1.0, width),
        }
    }
}

pub fn around(sign: Sign, board: &Board, points: PointSet) -> impl Iterator<Item = Mark> {
    points.iter().map(move |point| Mark::at(sign, point_position(board, point)))
}

pub fn along(sign: Sign, board: &Board, line: PointSet) -> Option<Mark> {
    Some(Mark {
        sign,
        from: point_position(board, line.first()?),
        to: point_position(board, line.iter().last()?),
    })
}
