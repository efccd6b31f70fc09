//! Inviting a friend. The first who comes with the code gets the seat, and later ones watch.

use std::collections::{BTreeMap, BTreeSet};

use merels_live::{Code, Found, Invitation, Millis, PlayerNumber, Refusal, Terms, ToClient};
use merels_rules::{GameId, Side};

use super::{Answer, DAY, Hub, MINUTE, Peer};
use crate::limits;
use crate::records::InvitationRecord;
use crate::store::{StoreError, Write};

const LIFE: Millis = 7 * DAY;
/// The host may have put their phone away.
const FIRST_MOVE_TIME: Millis = 30 * MINUTE;

#[derive(Default)]
pub struct Invitations {
    all: BTreeMap<Code, InvitationRecord>,
    by_expiry: BTreeSet<(Millis, Code)>,
}

impl Hub {
    pub(super) fn restore_invitations(&mut self) -> Result<(), StoreError> {
        self.archive.invitations()?.into_iter().for_each(|(code, record)| self.hold(code, record));
        Ok(())
    }

    fn hold(&mut self, code: Code, record: InvitationRecord) {
        self.players[record.host].invitations.extend(record.game.is_none().then(|| code.clone()));
        self.invitations.by_expiry.insert((record.expires, code.clone()));
        self.invitations.all.insert(code, record);
    }

    /// Replaces an invitation, or takes it away.
    fn put(&mut self, code: &Code, record: Option<InvitationRecord>) {
        if let Some(old) = self.invitations.all.remove(code) {
            self.invitations.by_expiry.remove(&(old.expires, code.clone()));
            self.players[old.host].invitations.retain(|other| other != code);
            self.pending.desks.insert(old.host);
        }
        self.pending.writes.push(Write::Invitation(code.clone(), record.clone()));
        if let Some(record) = record {
            self.pending.desks.insert(record.host);
            self.hold(code.clone(), record);
        }
    }

    pub(super) fn invitation(&self, code: &Code) -> Option<Invitation> {
        let &InvitationRecord { host, terms, side, .. } = self.invitations.all.get(code)?;
        Some(Invitation {
            code: code.clone(),
            terms,
            host: self.person(host, Some(&terms.rules)),
            side,
        })
    }

    pub(super) fn find_invitation(&self, code: &Code) -> Option<Found> {
        let game = self.invitations.all.get(code)?.game;
        game.map(Found::Game).or_else(|| self.invitation(code).map(Found::Invitation))
    }

    /// One that stands on the same terms is given again.
    pub(super) fn invite(
        &mut self,
        peer: Peer,
        host: PlayerNumber,
        terms: Terms,
        side: Option<Side>,
    ) -> Answer {
        let (terms, own) = (terms.settled(), &self.players[host].invitations);
        let is_alike = |code: &&Code| {
            self.invitations.all.get(code).is_some_and(|it| (it.terms, it.side) == (terms, side))
        };
        let code = match own.iter().find(is_alike) {
            Some(code) => code.clone(),
            None if !terms.pace.is_within_limits() => return Err(Refusal::BadPace),
            None if own.len() >= limits::INVITATIONS_OF_A_PLAYER => return Err(Refusal::TooMany),
            None if self.invitations.all.len() >= limits::INVITATIONS => return Err(Refusal::Full),
            None => self.new_code(Code::LENGTH),
        };
        self.check_room(host)?;
        self.keep(host)?;
        self.put(
            &code,
            Some(InvitationRecord { host, terms, side, expires: self.now + LIFE, game: None }),
        );
        // The answer must not come before the desk that lists it.
        self.pending.desks.remove(&host);
        self.send_desk(host);
        let found = self.find_invitation(&code).ok_or(Refusal::Unknown)?;
        self.tell(peer, &ToClient::Found { code, found });
        Ok(())
    }

    /// A code that is not the player's own is passed over, so this tells nobody which codes there are.
    pub(super) fn withdraw(&mut self, player: PlayerNumber, code: &Code) {
        if self.players[player].invitations.contains(code) {
            self.put(code, None);
        }
    }

    pub(super) fn withdraw_all(&mut self, player: PlayerNumber) {
        self.players[player].invitations.clone().iter().for_each(|code| self.put(code, None));
    }

    pub(super) fn accept(&mut self, guest: PlayerNumber, code: &Code) -> Result<GameId, Refusal> {
        let record = self.invitations.all.get(code).cloned().ok_or(Refusal::Unknown)?;
        if record.host == guest {
            return Err(Refusal::NotNow);
        }
        let players = self.sides([record.host, guest], record.side);
        let game = self.begin(record.terms, players, FIRST_MOVE_TIME, None)?;
        self.put(
            code,
            Some(InvitationRecord { game: Some(game), expires: self.now + DAY, ..record }),
        );
        Ok(game)
    }

    pub(super) fn expire_invitations(&mut self) {
        while let Some((_, code)) =
            self.invitations.by_expiry.first().filter(|it| it.0 <= self.now).cloned()
        {
            self.put(&code, None);
        }
    }
}
