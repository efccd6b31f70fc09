//! `bevy_kira_audio` takes a device once for the life of its app, so it gets a small app of its own.

use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::Device;
use crate::app::platform::{Cue, Samples};

const CROSSFADE: Duration = Duration::from_millis(300);

pub struct Output {
    app: App,
    rate: u32,
    ambience: Handle<AudioInstance>,
}

impl Output {
    pub fn open(rate: u32) -> Option<Output> {
        use cpal::traits::{DeviceTrait, HostTrait};
        let device = cpal::default_host().default_output_device();
        let config = device.ok_or(cpal::DefaultStreamConfigError::DeviceNotAvailable);
        if let Err(why) = config.and_then(|device| device.default_output_config()) {
            warn_once!("there is no sound, as the default device cannot be opened: {why}");
            return None;
        }
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        Some(Output { app, rate, ambience: default() })
    }

    fn source(&mut self, samples: &Samples) -> Handle<AudioSource> {
        let frames = samples.iter().copied().map(Frame::from_mono).collect();
        let sound =
            StaticSoundData { sample_rate: self.rate, frames, settings: default(), slice: None };
        self.app.world_mut().add_asset(AudioSource { sound })
    }
}

impl Device for Output {
    fn play(&mut self, cue: &Cue) {
        let (Cue::Ambience { samples, .. } | Cue::Once { samples, .. }) = cue;
        let source = self.source(samples);
        let audio = self.app.world().resource::<Audio>();
        match *cue {
            Cue::Ambience { decibels, .. } => {
                audio.stop().linear_fade_out(CROSSFADE);
                self.ambience = audio
                    .play(source)
                    .looped()
                    .with_volume(decibels)
                    .linear_fade_in(CROSSFADE)
                    .handle();
            }
            Cue::Once { decibels, speed, panning, .. } => {
                audio
                    .play(source)
                    .with_volume(decibels)
                    .with_playback_rate(speed.into())
                    .with_panning(panning);
            }
        }
        self.app.update();
    }

    fn progress(&mut self) -> Option<f64> {
        self.app.update();
        self.app.world().resource::<Audio>().state(&self.ambience).position()
    }
}
