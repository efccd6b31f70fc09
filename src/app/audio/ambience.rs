//! The sound of a place: a murmur too even to have a beginning, and voices that come at random.

use std::f32::consts::{PI, TAU};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::synthesis::{RATE, blows, finished, mix_in, ring, samples_in};
use super::timbre::{Timbre, Voice};

const MURMUR_SECONDS: f32 = 7.0;

/// Its end runs into its start.
pub fn murmur(timbre: &Timbre) -> Vec<f32> {
    let (length, overlap) = (samples_in(MURMUR_SECONDS), samples_in(0.5));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut samples = rush(length + overlap, |_| timbre.murmur, &mut rng);
    samples.iter_mut().for_each(|sample| *sample *= 0.01);
    for (at, tail) in samples.split_off(length).into_iter().enumerate() {
        let share = at as f32 / overlap as f32;
        samples[at] = samples[at] * share.sqrt() + tail * (1.0 - share).sqrt();
    }
    samples
}

/// A take of each of its voices, as often as that is listed.
pub fn voices(timbre: &Timbre) -> impl Iterator<Item = Vec<f32>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let listed = timbre.voices.iter().flat_map(|&(voice, takes)| std::iter::repeat_n(voice, takes));
    listed.map(move |voice| match voice {
        Voice::Bird(pitch) => finished(song(pitch, &mut rng), 0.012),
        Voice::Gust(pitch) => finished(gust(pitch, &mut rng), 0.022),
        Voice::Crackle => finished(crackle(&mut rng), rng.random_range(0.012..0.04)),
        Voice::Creak => finished(creak(&mut rng), 0.01),
        Voice::Bell => finished(bell(&mut rng), 0.008),
    })
}

/// Noise that falls away above a pitch, which is given for each share of its length.
fn rush(length: usize, pitch: impl Fn(f32) -> f32, rng: &mut impl Rng) -> Vec<f32> {
    let (mut once, mut twice) = (0.0, 0.0);
    let sample = |at: usize| {
        let follow = TAU * pitch(at as f32 / length as f32) / RATE as f32;
        once += follow * (rng.random_range(-1.0..1.0) - once);
        twice += follow * (once - twice);
        twice / follow.sqrt()
    };
    (0..length).map(sample).collect()
}

/// Wind rises in pitch as it rises in strength.
fn gust(pitch: f32, rng: &mut impl Rng) -> Vec<f32> {
    let (length, haste) = (samples_in(rng.random_range(3.0..5.0)), rng.random_range(0.6..1.2));
    let swell = |share: f32| (PI * share.powf(haste)).sin().powi(2);
    let mut samples = rush(length, |share| pitch * (0.5 + swell(share)), rng);
    (0..).zip(&mut samples).for_each(|(at, sample)| *sample *= swell(at as f32 / length as f32));
    samples
}

/// Two kinds of gliding note, in some order, with an echo from far off.
fn song(pitch: f32, rng: &mut impl Rng) -> Vec<f32> {
    let kinds = [(); 2].map(|()| {
        let glide = [(); 3].map(|()| pitch * rng.random_range(0.72..1.35));
        (glide, rng.random_range(0.05..0.17), rng.random_range(0.0..0.035))
    });
    let (mut samples, mut start) = (Vec::new(), 0.0);
    for _ in 0..rng.random_range(2..8) {
        let ([from, by, to], seconds, warble) = kinds[rng.random_range(0..2)];
        let (length, loudness, mut phase) =
            (samples_in(seconds), rng.random_range(0.5..1.0), 0.0f32);
        let sample = |at: usize| {
            let share = at as f32 / length as f32;
            let glided = from * (1.0 - share).powi(2)
                + 2.0 * by * share * (1.0 - share)
                + to * share * share;
            phase +=
                TAU * glided * (1.0 + warble * (TAU * 70.0 * seconds * share).sin()) / RATE as f32;
            loudness * (PI * share).sin().powi(2) * (phase.sin() + 0.08 * (2.0 * phase).sin())
        };
        let note: Vec<f32> = (0..length).map(sample).collect();
        for (delay, strength) in [(0.0, 1.0), (0.043, 0.2), (0.097, 0.12), (0.17, 0.05)] {
            mix_in(&mut samples, start + delay, note.iter().map(|sample| sample * strength));
        }
        start += seconds + rng.random_range(0.04..0.13);
    }
    samples
}

/// Many faint snaps, and a few loud ones.
fn crackle(rng: &mut impl Rng) -> Vec<f32> {
    let mut samples = Vec::new();
    for _ in 0..rng.random_range(3..14) {
        let snap = [
            (rng.random_range(700.0..2500.0), 0.002, 1.0),
            (rng.random_range(2500.0..6500.0), 0.0012, 1.0),
        ];
        let force = blows(&[(0.0, 0.03 + rng.random::<f32>().powi(4))], 0.0001);
        mix_in(&mut samples, rng.random_range(0.01..1.0), ring(&force, &snap));
    }
    samples
}

/// Timber that sticks and slips, ever more slowly.
fn creak(rng: &mut impl Rng) -> Vec<f32> {
    let (slips, pitch, mut time) = (rng.random_range(8..22), rng.random_range(240.0..420.0), 0.0);
    let slip = |slip: usize| {
        time += 0.011 + 0.0011 * slip as f32 + rng.random_range(0.0..0.003);
        (time, (PI * (slip as f32 + 0.5) / slips as f32).sin())
    };
    let force = blows(&(0..slips).map(slip).collect::<Vec<_>>(), 0.0005);
    ring(&force, &[(pitch, 0.014, 1.0), (2.3 * pitch, 0.009, 0.6), (3.9 * pitch, 0.005, 0.3)])
}

/// A small one, swung by the wind.
fn bell(rng: &mut impl Rng) -> Vec<f32> {
    let pitch = rng.random_range(1500.0..2100.0);
    let force = blows(&[(0.0, 1.0), (rng.random_range(0.2..0.5), 0.45)], 0.0002);
    ring(&force, &[(pitch, 0.42, 1.0), (1.004 * pitch, 0.42, 0.5), (2.71 * pitch, 0.2, 0.4)])
}

#[cfg(test)]
mod tests {
    use super::super::synthesis::peak;
    use super::super::timbre::timbre;
    use super::*;
    use crate::app::settings::Set;

    #[test]
    fn a_murmur_is_quiet_and_has_no_step_or_swell_to_know_its_loop_by() {
        for set in Set::ALL {
            let samples = murmur(&timbre(set));
            let steps: Vec<f32> = samples[..200].windows(2).map(|pair| pair[1] - pair[0]).collect();
            assert!(
                (samples[0] - samples[samples.len() - 1]).abs() <= 1.5 * peak(&steps),
                "{set:?}"
            );
            assert!((0.002..0.06).contains(&peak(&samples)), "{set:?}");
            let energy = |part: &[f32]| part.iter().map(|sample| sample * sample).sum::<f32>();
            for second in samples.chunks_exact(RATE as usize) {
                let decibels = 10.0 * (energy(second) * MURMUR_SECONDS / energy(&samples)).log10();
                assert!(decibels.abs() < 1.0, "{set:?} {decibels}");
            }
        }
    }

    #[test]
    fn voices_are_quiet_and_do_not_click() {
        for (set, take) in Set::ALL
            .into_iter()
            .flat_map(|set| voices(&timbre(set)).map(|take| (set, take)).collect::<Vec<_>>())
        {
            assert!((0.005..0.05).contains(&peak(&take)), "{set:?}");
            assert!(peak(&[take[0], take[take.len() - 1]]) < 1e-4, "{set:?}");
        }
    }
}
