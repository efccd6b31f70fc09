//! What is said to a referee, and what it says back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{IllegalMove, Move, Outcome, Side, Throw};

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Plays a move. Any throw that it names is replaced by the referee's own.
    Move(Move),
    /// Gives the game up, whoever is to move.
    Resign,
    /// Offers a draw. If the other player has offered one, that agrees it.
    OfferDraw,
    /// Undoes the sender's last move or an ending, or offers to, as the game's [`TakeBacks`] say.
    TakeBack,
    /// Agrees to the other player's offer.
    Accept,
    /// Turns the other player's offer down, or withdraws the sender's own.
    Decline,
    /// Puts back what was taken back, up to the sender's next turn.
    Redo,
    /// Steps to the position after this many moves, or as near as the moves reach.
    GoTo(usize),
    /// Stops the clocks, or lets them run again.
    Pause(bool),
}

/// Who may take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeBacks {
    /// Either player, at any time.
    Free,
    /// Only the player who acted last.
    OwnLast,
    /// Either player, if the other agrees. What was taken back cannot be put back.
    ByConsent,
}

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    /// It stands until it is answered, or the other player moves.
    Draw,
    /// It stands until it is answered, or either player moves.
    TakeBack,
}

/// A proposal that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The player who made it.
    pub by: Side,
    /// What they ask for.
    pub proposal: Proposal,
}

/// One step of a game's history, as its referee tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Events are counted from 1, with no gaps.
    pub number: u64,
    /// When it happened, on the caller's clock.
    pub at: Duration,
    /// What happened.
    pub change: Change,
}

/// What an event does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The dice fell for the move to come.
    Thrown(Throw),
    /// A move was played. It may have ended the game.
    Moved(Move),
    /// The game ended for a reason that the board does not show.
    Declared(Outcome),
    /// A player made an offer.
    Offered(Offer),
    /// The other player turned it down.
    Declined(Offer),
    /// The player who made it withdrew it.
    Withdrawn(Offer),
    /// The game went back to the position after this many moves, with no declared ending.
    TakenBack(usize),
    /// The game went back or forth to the position after this many moves.
    Stepped {
        /// The number of moves.
        ply: usize,
        /// Whether an ending that was taken back stands again, if no move comes before it.
        with_ending: bool,
    },
    /// A player stopped the clocks, or let them run.
    Paused(bool),
    /// The host stopped the clocks, or let them run.
    Held(bool),
}

/// Why a command or an event was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("the time has run out")]
    OutOfTime,
    #[error("an offer still waits for its answer")]
    OfferStands,
    #[error("there is no offer to answer")]
    NoOffer,
    #[error("there is nothing to take back")]
    NothingToTakeBack,
    #[error("there is nothing to put back")]
    NothingToRedo,
    #[error("only the other player could undo that")]
    NeedsConsent,
    #[error("there is no clock, or it is as it was asked to be")]
    NoClockToSwitch,
    #[error("it was meant for another moment of the game")]
    OutOfDate,
}
