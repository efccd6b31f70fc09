//! The second half of a double click must not land on whatever the first half brought up.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::ui::Identity;

/// From the frame after the first click, since only then can its effect have been seen.
const TIME: Duration = Duration::from_millis(400);
const DISTANCE: f32 = 16.0;

/// The last click on a control.
pub struct FirstClick {
    at: Vec2,
    control: Identity,
    seen: Option<Duration>,
}

impl FirstClick {
    pub fn on(control: Identity, at: Vec2) -> FirstClick {
        FirstClick { at, control, seen: None }
    }

    pub fn begin_frame(&mut self, now: Duration) {
        self.seen.get_or_insert(now);
    }

    /// Whether a press that came at `when` was meant for the same control, and finds it gone.
    pub fn is_missed_by(&self, at: Vec2, when: Duration, found: Option<Identity>) -> bool {
        self.seen.is_none_or(|seen| when < seen + TIME)
            && at.distance(self.at) < DISTANCE
            && found.is_none_or(|found| found != self.control)
    }
}
