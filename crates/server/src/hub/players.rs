//! Who is who. A player is stored only once they have done something.

use std::collections::{HashMap, HashSet};
use std::ops::{Index, IndexMut};

use merels_live::{
    Code, Desk, Hello, Millis, Person, PlayerNumber, Refusal, ToClient, TournamentId, VERSION,
};
use merels_rules::record::as_one_line;
use merels_rules::{GameId, Rules};

use super::{Answer, Hub, Peer, Visitor};
use crate::limits;
use crate::records::{KeyHash, PlayerRecord};
use crate::store::{StoreError, Write};

#[derive(Default)]
pub struct Player {
    pub record: PlayerRecord,
    pub keys: Vec<KeyHash>,
    pub is_stored: bool,
    pub peers: Vec<Peer>,
    /// When their last connection ended.
    pub left: Millis,
    pub games: Vec<GameId>,
    pub invitations: Vec<Code>,
    pub tournaments: Vec<TournamentId>,
}

#[derive(Default)]
pub struct Players {
    all: HashMap<PlayerNumber, Player>,
    pub by_key: HashMap<KeyHash, PlayerNumber>,
    pub removed_names: HashSet<KeyHash>,
    last_number: PlayerNumber,
    /// It stands in for one whom a damaged database lacks.
    nobody: Player,
}

impl Index<PlayerNumber> for Players {
    type Output = Player;

    fn index(&self, number: PlayerNumber) -> &Player {
        self.all.get(&number).unwrap_or(&self.nobody)
    }
}

impl IndexMut<PlayerNumber> for Players {
    fn index_mut(&mut self, number: PlayerNumber) -> &mut Player {
        self.all.entry(number).or_default()
    }
}

fn hash(text: &str) -> KeyHash {
    let digest = ring::digest::digest(&ring::digest::SHA256, text.as_bytes());
    std::array::from_fn(|at| digest.as_ref()[at])
}

/// Neither case nor punctuation makes another name of it.
pub fn hash_of_name(name: &str) -> KeyHash {
    let letters = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    hash(if letters.is_empty() { name } else { &letters })
}

fn tidy(name: &str) -> String {
    let words = as_one_line(name).split_whitespace().collect::<Vec<_>>().join(" ");
    String::from_iter(words.chars().take(limits::NAME_CHARACTERS)).trim_end().to_owned()
}

impl Hub {
    pub(super) fn restore_players(&mut self) -> Result<(), StoreError> {
        for (number, record) in self.archive.players()? {
            self.best.add(number, &record);
            self.players[number] =
                Player { record, is_stored: true, left: self.now, ..Player::default() };
            self.players.last_number = number;
        }
        for (key, number) in self.archive.keys()? {
            self.players.by_key.insert(key, number);
            self.players[number].keys.push(key);
        }
        self.players.removed_names.extend(self.archive.removed_names()?);
        Ok(())
    }

    pub(super) fn greet(&mut self, peer: Peer, hello: Hello) -> Answer {
        if hello.version != VERSION {
            return Err(Refusal::Version);
        }
        let Some(key) = hello.key else {
            self.visitors.insert(peer, Visitor::default());
            return Ok(());
        };
        let key =
            Hello::KEY_LENGTHS.contains(&key.len()).then(|| hash(&key)).ok_or(Refusal::NoKey)?;
        let number = self.players.by_key.get(&key).copied().unwrap_or_else(|| self.new_player(key));
        if self.players[number].record.is_removed {
            return Err(Refusal::Removed);
        }
        self.introduce(number, &tidy(&hello.name), hello.bot);
        self.visitors.insert(peer, Visitor { player: Some((number, key)), ..Visitor::default() });
        self.tell(peer, &ToClient::Desk(self.desk(number)));
        let player = &mut self.players[number];
        player.peers.push(peer);
        match player.peers[..] {
            [_] => self.note_coming_or_going(number),
            // A line that has died unnoticed must not keep its player out.
            [oldest, ..] if player.peers.len() > limits::CONNECTIONS_OF_A_PLAYER => {
                self.hang_up(oldest)
            }
            _ => {}
        }
        Ok(())
    }

    fn new_player(&mut self, key: KeyHash) -> PlayerNumber {
        self.players.last_number += 1;
        let number = self.players.last_number;
        self.players.by_key.insert(key, number);
        self.players[number].keys.push(key);
        number
    }

    /// Whoever has once been a bot stays one.
    fn introduce(&mut self, number: PlayerNumber, name: &str, is_bot: bool) {
        let record = &self.players[number].record;
        let is_new = !name.is_empty()
            && name != record.name
            && !self.players.removed_names.contains(&hash_of_name(name));
        if is_new || (is_bot && !record.is_bot) {
            self.amend(number, |record| {
                record.is_bot |= is_bot;
                if is_new {
                    name.clone_into(&mut record.name);
                }
            });
            self.show_anew(number);
        }
    }

    pub(super) fn amend(&mut self, number: PlayerNumber, change: impl FnOnce(&mut PlayerRecord)) {
        let record = &mut self.players[number].record;
        self.best.remove(number, record);
        change(record);
        self.best.add(number, record);
        self.pending.players.insert(number);
    }

    /// Tells all who can see this player's name of it again.
    pub(super) fn show_anew(&mut self, number: PlayerNumber) {
        let player = &self.players[number];
        self.pending.desks.extend((!player.peers.is_empty()).then_some(number));
        self.pending.tournaments.extend(&player.tournaments);
        player.games.clone().into_iter().for_each(|game| self.send_headings(game));
    }

    pub(super) fn leave(&mut self, peer: Peer, number: PlayerNumber) {
        let player = &mut self.players[number];
        player.peers.retain(|&other| other != peer);
        if !player.peers.is_empty() {
            return;
        }
        player.left = self.now;
        if player.is_stored {
            return self.note_coming_or_going(number);
        }
        for key in self.players.all.remove(&number).into_iter().flat_map(|player| player.keys) {
            self.players.by_key.remove(&key);
        }
    }

    /// For before anything that is stored names them.
    pub(super) fn keep(&mut self, number: PlayerNumber) -> Answer {
        let is_full = self.players.all.len() > limits::PLAYERS;
        let player = &mut self.players[number];
        if !player.is_stored {
            if is_full {
                return Err(Refusal::Full);
            }
            player.is_stored = true;
            self.pending.players.insert(number);
            self.pending.writes.extend(player.keys.iter().map(|&key| Write::Key(key, number)));
        }
        Ok(())
    }

    pub(super) fn write_player(&mut self, number: PlayerNumber) {
        let player = &self.players[number];
        self.pending
            .writes
            .extend(player.is_stored.then(|| Write::Player(number, player.record.clone())));
    }

    pub(super) fn person(&self, number: PlayerNumber, rules: Option<&Rules>) -> Person {
        let record = &self.players[number].record;
        let rating = rules.and_then(|rules| self.rating(number, rules));
        Person { number, name: record.name.clone(), bot: record.is_bot, rating }
    }

    fn desk(&self, number: PlayerNumber) -> Desk {
        let player = &self.players[number];
        Desk {
            you: self.person(number, None),
            games: player.games.clone(),
            finished: player.record.finished.clone(),
            invitations: player
                .invitations
                .iter()
                .filter_map(|code| self.invitation(code))
                .collect(),
            tournaments: player
                .tournaments
                .iter()
                .filter_map(|&id| self.tournaments.ticket(id))
                .collect(),
        }
    }

    pub(super) fn send_desk(&mut self, number: PlayerNumber) {
        self.tell_all(self.players[number].peers.clone(), &ToClient::Desk(self.desk(number)));
    }
}
