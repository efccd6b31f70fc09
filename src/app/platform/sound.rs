//! What the speaker is told, and what it tells.

use std::sync::Arc;

/// Mono, at the rate that the speaker was started with.
pub type Samples = Arc<[f32]>;

#[derive(Clone)]
pub enum Cue {
    /// Goes round for ever, in the place of the last. It also shows that the device is alive.
    Ambience {
        samples: Samples,
        decibels: f32,
    },
    Once {
        samples: Samples,
        decibels: f32,
        speed: f32,
        panning: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "a browser looks after its own device")]
pub enum DeviceNews {
    Lost,
    Back,
}
