//! Numbering the sets of one size in ascending order.

use std::array::from_fn;
use std::sync::OnceLock;

use super::geometry::Men;

const HALF: usize = 1 << 12;
const SHORT: usize = 1 << 16;

pub fn choose(among: u32, count: u32) -> usize {
    (0..count).fold(1, |ways, at| ways * among.saturating_sub(at) as usize / (at as usize + 1))
}

/// A set's rank does not depend on how many points it was chosen from.
pub struct Ranks {
    high: [u32; HALF],
    low: [u16; HALF],
}

impl Ranks {
    pub fn new(size: u8) -> Box<Ranks> {
        let ways: [u32; 25] = from_fn(|count| choose(12, count as u32) as u32);
        let (mut before, mut seen) = (0, [0; 13]);
        Box::new(Ranks {
            high: from_fn(|high| {
                let rest = usize::from(size).checked_sub(high.count_ones() as usize);
                let start = before;
                before += rest.map_or(0, |rest| ways[rest]);
                start
            }),
            low: from_fn(|low| {
                seen[low.count_ones() as usize] += 1;
                seen[low.count_ones() as usize] - 1
            }),
        })
    }

    #[inline(always)]
    pub fn of(&self, set: Men) -> usize {
        let set = set as usize;
        self.high[set / HALF % HALF] as usize + usize::from(self.low[set % HALF])
    }
}

/// The same numbers for the sets of up to sixteen points, of any size, and the way back.
pub struct ShortRanks {
    ranks: [u16; SHORT],
    /// By size, and then by rank.
    sets: [u16; SHORT],
    first_of_size: [u16; 17],
}

impl ShortRanks {
    pub fn get() -> &'static ShortRanks {
        static RANKS: OnceLock<Box<ShortRanks>> = OnceLock::new();
        RANKS.get_or_init(|| {
            let first_of_size =
                from_fn(|size| (0..size as u32).map(|fewer| choose(16, fewer) as u16).sum());
            let mut all = Box::new(ShortRanks { ranks: [0; _], sets: [0; _], first_of_size });
            let mut seen = [0; 17];
            for set in 0..=u16::MAX {
                let size = set.count_ones() as usize;
                all.ranks[usize::from(set)] = seen[size];
                all.sets[usize::from(first_of_size[size] + seen[size])] = set;
                seen[size] += 1;
            }
            all
        })
    }

    #[inline(always)]
    pub fn of(&self, set: Men) -> usize {
        self.ranks[set as usize % SHORT].into()
    }

    #[inline(always)]
    pub fn set(&self, size: usize, rank: usize) -> Men {
        self.sets[(usize::from(self.first_of_size[size]) + rank) % SHORT].into()
    }
}

/// Every set of `size` among so many points, by rank.
pub fn sets(among: u8, size: u8) -> impl Iterator<Item = Men> {
    let next = |&set: &Men| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried).checked_shr(2 + set.trailing_zeros())?)
    };
    std::iter::successors(Some((1 << size) - 1), next).take(choose(among.into(), size.into()))
}
