//! Modal synthesis: a struck or rubbed thing is a few resonances that ring and die away.

use std::f32::consts::{PI, TAU};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Sound;
use super::timbre::{Mode, Timbre};

pub const RATE: u32 = 44_100;

const BLADE: &[Mode] = &[(2870.0, 0.012, 0.25), (4630.0, 0.009, 0.3), (6240.0, 0.006, 0.3)];

/// One take of a sound. It starts and ends in silence.
pub fn render(sound: Sound, timbre: &Timbre, take: u64) -> Vec<f32> {
    let Timbre { board, ground, man, chime, .. } = *timbre;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(take * 16 + sound as u64);
    // The second, fainter blow is the counter's far edge coming down.
    let settle = rng.random_range(0.012..0.03);
    let set_down = blows(&[(0.0, 1.0), (settle, 0.3), (settle * 1.7, 0.09)], 0.00022);
    let (samples, peak) = match sound {
        Sound::SetDown => (ring(&set_down, &detuned(&[board, man], &mut rng)), 0.3),
        Sound::OnTable => (ring(&set_down, &detuned(&[ground, &man[..1]], &mut rng)), 0.26),
        Sound::Stack => (ring(&set_down, &detuned(&[man, &ground[3..]], &mut rng)), 0.16),
        Sound::Die => {
            let bounces =
                [(0.0, 1.0), (0.11 + settle, 0.3), (0.24, 0.5), (0.27 + settle, 0.2), (0.32, 0.08)];
            (ring(&blows(&bounces, 0.00012), &detuned(&[man, &board[2..]], &mut rng)), 0.17)
        }
        Sound::Slide => {
            (ring(&rubbing(0.27, &mut rng), &detuned(&[&board[2..], man], &mut rng)), 0.07)
        }
        Sound::Saw => {
            (ring(&sawing(0.2, &mut rng), &detuned(&[&board[2..], man, BLADE], &mut rng)), 0.11)
        }
        Sound::Mill => (tune(chime, &[(0.0, 587.3), (0.09, 880.0)]), 0.14),
        // Up a major chord, down a minor one, and a fifth that stays open.
        Sound::Win => {
            let notes = [
                (0.0, 293.7),
                (0.14, 440.0),
                (0.28, 587.3),
                (0.42, 740.0),
                (0.7, 880.0),
                (0.72, 1174.7),
            ];
            (tune(chime, &notes), 0.19)
        }
        Sound::Loss => (tune(chime, &[(0.0, 440.0), (0.34, 349.2), (0.76, 293.7)]), 0.13),
        Sound::Draw => {
            (tune(chime, &[(0.0, 293.7), (0.02, 440.0), (0.5, 293.7), (0.52, 440.0)]), 0.14)
        }
    };
    finished(samples, peak)
}

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Where a thing is struck decides how strongly each resonance answers.
fn detuned(bodies: &[&[Mode]], rng: &mut impl Rng) -> Vec<Mode> {
    let vary = |(pitch, decay, strength): Mode| {
        (pitch * rng.random_range(0.96..1.04), decay, strength * rng.random_range(0.55..1.0))
    };
    bodies.concat().into_iter().map(vary).collect()
}

/// The force of blows, each given by its time and strength. A longer `contact` sounds softer.
pub fn blows(blows: &[(f32, f32)], contact: f32) -> Vec<f32> {
    let (mut force, length) = (Vec::new(), samples_in(contact));
    for &(time, strength) in blows {
        force.resize(samples_in(time), 0.0);
        force.extend((0..length).map(|at| strength * (PI * at as f32 / length as f32).sin()));
    }
    force
}

/// The force of one rough face drawn over another, swelling and slowing.
fn rubbing(seconds: f32, rng: &mut impl Rng) -> Vec<f32> {
    let length = samples_in(seconds);
    (0..length)
        .map(|at| {
            (PI * at as f32 / length as f32).sin().powi(2) * rng.random_range(-1.0..1.0f32).powi(3)
        })
        .collect()
}

/// The same, caught by one tooth after another: quickest in the middle of the stroke.
fn sawing(seconds: f32, rng: &mut impl Rng) -> Vec<f32> {
    const TEETH: f32 = 46.0;
    let mut force = rubbing(seconds, rng);
    let length = force.len() as f32;
    for (at, sample) in force.iter_mut().enumerate() {
        let teeth_passed = TEETH * (0.5 - 0.5 * (PI * at as f32 / length).cos());
        *sample *= 0.2 + (1.0 - teeth_passed.fract()).powi(3);
    }
    force
}

/// What `modes` do under a force.
pub fn ring(force: &[f32], modes: &[Mode]) -> Vec<f32> {
    let longest = modes.iter().map(|mode| mode.1).fold(0.0, f32::max);
    let mut samples = vec![0.0; force.len() + samples_in(6.0 * longest)];
    for &(pitch, decay, strength) in modes {
        let (turn, kept) = (TAU * pitch / RATE as f32, (-1.0 / (decay * RATE as f32)).exp());
        let (push, feedback, mut last, mut before) =
            (strength * turn.sin(), 2.0 * kept * turn.cos(), 0.0, 0.0);
        for (at, sample) in
            samples.iter_mut().enumerate().take(force.len() + samples_in(12.0 * decay))
        {
            (last, before) = (
                push * force.get(at).unwrap_or(&0.0) + feedback * last - kept * kept * before,
                last,
            );
            *sample += last;
        }
    }
    samples
}

/// Notes, each given by its time and pitch.
fn tune(chime: &[Mode], notes: &[(f32, f32)]) -> Vec<f32> {
    let mut samples = Vec::new();
    for &(time, note) in notes {
        let modes: Vec<Mode> = chime
            .iter()
            .map(|&(multiple, decay, strength)| (note * multiple, decay, strength))
            .collect();
        mix_in(&mut samples, time, ring(&blows(&[(0.0, 1.0)], 0.0007), &modes));
    }
    samples
}

/// Adds a sound from so many seconds on.
pub fn mix_in(samples: &mut Vec<f32>, start: f32, sound: impl IntoIterator<Item = f32>) {
    for (at, sample) in (samples_in(start)..).zip(sound) {
        samples.resize(samples.len().max(at + 1), 0.0);
        samples[at] += sample;
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// Scaled so that its peak is `loudest`, and faded out so that the end makes no click.
pub fn finished(mut samples: Vec<f32>, loudest: f32) -> Vec<f32> {
    // A blow pushes one way only. Taking out what is too slow to hear centres the wave.
    let mut drift = 0.0;
    for sample in &mut samples {
        drift += (*sample - drift) * TAU * 40.0 / RATE as f32;
        *sample -= drift;
    }
    let gain = loudest / peak(&samples);
    let fade = samples_in(0.02) as f32;
    for (from_end, sample) in samples.iter_mut().rev().enumerate() {
        *sample *= gain * (from_end as f32 / fade).min(1.0);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::super::ambience::murmur;
    use super::super::timbre::timbre;
    use super::*;
    use crate::app::settings::Set;

    #[test]
    fn no_sound_clicks_and_three_together_do_not_clip() {
        for (set, sound) in
            Set::ALL.into_iter().flat_map(|set| Sound::ALL.map(|sound| (set, sound)))
        {
            let (samples, place) = (render(sound, &timbre(set), 0), murmur(&timbre(set)));
            let (loudest, mean) =
                (peak(&samples), samples.iter().sum::<f32>() / samples.len() as f32);
            assert!(
                loudest > 0.01 && loudest * 3.0 + peak(&place) < 1.0 && mean.abs() < 0.002,
                "{set:?} {sound:?}"
            );
            assert!(
                samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4,
                "{set:?} {sound:?}"
            );
        }
    }
}
