//! Events are appended to one journal, and go into their games' records a while later.

use std::collections::VecDeque;

use merels_live::Millis;
use merels_rules::GameId;

use super::{Hub, MINUTE};
use crate::records::Entry;
use crate::store::Write;

const LONGEST_STAY: Millis = MINUTE;
/// Few, so that no batch takes long.
const GAMES_IN_A_BATCH: usize = 8;

#[derive(Default)]
pub struct Journal {
    next: u64,
    /// For each game with entries that its record lacks: the first of them, and when it was made.
    arrears: VecDeque<(GameId, u64, Millis)>,
}

impl Journal {
    /// For an entry that is on the disk already.
    pub fn note(&mut self, number: u64, game: GameId, is_first: bool, now: Millis) {
        self.next = number + 1;
        self.arrears.extend(is_first.then_some((game, number, now)));
    }

    pub fn append(&mut self, entry: Entry, is_first: bool, now: Millis) -> Write {
        let number = self.next;
        self.note(number, entry.game, is_first, now);
        Write::Journal(number, entry)
    }
}

impl Hub {
    pub(super) fn compact_the_journal(&mut self) {
        let Journal { next, arrears } = &mut self.journal;
        let is_old = |entry: &mut (_, _, Millis)| entry.2 + LONGEST_STAY <= self.now;
        let old = Vec::from_iter(
            std::iter::from_fn(|| arrears.pop_front_if(is_old)).take(GAMES_IN_A_BATCH),
        );
        if !old.is_empty() {
            self.pending.games.extend(old.into_iter().map(|(game, ..)| game));
            self.pending.writes.push(Write::CutJournal(arrears.front().map_or(*next, |it| it.1)));
        }
    }
}
