//! Modal synthesis: a struck or rubbed thing is a few resonances that ring and die away.

use std::f32::consts::{PI, TAU};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Sound;

pub const RATE: u32 = 44_100;

/// A resonance: its pitch in hertz, the seconds in which it falls to a third, and its strength.
type Mode = (f32, f32, f32);

const BOARD: &[Mode] = &[
    (196.0, 0.022, 0.5),
    (342.0, 0.02, 0.8),
    (571.0, 0.015, 1.0),
    (884.0, 0.011, 0.9),
    (1310.0, 0.008, 0.7),
    (1930.0, 0.006, 0.5),
];
const TABLE: &[Mode] = &[
    (118.0, 0.026, 0.7),
    (231.0, 0.018, 1.0),
    (405.0, 0.013, 0.8),
    (690.0, 0.009, 0.6),
    (1120.0, 0.006, 0.4),
];
const COUNTER: &[Mode] =
    &[(2380.0, 0.0048, 0.8), (3510.0, 0.0036, 0.7), (5230.0, 0.0024, 0.45), (7400.0, 0.0015, 0.25)];
/// A wooden bar, as in a marimba, by multiples of its note.
const BAR: &[Mode] = &[(1.0, 0.2, 1.0), (3.98, 0.05, 0.22), (9.9, 0.014, 0.05)];

/// One take of a sound. It starts and ends in silence.
pub fn render(sound: Sound, take: u64) -> Vec<f32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(take * 16 + sound as u64);
    // The second, fainter blow is the counter's far edge coming down.
    let settle = rng.random_range(0.012..0.03);
    let set_down = blows(&[(0.0, 1.0), (settle, 0.3), (settle * 1.7, 0.09)], 0.00022);
    let (samples, peak) = match sound {
        Sound::SetDown => (ring(&set_down, &detuned(&[BOARD, COUNTER], &mut rng)), 0.32),
        Sound::OnTable => (ring(&set_down, &detuned(&[TABLE, &COUNTER[..2]], &mut rng)), 0.26),
        Sound::Stack => (ring(&set_down, &detuned(&[COUNTER, &TABLE[3..]], &mut rng)), 0.16),
        Sound::Die => {
            let bounces =
                [(0.0, 1.0), (0.11 + settle, 0.3), (0.24, 0.5), (0.27 + settle, 0.2), (0.32, 0.08)];
            (ring(&blows(&bounces, 0.00012), &detuned(&[COUNTER, &BOARD[2..]], &mut rng)), 0.17)
        }
        Sound::Slide => {
            (ring(&rubbing(0.27, &mut rng), &detuned(&[&BOARD[2..], COUNTER], &mut rng)), 0.07)
        }
        Sound::Mill => (tune(&[(0.0, 587.3), (0.09, 880.0)]), 0.14),
        Sound::End => (tune(&[(0.0, 293.7), (0.16, 440.0), (0.32, 587.3), (0.5, 740.0)]), 0.18),
    };
    finished(samples, peak)
}

fn samples_in(seconds: f32) -> usize {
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
fn blows(blows: &[(f32, f32)], contact: f32) -> Vec<f32> {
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

/// What `modes` do under a force.
fn ring(force: &[f32], modes: &[Mode]) -> Vec<f32> {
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

/// Notes on wooden bars, each given by its time and pitch.
fn tune(notes: &[(f32, f32)]) -> Vec<f32> {
    let mut samples = Vec::new();
    for &(time, note) in notes {
        let modes: Vec<Mode> = BAR
            .iter()
            .map(|&(multiple, decay, strength)| (note * multiple, decay, strength))
            .collect();
        let struck = ring(&blows(&[(time, 1.0)], 0.0007), &modes);
        samples.resize(samples.len().max(struck.len()), 0.0);
        samples.iter_mut().zip(struck).for_each(|(sum, sample)| *sum += sample);
    }
    samples
}

/// Scaled to `peak`, and faded out so that the end makes no click.
fn finished(mut samples: Vec<f32>, peak: f32) -> Vec<f32> {
    let gain = peak / samples.iter().fold(0.0, |loudest: f32, sample| loudest.max(sample.abs()));
    let fade = samples_in(0.02) as f32;
    for (from_end, sample) in samples.iter_mut().rev().enumerate() {
        *sample *= gain * (from_end as f32 / fade).min(1.0);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_sound_clicks_and_three_together_do_not_clip() {
        for (sound, take) in
            Sound::ALL.into_iter().flat_map(|sound| (0..4).map(move |take| (sound, take)))
        {
            let samples = render(sound, take);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            let mean = samples.iter().sum::<f32>() / samples.len() as f32;
            assert!(
                peak > 0.01 && peak * 3.0 < 1.0 && mean.abs() < 0.002,
                "{sound:?}: {peak} {mean}"
            );
            assert!(
                samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4,
                "{sound:?}"
            );
        }
    }
}
