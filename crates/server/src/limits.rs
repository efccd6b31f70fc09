//! Every limit, as `docs/reference/server-protocol.md` states them.

/// Those that an operator can set.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Limits {
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.max_connections)]
    pub max_connections: usize,
    /// The most of them from one address, other than this machine
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.max_per_address)]
    pub max_per_address: usize,
    /// The most games at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.max_games)]
    pub max_games: usize,
}

impl Limits {
    pub const USUAL: Limits =
        Limits { max_connections: 30_000, max_per_address: 2_000, max_games: 20_000 };
}

pub const REQUEST_BYTES: usize = 1024;
/// For each connection.
pub const REQUESTS_A_SECOND: u32 = 50;
pub const REQUESTS_AT_ONCE: u32 = 200;
/// What a connection may leave unread before it is dropped.
pub const BACKLOG_BYTES: usize = 1 << 20;
/// For each address. It makes guessing a code hopeless, and leaves room for a school.
pub const CODES_A_MINUTE: u32 = 300;
/// For each address: seeks, invitations, rematches and all else that leaves something on the disk.
pub const OPENINGS_A_MINUTE: u32 = 600;
/// For each address: whole games and standings.
pub const READINGS_A_MINUTE: u32 = 3_000;
pub const TOURNAMENTS_AN_HOUR: u32 = 30;
/// Of the letters that wait for one commit. Past it, nobody is sent a whole game.
pub const BATCH_BYTES: usize = 32 << 20;

pub const CONNECTIONS_OF_A_PLAYER: usize = 16;
pub const DEVICES_OF_A_PLAYER: usize = 16;
pub const GAMES_OF_A_PLAYER: usize = 50;
pub const INVITATIONS_OF_A_PLAYER: usize = 10;
pub const TOURNAMENTS_OF_A_PLAYER: usize = 10;
pub const GAMES_FOLLOWED: usize = 100;
pub const NAME_CHARACTERS: usize = 24;
/// A game that has no move limit is drawn after so many moves.
pub const MOVES_OF_A_GAME: usize = 2_000;

pub const PLAYERS: usize = 500_000;
pub const INVITATIONS: usize = 50_000;
pub const TOURNAMENTS: usize = 1_000;
