//! The referee of one game, which owns its moves, its clocks and its offers.
//!
//! A player's [`Command`] becomes numbered [`Event`]s, or a [`Refusal`]. Nothing else changes the
//! game, so a referee that starts alike and replays those events holds the same game. The caller is
//! the game's host: it tells the time, as a duration since any moment it likes, and throws the dice.
//!
//! ```
//! use std::time::Duration;
//!
//! use merels_rules::referee::{Command, Referee, Refusal, TakeBacks};
//! use merels_rules::{Game, Rules, Side};
//!
//! let mut referee = Referee::new(Game::new(Rules::default()), None, TakeBacks::ByConsent);
//! let (mut spectator, now) = (referee.clone(), Duration::ZERO);
//! let d2 = Command::Move("d2".parse()?);
//! assert_eq!(referee.submit(Side::Dark, d2, now), Err(Refusal::NotYourTurn));
//! spectator.replay(referee.submit(Side::Light, d2, now)?)?;
//! assert_eq!(spectator, referee);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod judging;
mod line;
mod messages;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use clock::Clock;
use line::Line;
pub use messages::{Change, Command, Event, Offer, Proposal, Refusal, TakeBacks};

use crate::{Ending, Game, Move, Outcome, Side, Throw};

/// A game, and all that is needed to judge what its players ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    line: Line,
    take_backs: TakeBacks,
    /// As it stood at `last_event_at`.
    clock: Option<Clock>,
    is_held: bool,
    throw: Option<Throw>,
    offer: Option<Offer>,
    events: u64,
    last_event_at: Duration,
}

impl Referee {
    /// Takes a game up at its last position. Its clock is held until [`Referee::hold`] lets it go.
    pub fn new(game: Game, clock: Option<Clock>, take_backs: TakeBacks) -> Referee {
        Referee {
            line: Line::new(game),
            take_backs,
            clock,
            is_held: true,
            throw: None,
            offer: None,
            events: 0,
            last_event_at: Duration::ZERO,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.line.game
    }

    /// Every move, with those that were taken back and can be put back.
    pub fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.line.all_moves()
    }

    /// The number of those moves.
    pub fn length(&self) -> usize {
        self.line.length()
    }

    /// The game with all put back that can be.
    pub fn whole_game(&self) -> Game {
        let mut line = self.line.clone();
        line.go_to(usize::MAX);
        line.restore_ending();
        line.game
    }

    /// How many events there have been.
    pub fn events(&self) -> u64 {
        self.events
    }

    /// The throw for the move to come.
    pub fn throw(&self) -> Option<Throw> {
        self.throw
    }

    /// The offer that waits for its answer.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// Whether the time of the player to move is running.
    pub fn is_clock_running(&self) -> bool {
        let is_free = self.clock.is_some_and(|clock| !clock.paused) && !self.is_held;
        is_free && self.game().outcome().is_none()
    }

    /// The clock as it stands at `now`.
    pub fn clock(&self, now: Duration) -> Option<Clock> {
        let mut clock = self.clock?;
        if self.is_clock_running() {
            let left = &mut clock.left[self.game().position().turn];
            *left = left.saturating_sub(now.saturating_sub(self.last_event_at));
        }
        Some(clock)
    }

    /// Carries out a player's command.
    ///
    /// # Errors
    ///
    /// Says why it cannot be, and changes nothing.
    pub fn submit(
        &mut self,
        sender: Side,
        command: Command,
        now: Duration,
    ) -> Result<Event, Refusal> {
        if self.is_out_of_time(now) {
            return Err(Refusal::OutOfTime);
        }
        self.tell(self.judge(sender, command)?, now)
    }

    /// Ends the game if the player to move has no time left.
    pub fn tick(&mut self, now: Duration) -> Option<Event> {
        let loss = Outcome::win(!self.game().position().turn, Ending::Time);
        self.is_out_of_time(now).then(|| self.tell(Change::Declared(loss), now).ok())?
    }

    /// Stops the clocks for a reason of the host's own, or lets them go. A pause outlasts that.
    pub fn hold(&mut self, is_held: bool, now: Duration) -> Option<Event> {
        let is_due = self.clock.is_some() && self.is_held != is_held;
        is_due.then(|| self.tell(Change::Held(is_held), now).ok())?
    }

    /// Takes the throw for the move to come, if that move needs one and has none yet.
    pub fn roll(&mut self, throw: Throw, now: Duration) -> Option<Event> {
        let game = self.game();
        let is_due = game.position().throws(game.rules()) && game.outcome().is_none();
        (is_due && self.throw.is_none()).then(|| self.tell(Change::Thrown(throw), now).ok())?
    }

    /// Follows the referee of another copy of this game.
    ///
    /// # Errors
    ///
    /// Refuses an event that is not the next, or whose move is illegal here.
    pub fn replay(&mut self, event: Event) -> Result<(), Refusal> {
        if event.number != self.events + 1 {
            return Err(Refusal::OutOfDate);
        }
        self.tell(event.change, event.at).map(drop)
    }

    fn is_out_of_time(&self, now: Duration) -> bool {
        let mover = self.game().position().turn;
        let is_spent = self.clock(now).is_some_and(|clock| clock.left[mover].is_zero());
        is_spent && self.game().outcome().is_none()
    }

    /// Makes a change, and numbers it.
    fn tell(&mut self, change: Change, now: Duration) -> Result<Event, Refusal> {
        let (mut clock, mover) = (self.clock(now), self.game().position().turn);
        match change {
            Change::Thrown(throw) => self.throw = Some(throw),
            Change::Moved(mv) => {
                clock = clock.map(|clock| clock.pressed_by(mover));
                self.line.play(mv, clock.map(|clock| clock.left[mover]))?;
                self.offer.take_if(|offer| *offer != Offer { by: mover, proposal: Proposal::Draw });
                self.throw = None;
                self.offer.take_if(|_| self.line.game.outcome().is_some());
            }
            Change::Declared(outcome) => {
                self.line.declare(outcome);
                (self.offer, self.throw) = (None, None);
            }
            Change::Offered(offer) => self.offer = Some(offer),
            Change::Declined(_) | Change::Withdrawn(_) => self.offer = None,
            Change::TakenBack(ply) | Change::Stepped { ply, .. } => {
                self.line.go_to(ply);
                if matches!(change, Change::Stepped { with_ending: true, .. }) {
                    self.line.restore_ending();
                }
                if self.take_backs == TakeBacks::ByConsent {
                    self.line.forget_undone();
                }
                let then = |old: Clock| Clock::for_game(old.controls, &self.line.game).left;
                clock = clock.map(|old| Clock { left: then(old), ..old });
                (self.offer, self.throw) = (None, None);
            }
            Change::Paused(paused) => clock = clock.map(|clock| Clock { paused, ..clock }),
            Change::Held(is_held) => self.is_held = is_held,
        }
        // A caller's clock that steps back gives nobody time.
        (self.clock, self.last_event_at) = (clock, now.max(self.last_event_at));
        self.events += 1;
        Ok(Event { number: self.events, at: self.last_event_at, change })
    }
}
