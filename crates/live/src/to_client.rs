//! What a server says.

use merels_rules::{BySide, GameId, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{Code, Event, Millis, Plan, PlayerNumber, Seek, Terms, TournamentId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToClient {
    /// For a request that needs no other answer, and on a quiet line to show that it is alive.
    Ok,
    Desk(Desk),
    /// It comes before the events that were asked for.
    Game(Heading),
    Events {
        game: GameId,
        /// The game's time as this was sent.
        now: Millis,
        events: Vec<Event>,
    },
    /// For each player who has gone, the game's time from which the other may claim the game.
    Gone {
        game: GameId,
        claims: BySide<Option<Millis>>,
    },
    Found {
        code: Code,
        found: Found,
    },
    Lobby(Lobby),
    ProfileCode(Code),
    Standings(Standings),
    /// With a game, it is about following that or, with `seen` too, about the act that had it.
    Refused {
        why: Refusal,
        game: Option<GameId>,
        seen: Option<u64>,
    },
}

/// All that a player has on the server. It is sent again whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Desk {
    pub you: Person,
    pub games: Vec<GameId>,
    /// The latest that have a result, the newest last.
    pub finished: Vec<GameId>,
    pub invitations: Vec<Invitation>,
    /// Those that they play in or run, until each is over.
    pub tournaments: Vec<Ticket>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub number: PlayerNumber,
    /// It may be empty.
    pub name: String,
    pub bot: bool,
    /// In the game that is being spoken of, if they have one.
    pub rating: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i32,
    /// Whether it rests on too few games to be trusted.
    pub provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: Code,
    pub terms: Terms,
    pub host: Person,
    /// The host's.
    pub side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub tournament: TournamentId,
    pub plan: Plan,
}

/// All about a game but its events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Heading {
    pub game: GameId,
    pub terms: Terms,
    /// With their ratings at its start.
    pub players: BySide<Person>,
    /// That of whoever is told, if they have a seat.
    pub side: Option<Side>,
    /// In seconds since 1970.
    pub began: i64,
    /// For each of the first two moves. After it the game is called off.
    pub first_move_time: Millis,
    pub tournament: Option<TournamentId>,
}

/// What a code leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Found {
    Invitation(Invitation),
    /// An invitation has been taken up.
    Game(GameId),
    Tournament(TournamentId),
    Profile(Person),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// What other people are waiting for, in any game.
    pub waiting: Vec<Seek>,
    /// How many bots are waiting for this game.
    pub bots: usize,
    pub rules: Rules,
    pub rating: Option<Rating>,
    pub best: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub tournament: TournamentId,
    pub plan: Plan,
    /// Only its organiser is told.
    pub code: Option<Code>,
    pub stage: Stage,
    /// From 1, or 0 before the start.
    pub round: usize,
    pub rows: Vec<Row>,
    /// That of the best placed who are playing, or else the last that was.
    pub top: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Gathering,
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub player: Person,
    /// Shared by those whom no tie-break parts, and 0 before the start.
    pub place: usize,
    /// In half points.
    pub halves: usize,
    pub away: bool,
    /// The one that they are playing.
    pub game: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the message is not one that this protocol has")]
    Malformed,
    #[error("the server speaks another version of the protocol")]
    Version,
    #[error("that needs a hello with a key of 32 to 128 characters")]
    NoKey,
    #[error("too many messages, or too many codes, in too short a time")]
    TooFast,
    #[error("the server has no room for more")]
    Full,
    #[error("a player may have no more of those at once")]
    TooMany,
    #[error("there is no such game, tournament or code")]
    Unknown,
    #[error("that is somebody else's")]
    NotYours,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("the rules do not allow that move")]
    Illegal,
    #[error("it was meant for an earlier moment of the game")]
    OutOfDate,
    #[error("that cannot be done now")]
    NotNow,
    #[error("a game must be finished first")]
    Busy,
    #[error("a tournament needs at least three players")]
    TooFew,
    #[error("it is too late to join")]
    TooLate,
    #[error("the clock is longer than the server allows")]
    BadPace,
    #[error("the operator has removed this player")]
    Removed,
    /// For a client, what a later server may say.
    #[error("the server refused")]
    #[serde(other)]
    Other,
}
