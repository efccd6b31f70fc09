//! Plays what happens on the table.

mod ambience;
mod recording;
mod synthesis;
mod timbre;
mod voices;

use bevy::prelude::*;
use rand::prelude::*;
use recording::Recording;

use crate::app::notices::Notices;
use crate::app::platform::{Cue, DeviceNews, Output, Speaker, Task, Waker};
use crate::app::settings::{Set, Settings};
use crate::app::step::Step;
use crate::app::text::phrase;

const MOST_AT_ONCE: usize = 3;

/// In decibels.
const SILENCE: f32 = -60.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Noise>()
        .add_systems(Update, sound_the_volume.after(Step::Animate).before(Step::Present));
    if *app.world().resource::<Output>() == Output::Window {
        app.add_systems(Startup, |waker: Waker, mut commands: Commands| {
            commands.insert_resource(Speaker::start(synthesis::RATE, &waker))
        })
        .add_systems(Update, (tell_of_the_device.in_set(Step::React), play.in_set(Step::Present)));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    SetDown,
    OnTable,
    Stack,
    Slide,
    Die,
    Saw,
    Mill,
    Win,
    Loss,
    Draw,
}

impl Sound {
    const ALL: [Sound; 10] = [
        Sound::SetDown,
        Sound::OnTable,
        Sound::Stack,
        Sound::Slide,
        Sound::Die,
        Sound::Saw,
        Sound::Mill,
        Sound::Win,
        Sound::Loss,
        Sound::Draw,
    ];
}

#[derive(Message, Clone, Copy)]
pub struct Noise {
    pub sound: Sound,
    pub at: Vec3,
}

#[derive(Default)]
struct Sounds {
    set: Option<Set>,
    making: Option<Task<Recording>>,
    recording: Option<Recording>,
    /// At which the recording's place is being heard.
    ambience: Option<u8>,
}

fn play(
    mut noises: MessageReader<Noise>,
    mut sounds: Local<Sounds>,
    (speaker, settings, set): (Res<Speaker>, Res<Settings>, Res<Set>),
    camera: Single<(&Camera, &Transform)>,
    waker: Waker,
) {
    let (Camera { is_active, .. }, camera) = *camera;
    // The picture comes first.
    if *is_active && sounds.set.replace(*set) != Some(*set) {
        sounds.making = Some(Task::start(&waker, Recording::of(*set)));
    }
    if let Some(recording) = sounds.making.as_ref().and_then(Task::take) {
        *sounds = Sounds { set: Some(*set), recording: Some(recording), ..default() };
    }
    let is_retuned = sounds.ambience.replace(settings.ambience) != Some(settings.ambience);
    let Some(recording) = &sounds.recording else { return noises.clear() };
    if is_retuned {
        speaker.play(Cue::Ambience {
            samples: recording.murmur.clone(),
            voices: recording.voices.clone(),
            decibels: decibels(settings.ambience),
        });
    }
    let mut rng = rand::rng();
    let noises: Vec<Noise> = noises.read().copied().filter(|_| settings.volume > 0).collect();
    for noise in noises.iter().take(MOST_AT_ONCE) {
        let Some(take) = recording.takes[noise.sound as usize].choose(&mut rng) else { continue };
        let variation =
            if matches!(noise.sound, Sound::Mill | Sound::Win | Sound::Loss | Sound::Draw) {
                0.0
            } else {
                1.0
            };
        speaker.play(Cue::Once {
            samples: take.clone(),
            decibels: decibels(settings.volume) - variation * rng.random_range(0.0..3.0),
            speed: 1.0 + variation * rng.random_range(-0.05..0.05),
            panning: (noise.at.dot(*camera.right()) * 2.4).clamp(-0.6, 0.6),
        });
    }
}

fn decibels(per_cent: u8) -> f32 {
    (40.0 * (f32::from(per_cent) / 100.0).log10()).max(SILENCE)
}

fn tell_of_the_device(speaker: Res<Speaker>, mut notices: ResMut<Notices>) {
    match speaker.news() {
        Some(DeviceNews::Lost) => {
            warn!("the sound device has gone");
            notices.report(phrase!("sound-lost"));
        }
        Some(DeviceNews::Back) => {
            notices.problems.retain(|problem| *problem != phrase!("sound-lost"))
        }
        None => {}
    }
}

/// Lets the player hear a volume while choosing it.
fn sound_the_volume(
    settings: Res<Settings>,
    mut volume: Local<Option<u8>>,
    mut noises: MessageWriter<Noise>,
) {
    if volume.replace(settings.volume).is_some_and(|before| before != settings.volume) {
        noises.write(Noise { sound: Sound::SetDown, at: Vec3::ZERO });
    }
}
