//! Values in the moving phase, for one thread.

use super::error::Result;
use super::geometry::{FEWEST_MEN, Men};
use super::tablebase::{StoredRow, Tablebase};
use crate::bits::{Bits, singles};

/// A search comes back to the same rows again and again.
const RECENT_ROWS: usize = 512;

pub struct Prober<'a> {
    pub tablebase: &'a Tablebase,
    /// Each with the mover's men and the number of the others.
    recent: Vec<Option<(u32, StoredRow<'a>)>>,
}

fn are_too_few(men: Men) -> bool {
    men.count_ones() < FEWEST_MEN.into()
}

impl<'a> Prober<'a> {
    pub fn new(tablebase: &'a Tablebase) -> Prober<'a> {
        Prober { tablebase, recent: (0..RECENT_ROWS).map(|_| None).collect() }
    }

    #[inline(always)]
    pub fn row(&mut self, mover: Men, waiting: u32) -> Result<&StoredRow<'a>> {
        let key = waiting << 24 | mover;
        let slot = &mut self.recent[(key.wrapping_mul(0x9e37_79b1) >> 23) as usize % RECENT_ROWS];
        slot.take_if(|(known, _)| *known != key);
        match slot {
            Some((_, row)) => Ok(row),
            empty => Ok(&empty.insert((key, self.tablebase.row(mover, waiting)?)).1),
        }
    }

    /// Whether the side to move loses.
    #[inline(always)]
    pub fn is_lost(&mut self, mover: Men, waiting: Men, bits: Bits) -> Result<bool> {
        match (are_too_few(mover), are_too_few(waiting)) {
            (true, _) => Ok(true),
            (_, true) => Ok(self.tablebase.geometry.shifts(mover, waiting).next().is_none()),
            _ => Ok(self.row(mover, waiting.count_ones())?.is_lost(waiting, bits)),
        }
    }

    /// Whether the men `after` a move, which has closed a mill, win by taking one of `victims`.
    #[inline(always)]
    pub fn wins_by_taking(
        &mut self,
        after: Men,
        other: Men,
        victims: Men,
        bits: Bits,
    ) -> Result<bool> {
        for man in singles(victims) {
            if self.is_lost(other ^ man, after, bits)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the side to move wins.
    #[inline(always)]
    pub fn is_won(&mut self, mover: Men, waiting: Men, bits: Bits) -> Result<bool> {
        let geometry = &self.tablebase.geometry;
        if are_too_few(mover) || geometry.has_won(waiting) {
            return Ok(false);
        } else if geometry.has_won(mover) {
            return Ok(true);
        } else if are_too_few(waiting) {
            return Ok(geometry.shifts(mover, waiting).next().is_some());
        }
        let (empty, gaps) = (geometry.all & !(mover | waiting), geometry.gaps(mover));
        let flies = geometry.flies(mover.count_ones());
        for to in singles(empty & gaps).chain(singles(empty & !gaps)) {
            for man in singles(if flies { mover } else { mover & geometry.neighbours(to) }) {
                let after = mover ^ man ^ to;
                let closes = to & gaps != 0 && geometry.in_mills(after) & to != 0;
                let wins = match if closes { geometry.victims(waiting) } else { 0 } {
                    0 => self.is_lost(waiting, after, bits)?,
                    victims => self.wins_by_taking(after, waiting, victims, bits)?,
                };
                if wins {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
