//! What is stored, each as one JSON document. Times are the server's own, unless they say otherwise.

use std::collections::BTreeMap;

use merels_live::{Code, Event, Millis, Plan, PlayerNumber, Rating, Terms, TournamentId};
use merels_rules::{BySide, GameId, Side};
use merels_tournament::{Number, Tournament};
use serde::{Deserialize, Serialize};

/// The SHA-256 of a device's key. A key is random, so a quick hash is safe.
pub type KeyHash = [u8; 32];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct PlayerRecord {
    pub name: String,
    pub is_bot: bool,
    pub is_removed: bool,
    /// By the name of the preset.
    pub ratings: BTreeMap<String, Glicko>,
    pub finished: Vec<GameId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Glicko {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
    /// In seconds since 1970.
    pub last_played: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct GameRecord {
    pub terms: Terms,
    pub players: BySide<PlayerNumber>,
    pub ratings: BySide<Option<Rating>>,
    /// In seconds since 1970.
    pub began: i64,
    pub first_move_time: Millis,
    pub tournament: Option<TournamentId>,
    /// The server's time less the game's. It grows as lag is given back.
    pub offset: Millis,
    pub events: Vec<Event>,
}

/// An event that its game's record may not have yet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub game: GameId,
    pub offset: Millis,
    pub event: Event,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InvitationRecord {
    pub host: PlayerNumber,
    pub terms: Terms,
    pub side: Option<Side>,
    pub expires: Millis,
    /// Once it has been taken up.
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct TournamentRecord {
    pub plan: Plan,
    pub code: Code,
    pub organiser: PlayerNumber,
    /// When it is given up, if it has not started.
    pub expires: Millis,
    /// In the order of `rounds`, once there are any.
    pub entrants: Vec<PlayerNumber>,
    /// Those whom the organiser has put out.
    pub removed: Vec<PlayerNumber>,
    pub rounds: Option<Tournament>,
    pub boards: Vec<Board>,
    pub last_game: Option<GameId>,
    pub is_over: bool,
}

/// A game of a tournament that is being played.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Board {
    pub game: GameId,
    pub round: usize,
    /// Among the games of its pairing.
    pub nth: usize,
    pub entrants: BySide<Number>,
}

/// What the operator asks of a server, which may be running.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decree {
    RemoveName(PlayerNumber),
    RemovePlayer(PlayerNumber),
}
