//! Long work on the main thread is done a slice at a time, so that the window stays alive.

use std::time::Duration;

use bevy::platform::time::Instant;

/// Longer than a frame, so that drawing takes little from the work.
const LENGTH: Duration = Duration::from_millis(50);

pub struct Slice(Instant);

impl Slice {
    pub fn begin() -> Slice {
        Slice(Instant::now())
    }

    pub fn has_time(&self) -> bool {
        self.0.elapsed() < LENGTH
    }
}
