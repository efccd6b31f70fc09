//! A live game as its numbered events make it. The server and each client hold one alike.

use std::time::Duration;

use merels_rules::referee::{self, Change, Clock, Offer, Proposal, Referee, TakeBacks};
use merels_rules::{BySide, Game, GameId, Move, Outcome, Side, Throw};
use serde::{Deserialize, Serialize};

use crate::{Act, Millis, Pace, Refusal, Saying, Terms};

/// For each player in a game. They keep anybody from pestering the other.
const MOST_OFFERS: u8 = 10;
const MOST_SAYINGS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// From 1, with no gaps.
    pub n: u64,
    /// The game's time, which stands still while the server is down and while lag is given back.
    pub at: Millis,
    /// The player whose act it was.
    pub by: Option<Side>,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Thrown(Throw),
    Moved(Move),
    /// It follows a move that has ended the game too, so that a client need not know the rules.
    Ended(Outcome),
    Offered(Proposal),
    /// The offer is turned down, or withdrawn.
    Declined,
    /// To the position after so many moves.
    TakenBack(usize),
    /// Whether the clocks stand still. They do at the start.
    Held(bool),
    CalledOff,
    Said(Saying),
    /// By how much each rating has changed.
    Rated(BySide<i32>),
    Rematch(bool),
    /// The rematch has begun.
    Sequel(GameId),
}

impl Step {
    /// Whether an act that was made before this was meant for a game that is no more.
    pub fn outdates(self, act: Act) -> bool {
        match act {
            Act::Move(_) => matches!(self, Step::Moved(_) | Step::TakenBack(_) | Step::Thrown(_)),
            Act::Accept | Act::Decline => matches!(self, Step::Offered(_)),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveGame {
    pub terms: Terms,
    pub referee: Referee,
    /// The number of its last event.
    pub seen: u64,
    /// Whether both have moved.
    pub has_begun: bool,
    pub is_called_off: bool,
    pub turn_began: Millis,
    pub gains: Option<BySide<i32>>,
    pub wants_rematch: Option<Side>,
    pub sequel: Option<GameId>,
    offers: BySide<u8>,
    sayings: BySide<u8>,
}

impl LiveGame {
    pub fn new(terms: Terms) -> LiveGame {
        let game = Game::new(terms.rules);
        let clock = terms.pace.clock().map(|each| Clock::for_game(BySide::new(each, each), &game));
        LiveGame {
            terms,
            referee: Referee::new(game, clock, TakeBacks::ByConsent),
            seen: 0,
            has_begun: false,
            is_called_off: false,
            turn_began: 0,
            gains: None,
            wants_rematch: None,
            sequel: None,
            offers: BySide::default(),
            sayings: BySide::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn is_over(&self) -> bool {
        self.is_called_off || self.game().outcome().is_some()
    }

    /// `None` once it is over.
    pub fn mover(&self) -> Option<Side> {
        (!self.is_over()).then(|| self.game().position().turn)
    }

    /// When the player to move will have no time left. `None` while no time is running.
    pub fn flag_falls_at(&self) -> Option<Millis> {
        let mover = self.mover()?;
        match self.terms.pace {
            Pace::Days(days) => Some(self.turn_began + Millis::from(days) * Pace::DAY),
            Pace::Clock(_) => {
                let clock = self.referee.clock(Duration::ZERO)?;
                let left = clock.left[mover].as_millis() as Millis;
                self.referee.is_clock_running().then_some(self.turn_began + left)
            }
        }
    }

    /// What an act would come to, as far as the events tell. The server also weighs the time, who
    /// is there, and whether the game is a tournament's.
    pub fn judge(&self, side: Side, act: Act) -> Result<Step, Refusal> {
        let only_if = |is_allowed: bool, step| is_allowed.then_some(step).ok_or(Refusal::NotNow);
        let step = match act {
            Act::Say(saying) => Step::Said(saying),
            Act::Rematch(wants) => {
                let is_news = if wants {
                    self.wants_rematch != Some(side)
                } else {
                    self.wants_rematch.is_some()
                };
                only_if(self.is_over() && self.sequel.is_none() && is_news, Step::Rematch(wants))?
            }
            _ if self.is_over() => return Err(Refusal::NotNow),
            Act::CallOff => only_if(!self.has_begun, Step::CalledOff)?,
            Act::OfferDraw | Act::TakeBack | Act::Claim if !self.has_begun => {
                return Err(Refusal::NotNow);
            }
            _ => match act.command() {
                Some(command) => self.referees_step(side, command)?,
                None => Step::Ended(Outcome::win(side, merels_rules::Ending::Abandonment)),
            },
        };
        match step {
            Step::Said(_) if self.sayings[side] >= MOST_SAYINGS => Err(Refusal::TooMany),
            Step::Offered(_) if self.offers[side] >= MOST_OFFERS => Err(Refusal::TooMany),
            Step::Rematch(true) if self.offers[side] >= 2 * MOST_OFFERS => Err(Refusal::TooMany),
            step => Ok(step),
        }
    }

    fn referees_step(&self, side: Side, command: referee::Command) -> Result<Step, Refusal> {
        match self.referee.judge(side, command) {
            Ok(Change::Moved(mv)) => Ok(Step::Moved(mv)),
            Ok(Change::Declared(outcome)) => Ok(Step::Ended(outcome)),
            Ok(Change::Offered(offer)) => Ok(Step::Offered(offer.proposal)),
            Ok(Change::Declined(_) | Change::Withdrawn(_)) => Ok(Step::Declined),
            Ok(Change::TakenBack(ply)) => Ok(Step::TakenBack(ply)),
            Err(referee::Refusal::Illegal(_)) => Err(Refusal::Illegal),
            Err(referee::Refusal::NotYourTurn) => Err(Refusal::NotYourTurn),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Refuses an event that is not the next, or whose move is illegal here.
    pub fn apply(&mut self, Event { n, at, by, step }: Event) -> Result<(), Refusal> {
        if n != self.seen + 1 {
            return Err(Refusal::OutOfDate);
        }
        let side = by.unwrap_or(Side::Light);
        match step {
            Step::Moved(mv) => self.rule(Change::Moved(mv), Some(at))?,
            Step::TakenBack(ply) => self.rule(Change::TakenBack(ply), Some(at))?,
            Step::Held(is_held) => self.rule(Change::Held(is_held), Some(at))?,
            Step::Ended(_) if self.is_over() => {}
            Step::Ended(outcome) => self.rule(Change::Declared(outcome), Some(at))?,
            Step::Thrown(throw) => self.rule(Change::Thrown(throw), None)?,
            Step::Offered(proposal) => {
                self.rule(Change::Offered(Offer { by: side, proposal }), None)?;
                self.offers[side] = self.offers[side].saturating_add(1);
            }
            Step::Declined => {
                let offer = self.referee.offer().ok_or(Refusal::NotNow)?;
                self.rule(Change::Declined(offer), None)?;
            }
            Step::CalledOff => self.is_called_off = true,
            Step::Said(_) => self.sayings[side] = self.sayings[side].saturating_add(1),
            Step::Rated(gains) => self.gains = Some(gains),
            Step::Rematch(wants) => {
                self.wants_rematch = wants.then_some(side);
                self.offers[side] = self.offers[side].saturating_add(wants.into());
            }
            Step::Sequel(game) => (self.sequel, self.wants_rematch) = (Some(game), None),
        }
        self.has_begun |= self.game().ply() >= 2;
        self.seen = n;
        Ok(())
    }

    /// What has no time charges no clock, so an offer cannot eat the lag of a move that crosses it.
    fn rule(&mut self, change: Change, at: Option<Millis>) -> Result<(), Refusal> {
        let (number, time) = (self.referee.events() + 1, Duration::from_millis(at.unwrap_or(0)));
        let event = referee::Event { number, at: time, change };
        self.referee.replay(event).map_err(|_| Refusal::Illegal)?;
        self.turn_began = self.turn_began.max(at.unwrap_or(0));
        Ok(())
    }
}
