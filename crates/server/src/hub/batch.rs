//! What has been written and said since the last commit.

use std::collections::BTreeSet;

use axum::extract::ws::Utf8Bytes;
use merels_live::{Millis, PlayerNumber, Refusal, ToClient, TournamentId, to_text};
use merels_rules::GameId;

use super::{Hub, MINUTE, Peer};
use crate::store::{Commit, Write};

pub struct Batch {
    /// `None` if there is nothing to write.
    pub commit: Option<Commit>,
    pub letters: Vec<(Peer, Letter)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Letter {
    Text(Utf8Bytes),
    HangUp,
}

impl Letter {
    pub fn of(notice: &ToClient) -> Letter {
        Letter::Text(to_text(notice).into())
    }

    pub fn refusal(why: Refusal) -> Letter {
        Letter::of(&ToClient::Refused { why, game: None, seen: None })
    }
}

/// What changes several times in a batch is written and told once, as it stands at the end.
#[derive(Default)]
pub struct Pending {
    pub letters: Vec<(Peer, Letter)>,
    /// Of the whole games among them.
    pub bulk: usize,
    pub writes: Vec<Write>,
    pub players: BTreeSet<PlayerNumber>,
    pub games: BTreeSet<GameId>,
    pub tournaments: BTreeSet<TournamentId>,
    pub desks: BTreeSet<PlayerNumber>,
    is_time_due: bool,
    time_written: Millis,
}

impl Hub {
    pub(super) fn tell(&mut self, peer: Peer, notice: &ToClient) {
        self.pending.letters.push((peer, Letter::of(notice)));
    }

    pub(super) fn tell_all(&mut self, peers: Vec<Peer>, notice: &ToClient) {
        if !peers.is_empty() {
            let letter = Letter::of(notice);
            self.pending.letters.extend(peers.into_iter().map(|peer| (peer, letter.clone())));
        }
    }

    pub(super) fn hang_up(&mut self, peer: Peer) {
        self.pending.letters.push((peer, Letter::HangUp));
        self.part(peer);
    }

    /// A kill gives each clock back the time since the last commit, so that is kept short while one runs.
    pub(super) fn note_the_time(&mut self) {
        let is_long_ago = self.now >= self.pending.time_written + 10 * MINUTE;
        self.pending.is_time_due |= self.games.with_clocks > 0 || is_long_ago;
    }

    /// The batch before must be on the disk by now, since what has ended is read from there.
    pub fn take_batch(&mut self) -> Batch {
        self.forget_what_has_ended();
        self.compact_the_journal();
        for id in std::mem::take(&mut self.pending.games) {
            self.write_game(id);
        }
        for id in std::mem::take(&mut self.pending.tournaments) {
            self.write_tournament(id);
        }
        for number in std::mem::take(&mut self.pending.players) {
            self.write_player(number);
        }
        for number in std::mem::take(&mut self.pending.desks) {
            self.send_desk(number);
        }
        let pending = &mut self.pending;
        let is_due = std::mem::take(&mut pending.is_time_due) || !pending.writes.is_empty();
        let commit = is_due.then(|| {
            pending.time_written = self.now;
            Commit { time: self.now, writes: std::mem::take(&mut pending.writes) }
        });
        pending.bulk = 0;
        Batch { commit, letters: std::mem::take(&mut pending.letters) }
    }

    fn forget_what_has_ended(&mut self) {
        self.games.forget_closed(&self.pending.games);
        self.tournaments.forget_closed(&self.pending.tournaments);
    }
}
