//! What is heard now and then in a place.

use std::f32::consts::{PI, TAU};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::ambience::rush;
use super::synthesis::{RATE, blows, finished, mix_in, ring, samples_in};
use super::timbre::{Timbre, Voice};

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
        Voice::Toll(pitch) => finished(toll(pitch), 0.02),
        Voice::Drip => finished(drips(&mut rng), rng.random_range(0.01..0.024)),
        Voice::Cicada => finished(cicada(&mut rng), 0.006),
        Voice::Coo => finished(coo(&mut rng), 0.009),
        Voice::Bleat => finished(bleat(&mut rng), 0.018),
        Voice::Footsteps => finished(footsteps(&mut rng), 0.04),
    })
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

fn toll(pitch: f32) -> Vec<f32> {
    let partials = [
        (0.5, 0.9, 0.6),
        (1.0, 0.7, 1.0),
        (1.006, 0.7, 0.5),
        (1.19, 0.5, 0.6),
        (2.0, 0.35, 0.7),
        (3.0, 0.2, 0.2),
    ];
    ring(
        &blows(&[(0.0, 1.0)], 0.0006),
        &partials.map(|(share, decay, strength)| (share * pitch, decay, strength)),
    )
}

/// A sound of so many seconds, by its pitch and its wave at each share of them. It swells and dies away.
fn sung(seconds: f32, pitch: impl Fn(f32) -> f32, wave: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    let (length, mut phase) = (samples_in(seconds), 0.0);
    let sample = |at: usize| {
        let share = at as f32 / length as f32;
        phase += TAU * pitch(share) / RATE as f32;
        (PI * share.powf(0.7)).sin().powi(2) * wave(phase, share)
    };
    (0..length).map(sample).collect()
}

/// Each drop leaves a bubble, whose note rises as it nears the surface.
fn drips(rng: &mut impl Rng) -> Vec<f32> {
    let mut samples = Vec::new();
    for _ in 0..rng.random_range(1..7) {
        let (pitch, loudness) = (rng.random_range(700.0..2400.0), rng.random_range(0.3..1.0));
        let fading = |phase: f32, share: f32| loudness * (-4.0 * share).exp() * phase.sin();
        let drop = sung(0.05, |share| pitch * (1.0 + 0.6 * share), fading);
        mix_in(&mut samples, rng.random_range(0.0..1.2), drop);
    }
    samples
}

/// A high note, chopped into clicks and those into bouts.
fn cicada(rng: &mut impl Rng) -> Vec<f32> {
    let (seconds, pitch) = (rng.random_range(2.0..3.5), rng.random_range(4400.0..5600.0));
    let pulse = |per_second: f32, share: f32| (PI * per_second * seconds * share).sin().powi(4);
    sung(seconds, |_| pitch, |phase, share| phase.sin() * pulse(190.0, share) * pulse(8.5, share))
}

/// A dove's three notes, with the middle one drawn out.
fn coo(rng: &mut impl Rng) -> Vec<f32> {
    let (pitch, haste, mut samples) =
        (rng.random_range(440.0..560.0), rng.random_range(0.9..1.15), Vec::new());
    for (start, seconds) in [(0.0, 0.2), (0.27, 0.48), (0.95, 0.22)] {
        let arched = |share: f32| pitch * (0.93 + 0.1 * (PI * share).sin());
        let note =
            sung(seconds * haste, arched, |phase, _| phase.sin() + 0.12 * (2.0 * phase).sin());
        mix_in(&mut samples, start * haste, note);
    }
    samples
}

/// A quavering note, with its overtones shaped into an open vowel.
fn bleat(rng: &mut impl Rng) -> Vec<f32> {
    let (seconds, pitch) = (rng.random_range(0.6..1.0), rng.random_range(210.0..340.0));
    let quaver = |share: f32| (TAU * 8.5 * seconds * share).sin();
    let vowel = |hertz: f32| {
        let near = |formant: f32, width: f32| 1.0 / (1.0 + ((hertz - formant) / width).powi(2));
        near(820.0, 240.0) + 0.4 * near(1750.0, 280.0)
    };
    let voice = |phase: f32, share: f32| {
        let overtones =
            (1..=10u8).map(f32::from).map(|nth| vowel(nth * pitch) * (nth * phase).sin());
        overtones.sum::<f32>() * (1.0 + 0.5 * quaver(share))
    };
    sung(seconds, |share| pitch * (1.04 - 0.1 * share + 0.035 * quaver(share)), voice)
}

/// Somebody passes on stone, some way off.
fn footsteps(rng: &mut impl Rng) -> Vec<f32> {
    let (steps, stride, mut samples) =
        (rng.random_range(5..9), rng.random_range(0.48..0.62), Vec::new());
    for step in 0..steps {
        let nearness = (PI * (step as f32 + 0.5) / steps as f32).sin();
        let heel_and_toe =
            blows(&[(0.0, nearness), (0.07, 0.45 * nearness), (0.16, 0.15 * nearness)], 0.0008);
        let pitch = rng.random_range(150.0..210.0);
        let sole = ring(
            &heel_and_toe,
            &[(pitch, 0.016, 1.0), (3.1 * pitch, 0.008, 0.7), (6.7 * pitch, 0.004, 0.5)],
        );
        mix_in(&mut samples, step as f32 * stride + rng.random_range(0.0..0.03), sole);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::super::synthesis::peak;
    use super::super::timbre::timbre;
    use super::*;
    use crate::app::settings::Set;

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
