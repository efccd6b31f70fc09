//! An entropy coder of the range variant of asymmetric numeral systems.
//!
//! The bytes are the last state, and then the words of 32 bits that were shifted out of it, from the
//! last. The first state is 0, so a run of first symbols at the end of a message costs nothing.

/// All symbols' shares add up to two to the power of this.
const SHARE_BITS: u32 = 15;
pub const ALL_SHARES: u16 = 1 << SHARE_BITS;
const LEAST_STATE: u64 = 1 << 32;

/// A symbol, as the shares from `start` to `end`, and up to 17 plain bits after it.
#[derive(Clone, Copy)]
pub struct Step {
    pub start: u16,
    pub end: u16,
    pub plain: u16,
    pub plain_bits: u16,
}

pub fn encode(steps: &[Step]) -> Vec<u8> {
    let (mut state, mut words) = (0u64, Vec::new());
    for &Step { start, end, plain, plain_bits } in steps.iter().rev() {
        let shares = u64::from(end - start);
        if state >> (64 - SHARE_BITS - u32::from(plain_bits)) >= shares {
            words.push(state as u32);
            state >>= 32;
        }
        state = state << plain_bits | u64::from(plain);
        state = ((state / shares) << SHARE_BITS) + state % shares + u64::from(start);
    }
    let mut bytes = state.to_le_bytes()[..8 - state.leading_zeros() as usize / 8].to_vec();
    bytes.extend(words.into_iter().rev().flat_map(u32::to_le_bytes));
    bytes
}

pub struct Decoder<'a> {
    state: u64,
    words: &'a [[u8; 4]],
}

impl Decoder<'_> {
    pub fn new(bytes: &[u8]) -> Decoder<'_> {
        // Once a word has been shifted out, the state has five to eight bytes.
        let (state, words) = bytes.split_at(bytes.len() - bytes.len().saturating_sub(5) / 4 * 4);
        let state = state.iter().rev().fold(0, |state, &byte| state << 8 | u64::from(byte));
        Decoder { state, words: words.as_chunks().0 }
    }

    /// The number of the next symbol, given where each one's shares start and the last one's end.
    /// [`finish_step`](Self::finish_step) must follow.
    #[inline(always)]
    pub fn symbol<const N: usize>(&mut self, bounds: &[u16; N]) -> usize {
        let share = self.state as u16 % ALL_SHARES;
        let symbol = bounds[1..N - 1].iter().map(|&end| u16::from(end <= share)).sum::<u16>();
        let [start, end] = [symbol, symbol + 1].map(|at| bounds[usize::from(at)]);
        self.state = u64::from(end - start) * (self.state >> SHARE_BITS) + u64::from(share - start);
        symbol.into()
    }

    /// The plain bits that come next.
    #[inline(always)]
    pub fn peek(&self) -> u32 {
        self.state as u32
    }

    #[inline(always)]
    pub fn finish_step(&mut self, plain_bits: u32) {
        self.state >>= plain_bits;
        if let [word, ..] = self.words {
            let is_low = self.state < LEAST_STATE;
            let filled = self.state << 32 | u64::from(u32::from_le_bytes(*word));
            self.state = std::hint::select_unpredictable(is_low, filled, self.state);
            self.words = &self.words[usize::from(is_low)..];
        }
    }
}
