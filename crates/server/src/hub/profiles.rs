//! Bringing a profile to a second device. The code is never stored, and works once.

use std::collections::BTreeMap;

use merels_live::{Code, Found, Millis, PlayerNumber, Refusal, ToClient};

use super::{Answer, Hub, MINUTE, Peer};
use crate::limits;
use crate::store::Write;

const LIFE_OF_A_CODE: Millis = 10 * MINUTE;

#[derive(Default)]
pub struct Sharings {
    owners: BTreeMap<Code, PlayerNumber>,
    /// With the time at which each expires.
    codes: BTreeMap<PlayerNumber, (Code, Millis)>,
}

impl Sharings {
    pub fn owner(&self, code: &Code) -> Option<PlayerNumber> {
        self.owners.get(code).copied()
    }

    pub fn cancel(&mut self, owner: PlayerNumber) {
        self.codes.remove(&owner).and_then(|(code, _)| self.owners.remove(&code));
    }

    pub fn expire(&mut self, now: Millis) {
        for (_, (code, _)) in self.codes.extract_if(.., |_, (_, expires)| *expires <= now) {
            self.owners.remove(&code);
        }
    }
}

impl Hub {
    pub(super) fn share_profile(&mut self, peer: Peer, number: PlayerNumber) -> Answer {
        if self.players[number].keys.len() >= limits::DEVICES_OF_A_PLAYER {
            return Err(Refusal::TooMany);
        }
        self.keep(number)?;
        let known = self.sharings.codes.get(&number).map(|(code, _)| code.clone());
        let code = known.unwrap_or_else(|| self.new_code(Code::LONG_LENGTH));
        self.sharings.owners.insert(code.clone(), number);
        self.sharings.codes.insert(number, (code.clone(), self.now + LIFE_OF_A_CODE));
        self.tell(peer, &ToClient::ProfileCode(code));
        Ok(())
    }

    /// This device's key becomes one of `owner`'s. Its connections end, and come back as the owner.
    pub(super) fn take_over(&mut self, peer: Peer, code: &Code, owner: PlayerNumber) -> Answer {
        let (former, key) =
            self.visitors.get(&peer).and_then(|it| it.player).ok_or(Refusal::NoKey)?;
        let player = &self.players[former];
        if former == owner {
            return Err(Refusal::NotNow);
        }
        if !player.games.is_empty() || !player.tournaments.is_empty() {
            return Err(Refusal::Busy);
        }
        let has_that_key = |peer: &Peer| {
            self.visitors.get(peer).is_some_and(|it| it.player == Some((former, key)))
        };
        let peers = Vec::from_iter(player.peers.iter().copied().filter(has_that_key));
        self.withdraw_all(former);
        self.sharings.cancel(owner);
        self.players[former].keys.retain(|&other| other != key);
        self.players[owner].keys.push(key);
        self.players.by_key.insert(key, owner);
        self.pending.writes.push(Write::Key(key, owner));
        let found = Found::Profile(self.person(owner, None));
        self.tell(peer, &ToClient::Found { code: code.clone(), found });
        peers.into_iter().for_each(|peer| self.hang_up(peer));
        Ok(())
    }
}
