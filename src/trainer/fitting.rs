//! Gradient descent with Adam. It uses one thread, and only arithmetic that every machine rounds alike.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::samples::{Mirrors, Sample};
use crate::opponent::network::{ACTIVE, Encoder, FIRST_UNIT, HIDDEN, INPUTS, LATER_UNIT, WIDTH};
use crate::solution::Bits;

const BATCH: usize = 1024;
const FIRST_RATE: f32 = 0.003;
/// What a win is worth to the soft limit, which never reaches 1.
const WIN: f32 = 0.9;

/// Where each layer begins among the weights, in the order in which they are stored.
const SECOND: usize = INPUTS * WIDTH;
const SECOND_BIAS: usize = SECOND + HIDDEN * WIDTH;
const LAST: usize = SECOND_BIAS + HIDDEN;
const LAST_BIAS: usize = LAST + HIDDEN;

#[inline(always)]
fn lane(weights: &[f32], start: usize) -> &[f32] {
    &weights[start..][..WIDTH]
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    (0..WIDTH).for_each(|at| sums[at] += values[at] * factor);
}

/// In sixteen running sums, which is a fixed order that vector instructions can follow.
#[inline(always)]
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        (0..16).for_each(|at| sums[at] += one[at] * other[at]);
    }
    for half in [8, 4, 2, 1] {
        (0..half).for_each(|at| sums[at] += sums[at + half]);
    }
    sums[0]
}

/// Adds one sample's gradient, and returns its squared error.
#[inline(always)]
fn learn(weights: &[f32], inputs: [usize; ACTIVE], target: f32, gradient: &mut [f32]) -> f32 {
    let mut first = [0.0; WIDTH];
    for input in inputs {
        add_scaled(&mut first, lane(weights, input * WIDTH), 1.0);
    }
    first.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
    let (mut hidden, mut total) = ([0.0; HIDDEN], weights[LAST_BIAS]);
    for (unit, hidden) in hidden.iter_mut().enumerate() {
        *hidden = (dot(&first, lane(weights, SECOND + unit * WIDTH)) + weights[SECOND_BIAS + unit])
            .max(0.0);
        total += *hidden * weights[LAST + unit];
    }
    let error = total / (1.0 + total.abs()) - target;
    // Less than the soft limit's true flattening, so that a confident mistake is still corrected.
    let slope = error / (1.0 + total.abs());

    let mut back = [0.0; WIDTH];
    gradient[LAST_BIAS] += slope;
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
        let share = slope * weights[LAST + unit];
        gradient[LAST + unit] += slope * hidden[unit];
        gradient[SECOND_BIAS + unit] += share;
        add_scaled(&mut gradient[SECOND + unit * WIDTH..][..WIDTH], &first, share);
        add_scaled(&mut back, lane(weights, SECOND + unit * WIDTH), share);
    }
    (0..WIDTH).for_each(|at| back[at] *= f32::from((first[at] > 0.0) & (first[at] < 1.0)));
    for input in inputs {
        add_scaled(&mut gradient[input * WIDTH..][..WIDTH], &back, 1.0);
    }
    error * error
}

/// Returns the weights as the network stores them.
pub fn fit(mut samples: Vec<Sample>, seed: u64, epochs: u32, report: &dyn Fn(String)) -> Vec<u8> {
    let (mut rng, encoder, mirrors) =
        (Xoshiro256PlusPlus::seed_from_u64(seed), Encoder::new(), Mirrors::new());
    let bits = Bits::detect();
    let start = |at: usize| if at < SECOND { -0.09..0.11 } else { -0.15..0.15 };
    let mut weights: Vec<f32> = (0..=LAST_BIAS).map(|at| rng.random_range(start(at))).collect();
    let [mut gradient, mut drift, mut spread] =
        [0.0, 0.0, 1.0f32].map(|first| vec![first; weights.len()]);
    let (steps, mut step) = (epochs as usize * samples.len().div_ceil(BATCH), 0);
    for epoch in 1..=epochs {
        samples.shuffle(&mut rng);
        let mut errors = 0.0;
        for batch in samples.chunks(BATCH) {
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            bits.accelerate(
                #[inline(always)]
                |_| {
                    for sample in batch {
                        let inputs =
                            encoder.inputs(&sample.position(&mirrors, rng.random_range(0..16)));
                        let target = WIN * (f32::from(sample.value as u8) - 1.0);
                        errors += f64::from(learn(&weights, inputs, target, &mut gradient));
                    }
                    let moments = gradient.iter_mut().zip(drift.iter_mut().zip(&mut spread));
                    for (weight, (gradient, (drift, spread))) in weights.iter_mut().zip(moments) {
                        // The small terms keep an unused input from fading into slow, subnormal numbers.
                        *drift += 0.1 * (*gradient - *drift) + 1e-20;
                        *spread += 0.002 * (*gradient * *gradient - *spread) + 1e-12;
                        // Eighteen weights this large still fit the network's sixteen bits.
                        *weight = (*weight - rate * *drift / spread.sqrt()).clamp(-7.0, 7.0);
                        *gradient = 0.0;
                    }
                },
            );
        }
        report(format!("epoch {epoch}: mean squared error {:.4}", errors / samples.len() as f64));
    }
    let unit = |at: usize| f32::from(if at < SECOND { FIRST_UNIT } else { LATER_UNIT });
    (0..)
        .zip(weights)
        .flat_map(|(at, weight)| ((weight * unit(at)).round() as i16).to_le_bytes())
        .collect()
}
