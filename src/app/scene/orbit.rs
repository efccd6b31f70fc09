//! Where the player has turned the view to, and how far they may.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::shot::{HOME_PITCH, Shot};
use crate::app::navigation::{Action, Drift};

pub const LOWEST_PITCH: f32 = 0.4;
pub const CLOSEST_ZOOM: f32 = 3.0;
const FARTHEST_ZOOM: f32 = 0.75;
/// How far from the middle a close view may look, if it were infinitely close.
const PAN_REACH: f32 = 0.22;
/// A seated player looks up by as much as this, and goes no further round the table than this.
const HIGHEST_GAZE: f32 = 0.42;
const WIDEST_YAW: f32 = 1.2;
/// The eye rises this much more slowly than the table turns, or a slip would lose the board.
pub const GAZE_GEARING: f32 = 2.5;
/// How far past the middle the view may turn towards a wall.
const TOWARDS_A_WALL: f32 = 0.25;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    Home,
    Above,
}

impl Action for Viewpoint {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
    /// The place on the table that is looked at, from its middle.
    pub centre: Vec2,
    /// From 0 over the board to 1 low in the place.
    pub roaming: f32,
    /// How far the eye is raised from the board.
    pub gaze: f32,
}

impl View {
    pub const HOME: View = View {
        yaw: 0.0,
        pitch: HOME_PITCH,
        zoom: 1.0,
        centre: Vec2::ZERO,
        roaming: 0.0,
        gaze: 0.0,
    };

    pub fn as_vector(self) -> Vec4 {
        Vec4::new(self.yaw, self.pitch, self.zoom, self.roaming)
    }
}

#[derive(Resource)]
pub struct Orbit {
    pub(super) goal: View,
    pub(super) now: View,
    /// The free part of the window as the camera has followed it so far.
    pub(super) framed: Option<Vec4>,
    /// The same for the shot.
    pub(super) shot: Option<Shot>,
    /// A lower goal would change nothing more.
    lowest_pitch: f32,
    pub(super) drift: Drift,
    /// Seconds into it.
    pub(super) drifted: f32,
    /// Whether it is seen from the far edge of the screen, where a drag goes the other way.
    pub(super) is_far: bool,
    /// From pixels on the screen to metres on the table.
    pub(super) to_table: Mat2,
}

impl Default for Orbit {
    fn default() -> Orbit {
        Orbit {
            goal: View::HOME,
            now: View::HOME,
            framed: None,
            shot: None,
            lowest_pitch: LOWEST_PITCH - GAZE_GEARING * HIGHEST_GAZE,
            drift: Drift::None,
            drifted: 0.0,
            is_far: false,
            to_table: Mat2::ZERO,
        }
    }
}

impl Orbit {
    /// Turns the table as if it were dragged this way on the screen.
    pub fn turn(&mut self, by: Vec2) {
        let by = if self.is_far { -by } else { by };
        self.goal.yaw -= by.x;
        self.goal.pitch = (self.goal.pitch + by.y).clamp(self.lowest_pitch, FRAC_PI_2);
    }

    pub fn zoom(&mut self, factor: f32) {
        self.goal.zoom = (self.goal.zoom * factor).clamp(FARTHEST_ZOOM, CLOSEST_ZOOM);
        self.look_at(self.goal.centre);
    }

    pub fn is_home(&self) -> bool {
        self.goal == View::HOME
    }

    pub fn is_close(&self) -> bool {
        self.goal.zoom > 1.05
    }

    /// Slides the table by so many pixels on the screen.
    pub fn pan(&mut self, by: Vec2) {
        self.look_at(self.goal.centre - self.to_table * by);
    }

    /// As nearly as the zoom allows: a view of the whole set stays on its middle.
    pub fn look_at(&mut self, place: Vec2) {
        let reach = Vec2::splat(PAN_REACH * (1.0 - 1.0 / self.goal.zoom).max(0.0));
        self.goal.centre = place.clamp(-reach, reach);
    }

    pub fn look_from(&mut self, viewpoint: Viewpoint) {
        // The short way round, however often the table has been spun.
        self.now.yaw = (self.now.yaw + PI).rem_euclid(TAU) - PI;
        self.goal = match viewpoint {
            Viewpoint::Home => View::HOME,
            Viewpoint::Above => View { pitch: FRAC_PI_2, ..View::HOME },
        };
    }

    /// Keeps the goal to what can be done from a seat, or from none.
    pub(super) fn confine(&mut self, seat: Option<Shot>) {
        self.lowest_pitch =
            LOWEST_PITCH - seat.map_or(0.0, |seat| seat.steeper + GAZE_GEARING * HIGHEST_GAZE);
        self.goal.pitch = self.goal.pitch.max(self.lowest_pitch);
        if seat.is_some() {
            let laps = (self.now.yaw / TAU).round() * TAU;
            self.now.yaw -= laps;
            self.goal.yaw = (self.goal.yaw - laps).clamp(-WIDEST_YAW, WIDEST_YAW);
        }
    }
}

/// The nearest yaw from which a wall to the left hides nothing, when the table is turned by `turned` too.
pub fn before_the_wall(yaw: f32, turned: f32) -> f32 {
    (yaw + turned).clamp(-TOWARDS_A_WALL, PI + TOWARDS_A_WALL) - turned
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::User;

    /// How far to the left the eye gets while the table is dragged round and round.
    fn leftmost(flags: &str) -> f32 {
        let mut user = User::with_record("d2 d6", &format!("--size 1280x720 {flags}"));
        user.settle();
        let drags = [150.0, -150.0].into_iter().flat_map(|by| [by; 8]);
        let eyes = drags.map(|by| {
            let from = Vec2::new(if by > 0.0 { 40.0 } else { 1240.0 }, 400.0);
            user.start_drag(from, from + Vec2::X * by);
            user.let_go();
            user.settle();
            let world = user.app.world_mut();
            let mut cameras = world.query_filtered::<&Transform, With<Camera3d>>();
            cameras.single(world).unwrap().translation.x
        });
        eyes.fold(0.0, f32::min)
    }

    #[test]
    fn the_view_does_not_go_behind_the_back_of_the_pew() {
        let back = -0.3;
        for players in ["--dark human", "--dark 3"] {
            assert!(leftmost(&format!("--set workshop {players}")) < back);
            assert!(leftmost(&format!("--set cloister {players}")) > back);
        }
    }
}
