//! Coding a stream of bits whose density drifts.
//!
//! Sixteen bits at a time: how many are set, by odds that follow from those before, and then which, as
//! the rank of that set in a truncated binary code.

use std::array::from_fn;
use std::sync::OnceLock;

use super::ans::{ALL_SHARES, Decoder, Step};
use crate::solution::ranking::{ShortRanks, choose};

const CHUNK: usize = 16;
/// The density of a stream with every bit set.
const DENSEST: usize = 1024;
/// Densities are told apart more finely near both ends. One more level is for a stream's first chunk.
const LEVELS: usize = 32;
/// The odds are those of Pólya's urn: the density weighs as much as so many bits, ...
const WEIGHT_OF_DENSITY: f64 = 5.5;
/// ... and a 0 and a 1 each get this much more.
const WEIGHT_OF_DOUBT: f64 = 0.02;
const WEIGHT_OF_IGNORANCE: f64 = 0.5;

/// Where the shares of each count of ones start, and the last one's end.
type Bounds = [u16; CHUNK + 2];

/// How the ranks of some sets are written: the first `short` in so many `bits`, the rest in one more.
#[derive(Clone, Copy)]
struct RankCode {
    bits: u32,
    short: u32,
}

pub struct Model {
    levels: [u8; DENSEST + 1],
    /// By a chunk's length less one, and the level.
    bounds: [[Bounds; LEVELS + 1]; CHUNK],
    /// By a chunk's length less one, and its count of ones.
    rank_codes: [[RankCode; CHUNK + 1]; CHUNK],
    ranks: &'static ShortRanks,
}

/// It uses only arithmetic that every machine rounds alike.
fn bounds(length: usize, level: usize) -> Bounds {
    let rarer = ((2 * level.min(LEVELS.saturating_sub(level + 1)) + 1).pow(2)) as f64
        / (2 * LEVELS * LEVELS) as f64;
    let density = if level < LEVELS / 2 { rarer } else { 1.0 - rarer };
    let [ones, zeros] = match level {
        LEVELS => [WEIGHT_OF_IGNORANCE; 2],
        _ => [density, 1.0 - density].map(|share| WEIGHT_OF_DENSITY * share + WEIGHT_OF_DOUBT),
    };
    let mut below = [0.0; CHUNK + 2];
    let mut odds = 1.0;
    for count in 0..=length {
        below[count + 1] = below[count] + odds;
        let left = (length - count) as f64;
        odds *= left / (count + 1) as f64 * (ones + count as f64) / (zeros + (left - 1.0).max(0.0));
    }
    // Each count that is possible gets one share beside its due.
    let due = f64::from(ALL_SHARES) - (length + 1) as f64;
    from_fn(|count| match count <= length {
        true => (below[count] / below[length + 1] * due) as u16 + count as u16,
        false => ALL_SHARES,
    })
}

impl Model {
    pub fn get() -> &'static Model {
        static MODEL: OnceLock<Box<Model>> = OnceLock::new();
        let from_an_end = |rarer: usize| (2 * LEVELS * LEVELS / 4 * rarer / DENSEST).isqrt();
        let level = |density: usize| match density < DENSEST / 2 {
            true => from_an_end(density),
            false => LEVELS - 1 - from_an_end(DENSEST - density).min(LEVELS / 2 - 1),
        };
        let rank_code = |length: usize, count: usize| {
            let sets = choose(length as u32, count as u32).max(1) as u32;
            RankCode { bits: sets.ilog2(), short: (2 << sets.ilog2()) - sets }
        };
        MODEL.get_or_init(|| {
            Box::new(Model {
                levels: from_fn(|density| level(density) as u8),
                bounds: from_fn(|last| from_fn(|level| bounds(last + 1, level))),
                rank_codes: from_fn(|last| from_fn(|count| rank_code(last + 1, count))),
                ranks: ShortRanks::get(),
            })
        })
    }

    /// Goes through a stream's chunks. `code` gets each one's number, its odds and its rank codes, and
    /// gives its count of ones.
    #[inline(always)]
    fn walk(&self, length: usize, mut code: impl FnMut(usize, &Bounds, &[RankCode]) -> usize) {
        let (mut level, mut density) = (LEVELS, 0);
        for chunk in 0..length.div_ceil(CHUNK) {
            let last = (length - chunk * CHUNK).min(CHUNK) - 1;
            let seen = code(chunk, &self.bounds[last][level], &self.rank_codes[last]);
            let seen = seen * DENSEST / CHUNK;
            // Rounded towards the news, so that it reaches either end.
            let blended = (3 * density + seen + 3 * usize::from(seen > density)) / 4;
            density = if chunk == 0 { seen } else { blended };
            level = self.levels[density].into();
        }
    }

    #[inline(always)]
    pub fn encode(&self, stream: &[u64], length: usize, steps: &mut Vec<Step>) {
        self.walk(
            length,
            #[inline(always)]
            |chunk, bounds, rank_codes| {
                let set = (stream[chunk / 4] >> (chunk % 4 * CHUNK)) as u16;
                let (count, rank) = (set.count_ones() as usize, self.ranks.of(set.into()) as u32);
                let RankCode { bits, short } = rank_codes[count];
                let plain = rank + short * (rank >> bits);
                let plain_bits = (bits + u32::from(rank >= short)) as u16;
                let (start, end) = (bounds[count], bounds[count + 1]);
                steps.push(Step { start, end, plain: plain as u16, plain_bits });
                count
            },
        );
    }

    /// Fills an empty `stream`.
    #[inline(always)]
    pub fn decode(&self, decoder: &mut Decoder, length: usize, stream: &mut [u64]) {
        self.walk(
            length,
            #[inline(always)]
            |chunk, bounds, rank_codes| {
                let count = decoder.symbol(bounds);
                let RankCode { bits, short } = rank_codes[count];
                let plain_bits = bits + u32::from(decoder.peek() & ((1 << bits) - 1) >= short);
                let plain = decoder.peek() & ((1 << plain_bits) - 1);
                decoder.finish_step(plain_bits);
                let set = self.ranks.set(count, (plain - short * (plain >> bits)) as usize);
                stream[chunk / 4] |= u64::from(set) << (chunk % 4 * CHUNK);
                count
            },
        );
    }
}
