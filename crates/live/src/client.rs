//! A client's half of the protocol, with no socket and no clock of its own.

use std::collections::{BTreeMap, BTreeSet};

use merels_rules::GameId;

use crate::line::Heard;
use crate::{
    Act, Code, Desk, Event, Following, Found, Lobby, Millis, Refusal, Seek, Standings, ToClient,
    ToServer, TournamentId,
};

/// It catches up whenever its line comes back, and sends again what may have been lost.
#[derive(Default)]
pub struct Client {
    pub desk: Option<Desk>,
    pub lobby: Option<Lobby>,
    pub standings: Option<Standings>,
    pub is_connected: bool,
    games: BTreeMap<GameId, Following>,
    /// Beside the player's own open games.
    wanted: BTreeSet<GameId>,
    /// Those whose events have been asked for on this connection.
    asked: BTreeSet<GameId>,
    unknown: BTreeSet<GameId>,
    seek: Option<Seek>,
    watched: Option<TournamentId>,
    outbox: Vec<ToServer>,
    /// Requests that were made while there was no line.
    held: Vec<ToServer>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The player has a game that this client did not know of.
    Seated(GameId),
    /// It is known from now on, as it stands.
    Arrived(GameId),
    /// In a game that had arrived.
    Happened(GameId, Event),
    Found(Code, Found),
    ProfileCode(Code),
    Refused {
        why: Refusal,
        game: Option<GameId>,
        act: Option<Act>,
    },
}

impl Client {
    /// Once it has arrived.
    pub fn game(&self, id: GameId) -> Option<&Following> {
        self.games.get(&id).filter(|game| game.has_arrived)
    }

    /// Whether the server has said that it has no such game.
    pub fn lacks(&self, id: GameId) -> bool {
        self.unknown.contains(&id)
    }

    pub fn games(&self) -> impl Iterator<Item = &Following> {
        self.games.values().filter(|game| game.has_arrived)
    }

    /// What is to go on the line now.
    pub fn take_requests(&mut self) -> Vec<ToServer> {
        std::mem::take(&mut self.outbox)
    }

    /// For a request that has no method of its own. With no line, it waits for the next.
    pub fn send(&mut self, request: ToServer) {
        let queue = if self.is_connected { &mut self.outbox } else { &mut self.held };
        if !queue.contains(&request) {
            queue.push(request);
        }
    }

    /// For when whoever made the requests that wait for a line no longer wants them.
    pub fn forget_held(&mut self) {
        self.held.clear();
    }

    /// For what is sent anyway when the line comes back.
    fn send_if_connected(&mut self, request: Option<ToServer>) {
        self.outbox.extend(request.filter(|_| self.is_connected));
    }

    pub fn seek(&mut self, seek: Option<Seek>) {
        if std::mem::replace(&mut self.seek, seek) != seek {
            self.send_if_connected(Some(ToServer::Seek(seek)));
        }
    }

    pub fn watch(&mut self, tournament: Option<TournamentId>) {
        if std::mem::replace(&mut self.watched, tournament) != tournament {
            self.standings = None;
            self.send_if_connected(Some(ToServer::Watch(tournament)));
        }
    }

    /// Follows just these, and the player's own open games.
    pub fn follow(&mut self, games: impl IntoIterator<Item = GameId>) {
        self.wanted = games.into_iter().collect();
        self.follow_what_is_due();
    }

    fn follow_what_is_due(&mut self) {
        let own = self.desk.iter().flat_map(|desk| &desk.games);
        let due = BTreeSet::from_iter(own.chain(&self.wanted).copied());
        self.games.retain(|id, _| due.contains(id));
        self.unknown.retain(|id| due.contains(id));
        if self.is_connected {
            self.outbox.extend(self.asked.difference(&due).map(|&id| ToServer::Unfollow(id)));
            for &game in due.difference(&self.asked) {
                let known = self.games.get(&game);
                let seen = known.map_or(0, |known| known.confirmed.seen);
                self.outbox.push(ToServer::Follow { game, seen });
                self.outbox.extend(known.and_then(Following::request));
            }
            self.asked = due;
        }
    }

    pub fn act(&mut self, game: GameId, act: Act, now: Millis) -> Result<(), Refusal> {
        let request = self.games.get_mut(&game).ok_or(Refusal::Unknown)?.act(act, now)?;
        self.send_if_connected(request);
        Ok(())
    }

    /// `now` is when it came. A notice that is not understood is a later server's, and is passed over.
    pub fn hear(&mut self, heard: &Heard, now: Millis) -> Vec<News> {
        let Heard::Text(text) = heard else {
            self.is_connected = false;
            self.asked.clear();
            return Vec::new();
        };
        let notice = serde_json::from_str(text).unwrap_or(ToClient::Ok);
        let is_refusal = matches!(notice, ToClient::Refused { .. });
        let news = self.take(notice, now);
        // The first answer on a line is the desk, so a seek that has been met is not made again.
        if !self.is_connected && !is_refusal {
            self.is_connected = true;
            self.outbox.append(&mut self.held);
            self.outbox.extend(self.seek.map(|seek| ToServer::Seek(Some(seek))));
            self.outbox.extend(self.watched.map(|id| ToServer::Watch(Some(id))));
            self.follow_what_is_due();
        }
        news
    }

    fn take(&mut self, notice: ToClient, now: Millis) -> Vec<News> {
        match notice {
            ToClient::Ok => {}
            ToClient::Desk(desk) => return self.take_desk(desk),
            ToClient::Game(heading) if self.asked.contains(&heading.game) => {
                let known = self.games.entry(heading.game);
                let known = known.or_insert_with(|| Following::new(heading.clone()));
                (known.heading, known.claims) = (heading, Default::default());
            }
            ToClient::Game(_) => {}
            ToClient::Events { game, now: time, events } => {
                return self.take_events(game, events, (time, now));
            }
            ToClient::Gone { game, claims } => {
                self.games.get_mut(&game).into_iter().for_each(|game| game.claims = claims);
            }
            ToClient::Found { code, found } => return vec![News::Found(code, found)],
            ToClient::Lobby(lobby) => self.lobby = Some(lobby),
            ToClient::ProfileCode(code) => return vec![News::ProfileCode(code)],
            ToClient::Standings(standings) if self.watched == Some(standings.tournament) => {
                self.standings = Some(standings);
            }
            ToClient::Standings(_) => {}
            ToClient::Refused { why, game, seen } => return self.take_refusal(why, game, seen),
        }
        Vec::new()
    }

    fn take_desk(&mut self, desk: Desk) -> Vec<News> {
        let before = self.desk.replace(desk.clone());
        let is_new = |id: &&GameId| before.as_ref().is_none_or(|old| !old.games.contains(id));
        let new = Vec::from_iter(desk.games.iter().filter(is_new).copied());
        if before.is_some() && !new.is_empty() {
            self.seek(None);
        }
        // One that has just ended is kept until whoever uses this has seen its end.
        self.wanted.extend(before.into_iter().flat_map(|old| old.games));
        self.follow_what_is_due();
        new.into_iter().map(News::Seated).collect()
    }

    fn take_events(
        &mut self,
        id: GameId,
        events: Vec<Event>,
        (time, now): (Millis, Millis),
    ) -> Vec<News> {
        let Some(game) = self.games.get_mut(&id) else { return Vec::new() };
        let (mut news, mut is_settled) = (Vec::new(), false);
        // After a gap comes nothing that fits, until the answer to `follow` fills it.
        if events.first().is_some_and(|first| first.n > game.confirmed.seen + 1) {
            return news;
        }
        game.set_time(time, now);
        for event in events {
            if let Ok(settles) = game.hear(event) {
                is_settled |= settles;
                news.push(News::Happened(id, event));
            }
        }
        let next = game.request().filter(|_| is_settled);
        if !std::mem::replace(&mut game.has_arrived, true) {
            news = vec![News::Arrived(id)];
        }
        self.send_if_connected(next);
        news
    }

    fn take_refusal(&mut self, why: Refusal, game: Option<GameId>, seen: Option<u64>) -> Vec<News> {
        let Some(seen) = seen else {
            match (why, game) {
                // The server has been put back to a backup, and knows less than this client.
                (Refusal::OutOfDate, Some(id)) => {
                    self.games.remove(&id);
                    self.asked.remove(&id);
                    self.follow_what_is_due();
                }
                (Refusal::Unknown, Some(id)) => {
                    self.games.remove(&id);
                    self.unknown.insert(id);
                }
                (Refusal::Busy | Refusal::TooMany | Refusal::Full | Refusal::BadPace, None) => {
                    self.seek(None);
                }
                _ => {}
            }
            return vec![News::Refused { why, game, act: None }];
        };
        let Some(known) = game.and_then(|id| self.games.get_mut(&id)) else { return Vec::new() };
        let Some(act) = known.refused(seen) else { return Vec::new() };
        let next = known.request();
        self.send_if_connected(next);
        vec![News::Refused { why, game, act: Some(act) }]
    }
}
