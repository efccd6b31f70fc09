//! Telling players and spectators of a game.

use merels_live::{Heading, Millis, Person, PlayerNumber, Refusal, Step, ToClient, to_text};
use merels_rules::record::Record;
use merels_rules::{BySide, GameId, Side};

use super::{Answer, Hub, Letter, Peer, TIME_TO_RETURN};
use crate::limits;

const SEATS: [Option<Side>; 3] = [Some(Side::Light), Some(Side::Dark), None];

impl Hub {
    pub(super) fn follow(&mut self, peer: Peer, id: GameId, seen: u64) -> Answer {
        if self.pending.bulk > limits::BATCH_BYTES {
            self.hang_up(peer);
            return Ok(());
        }
        let (player, now) = (self.player_at(peer), self.now);
        let table = self.table(id)?;
        let side = player.and_then(|player| table.side_of(player));
        let unseen = usize::try_from(seen).ok().and_then(|seen| table.record.events.get(seen..));
        let events = unseen.ok_or(Refusal::OutOfDate)?.to_vec();
        let events = ToClient::Events { game: id, now: table.time(now), events };
        // A player hears of their own games anyway.
        if let Some(visitor) =
            self.visitors.get_mut(&peer).filter(|it| side.is_none() && !it.follows.contains(&id))
        {
            if visitor.follows.len() >= limits::GAMES_FOLLOWED {
                return Err(Refusal::TooMany);
            }
            visitor.follows.push(id);
            self.games.audiences.add(id, peer);
        }
        self.tell(peer, &ToClient::Game(self.heading(id, side)));
        let text = to_text(&events);
        self.pending.bulk += text.len();
        self.pending.letters.push((peer, Letter::Text(text.into())));
        let claims = self.claims(id);
        if claims != BySide::default() {
            self.tell(peer, &ToClient::Gone { game: id, claims });
        }
        Ok(())
    }

    pub(super) fn unfollow(&mut self, peer: Peer, id: GameId) {
        self.visitors
            .get_mut(&peer)
            .into_iter()
            .for_each(|it| it.follows.retain(|&other| other != id));
        self.games.audiences.remove(id, peer);
    }

    fn heading(&self, id: GameId, side: Option<Side>) -> Heading {
        let record = &self.games.tables[&id].record;
        let person = |side| Person {
            rating: record.ratings[side],
            ..self.person(record.players[side], None)
        };
        Heading {
            game: id,
            terms: record.terms,
            players: BySide::from_fn(person),
            side,
            began: record.began,
            first_move_time: record.first_move_time,
            tournament: record.tournament,
        }
    }

    /// Those who have this seat, or with none the spectators.
    fn peers_at(&self, id: GameId, side: Option<Side>) -> Vec<Peer> {
        match side {
            Some(side) => self.players[self.games.tables[&id].record.players[side]].peers.clone(),
            None => self.games.audiences.of(id).collect(),
        }
    }

    fn everybody_at(&self, id: GameId) -> Vec<Peer> {
        SEATS.into_iter().flat_map(|side| self.peers_at(id, side)).collect()
    }

    pub(super) fn send_headings(&mut self, id: GameId) {
        for side in SEATS {
            self.tell_all(self.peers_at(id, side), &ToClient::Game(self.heading(id, side)));
        }
        self.send_claims(id);
    }

    pub(super) fn send_events(&mut self, id: GameId, seen: u64) {
        let table = &self.games.tables[&id];
        let events = table.record.events[seen as usize..].to_vec();
        if !events.is_empty() {
            let notice = ToClient::Events { game: id, now: table.time(self.now), events };
            self.tell_all(self.everybody_at(id), &notice);
        }
    }

    /// For each player who has gone, the game's time from which it can be claimed.
    pub(super) fn claims(&self, id: GameId) -> BySide<Option<Millis>> {
        let table = &self.games.tables[&id];
        BySide::from_fn(|side| {
            let player = &self.players[table.record.players[side]];
            let from = player.left + table.time_to_claim().filter(|_| player.peers.is_empty())?;
            let is_lost_with_the_server = player.left == self.started;
            Some(table.time(from + if is_lost_with_the_server { TIME_TO_RETURN } else { 0 }))
        })
    }

    pub(super) fn send_claims(&mut self, id: GameId) {
        self.tell_all(self.everybody_at(id), &ToClient::Gone { game: id, claims: self.claims(id) });
    }

    pub(super) fn note_coming_or_going(&mut self, player: PlayerNumber) {
        for id in self.players[player].games.clone() {
            let table = &self.games.tables[&id];
            let is_held = table.is_held();
            if table.time_to_claim().is_some() {
                self.send_claims(id);
            }
            if is_held && self.claims(id) == BySide::default() {
                self.happen(id, None, Some(Step::Held(false)));
            }
        }
    }

    /// As it stands.
    pub fn record(&mut self, id: GameId) -> Option<Record> {
        let game = self.table(id).ok()?.live.game().clone();
        Some(self.heading(id, None).record(game))
    }
}
