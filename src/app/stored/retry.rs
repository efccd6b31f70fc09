use std::io;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::Pace;

const BETWEEN_TRIES: Duration = Duration::from_secs(10);

/// A save that fails is tried again until it works, and the player is told of it once.
#[derive(Default)]
pub struct Retry {
    next_try: Duration,
    /// Whether the player knows that saving fails.
    pub(super) is_known: bool,
}

impl Retry {
    pub fn waits(&self, time: &Time<Real>, pace: &mut Pace) -> bool {
        pace.waits_until(self.next_try, time)
    }

    /// Takes note of a try, and returns its failure if the player has yet to hear of one.
    pub fn news(
        &mut self,
        saved: io::Result<()>,
        time: &Time<Real>,
        pace: &mut Pace,
    ) -> Option<io::Error> {
        let was_known = std::mem::replace(&mut self.is_known, saved.is_err());
        self.next_try = Duration::ZERO;
        let why = saved.err()?;
        self.next_try = time.elapsed() + BETWEEN_TRIES;
        pace.wake_in(BETWEEN_TRIES);
        (!was_known).then_some(why)
    }
}
