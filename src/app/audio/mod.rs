//! Plays what the table does, through `bevy_kira_audio`.

mod synthesis;
mod timbre;

use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;
use rand::prelude::*;

use crate::app::platform::Output;
use crate::app::play::{Attention, Play};
use crate::app::settings::{Set, Settings};
use crate::app::step::Step;

/// Takes of each sound, so that no two moves in a row sound the same.
const TAKES: u64 = 4;
const MOST_AT_ONCE: usize = 3;
const CROSSFADE: Duration = Duration::from_millis(300);
/// In decibels.
const SILENCE: f32 = -60.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Noise>().add_systems(
        Update,
        (sound_the_end, sound_the_volume).after(Step::Animate).before(Step::Present),
    );
    if *app.world().resource::<Output>() == Output::Window {
        app.add_plugins(loudspeaker);
    }
}

pub fn loudspeaker(app: &mut App) {
    app.add_plugins(AudioPlugin)
        .init_resource::<Sounds>()
        .add_systems(Update, play.in_set(Step::Present));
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
    End,
}

impl Sound {
    const ALL: [Sound; 8] = [
        Sound::SetDown,
        Sound::OnTable,
        Sound::Stack,
        Sound::Slide,
        Sound::Die,
        Sound::Saw,
        Sound::Mill,
        Sound::End,
    ];
}

#[derive(Message, Clone, Copy)]
pub struct Noise {
    pub sound: Sound,
    pub at: Vec3,
}

#[derive(Resource, Default)]
pub struct Sounds {
    /// The set and the volume that are being heard.
    tuned_to: Option<(Set, u8)>,
    takes: [Vec<Handle<AudioSource>>; Sound::ALL.len()],
    place: Handle<AudioSource>,
    /// The sounds that were last handed to the player.
    sent: Vec<Handle<AudioInstance>>,
    /// The room's own sound, which plays for as long as there is a device.
    ambience: Handle<AudioInstance>,
    has_played: bool,
}

impl Sounds {
    /// How far the room's sound has come. It stands still if the device has gone, or never was.
    pub fn progress(&self, audio: &Audio) -> Option<f64> {
        audio.state(&self.ambience).position()
    }

    pub fn has_played(&self) -> bool {
        self.has_played
    }
}

#[cfg(test)]
impl Sounds {
    /// Each sound that waits in the player's queue holds one more reference to its take.
    pub fn references(&self) -> usize {
        let count = |take: &Handle<AudioSource>| match take {
            Handle::Strong(take) => std::sync::Arc::strong_count(take),
            Handle::Uuid(..) => 0,
        };
        self.takes.iter().flatten().map(count).sum()
    }
}

fn source(samples: Vec<f32>) -> AudioSource {
    let frames = samples.into_iter().map(Frame::from_mono).collect();
    AudioSource {
        sound: StaticSoundData {
            sample_rate: synthesis::RATE,
            frames,
            settings: default(),
            slice: None,
        },
    }
}

fn play(
    mut noises: MessageReader<Noise>,
    (mut sounds, mut sources): (ResMut<Sounds>, ResMut<Assets<AudioSource>>),
    (audio, settings, set): (Res<Audio>, Res<Settings>, Res<Set>),
    camera: Single<&Transform, With<Camera3d>>,
) {
    // With no device the player never empties its queue, so nothing more may be put in it.
    sounds.sent.retain(|sent| audio.state(sent) == PlaybackState::Queued);
    if !sounds.sent.is_empty() {
        return noises.clear();
    }
    sounds.has_played |= sounds.tuned_to.is_some();
    let volume = 40.0 * (f32::from(settings.volume) / 100.0).log10();
    let before = sounds.tuned_to.replace((*set, settings.volume));
    if before.is_none_or(|(heard, _)| heard != *set) {
        let timbre = timbre::timbre(*set);
        sounds.takes = Sound::ALL.map(|sound| {
            (0..TAKES)
                .map(|take| sources.add(source(synthesis::render(sound, &timbre, take))))
                .collect()
        });
        sounds.place = sources.add(source(synthesis::ambience(&timbre)));
    }
    if before != sounds.tuned_to {
        audio.stop().linear_fade_out(CROSSFADE);
        let place = sounds.place.clone();
        let mut room = audio.play(place);
        let room =
            room.looped().with_volume(volume.max(SILENCE)).linear_fade_in(CROSSFADE).handle();
        sounds.ambience = room.clone();
        sounds.sent.push(room);
    }
    if settings.volume == 0 {
        return noises.clear();
    }
    let mut rng = rand::rng();
    let noises: Vec<Noise> = noises.read().copied().collect();
    for noise in noises.iter().take(MOST_AT_ONCE) {
        let Some(take) = sounds.takes[noise.sound as usize].choose(&mut rng) else { continue };
        let variation = if matches!(noise.sound, Sound::Mill | Sound::End) { 0.0 } else { 1.0 };
        let sent = (audio.play(take.clone()))
            .with_volume(volume - variation * rng.random_range(0.0..3.0))
            .with_playback_rate(1.0 + f64::from(variation * rng.random_range(-0.05..0.05)))
            .with_panning((noise.at.dot(*camera.right()) * 2.4).clamp(-0.6, 0.6))
            .handle();
        sounds.sent.push(sent);
    }
}

/// Sounds once the last move of a game has been shown.
fn sound_the_end(
    play: Res<Play>,
    attention: Res<Attention>,
    mut was_playing: Local<bool>,
    mut noises: MessageWriter<Noise>,
) {
    if play.session().seat_to_move().is_some() || !attention.on_the_board {
        *was_playing = attention.on_the_board;
    } else if *was_playing && attention.scene_at_rest {
        noises.write(Noise { sound: Sound::End, at: Vec3::ZERO });
        *was_playing = false;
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
