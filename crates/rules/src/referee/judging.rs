//! What a command comes to, or why it is refused.

use super::{Change, Command, Offer, Proposal, Referee, Refusal, TakeBacks};
use crate::{Ending, IllegalMove, Outcome, Side};

impl Referee {
    /// The player who has resigned or run out of time, or else the last to move.
    pub fn last_to_act(&self) -> Side {
        let declared_winner = self.game().declared().and_then(|outcome| outcome.winner);
        !declared_winner.unwrap_or(self.game().position().turn)
    }

    /// Whether the command would be carried out, the clock aside.
    pub fn allows(&self, sender: Side, command: Command) -> bool {
        self.judge(sender, command).is_ok()
    }

    /// What the command would come to, the clock aside.
    ///
    /// # Errors
    ///
    /// Says why it cannot be.
    pub fn judge(&self, sender: Side, command: Command) -> Result<Change, Refusal> {
        let game = self.game();
        let is_on_move = sender == game.position().turn;
        let agreed = Change::Declared(Outcome::draw(Ending::Agreement));
        let theirs = self.offer.filter(|offer| offer.by != sender).map(|offer| offer.proposal);
        match command {
            Command::Move(_) | Command::Resign | Command::OfferDraw if game.outcome().is_some() => {
                Err(IllegalMove::GameOver.into())
            }
            Command::Move(_) if !is_on_move => Err(Refusal::NotYourTurn),
            Command::Move(mv) => {
                let mv = mv.after_throw(self.throw);
                game.position().check(game.rules(), mv)?;
                Ok(Change::Moved(mv))
            }
            Command::Resign => Ok(Change::Declared(Outcome::win(!sender, Ending::Resignation))),
            Command::OfferDraw if theirs == Some(Proposal::Draw) => Ok(agreed),
            Command::OfferDraw => self.offer_of(sender, Proposal::Draw),
            Command::TakeBack => {
                let ply = self.take_back_target(sender)?;
                match self.take_backs {
                    TakeBacks::ByConsent => self.offer_of(sender, Proposal::TakeBack),
                    TakeBacks::OwnLast if sender != self.last_to_act() => {
                        Err(Refusal::NeedsConsent)
                    }
                    TakeBacks::Free | TakeBacks::OwnLast => Ok(Change::TakenBack(ply)),
                }
            }
            Command::Accept => match theirs.ok_or(Refusal::NoOffer)? {
                Proposal::Draw => Ok(agreed),
                Proposal::TakeBack => self.take_back_target(!sender).map(Change::TakenBack),
            },
            Command::Decline => match self.offer.ok_or(Refusal::NoOffer)? {
                offer if offer.by == sender => Ok(Change::Withdrawn(offer)),
                offer => Ok(Change::Declined(offer)),
            },
            Command::Redo if !self.line.has_undone() => Err(Refusal::NothingToRedo),
            Command::Redo => {
                let ply = self.length().min(game.ply() + 1 + usize::from(is_on_move));
                Ok(Change::Stepped { ply, with_ending: ply == game.ply() })
            }
            Command::GoTo(_) if self.take_backs != TakeBacks::Free => Err(Refusal::NeedsConsent),
            Command::GoTo(ply) => {
                Ok(Change::Stepped { ply: ply.min(self.length()), with_ending: true })
            }
            Command::Pause(paused) => match self.clock.is_some_and(|it| it.paused != paused) {
                true => Ok(Change::Paused(paused)),
                false => Err(Refusal::NoClockToSwitch),
            },
        }
    }

    fn offer_of(&self, by: Side, proposal: Proposal) -> Result<Change, Refusal> {
        match self.offer {
            Some(_) => Err(Refusal::OfferStands),
            None => Ok(Change::Offered(Offer { by, proposal })),
        }
    }

    /// A take-back leads to before a declared ending, or else to the player's last turn.
    fn take_back_target(&self, side: Side) -> Result<usize, Refusal> {
        let game = self.game();
        let plies = match game.declared() {
            Some(_) => 0,
            None => 1 + usize::from(side == game.position().turn),
        };
        game.ply().checked_sub(plies).ok_or(Refusal::NothingToTakeBack)
    }
}
