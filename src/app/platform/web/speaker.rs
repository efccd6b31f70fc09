//! Web Audio buffers, which play on whatever the page's thread is busy with.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::platform::{Cue, DeviceNews, Waker};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = playAmbience)]
    fn play_ambience(samples: &[f32], rate: u32, decibels: f32);
    #[wasm_bindgen(js_name = playOnce)]
    fn play_once(samples: &[f32], rate: u32, decibels: f32, speed: f32, panning: f32);
    /// It fails when a later one takes its place.
    #[wasm_bindgen(js_name = scheduleVoice)]
    fn schedule_voice(seconds: f32) -> js_sys::Promise;
}

#[derive(Resource, Clone, Copy)]
pub struct Speaker {
    rate: u32,
}

impl Speaker {
    pub fn start(rate: u32, _: &Waker) -> Speaker {
        Speaker { rate }
    }

    pub fn play(&self, cue: Cue) {
        match cue {
            Cue::Ambience { ref samples, decibels, .. } => {
                play_ambience(samples, self.rate, decibels);
                wasm_bindgen_futures::spawn_local(self.play_voices(cue));
            }
            Cue::Once { samples, decibels, speed, panning } => {
                play_once(&samples, self.rate, decibels, speed, panning)
            }
        }
    }

    async fn play_voices(self, ambience: Cue) {
        while let Some((wait, voice)) = ambience.next_voice()
            && JsFuture::from(schedule_voice(wait.as_secs_f32())).await.is_ok()
        {
            self.play(voice);
        }
    }

    pub fn news(&self) -> Option<DeviceNews> {
        None
    }
}
