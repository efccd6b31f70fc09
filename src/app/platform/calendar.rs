//! The local date and time.

use bevy::prelude::*;
use jiff::civil::DateTime;
use jiff::{Timestamp, Unit};

use super::Pace;
use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.insert_resource(Calendar { now: now(), is_simulated: false })
        .add_systems(Update, turn.before(Step::Input));
}

pub fn now() -> DateTime {
    jiff::Zoned::now().datetime()
}

/// The same for all time zones, to the millisecond.
pub fn moment() -> Timestamp {
    let now = Timestamp::now();
    now.round(Unit::Millisecond).unwrap_or(now)
}

/// The date and time of this frame.
#[derive(Resource)]
pub struct Calendar {
    pub now: DateTime,
    /// Then it follows the app's own time, so that a month can pass in minutes.
    pub is_simulated: bool,
}

fn turn(mut calendar: ResMut<Calendar>, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    calendar.now = match calendar.is_simulated {
        true => calendar.now.saturating_add(time.delta()),
        false => now(),
    };
    // What a page says of today must not outlast it.
    let midnight = calendar.now.date().tomorrow().map_or(calendar.now, DateTime::from);
    pace.wake_in(midnight.duration_since(calendar.now).unsigned_abs());
}
