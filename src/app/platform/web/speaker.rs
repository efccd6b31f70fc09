//! Web Audio buffers, which play on whatever the page's thread is busy with.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::platform::{Cue, DeviceNews, Waker};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = playAmbience)]
    fn play_ambience(samples: &[f32], rate: u32, decibels: f32);
    #[wasm_bindgen(js_name = playOnce)]
    fn play_once(samples: &[f32], rate: u32, decibels: f32, speed: f32, panning: f32);
}

#[derive(Resource)]
pub struct Speaker {
    rate: u32,
}

impl Speaker {
    pub fn start(rate: u32, _: &Waker) -> Speaker {
        Speaker { rate }
    }

    pub fn play(&self, cue: Cue) {
        match cue {
            Cue::Ambience { samples, decibels } => play_ambience(&samples, self.rate, decibels),
            Cue::Once { samples, decibels, speed, panning } => {
                play_once(&samples, self.rate, decibels, speed, panning)
            }
        }
    }

    pub fn news(&self) -> Option<DeviceNews> {
        None
    }
}
