//! Exact values while men are in hand: a search down to the tables.

use arrayvec::ArrayVec;

use super::Value;
use super::book::Book;
use super::error::{Result, SolutionError};
use super::memory::Memory;
use super::ordering::{Merits, Promises};
use super::reader::Reader;
use super::shelf::Shelf;
use super::stand::Stand;
use crate::bits::{Bits, singles};

/// Later in the game, mirror images seldom meet.
const MOST_MEN_TO_MIRROR: u32 = 7;
const LEAST_IN_HAND_TO_LOOK_AHEAD: usize = 3;
const NODES_BETWEEN_CHECKS: u64 = 1024;

/// What the side to move is asked to achieve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Draw,
    Win,
}

impl Goal {
    /// What the other side needs to prevent it.
    fn denial(self) -> Goal {
        if self == Goal::Win { Goal::Draw } else { Goal::Win }
    }

    fn asked_of(self, key: u64) -> u64 {
        key << 1 | u64::from(self == Goal::Win)
    }

    fn is_met_by(self, value: Value) -> bool {
        value >= if self == Goal::Win { Value::Win } else { Value::Draw }
    }
}

pub struct Search<'a> {
    nodes: u64,
    shelf: &'a Shelf,
    reader: Reader<'a>,
    memory: &'a Memory,
    book: Option<&'a Book>,
    must_stop: &'a (dyn Fn() -> bool + Sync),
    /// By the men in hand, and the goal.
    merits: [[Merits; 2]; 19],
}

impl<'a> Search<'a> {
    pub fn new(
        shelf: &'a Shelf,
        memory: &'a Memory,
        book: Option<&'a Book>,
        must_stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Search<'a> {
        Search {
            nodes: 0,
            shelf,
            reader: Reader::new(shelf),
            memory,
            book,
            must_stop,
            merits: Default::default(),
        }
    }

    pub fn value(&mut self, stand: Stand) -> Result<Value> {
        Ok(match self.achieves(stand, Goal::Draw)? {
            false => Value::Loss,
            true if self.achieves(stand, Goal::Win)? => Value::Win,
            true => Value::Draw,
        })
    }

    pub fn achieves(&mut self, stand: Stand, goal: Goal) -> Result<bool> {
        self.shelf.bits.accelerate(
            #[inline(always)]
            |bits| self.decide(stand, goal, bits),
        )
    }

    #[inline(always)]
    fn decide(&mut self, stand: Stand, goal: Goal, bits: Bits) -> Result<bool> {
        let (shelf, [mover, other]) = (self.shelf, stand.men);
        let geometry = &shelf.geometry;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.must_stop)() {
            return Err(SolutionError::Stopped);
        }
        match (stand.ending(geometry), stand.hand, goal) {
            (Some(value), ..) => return Ok(goal.is_met_by(value)),
            (_, [0, 0], Goal::Draw) => return Ok(!self.reader.is_lost(mover, other, bits)?),
            (_, [0, 0], Goal::Win) => return self.reader.is_won(mover, other, bits),
            // These two are quicker to answer than to look up.
            (_, [1, 0], Goal::Win) => return self.wins_with_last_man(stand, bits),
            (_, [1, 0], Goal::Draw) => return self.try_moves(stand, goal),
            _ => {}
        }
        let is_early = stand.on_board() <= MOST_MEN_TO_MIRROR;
        let key = if is_early { stand.class_key(geometry) } else { stand.key_with(stand.men) };
        if let Some(value) = self.book.filter(|_| is_early).and_then(|book| book.value(key)) {
            return Ok(goal.is_met_by(value));
        }
        let question = goal.asked_of(key);
        if let Some(is_yes) = self.memory.get(question) {
            return Ok(is_yes);
        }
        let is_yes = self.try_moves(stand, goal)?;
        self.memory.put(question, is_yes);
        Ok(is_yes)
    }

    #[inline(always)]
    fn wins_with_last_man(&mut self, stand: Stand, bits: Bits) -> Result<bool> {
        let (geometry, [mover, other]) = (&self.shelf.geometry, stand.men);
        let (empty, victims) = (geometry.all & !(mover | other), geometry.victims(other));
        let closing = if victims == 0 { 0 } else { geometry.gaps(mover) & empty };
        for to in singles(closing) {
            if self.reader.wins_by_taking(mover | to, other, victims, bits)? {
                return Ok(true);
            }
        }
        for to in singles(empty ^ closing) {
            if self.reader.is_lost(other, mover | to, bits)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn try_moves(&mut self, stand: Stand, goal: Goal) -> Result<bool> {
        let (geometry, mover) = (&self.shelf.geometry, stand.men[0]);
        let level = usize::from(stand.hand[0] + stand.hand[1]);
        let promises = Promises::new(geometry, stand, &self.merits[level][goal as usize]);
        // Each rank holds a move's promise above its place in the list.
        let (mut moves, mut ranks) = (ArrayVec::<_, 256>::new(), ArrayVec::<u32, 256>::new());
        stand.each_move(
            geometry,
            #[inline(always)]
            |after, taken| {
                ranks.push(promises.of(after & !mover, taken) << 8 | moves.len() as u32);
                moves.push((after, taken));
            },
        );
        // An answer that is known already is the cheapest, and keeps to lines that have been searched.
        if level >= LEAST_IN_HAND_TO_LOOK_AHEAD && stand.on_board() >= MOST_MEN_TO_MIRROR {
            for &(after, taken) in &moves {
                let next = stand.after(after, taken);
                if self.memory.get(goal.denial().asked_of(next.key_with(next.men))) == Some(false) {
                    return Ok(true);
                }
            }
        }
        let mut failed = 0;
        while let best @ 1.. = ranks.iter().copied().fold(0, u32::max) {
            let (after, taken) = moves[best as usize % 256];
            if !self.achieves(stand.after(after, taken), goal.denial())? {
                if failed != 0 {
                    self.merits[level][goal as usize].learn(after & !mover, failed & !mover);
                }
                return Ok(true);
            }
            (ranks[best as usize % 256], failed) = (0, failed | after);
        }
        Ok(false)
    }
}
