//! The murmur of a place, which is too even to have a beginning.

use std::f32::consts::TAU;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::synthesis::{RATE, samples_in};
use super::timbre::Timbre;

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

/// Noise that falls away above a pitch, which is given for each share of its length.
pub fn rush(length: usize, pitch: impl Fn(f32) -> f32, rng: &mut impl Rng) -> Vec<f32> {
    let (mut once, mut twice) = (0.0, 0.0);
    let sample = |at: usize| {
        let follow = TAU * pitch(at as f32 / length as f32) / RATE as f32;
        once += follow * (rng.random_range(-1.0..1.0) - once);
        twice += follow * (once - twice);
        twice / follow.sqrt()
    };
    (0..length).map(sample).collect()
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
}
