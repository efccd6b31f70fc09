//! What a client says.

use merels_rules::referee::Command;
use merels_rules::{GameId, Move, Rules, Side};
use merels_tournament::{Format, GamesEach};
use serde::{Deserialize, Serialize};

use crate::{Code, Millis, Pace, PlayerNumber, Terms, TournamentId};

/// Each gets at least one notice back, and may be sent again without harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToServer {
    /// The first on each connection.
    Hello(Hello),
    /// Asks for a game's events after the one with this number, and for those to come.
    Follow {
        game: GameId,
        #[serde(default)]
        seen: u64,
    },
    Unfollow(GameId),
    Act {
        game: GameId,
        /// The number of the last event that the player knew of.
        seen: u64,
        /// The game's time as the player saw it, by which their lag is given back.
        at: Option<Millis>,
        act: Act,
    },
    /// Waits for the next who wants the same game, or stops waiting.
    Seek(Option<Seek>),
    /// With no side, lots are drawn.
    Invite {
        terms: Terms,
        side: Option<Side>,
    },
    Withdraw(Code),
    /// Asks what a code leads to.
    Look(Code),
    /// Takes up what it leads to.
    Join(Code),
    /// Asks who is waiting, and who is best at this game.
    Lobby(Rules),
    /// Asks for a code that brings this profile to another device.
    ShareProfile,
    Organise(Plan),
    /// Asks for a tournament's standings whenever they change, in the place of any other's.
    Watch(Option<TournamentId>),
    Order {
        tournament: TournamentId,
        order: Order,
    },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// The device's secret for this profile on this server. With none, it can only watch.
    pub key: Option<String>,
    /// An empty one leaves the name as it is.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub bot: bool,
}

impl std::fmt::Debug for Hello {
    /// The key stays out of any log.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Hello").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Hello {
    pub const KEY_LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;

    pub fn new(key: Option<String>, name: &str) -> Hello {
        Hello { version: crate::VERSION, key, name: name.to_owned(), bot: false }
    }

    /// A key from random bytes.
    pub fn key_from(secret: u128) -> String {
        format!("{secret:032x}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    pub rules: Rules,
    /// With none, any clock will do.
    pub pace: Option<Pace>,
    /// Whether a bot will do.
    #[serde(default)]
    pub bots: bool,
}

/// What a player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Move(Move),
    Resign,
    OfferDraw,
    TakeBack,
    Accept,
    /// Turns the other's offer down, or withdraws one's own.
    Decline,
    /// Ends the game with no result, before the second move.
    CallOff,
    /// Wins the game of somebody who has gone.
    Claim,
    Say(Saying),
    /// Asks for another game, or says no to one.
    Rematch(bool),
}

impl Act {
    /// What the referee is to judge, if it is a matter for the referee.
    pub fn command(self) -> Option<Command> {
        Some(match self {
            Act::Move(mv) => Command::Move(mv),
            Act::Resign => Command::Resign,
            Act::OfferDraw => Command::OfferDraw,
            Act::TakeBack => Command::TakeBack,
            Act::Accept => Command::Accept,
            Act::Decline => Command::Decline,
            Act::CallOff | Act::Claim | Act::Say(_) | Act::Rematch(_) => return None,
        })
    }

    /// `None` for what cannot be done in a live game.
    pub fn of(command: Command) -> Option<Act> {
        Some(match command {
            Command::Move(mv) => Act::Move(mv),
            Command::Resign => Act::Resign,
            Command::OfferDraw => Act::OfferDraw,
            Command::TakeBack => Act::TakeBack,
            Command::Accept => Act::Accept,
            Command::Decline => Act::Decline,
            Command::Redo | Command::GoTo(_) | Command::Pause(_) => return None,
        })
    }
}

/// All that players can say to each other. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Saying {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    GoodGame,
    Thanks,
}

impl Saying {
    pub const ALL: [Saying; 6] = [
        Saying::Hello,
        Saying::GoodLuck,
        Saying::WellPlayed,
        Saying::Oops,
        Saying::GoodGame,
        Saying::Thanks,
    ];
}

/// What a tournament is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Plan {
    pub terms: Terms,
    /// With none, it suits the number who come.
    pub format: Option<Format>,
    #[serde(default)]
    pub games_each: GamesEach,
}

/// All but leaving and returning is for the organiser alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Start,
    /// No further game begins.
    Stop,
    Remove(PlayerNumber),
    Leave,
    /// For somebody who was away.
    Return,
}
