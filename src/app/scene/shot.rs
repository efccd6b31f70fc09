//! How a view suits a screen: its lens, its height, and the distance from which everything fits.

use bevy::prelude::*;
use merels_rules::Board;

use super::layout::{BOARD_THICKNESS, Layout, grid_step};
use crate::app::viewport::Viewport;

pub const TARGET: Vec3 = Vec3::new(0.0, BOARD_THICKNESS, 0.0);
pub const HOME_PITCH: f32 = 0.86;

/// Low and wide, with the place in sight.
const LOW_SEAT: Shot = Shot { lens: 0.43, steeper: -0.41, filled: 0.99, headroom: 1.0 };
/// As high as a seat can be from which the figure is still seen from the front.
const HIGH_SEAT: Shot = Shot { lens: 0.13, steeper: 0.17, filled: 1.0, headroom: 1.0 };
/// The seat's steps from the one to the other, and as many again up to the usual view.
const RUNGS: u8 = 16;
/// In pixels, between a figure's crown and the top of the window.
const ABOVE_THE_CROWN: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Half the window's shorter side, as a slope from the line of sight.
    pub lens: f32,
    /// Added to the pitch.
    pub steeper: f32,
    /// The set's share of the free room. The rest shows the place.
    pub filled: f32,
    /// How much of the figures is kept in view, from 0 to 1.
    pub headroom: f32,
}

/// What is to be seen, and the room for it in pixels.
pub struct Stage {
    pub layout: Layout,
    pub has_a_hat: bool,
    pub window: Vec2,
    pub free: Vec2,
    /// Above the free room. A figure may rise into it.
    pub sky: f32,
    /// The part of the free room's height that the page has given up for a figure.
    pub spared: f32,
}

pub struct Fit {
    pub distance: f32,
    /// What the set and the figures take of the free room, in slopes from the line of sight.
    pub seen: Rect,
    /// How far the figures rise above that and the sky.
    pub overflow: f32,
    pub pixels_per_slope: f32,
}

fn slopes(place: Vec3, rotation: Quat, distance: f32) -> Vec2 {
    let place = rotation.inverse() * (place - TARGET);
    place.xy() / (distance - place.z)
}

impl Shot {
    pub fn suiting(viewport: &Viewport, window: Vec2) -> Shot {
        let shot = |lens, steeper, filled| Shot { lens, steeper, filled, headroom: 0.0 };
        if viewport.smallest_target > 0.0 {
            // Through a long lens the far points are nearly as large as the near ones.
            shot(0.234 * window.min_element() / window.y, 0.09, 1.0)
        } else if viewport.is_tall() {
            shot(0.29, 0.2, 1.0)
        } else if viewport.is_low() {
            shot(0.29, 0.0, 1.0)
        } else {
            shot(0.29, 0.0, 0.87)
        }
    }

    /// The lowest seat from which neighbouring points are `ample` pixels apart, or else as far apart
    /// as in this usual view with no figure.
    pub fn seat(self, stage: &Stage, board: &Board, ample: f32) -> Shot {
        let layout = Layout { figures: default(), ..stage.layout };
        let without_a_figure =
            Stage { layout, free: stage.free - Vec2::Y * stage.spared, ..*stage };
        let needed = self.least_spacing(&without_a_figure, board).min(Vec2::splat(ample));
        let rungs = |from: Shot, to: Shot| {
            (0..RUNGS).map(move |rung| from.blend(to, f32::from(rung) / f32::from(RUNGS)))
        };
        let mut seats = rungs(LOW_SEAT, HIGH_SEAT).chain(rungs(HIGH_SEAT, self));
        seats.find(|seat| seat.least_spacing(stage, board).cmpge(needed).all()).unwrap_or(self)
    }

    /// In pixels, from a point at the far edge to the one beside it and to the one before it.
    fn least_spacing(self, stage: &Stage, board: &Board) -> Vec2 {
        let rotation = Quat::from_rotation_x(-(HOME_PITCH + self.steeper));
        let (fit, step) = (self.fit(stage, rotation), grid_step(board));
        let farthest = TARGET - Vec3::Z * step * f32::from(board.span()) / 2.0;
        let seen = |place: Vec3| slopes(place, rotation, fit.distance) * fit.pixels_per_slope;
        let [beside, before] = [Vec3::X, Vec3::Z].map(|way| seen(farthest + way * step));
        Vec2::new(seen(farthest).distance(beside), seen(farthest).distance(before))
    }

    pub fn fit(self, stage: &Stage, rotation: Quat) -> Fit {
        let pixels_per_slope = stage.window.min_element() / (2.0 * self.lens);
        let room = stage.free * self.filled / pixels_per_slope;
        let sky = (stage.sky - ABOVE_THE_CROWN) / pixels_per_slope;
        let (mut distance, mut seen, mut overflow) = (1.0, Rect::EMPTY, 0.0);
        for _ in 0..10 {
            let at = |place| slopes(place, rotation, distance);
            let set = stage.layout.extent().map(at).fold(Rect::EMPTY, |it, at| it.union_point(at));
            let figures = stage.layout.outlines(stage.has_a_hat).map(at);
            let all =
                figures.fold(set, |it, at| it.union_point(at.with_y(set.min.y.max(at.y - sky))));
            seen = Rect {
                min: set.min.lerp(all.min, self.headroom),
                max: set.max.lerp(all.max, self.headroom),
            };
            overflow = all.max.y - seen.max.y;
            distance = (distance * (seen.size() / room).max_element()).max(0.4);
        }
        Fit { distance, seen, overflow, pixels_per_slope }
    }

    pub fn blend(self, other: Shot, share: f32) -> Shot {
        let [lens, steeper, filled, headroom] =
            self.as_vector().lerp(other.as_vector(), share).to_array();
        Shot { lens, steeper, filled, headroom }
    }

    pub fn as_vector(self) -> Vec4 {
        Vec4::new(self.lens, self.steeper, self.filled, self.headroom)
    }
}
