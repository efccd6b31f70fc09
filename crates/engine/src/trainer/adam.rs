//! Gradient descent with Adam, by arithmetic that every machine rounds alike.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

/// Numbers that begin on a cache line, so that no vector lies across two.
pub struct Aligned(Vec<CacheLine>);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct CacheLine([f32; 16]);

// SAFETY: it is sixteen floats and no padding.
unsafe impl Zeroable for CacheLine {}
unsafe impl Pod for CacheLine {}

impl Aligned {
    pub fn zeros(count: usize) -> Aligned {
        Aligned(vec![CacheLine::zeroed(); count.div_ceil(16)])
    }
}

impl std::ops::Deref for Aligned {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        cast_slice(&self.0)
    }
}

impl std::ops::DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(&mut self.0)
    }
}

pub struct Adam {
    weights: Aligned,
    gradient: Aligned,
    drift: Vec<f32>,
    spread: Vec<f32>,
}

impl Adam {
    pub fn new(first: Vec<f32>) -> Adam {
        let [mut weights, gradient] = [(); 2].map(|()| Aligned::zeros(first.len()));
        weights[..first.len()].copy_from_slice(&first);
        Adam { weights, gradient, drift: vec![0.0; first.len()], spread: vec![1.0; first.len()] }
    }

    #[inline(always)]
    pub fn weights(&self) -> &[f32] {
        &self.weights[..self.drift.len()]
    }

    /// The weights, and the gradient to add to.
    #[inline(always)]
    pub fn parts(&mut self) -> (&[f32], &mut [f32]) {
        (&self.weights[..self.drift.len()], &mut self.gradient[..self.drift.len()])
    }

    /// Follows the gradient and clears it. No weight goes beyond `largest`.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, largest: f32) {
        let moments = self.gradient.iter_mut().zip(self.drift.iter_mut().zip(&mut self.spread));
        for (weight, (gradient, (drift, spread))) in self.weights.iter_mut().zip(moments) {
            // The small terms keep an unused input from fading into slow, subnormal numbers.
            *drift += 0.1 * (*gradient - *drift) + 1e-20;
            *spread += 0.002 * (*gradient * *gradient - *spread) + 1e-12;
            *weight = (*weight - rate * *drift / spread.sqrt()).max(-largest).min(largest);
            *gradient = 0.0;
        }
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32], values: &[f32], factor: f32) {
    let (sums, values) = (&mut sums[..N], &values[..N]);
    for at in 0..N {
        sums[at] += values[at] * factor;
    }
}

/// In sixteen running sums, which is a fixed order that vector instructions can follow.
#[inline(always)]
pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for at in 0..16 {
            sums[at] += one[at] * other[at];
        }
    }
    for half in [8, 4, 2, 1] {
        for at in 0..half {
            sums[at] += sums[at + half];
        }
    }
    sums[0]
}
