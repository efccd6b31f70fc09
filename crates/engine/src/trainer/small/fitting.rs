//! Fitting a small network, on one thread.

use merels_rules::{Board, Rules};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::samples::{Mirrors, Sample};
use crate::bits::Bits;
use crate::nnue::small::{Encoder, FIRST_UNIT, HIDDEN, LATER_UNIT, WIDTH};
use crate::trainer::adam::{Adam, add_scaled, dot};

const BATCH: usize = 1024;
const FIRST_RATE: f32 = 0.003;
/// What a win is worth to the soft limit, which never reaches 1.
pub const WIN: f32 = 0.9;

/// Where each part begins among the weights that follow the first layer's.
const SECOND_BIAS: usize = HIDDEN * WIDTH;
const LAST: usize = SECOND_BIAS + HIDDEN;
const LAST_BIAS: usize = LAST + HIDDEN;
const LATER_WEIGHTS: usize = LAST_BIAS + 1;

#[inline(always)]
fn lane(weights: &[f32], start: usize) -> &[f32] {
    &weights[start..][..WIDTH]
}

/// Adds one sample's gradient, and returns its squared error.
#[inline(always)]
fn learn(weights: &[f32], inputs: &[usize], target: f32, gradient: &mut [f32]) -> f32 {
    let (first_weights, weights) = weights.split_at(weights.len() - LATER_WEIGHTS);
    let (first_gradient, gradient) = gradient.split_at_mut(first_weights.len());
    let mut first = [0.0; WIDTH];
    for input in inputs {
        add_scaled::<WIDTH>(&mut first, lane(first_weights, input * WIDTH), 1.0);
    }
    first.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
    let (mut hidden, mut total) = ([0.0; HIDDEN], weights[LAST_BIAS]);
    for (unit, hidden) in hidden.iter_mut().enumerate() {
        *hidden = (dot(&first, lane(weights, unit * WIDTH)) + weights[SECOND_BIAS + unit]).max(0.0);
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
        add_scaled::<WIDTH>(&mut gradient[unit * WIDTH..][..WIDTH], &first, share);
        add_scaled::<WIDTH>(&mut back, lane(weights, unit * WIDTH), share);
    }
    (0..WIDTH).for_each(|at| back[at] *= f32::from((first[at] > 0.0) & (first[at] < 1.0)));
    for input in inputs {
        add_scaled::<WIDTH>(&mut first_gradient[input * WIDTH..][..WIDTH], &back, 1.0);
    }
    error * error
}

pub struct Fitter {
    rng: Xoshiro256PlusPlus,
    encoder: Encoder,
    mirrors: Mirrors,
    /// One of these for each of a position's inputs still fits the network's sixteen bits.
    largest_weight: f32,
    adam: Adam,
}

impl Fitter {
    pub fn new(rules: &Rules, seed: u64) -> Fitter {
        let (mut rng, encoder) = (Xoshiro256PlusPlus::seed_from_u64(seed), Encoder::new(rules));
        let first_weights = encoder.size() * WIDTH;
        let start = |at: usize| if at < first_weights { -0.09..0.11 } else { -0.15..0.15 };
        let weights: Vec<f32> =
            (0..first_weights + LATER_WEIGHTS).map(|at| rng.random_range(start(at))).collect();
        let largest_weight = 126.0 / (rules.board().lines.len() + 2) as f32;
        Fitter { rng, encoder, mirrors: Mirrors::new(), largest_weight, adam: Adam::new(weights) }
    }

    /// Goes through the samples once, as the pass of this `number` out of `passes`, over which the
    /// steps shrink to nothing. Returns the mean squared error.
    pub fn pass(&mut self, samples: &mut [Sample], number: u32, passes: u32) -> f64 {
        let Fitter { rng, encoder, mirrors, largest_weight, adam } = self;
        let (batches, bits, mut errors) = (samples.len().div_ceil(BATCH), Bits::detect(), 0.0);
        samples.shuffle(rng);
        for (step, batch) in (number as usize * batches..).zip(samples.chunks(BATCH)) {
            let rate = FIRST_RATE * (1.0 - step as f32 / (passes as usize * batches) as f32);
            bits.accelerate(
                #[inline(always)]
                |_| {
                    for sample in batch {
                        let image = rng.random_range(0..Board::SYMMETRIES);
                        let inputs = encoder.inputs(&sample.position(mirrors, image));
                        let (weights, gradient) = adam.parts();
                        errors += f64::from(learn(weights, &inputs, WIN * sample.worth, gradient));
                    }
                    adam.step(rate, *largest_weight);
                },
            );
        }
        errors / samples.len() as f64
    }

    /// The weights as the network stores them.
    pub fn stored(&self) -> Vec<u8> {
        let first_weights = self.adam.weights().len() - LATER_WEIGHTS;
        let unit = |at: usize| f32::from(if at < first_weights { FIRST_UNIT } else { LATER_UNIT });
        let rounded =
            (0..).zip(self.adam.weights()).map(|(at, weight)| (weight * unit(at)).round() as i16);
        rounded.flat_map(i16::to_le_bytes).collect()
    }
}
