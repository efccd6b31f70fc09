//! The sums of a large network's first two layers, where a search spends most of its time.

pub(super) use kernel::{change_sums, dots, squares};

use super::large::{FILTERS, FIRST_UNIT, Filters, HIDDEN, IMAGES, Inputs};
use super::lines::{LineStates, differing};
use crate::bits::ones;

/// From one state of the lines to another.
pub type Change<'a> = (&'a Inputs, &'a LineStates, &'a LineStates);

#[cfg(not(target_feature = "simd128"))]
mod kernel {
    use arrayvec::ArrayVec;

    use super::*;
    use crate::nnue::lines::MOST_LINES;

    /// For each line that differs, the inputs that go and those that come.
    type Changes<'a> = ArrayVec<[&'a [u16; IMAGES]; 2], MOST_LINES>;

    #[inline(always)]
    fn listed<'a>((inputs, from, to): Change<'a>) -> Changes<'a> {
        let mut changes = Changes::new();
        for line in ones(differing(from, to)) {
            changes.push([inputs.of_line(line, from[line]), inputs.of_line(line, to[line])]);
        }
        changes
    }

    #[inline(always)]
    fn changed(
        mut sums: [i16; FILTERS],
        weights: &[Filters],
        changes: &Changes,
        image: usize,
    ) -> [i16; FILTERS] {
        for [gone, come] in changes {
            let (gone, come) =
                (&weights[usize::from(gone[image])].0, &weights[usize::from(come[image])].0);
            for at in 0..FILTERS {
                sums[at] += come[at] - gone[at];
            }
        }
        sums
    }

    #[inline(always)]
    pub fn change_sums(sums: &mut [Filters; IMAGES], weights: &[Filters], change: Change) {
        let changes = &listed(change);
        for (image, sums) in sums.iter_mut().enumerate() {
            sums.0 = changed(sums.0, weights, changes, image);
        }
    }

    /// For each filter, its squares in all images after these changes and with two more inputs.
    #[inline(always)]
    pub fn squares(
        sums: &[Filters; IMAGES],
        weights: &[Filters],
        [one, other]: [usize; 2],
        change: Change,
    ) -> [u16; FILTERS] {
        let changes = &listed(change);
        let (mut bias, mut squares) = (weights[one].0, [0; FILTERS]);
        for (bias, weight) in bias.iter_mut().zip(&weights[other].0) {
            *bias += weight;
        }
        for (image, sums) in sums.iter().enumerate() {
            let sums = changed(sums.0, weights, changes, image);
            for at in 0..FILTERS {
                let active = (sums[at] + bias[at]).clamp(0, FIRST_UNIT) as u16;
                squares[at] += active * active;
            }
        }
        squares
    }

    #[inline(always)]
    pub fn dots(inputs: &[i16; FILTERS], weights: &[Filters; HIDDEN]) -> [i32; HIDDEN] {
        let mut sums = [0; HIDDEN];
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = crate::bits::dot(inputs, &weights.0);
        }
        sums
    }
}

/// The same for WebAssembly, whose vectors are half as wide. Short loops cost much there, so the usual
/// numbers of changed lines have code of their own.
#[cfg(target_feature = "simd128")]
mod kernel {
    use std::arch::wasm32::*;

    use super::*;

    type Vectors = [v128; FILTERS / 8];

    #[inline(always)]
    fn vectors(filters: &Filters) -> &Vectors {
        // SAFETY: they have the same size, filters are aligned further, and any bytes are vectors.
        unsafe { &*std::ptr::from_ref(&filters.0).cast() }
    }

    #[inline(always)]
    fn vectors_mut(filters: &mut Filters) -> &mut Vectors {
        // SAFETY: as above, and any bytes are numbers too.
        unsafe { &mut *std::ptr::from_mut(&mut filters.0).cast() }
    }

    #[inline(always)]
    fn rows<'a>(
        weights: &'a [Filters],
        (inputs, from, to): Change,
        line: usize,
        image: usize,
    ) -> [&'a Vectors; 2] {
        [from, to]
            .map(|states| vectors(&weights[usize::from(inputs.of_line(line, states[line])[image])]))
    }

    pub fn change_sums(sums: &mut [Filters; IMAGES], weights: &[Filters], change: Change) {
        for line in ones(differing(change.1, change.2)) {
            for (image, sums) in sums.iter_mut().enumerate() {
                let [gone, come] = rows(weights, change, line, image);
                for (at, sum) in vectors_mut(sums).iter_mut().enumerate() {
                    *sum = i16x8_add(*sum, i16x8_sub(come[at], gone[at]));
                }
            }
        }
    }

    /// With so many lines changed, so that the loop over them is unrolled.
    #[inline(never)]
    fn squares_of<const LINES: usize>(
        sums: &[Filters; IMAGES],
        weights: &[Filters],
        bias: &Vectors,
        change: Change,
        squares: &mut Vectors,
    ) {
        let (mut lines, (inputs, from, to)) = (ones(differing(change.1, change.2)), change);
        let lines: [_; LINES] = std::array::from_fn(|_| {
            let line = lines.next().unwrap_or(0);
            [inputs.of_line(line, from[line]), inputs.of_line(line, to[line])]
        });
        for (image, sums) in sums.iter().enumerate() {
            let mut now: Vectors = std::array::from_fn(|at| i16x8_add(vectors(sums)[at], bias[at]));
            for [gone, come] in lines {
                let (gone, come) = (
                    vectors(&weights[usize::from(gone[image])]),
                    vectors(&weights[usize::from(come[image])]),
                );
                for at in 0..FILTERS / 8 {
                    now[at] = i16x8_add(now[at], i16x8_sub(come[at], gone[at]));
                }
            }
            for at in 0..FILTERS / 8 {
                let active = i16x8_min(i16x8_max(now[at], i16x8_splat(0)), i16x8_splat(FIRST_UNIT));
                squares[at] = i16x8_add(squares[at], i16x8_mul(active, active));
            }
        }
    }

    #[inline(always)]
    pub fn squares(
        sums: &[Filters; IMAGES],
        weights: &[Filters],
        [one, other]: [usize; 2],
        change: Change,
    ) -> [u16; FILTERS] {
        let bias = &std::array::from_fn(|at| {
            i16x8_add(vectors(&weights[one])[at], vectors(&weights[other])[at])
        });
        let mut squares = [i16x8_splat(0); _];
        match differing(change.1, change.2).count_ones() {
            2 => squares_of::<2>(sums, weights, bias, change, &mut squares),
            3 => squares_of::<3>(sums, weights, bias, change, &mut squares),
            4 => squares_of::<4>(sums, weights, bias, change, &mut squares),
            _ => {
                let mut sums = *sums;
                change_sums(&mut sums, weights, change);
                squares_of::<0>(&sums, weights, bias, change, &mut squares)
            }
        }
        // SAFETY: they have the same size, and any bytes are numbers.
        unsafe { std::mem::transmute::<Vectors, [u16; FILTERS]>(squares) }
    }

    /// Four units at a time, whose lanes are then added up together.
    #[inline(never)]
    pub fn dots(inputs: &[i16; FILTERS], weights: &[Filters; HIDDEN]) -> [i32; HIDDEN] {
        let inputs = *vectors(&Filters(*inputs));
        let lanes = |weights: &Filters| {
            let products =
                (0..FILTERS / 8).map(|at| i32x4_dot_i16x8(inputs[at], vectors(weights)[at]));
            products.fold(i32x4_splat(0), |sum, product| i32x4_add(sum, product))
        };
        let pairs = |one, other| {
            i32x4_add(
                i32x4_shuffle::<0, 4, 1, 5>(one, other),
                i32x4_shuffle::<2, 6, 3, 7>(one, other),
            )
        };
        let mut sums = [i32x4_splat(0); HIDDEN / 4];
        for (sums, [a, b, c, d]) in sums.iter_mut().zip(weights.as_chunks().0) {
            let (one, other) = (pairs(lanes(a), lanes(b)), pairs(lanes(c), lanes(d)));
            *sums = i32x4_add(i64x2_shuffle::<0, 2>(one, other), i64x2_shuffle::<1, 3>(one, other));
        }
        // SAFETY: they have the same size, and any bytes are numbers.
        unsafe { std::mem::transmute::<[v128; HIDDEN / 4], [i32; HIDDEN]>(sums) }
    }
}
