//! What the view does by itself: it sways behind a menu, arrives at a place, and goes close to a keepsake.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::keepsakes;
use super::orbit::{LOWEST_PITCH, Orbit, View, Viewpoint};
use crate::app::navigation::Drift;
use crate::app::platform::Pace;
use crate::app::settings::{Set, Tempo};

/// Behind a menu the view sways for this many seconds, and then lets the machine rest.
const SWAY_SECONDS: f32 = 48.0;
const WANDER_SECONDS: f32 = 90.0;
const ARRIVAL_SECONDS: f32 = 9.0;
/// A factor on its speed, however quick the animations are. Its words must still be read.
const QUICKEST_ARRIVAL: f32 = 1.5;
/// The share of an arrival after which the view has all but come to rest, and the figure greets.
const ARRIVED: f32 = 0.4;

impl Orbit {
    /// How much of the arrival at this place has been seen, from 0 to 1.
    pub fn arrival(&self, set: Set) -> f32 {
        if self.drift == Drift::Arrive(set) {
            (self.drifted / ARRIVAL_SECONDS).min(1.0)
        } else {
            0.0
        }
    }

    /// Whether it is on its way to a figure, and still too far to be greeted.
    pub fn is_approaching(&self) -> bool {
        matches!(self.drift, Drift::Arrive(set) if self.arrival(set) < ARRIVED)
    }

    pub(super) fn drift_on(
        &mut self,
        drift: Drift,
        is_in_sight: bool,
        tempo: &Tempo,
        pace: &mut Pace,
    ) {
        let before = std::mem::replace(&mut self.drift, drift);
        if before != drift {
            self.drifted = 0.0;
            let is_staged = |drift| matches!(drift, Drift::Examine(_) | Drift::Arrive(_));
            // A game chooses its own view.
            if is_staged(drift) || (is_staged(before) && drift != Drift::None) {
                self.look_from(Viewpoint::Home);
            }
        }
        let speed = match drift {
            Drift::Arrive(_) if is_in_sight => tempo.chosen_factor().clamp(1.0, QUICKEST_ARRIVAL),
            _ if tempo.is_instant() => return,
            Drift::Sway if self.drifted < SWAY_SECONDS => 1.0,
            Drift::Wander => 1.0,
            _ => return,
        };
        self.drifted += speed * pace.step();
        if drift == Drift::Wander {
            self.drifted %= WANDER_SECONDS;
        }
        pace.keep_awake();
    }

    /// The goal, with what the view adds by itself.
    pub(super) fn drifting_goal(&self, closeness: f32, moves: bool) -> View {
        let View { yaw, pitch, zoom, centre, .. } = self.goal;
        match self.drift {
            Drift::None => self.goal,
            Drift::Arrive(set) => {
                let way_left = if moves { (1.0 - self.arrival(set)).powi(3) } else { 0.0 };
                let (yaw, pitch) = (0.2 + 1.3 * way_left, 0.3);
                View { yaw, pitch, zoom: 1.04 - 0.38 * way_left, roaming: 1.0, ..View::HOME }
            }
            Drift::Examine(set) => View {
                yaw: yaw + 0.3,
                pitch: (pitch - 0.25).max(LOWEST_PITCH),
                zoom: set.map_or(keepsakes::OVERVIEW, |_| keepsakes::CLOSENESS) * zoom.min(1.4),
                centre: set.map_or(keepsakes::MIDDLE, keepsakes::spot).xz(),
                ..View::HOME
            },
            Drift::Sway => {
                let phase = TAU * self.drifted / SWAY_SECONDS;
                let low = pitch - View::HOME.pitch + 0.34 - 0.05 * (2.0 * phase).sin();
                View {
                    yaw: yaw + 0.42 * phase.cos() - 1.2 * closeness,
                    pitch: low.max(0.28) + 0.25 * closeness,
                    zoom: zoom * (1.0 + 0.55 * closeness),
                    centre,
                    roaming: 1.0 - closeness,
                    gaze: 0.0,
                }
            }
            Drift::Wander => {
                let phase = TAU * self.drifted / WANDER_SECONDS;
                // From the side, so that neither figure hides the other or the board.
                let pitch = 0.5 + 0.1 * (2.0 * phase).sin();
                View { yaw: 1.15 + 0.25 * phase.cos(), pitch, centre, roaming: 1.0, ..View::HOME }
            }
        }
    }
}
