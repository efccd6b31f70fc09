//! The placing search's transposition table: its answers, shared by all threads.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// A question is a key above one bit, set if it asks for a win. Each entry holds its whole key, so none is mistaken.
pub struct ProofCache(Vec<[AtomicU64; 2]>);

impl ProofCache {
    pub fn new(bytes: usize) -> ProofCache {
        ProofCache((0..(bytes / 16).next_power_of_two()).map(|_| Default::default()).collect())
    }

    pub fn clear(&self) {
        self.0.iter().flatten().for_each(|slot| slot.store(0, Relaxed));
    }

    /// One slot for the costliest answer, and one for the latest.
    #[inline(always)]
    fn slots(&self, question: u64) -> &[AtomicU64; 2] {
        let mixed = (question >> 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        &self.0[(mixed >> 32) as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub fn get(&self, question: u64) -> Option<bool> {
        self.slots(question).iter().find_map(|slot| {
            let (entry, is_win) = (slot.load(Relaxed), question & 1 != 0);
            let is_yes = entry & 1 != 0;
            // Whoever can win can draw, and whoever cannot draw cannot win.
            let is_implied = entry >> 1 == question ^ 1 && is_yes != is_win;
            (entry >> 1 == question || is_implied).then_some(is_yes)
        })
    }

    #[inline(always)]
    pub fn put(&self, question: u64, is_yes: bool) {
        let ([costliest, latest], entry) =
            (self.slots(question), question << 1 | u64::from(is_yes));
        // The hands are an entry's highest bits.
        let slot = if entry >> 50 >= costliest.load(Relaxed) >> 50 { costliest } else { latest };
        slot.store(entry, Relaxed);
    }
}
