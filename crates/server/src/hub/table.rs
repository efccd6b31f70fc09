//! One game on the server: its events, its time, and the lag that each player may still get back.

use std::time::Duration;

use merels_live::{Act, Event, LiveGame, Millis, Pace, PlayerNumber, Refusal, Step};
use merels_rules::{BySide, Ending, Outcome, Side, Throw};

use super::{MINUTE, SECOND};
use crate::limits::MOVES_OF_A_GAME;
use crate::records::GameRecord;

/// In the lag that one move earns: what a player starts with, and the most that they can save up.
const FIRST_QUOTA: Millis = 3;
const FULL_QUOTA: Millis = 7;
/// So long after a flag has fallen, a move that was on its way can still count.
const LONGEST_GRACE: Millis = 2 * SECOND;

pub struct Table {
    pub record: GameRecord,
    pub live: LiveGame,
    /// As it stands in the list of deadlines.
    pub deadline: Option<Millis>,
    /// Whether the journal has events that the stored record lacks.
    pub is_in_arrears: bool,
    quota: BySide<Millis>,
}

impl Table {
    pub fn new(record: GameRecord) -> Result<Table, Refusal> {
        let mut live = LiveGame::new(record.terms);
        record.events.iter().try_for_each(|&event| live.apply(event))?;
        let quota = BySide::from_fn(|_| FIRST_QUOTA * lag_earned(record.terms.pace));
        Ok(Table { record, live, deadline: None, is_in_arrears: false, quota })
    }

    pub fn side_of(&self, player: PlayerNumber) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.record.players[side] == player)
    }

    pub fn has_clocks(&self) -> bool {
        self.record.terms.pace.clock().is_some()
    }

    /// Whether its clocks wait for the players to come back after a restart.
    pub fn is_held(&self) -> bool {
        self.has_clocks()
            && self.live.has_begun
            && !self.live.is_over()
            && !self.live.referee.is_clock_running()
    }

    /// The game's time at this one of the server's.
    pub fn time(&self, now: Millis) -> Millis {
        now.saturating_sub(self.record.offset)
    }

    pub fn add(&mut self, event: Event) -> Result<(), Refusal> {
        self.live.apply(event)?;
        self.record.events.push(event);
        Ok(())
    }

    /// Whether the player had not heard of something that matters. A repeat has not heard of itself.
    pub fn is_out_of_date(&self, side: Side, seen: u64, act: Act) -> bool {
        let since = usize::try_from(seen).ok().and_then(|seen| self.record.events.get(seen..));
        since
            .is_none_or(|since| since.iter().any(|it| it.by == Some(side) || it.step.outdates(act)))
    }

    /// Puts the game's time back to when the move was made, as far as the mover's quota reaches.
    pub fn give_back_lag(&mut self, side: Side, made_at: Option<Millis>, now: Millis) {
        let (time, earned) = (self.time(now), lag_earned(self.record.terms.pace));
        let lag = time.saturating_sub(made_at.unwrap_or(time).max(self.live.turn_began));
        let given = lag.min(self.quota[side]);
        self.record.offset += given;
        self.quota[side] = (self.quota[side] - given + earned).min(FULL_QUOTA * earned);
    }

    /// The loss of the player to move, if their time has run out.
    pub fn loss_on_time(&self, now: Millis) -> Option<Outcome> {
        let mover = self.live.mover().filter(|_| self.live.has_begun)?;
        (self.live.flag_falls_at()? <= self.time(now)).then(|| Outcome::win(!mover, Ending::Time))
    }

    /// When the server must next see to it, by the server's time.
    pub fn next_deadline(&self) -> Option<Millis> {
        let mover = self.live.mover()?;
        let time = match self.live.flag_falls_at() {
            _ if !self.live.has_begun => self.live.turn_began + self.record.first_move_time,
            Some(fall) => fall + self.quota[mover].min(LONGEST_GRACE),
            None => 0,
        };
        Some(time + self.record.offset)
    }

    /// How long a player must have been gone before the game can be claimed. Never, with days for a move.
    pub fn time_to_claim(&self) -> Option<Millis> {
        let control = self
            .record
            .terms
            .pace
            .clock()
            .filter(|_| self.live.has_begun && !self.live.is_over())?;
        Some((millis(control.base) / 5).clamp(30 * SECOND, 3 * MINUTE))
    }

    /// What follows by itself from the last event.
    pub fn next_step(&self, throw: impl FnOnce() -> Option<Throw>) -> Option<Step> {
        let (game, last) = (self.live.game(), self.record.events.last().map(|event| event.step));
        let has_moved = matches!(last, Some(Step::Moved(_)));
        match game.outcome() {
            Some(outcome) => has_moved.then_some(Step::Ended(outcome)),
            None if self.live.is_called_off => None,
            None if game.ply() >= MOVES_OF_A_GAME => {
                Some(Step::Ended(Outcome::draw(Ending::Recorded)))
            }
            None if has_moved && game.ply() == 2 && self.is_held() => Some(Step::Held(false)),
            None if self.live.referee.throw().is_some() => None,
            None => game.position().throws(game.rules()).then(throw)?.map(Step::Thrown),
        }
    }
}

fn millis(time: Duration) -> Millis {
    time.as_millis() as Millis
}

/// Less in quick games, where a client that lied about its lag would gain the most.
fn lag_earned(pace: Pace) -> Millis {
    pace.clock().map_or(0, |control| (millis(control.base) / 300 + 100).min(SECOND))
}
