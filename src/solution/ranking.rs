//! Numbering the sets of one size in ascending order.

use std::array::from_fn;

use super::geometry::Men;

const HALF: usize = 1 << 12;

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

/// Every set of `size` among so many points, by rank.
pub fn sets(among: u8, size: u8) -> impl Iterator<Item = Men> {
    let next = |&set: &Men| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried).checked_shr(2 + set.trailing_zeros())?)
    };
    std::iter::successors(Some((1 << size) - 1), next).take(choose(among.into(), size.into()))
}
