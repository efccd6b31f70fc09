//! Values from the tables, for one thread. What is not stored follows from the moves.

use super::Value;
use super::error::Result;
use super::geometry::{FEWEST_MEN, Men};
use super::material::Material;
use super::tablebase::{RowName, StoredRow, Tablebase};
use crate::bits::{Bits, singles};

/// A search comes back to the same rows again and again.
const RECENT_ROWS: usize = 256;

pub struct Prober<'a> {
    pub tablebase: &'a Tablebase,
    recent: Vec<Option<(RowName, StoredRow<'a>)>>,
}

fn are_too_few(men: Men) -> bool {
    men.count_ones() < FEWEST_MEN.into()
}

#[inline(always)]
fn row_of(mover: Men, waiting: Men, marks: Value) -> RowName {
    RowName { mover, waiting: waiting.count_ones() as u8, in_hand: 0, marks, with_bands: false }
}

impl<'a> Prober<'a> {
    pub fn new(tablebase: &'a Tablebase) -> Prober<'a> {
        Prober { tablebase, recent: (0..RECENT_ROWS).map(|_| None).collect() }
    }

    #[inline(always)]
    fn row(&mut self, name: RowName) -> Result<&StoredRow<'a>> {
        let slot = &mut self.recent[(name.scrambled() >> 24) as usize % RECENT_ROWS];
        slot.take_if(|(known, _)| *known != name);
        match slot {
            Some((_, row)) => Ok(row),
            empty => Ok(&empty.insert((name, self.tablebase.row(name)?)).1),
        }
    }

    #[inline(always)]
    fn guesses(&self) -> Option<usize> {
        self.tablebase.published.as_ref()?.guesses()
    }

    /// Whether the table marks the loser's losses, and not the winner's wins.
    #[inline(always)]
    fn has_losses(&self, loser: Men, winner: Men) -> Result<bool> {
        let [movers, waiting] = [loser, winner].map(|men| men.count_ones() as u8);
        Ok(movers >= waiting || self.tablebase.marks(Material { movers, waiting })? == Value::Loss)
    }

    /// Whether a table marks the position, with the men of its row first.
    #[inline(always)]
    pub fn has_value(
        &mut self,
        men: [Men; 2],
        in_hand: u8,
        value: Value,
        bits: Bits,
    ) -> Result<bool> {
        Ok(self.row(RowName { in_hand, ..row_of(men[0], men[1], value) })?.marks(men[1], bits))
    }

    /// Whether the side to move loses.
    #[inline(always)]
    pub fn is_lost(&mut self, mover: Men, waiting: Men, bits: Bits) -> Result<bool> {
        match (are_too_few(mover), are_too_few(waiting)) {
            (true, _) => Ok(true),
            (_, true) => Ok(self.tablebase.geometry.shifts(mover, waiting).next().is_none()),
            _ if self.has_losses(mover, waiting)? => {
                self.has_value([mover, waiting], 0, Value::Loss, bits)
            }
            _ => bits.accelerate(
                #[inline(always)]
                |bits| self.loses_with_every_move(mover, waiting, bits),
            ),
        }
    }

    /// Whether the side to move wins.
    #[inline(always)]
    pub fn is_won(&mut self, mover: Men, waiting: Men, bits: Bits) -> Result<bool> {
        match (are_too_few(mover), are_too_few(waiting)) {
            (true, _) => Ok(false),
            (_, true) => Ok(self.tablebase.geometry.shifts(mover, waiting).next().is_some()),
            _ if self.has_losses(waiting, mover)? => bits.accelerate(
                #[inline(always)]
                |bits| self.wins_with_some_move(mover, waiting, bits),
            ),
            _ => self.has_value([mover, waiting], 0, Value::Win, bits),
        }
    }

    #[inline(always)]
    fn loses_with_every_move(&mut self, mover: Men, waiting: Men, bits: Bits) -> Result<bool> {
        let geometry = &self.tablebase.geometry;
        if geometry.has_won(waiting) || geometry.has_won(mover) {
            return Ok(geometry.has_won(waiting));
        }
        let victims = geometry.victims(waiting);
        // The quiet moves first, which all lead to one row.
        let (row, mut captures) = (self.row(row_of(waiting, mover, Value::Win))?, false);
        for (after, closes) in geometry.shifts(mover, waiting) {
            captures |= closes && victims != 0;
            if !(closes && victims != 0 || row.marks(after, bits)) {
                return Ok(false);
            }
        }
        for man in singles(if captures { victims } else { 0 }) {
            for (after, _) in geometry.shifts(mover, waiting).filter(|&(_, closes)| closes) {
                // On a guess it goes on, so that one round of fetching serves all captures.
                let guesses = self.guesses();
                if !self.is_won(waiting ^ man, after, bits)? && self.guesses() == guesses {
                    return Ok(false);
                }
            }
        }
        Ok(true)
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
        for (tried, man) in singles(victims).enumerate() {
            // The first capture often wins, and then the others' rows need not be fetched.
            let guesses = self.guesses();
            if self.is_lost(other ^ man, after, bits)? || (tried == 0 && self.guesses() != guesses)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn wins_with_some_move(&mut self, mover: Men, waiting: Men, bits: Bits) -> Result<bool> {
        let geometry = &self.tablebase.geometry;
        if geometry.has_won(waiting) || geometry.has_won(mover) {
            return Ok(!geometry.has_won(waiting));
        }
        let (empty, gaps) = (geometry.all & !(mover | waiting), geometry.gaps(mover));
        let flies = geometry.flies(mover.count_ones());
        for to in singles(empty & gaps).chain(singles(empty & !gaps)) {
            for man in singles(if flies { mover } else { mover & geometry.neighbours(to) }) {
                let after = mover ^ man ^ to;
                let closes = to & gaps != 0 && geometry.in_mills(after) & to != 0;
                let wins = match if closes { geometry.victims(waiting) } else { 0 } {
                    0 => self.has_value([waiting, after], 0, Value::Loss, bits)?,
                    victims => self.wins_by_taking(after, waiting, victims, bits)?,
                };
                if wins {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The band of the side to move, if it loses.
    pub fn band(&mut self, loser: Men, winner: Men) -> Result<Option<u8>> {
        let Tablebase { geometry, bits, .. } = self.tablebase;
        let banded = |name: RowName| RowName { with_bands: true, ..name };
        if !self.is_lost(loser, winner, *bits)? {
            return Ok(None);
        } else if self.has_losses(loser, winner)? {
            return Ok(self.row(banded(row_of(loser, winner, Value::Loss)))?.band(winner, *bits));
        } else if geometry.has_won(winner) {
            return Ok(Some(0));
        }
        let (row, takes) =
            (self.row(banded(row_of(winner, loser, Value::Win)))?, geometry.victims(winner) != 0);
        let quiet = geometry.shifts(loser, winner).filter(|&(_, closes)| !(closes && takes));
        Ok(quiet.filter_map(|(after, _)| row.band(after, *bits)).max().or(Some(0)))
    }
}
