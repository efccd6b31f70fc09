//! All that the server decides. Requests and the time go in, and batches come out.
//!
//! A batch's letters may be sent only once its commit is on the disk, and batches keep their order.
//! So nobody is ever told of something that a kill could undo.

mod acts;
mod audience;
mod batch;
mod decrees;
mod following;
mod games;
mod invitations;
mod journal;
mod players;
mod profiles;
mod ratings;
mod rounds;
mod seeks;
mod standings;
mod table;
mod tournaments;

use std::collections::HashMap;

pub use batch::{Batch, Letter};
use merels_live::{Code, Found, Millis, PlayerNumber, Refusal, ToClient, ToServer, TournamentId};
use merels_rules::GameId;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::limits::Limits;
use crate::records::KeyHash;
use crate::store::{Archive, StoreError};

const SECOND: Millis = 1000;
const MINUTE: Millis = 60 * SECOND;
const DAY: Millis = merels_live::Pace::DAY;
/// After a start, so long is left for everybody to come back.
const TIME_TO_RETURN: Millis = MINUTE;

/// Names a connection.
pub type Peer = u64;
type Answer = Result<(), Refusal>;

/// A connection that has said hello.
#[derive(Default)]
struct Visitor {
    /// With the hash of the key that they came with.
    player: Option<(PlayerNumber, KeyHash)>,
    /// Games in which they have no seat.
    follows: Vec<GameId>,
    watches: Option<TournamentId>,
}

pub struct Hub {
    limits: Limits,
    archive: Archive,
    /// It throws the dice and draws the codes, so it must be one that cannot be foreseen.
    chance: StdRng,
    /// The server's time, which runs only while it does.
    now: Millis,
    started: Millis,
    /// In seconds since 1970.
    date: i64,
    visitors: HashMap<Peer, Visitor>,
    players: players::Players,
    sharings: profiles::Sharings,
    best: ratings::Best,
    games: games::Games,
    journal: journal::Journal,
    seeks: seeks::Seeks,
    invitations: invitations::Invitations,
    tournaments: tournaments::Tournaments,
    pending: batch::Pending,
    decrees_obeyed: u64,
    next_chores: Millis,
}

impl Hub {
    /// Goes on from the last commit, as if no time had passed since.
    pub fn restore(
        archive: Archive,
        limits: Limits,
        chance: StdRng,
        date: i64,
    ) -> Result<Hub, StoreError> {
        let now = archive.time()?;
        let mut hub = Hub {
            limits,
            archive,
            chance,
            now,
            started: now,
            date,
            visitors: HashMap::new(),
            players: Default::default(),
            sharings: Default::default(),
            best: Default::default(),
            games: Default::default(),
            journal: Default::default(),
            seeks: Default::default(),
            invitations: Default::default(),
            tournaments: Default::default(),
            pending: Default::default(),
            decrees_obeyed: 0,
            next_chores: now,
        };
        hub.restore_players()?;
        hub.restore_games()?;
        hub.restore_invitations()?;
        hub.restore_tournaments()?;
        Ok(hub)
    }

    /// `running` is the time since this start.
    pub fn set_time(&mut self, running: Millis) {
        self.now = self.now.max(self.started + running);
    }

    /// Does what has fallen due.
    pub fn tick(&mut self, date: i64) {
        self.date = date;
        self.meet_deadlines();
        if self.now >= self.next_chores {
            self.next_chores = self.now + SECOND;
            self.obey_decrees();
            self.expire_invitations();
            self.sharings.expire(self.now);
            self.start_rounds();
            self.note_the_time();
        }
    }

    pub fn handle(&mut self, peer: Peer, request: ToServer) {
        let is_hello = matches!(request, ToServer::Hello(_));
        let letters_before = self.pending.letters.len();
        let (game, seen) = match request {
            ToServer::Act { game, seen, .. } => (Some(game), Some(seen)),
            ToServer::Follow { game, .. } => (Some(game), None),
            _ => (None, None),
        };
        if let Err(why) = self.carry_out(peer, request) {
            self.tell(peer, &ToClient::Refused { why, game, seen });
            if is_hello {
                self.hang_up(peer);
            }
        }
        if !self.pending.letters[letters_before..].iter().any(|(to, _)| *to == peer) {
            self.tell(peer, &ToClient::Ok);
        }
    }

    fn carry_out(&mut self, peer: Peer, request: ToServer) -> Answer {
        let visitor = self.visitors.get(&peer);
        let (has_greeted, player) = (visitor.is_some(), visitor.and_then(|it| it.player));
        let player = player.map(|(number, _)| number).ok_or(Refusal::NoKey);
        match request {
            ToServer::Hello(_) if has_greeted => Ok(()),
            ToServer::Hello(hello) => self.greet(peer, hello),
            _ if !has_greeted => Err(Refusal::NoKey),
            ToServer::Follow { game, seen } => self.follow(peer, game, seen),
            ToServer::Unfollow(game) => {
                self.unfollow(peer, game);
                Ok(())
            }
            ToServer::Act { game, seen, at, act } => self.act(player?, game, (seen, at), act),
            ToServer::Seek(seek) => self.seek(peer, player?, seek),
            ToServer::Invite { terms, side } => self.invite(peer, player?, terms, side),
            ToServer::Withdraw(code) => player.map(|player| self.withdraw(player, &code)),
            ToServer::Look(code) => self.look(peer, code),
            ToServer::Join(code) => self.join(peer, player?, code),
            ToServer::Lobby(rules) => {
                self.tell(peer, &ToClient::Lobby(self.lobby(player.ok(), rules)));
                Ok(())
            }
            ToServer::ShareProfile => self.share_profile(peer, player?),
            ToServer::Organise(plan) => self.organise(peer, player?, plan),
            ToServer::Watch(tournament) => self.watch(peer, tournament),
            ToServer::Order { tournament, order } => self.order(player?, tournament, order),
        }
    }

    pub fn part(&mut self, peer: Peer) {
        _ = self.watch(peer, None);
        let Some(visitor) = self.visitors.remove(&peer) else { return };
        visitor.follows.iter().for_each(|&game| self.unfollow(peer, game));
        if let Some((player, _)) = visitor.player {
            self.seeks.cancel(peer, player);
            self.leave(peer, player);
        }
    }

    fn player_at(&self, peer: Peer) -> Option<PlayerNumber> {
        Some(self.visitors.get(&peer)?.player?.0)
    }

    fn find(&self, code: &Code) -> Option<Found> {
        let tournament = || self.tournaments.with_code(code).map(Found::Tournament);
        let profile = || Some(Found::Profile(self.person(self.sharings.owner(code)?, None)));
        self.find_invitation(code).or_else(tournament).or_else(profile)
    }

    fn look(&mut self, peer: Peer, code: Code) -> Answer {
        let found = self.find(&code).ok_or(Refusal::Unknown)?;
        self.tell(peer, &ToClient::Found { code, found });
        Ok(())
    }

    fn join(&mut self, peer: Peer, player: PlayerNumber, code: Code) -> Answer {
        let found = match self.find(&code).ok_or(Refusal::Unknown)? {
            found @ Found::Game(_) => found,
            // Nobody who made a code has asked for a bot.
            _ if self.players[player].record.is_bot => return Err(Refusal::NotYours),
            Found::Invitation(_) => Found::Game(self.accept(player, &code)?),
            Found::Tournament(id) => self.enter(player, id).map(|()| Found::Tournament(id))?,
            Found::Profile(person) => return self.take_over(peer, &code, person.number),
        };
        self.tell(peer, &ToClient::Found { code, found });
        Ok(())
    }

    fn new_code(&mut self, length: usize) -> Code {
        loop {
            let signs = (0..length).filter_map(|_| Code::ALPHABET.choose(&mut self.chance));
            let code = Code::typed(&String::from_iter(signs.map(|&sign| char::from(sign))));
            if self.find(&code).is_none() {
                return code;
            }
        }
    }

    fn new_id(&mut self) -> GameId {
        GameId(self.chance.random())
    }
}
