//! Live play: what a server and its clients say to each other, and a client's half of it.
//!
//! `docs/reference/server-protocol.md` describes the same for those who write their own client.

mod address;
mod client;
mod code;
mod following;
mod game;
pub mod line;
mod link;
mod record;
mod terms;
mod to_client;
mod to_server;

pub use address::{Address, AddressError};
pub use client::{Client, News};
pub use code::Code;
pub use following::Following;
pub use game::{Event, LiveGame, Step};
pub use link::{Destination, Link};
pub use terms::{Pace, Terms};
pub use to_client::{
    Desk, Found, Heading, Invitation, Lobby, Person, Rating, Refusal, Row, Stage, Standings,
    Ticket, ToClient,
};
pub use to_server::{Act, Hello, Order, Plan, Saying, Seek, ToServer};

/// Of the protocol. It rises only when a client that ignores what it does not know would go wrong.
pub const VERSION: u32 = 1;

/// A time or a span, in milliseconds.
pub type Millis = u64;
/// Names a player on one server. It gives no rights.
pub type PlayerNumber = u64;
/// Names a tournament for those who watch it. It gives no seat.
pub type TournamentId = merels_rules::GameId;

/// A message as it is sent.
pub fn to_text(message: &impl serde::Serialize) -> String {
    // Only a map whose keys are not text could fail, and no message has one.
    serde_json::to_string(message).unwrap_or_default()
}
