//! What the speaker is told, and what it tells.

use std::sync::Arc;
use std::time::Duration;

use rand::prelude::*;

/// Mono, at the rate that the speaker was started with.
pub type Samples = Arc<[f32]>;

#[derive(Clone)]
pub enum Cue {
    /// Goes round for ever, in the place of the last. It also shows that the device is alive.
    Ambience {
        samples: Samples,
        voices: Voices,
        decibels: f32,
    },
    Once {
        samples: Samples,
        decibels: f32,
        speed: f32,
        panning: f32,
    },
}

/// What is heard over an ambience now and then. The speaker times them, so that they need no frames.
#[derive(Clone, Default)]
pub struct Voices {
    pub takes: Arc<[Samples]>,
    /// On average.
    pub seconds_apart: f32,
}

impl Cue {
    /// For an ambience: how long until its next voice, and that voice as it has never been heard before.
    pub fn next_voice(&self) -> Option<(Duration, Cue)> {
        let (Cue::Ambience { voices, decibels, .. }, rng) = (self, &mut rand::rng()) else {
            return None;
        };
        let voice = Cue::Once {
            samples: voices.takes.choose(rng)?.clone(),
            decibels: decibels - rng.random_range(0.0..9.0),
            speed: rng.random_range(0.87..1.15),
            panning: rng.random_range(-0.7..0.7),
        };
        let wait = voices.seconds_apart * (0.2 - 0.8 * rng.random_range(0.01..1.0f32).ln());
        Some((Duration::from_secs_f32(wait), voice))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "a browser looks after its own device")]
pub enum DeviceNews {
    Lost,
    Back,
}
