//! How many moves a winner needs until the next capture. The tables keep that number coarsely, and a
//! short search between their bands makes it exact.

use std::collections::HashMap;

use arrayvec::ArrayVec;
use merels_rules::Position;

use super::bit_position::BitPosition;
use super::error::{Result, SolutionError};
use super::geometry::Men;
use super::material::{Distance, Material};
use super::prober::Prober;
use super::tablebase::Tablebase;

/// Keeps the search's memory to some tens of megabytes.
const MOST_REMEMBERED: usize = 1 << 20;

/// The search for distances, with what it has found so far.
pub struct Pursuit<'a> {
    pub(super) probes: u64,
    tablebase: &'a Tablebase,
    prober: Prober<'a>,
    must_stop: &'a (dyn Fn() -> bool + Sync),
    /// For a loser to move and the winner: the least and the most that the distance can be.
    known: HashMap<u64, (Distance, Distance)>,
}

impl<'a> Pursuit<'a> {
    pub(super) fn new(
        tablebase: &'a Tablebase,
        must_stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Pursuit<'a> {
        Pursuit {
            probes: 0,
            tablebase,
            prober: Prober::new(tablebase),
            must_stop,
            known: HashMap::new(),
        }
    }

    /// Whether a won or lost position, with all men placed, is decided within `limit`.
    pub fn is_within(&mut self, position: &Position, limit: Distance) -> Result<bool> {
        self.ends_within(BitPosition::of(&self.tablebase.geometry, position), limit)
    }

    pub(super) fn ends_within(&mut self, position: BitPosition, limit: Distance) -> Result<bool> {
        let [mover, other] = position.men;
        match self.bounds(mover, other)? {
            Some(bounds) => self.settle(mover, other, bounds, limit),
            None => self.wins_within(mover, other, limit),
        }
    }

    /// The least and the most that the table allows, if the side to move loses.
    pub(super) fn bounds(
        &mut self,
        loser: Men,
        winner: Men,
    ) -> Result<Option<(Distance, Distance)>> {
        self.probes += 1;
        let material =
            Material { movers: loser.count_ones() as u8, waiting: winner.count_ones() as u8 };
        let width = Distance::from(material.moves_in_a_band(&self.tablebase.geometry));
        let band = self.prober.band(loser, winner)?;
        Ok(band.map(Distance::from).map(|band| (band * width, (band + 1) * width - 1)))
    }

    /// The same for a position that is won or lost.
    pub(super) fn bounds_of(&mut self, position: BitPosition) -> Result<(Distance, Distance)> {
        let [mover, other] = position.men;
        if let Some(bounds) = self.bounds(mover, other)? {
            return Ok(bounds);
        } else if self.wins_within(mover, other, 0)? {
            return Ok((0, 0));
        }
        let (geometry, mut nearest) = (&self.tablebase.geometry, None);
        let takes = geometry.victims(other) != 0;
        for (after, _) in geometry.shifts(mover, other).filter(|&(_, closes)| !(closes && takes)) {
            nearest = nearest.into_iter().chain(self.bounds(other, after)?).min();
        }
        Ok(nearest.map_or((0, 0), |(least, most)| (least + 1, most + 1)))
    }

    /// Whether the loser, who is to move, holds out for at most `limit`.
    fn settle(
        &mut self,
        loser: Men,
        winner: Men,
        bounds: (Distance, Distance),
        limit: Distance,
    ) -> Result<bool> {
        let key = u64::from(loser) << 32 | u64::from(winner);
        let (least, most) = self.known.get(&key).copied().unwrap_or(bounds);
        if limit < least || most <= limit {
            return Ok(least <= limit);
        } else if (self.must_stop)() {
            return Err(SolutionError::Stopped);
        }
        let is_within = self.all_moves_lose_within(loser, winner, limit)?;
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, if is_within { (least, limit) } else { (limit + 1, most) });
        Ok(is_within)
    }

    pub(super) fn all_moves_lose_within(
        &mut self,
        loser: Men,
        winner: Men,
        limit: Distance,
    ) -> Result<bool> {
        let geometry = &self.tablebase.geometry;
        let (takes, is_over) = (geometry.victims(winner) != 0, geometry.has_won(winner));
        for (after, closes) in geometry.shifts(loser, winner).filter(|_| !is_over) {
            if !(closes && takes || self.wins_within(winner, after, limit)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the winner, who is to move, needs at most `limit`.
    fn wins_within(&mut self, winner: Men, loser: Men, limit: Distance) -> Result<bool> {
        let (victims, mut options) =
            (self.tablebase.geometry.victims(loser), ArrayVec::<_, 80>::new());
        for (after, closes) in self.tablebase.geometry.shifts(winner, loser) {
            if closes && victims != 0 {
                if self.prober.wins_by_taking(after, loser, victims, self.tablebase.bits)? {
                    return Ok(true);
                }
            } else if limit > 0 {
                options.extend(self.bounds(loser, after)?.map(|bounds| (bounds, after)));
            }
        }
        options.sort_unstable();
        for (bounds, after) in options {
            if self.settle(loser, after, bounds, limit - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
