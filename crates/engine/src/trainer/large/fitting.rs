//! Fitting one stage of a large network to exact values, on one thread.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::samples::Sample;
use crate::bits::{Bits, ones};
use crate::nnue::large::*;
use crate::solution::Value;
use crate::trainer::adam::{Adam, Aligned, add_scaled, dot};

const BATCH: usize = 512;
const FIRST_RATE: f32 = 0.004;
const NEGLIGIBLE: f32 = 0.002;
/// These fit the stored numbers, and keep the sums within theirs.
const LARGEST_FIRST: f32 = 127.0 / FIRST_UNIT as f32;
const LARGEST_LATER: f32 = 7.9;

/// Where each part begins among the later weights.
const SECOND_BIAS: usize = FILTERS * HIDDEN;
const LAST: usize = SECOND_BIAS + HIDDEN;
const LAST_BIAS: usize = LAST + 2 * HIDDEN;

/// A sample as the network sees it.
#[derive(Clone, Copy)]
struct Example {
    lines: [u8; 20],
    counts: [u16; 2],
    value: Value,
}

pub struct Fitter<'a> {
    inputs: &'a Inputs,
    examples: Vec<Example>,
    rng: Xoshiro256PlusPlus,
    first: Adam,
    later: Adam,
    /// The second layer's weights again, by filter and not by unit.
    by_filter: Aligned,
}

/// Adds the gradient of the later layers, and gives each filter's share in the error, and the outlook.
#[inline(always)]
fn learn_later(
    later: &mut Adam,
    by_filter: &[f32],
    pooled: &[f32; FILTERS],
    value: Value,
) -> ([f32; FILTERS], f32) {
    let ((weights, gradient), mut back) = (later.parts(), [0.0; HIDDEN]);
    // In four running sums, which need not wait for each other.
    let mut sums = [[0.0; HIDDEN]; 4];
    for (pooled, weights) in
        pooled.as_chunks::<4>().0.iter().zip(by_filter.as_chunks::<{ 4 * HIDDEN }>().0)
    {
        for part in 0..4 {
            add_scaled::<HIDDEN>(&mut sums[part], &weights[part * HIDDEN..], pooled[part]);
        }
    }
    let (mut hidden, bias) = ([0.0; HIDDEN], &weights[SECOND_BIAS..][..HIDDEN]);
    for unit in 0..HIDDEN {
        let sum = (sums[0][unit] + sums[1][unit]) + (sums[2][unit] + sums[3][unit]) + bias[unit];
        hidden[unit] = if sum > 0.0 { sum } else { 0.0 };
    }
    let mut chances = [0.0; 2];
    for (output, meaning) in [Value::Win, Value::Loss].into_iter().enumerate() {
        let last = LAST + output * HIDDEN;
        chances[output] =
            chance(dot(&hidden, &weights[last..][..HIDDEN]) + weights[LAST_BIAS + output]);
        let error = chances[output] - f32::from(value == meaning);
        gradient[LAST_BIAS + output] += error;
        add_scaled::<HIDDEN>(&mut gradient[last..], &hidden, error);
        add_scaled::<HIDDEN>(&mut back, &weights[last..], error);
    }
    let (mut shares, mut active) = ([0.0; FILTERS], 0u32);
    for (unit, &hidden) in hidden.iter().enumerate() {
        active |= u32::from(hidden > 0.0) << unit;
    }
    for unit in ones(active) {
        gradient[SECOND_BIAS + unit] += back[unit];
        add_scaled::<FILTERS>(&mut gradient[unit * FILTERS..], pooled, back[unit]);
        add_scaled::<FILTERS>(&mut shares, &weights[unit * FILTERS..], back[unit]);
    }
    (shares, chances[0] - chances[1])
}

impl<'a> Fitter<'a> {
    pub fn new(
        inputs: &'a Inputs,
        samples: &[Sample],
        fewest_in_hand: u8,
        seed: u64,
    ) -> Fitter<'a> {
        let example = |(position, value): &Sample| {
            let lines = inputs.reader.read(position);
            let counts = inputs.of_counts(position, fewest_in_hand).map(|input| input as u16);
            Example { lines: std::array::from_fn(|line| lines[line]), counts, value: *value }
        };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let first =
            (0..inputs.size() * FILTERS).map(|at| match inputs.is_an_empty_line(at / FILTERS) {
                true => 0.0,
                false => rng.random_range(-0.12..0.15),
            });
        let first = Adam::new(first.collect());
        let later = Adam::new((0..LAST_BIAS + 2).map(|_| rng.random_range(-0.2..0.2)).collect());
        let (examples, by_filter) =
            (samples.iter().map(example).collect(), Aligned::zeros(SECOND_BIAS));
        Fitter { inputs, examples, rng, first, later, by_filter }
    }

    pub fn examples(&self) -> usize {
        self.examples.len()
    }

    /// Adds one example's gradient, and gives its outlook.
    #[inline(always)]
    fn learn(&mut self, example: &Example) -> f32 {
        let mut lines = arrayvec::ArrayVec::<_, 20>::new();
        for (line, &state) in example.lines.iter().enumerate().filter(|&(_, &state)| state != 0) {
            lines.push(*self.inputs.of_line(line, state));
        }
        let (weights, gradient) = self.first.parts();
        let (weights, gradient) =
            (weights.as_chunks::<FILTERS>().0, gradient.as_chunks_mut::<FILTERS>().0);
        let (mut bias, mut pooled) = ([0.0; FILTERS], [0.0; FILTERS]);
        for input in example.counts {
            add_scaled::<FILTERS>(&mut bias, &weights[usize::from(input)], 1.0);
        }
        let mut slopes = [[0.0; FILTERS]; IMAGES];
        for (image, slopes) in slopes.iter_mut().enumerate() {
            let mut sums = bias;
            for line in &lines {
                add_scaled::<FILTERS>(&mut sums, &weights[usize::from(line[image])], 1.0);
            }
            for at in 0..FILTERS {
                let above = if sums[at] > 0.0 { sums[at] } else { 0.0 };
                let active = if above < 1.0 { above } else { 1.0 };
                pooled[at] += active * active * (1.0 / f32::from(POOLING));
                slopes[at] = if above < 1.0 { above } else { 0.0 };
            }
        }
        let (shares, outlook) =
            learn_later(&mut self.later, &self.by_filter, &pooled, example.value);
        // An example that it is sure and right about would change next to nothing.
        if (outlook + 1.0 - f32::from(example.value as u8)).abs() < NEGLIGIBLE {
            return outlook;
        }
        let mut all = [0.0; FILTERS];
        for (image, mut back) in slopes.into_iter().enumerate() {
            for at in 0..FILTERS {
                back[at] *= shares[at];
            }
            add_scaled::<FILTERS>(&mut all, &back, 1.0);
            for line in &lines {
                add_scaled::<FILTERS>(&mut gradient[usize::from(line[image])], &back, 1.0);
            }
        }
        for input in example.counts {
            add_scaled::<FILTERS>(&mut gradient[usize::from(input)], &all, 1.0);
        }
        outlook
    }

    /// Learns from so many examples, over and over if need be, with steps that shrink to nothing. After
    /// each tenth it reports the share that it guessed wrongly.
    pub fn fit(&mut self, lessons: usize, report: impl Fn(f64)) {
        let (steps, bits) = (lessons / BATCH, Bits::detect());
        let (mut examples, mut next, mut wrong) =
            (std::mem::take(&mut self.examples), usize::MAX, 0u32);
        for step in 0..steps * usize::from(examples.len() >= BATCH) {
            if next > examples.len() - BATCH {
                examples.shuffle(&mut self.rng);
                next = 0;
            }
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            for (at, &weight) in self.later.weights()[..SECOND_BIAS].iter().enumerate() {
                self.by_filter[at % FILTERS * HIDDEN + at / FILTERS] = weight;
            }
            bits.accelerate(
                #[inline(always)]
                |_| {
                    for example in &examples[next..next + BATCH] {
                        let error = self.learn(example) + 1.0 - f32::from(example.value as u8);
                        wrong += u32::from(error.abs() > 0.5);
                    }
                    self.first.step(rate, LARGEST_FIRST);
                    self.later.step(rate, LARGEST_LATER);
                },
            );
            next += BATCH;
            if (step + 1) % steps.div_ceil(10) == 0 || step + 1 == steps {
                report(
                    f64::from(std::mem::take(&mut wrong))
                        / ((step % steps.div_ceil(10) + 1) * BATCH) as f64,
                );
            }
        }
    }

    /// The weights as the network stores them.
    pub fn stored(&self) -> Vec<u8> {
        let first = self
            .first
            .weights()
            .iter()
            .map(|weight| (weight * f32::from(FIRST_UNIT)).round() as i8);
        let later = self
            .later
            .weights()
            .iter()
            .map(|weight| (weight * f32::from(LATER_UNIT)).round() as i16);
        first.map(i8::cast_unsigned).chain(later.flat_map(i16::to_le_bytes)).collect()
    }
}
