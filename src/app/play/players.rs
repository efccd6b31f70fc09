//! Who plays a game.

use merels_engine::journey::Role;
use merels_engine::opponent::Manner;
use merels_rules::referee::Command;
use merels_rules::{PlayerId, Side};

use super::seat::{Seat, lone_human};
use super::session::Session;
use crate::app::roster::Roster;
use crate::app::stored::Heirs;
use crate::app::text::{Phrase, phrase};

/// To begin a sentence with.
pub fn name_of_role(role: Role) -> Phrase {
    match role {
        Role::Machine => phrase!("player-the-computer"),
        _ => phrase!(format!("player-the-{role:?}").to_lowercase()),
    }
}

impl Session {
    pub fn name(&self, side: Side) -> Option<&str> {
        self.players[side].name.as_deref()
    }

    pub fn player_id(&self, side: Side) -> Option<&PlayerId> {
        self.players[side].id.as_ref()
    }

    /// Who here is to have the results and mistakes of this side.
    pub fn owner(&self, side: Side, roster: &Roster) -> Option<PlayerId> {
        roster.heir(Some(self.player_id(side).filter(|id| roster.knows(id))?))
    }

    /// Those for whom its result is to be recorded.
    pub(super) fn players_on_record(&self) -> Vec<PlayerId> {
        let counts = self.is_rated() || self.head_to_head_id().is_some() || self.leg().is_some();
        let ids = Side::BOTH.into_iter().filter_map(|side| self.player_id(side));
        ids.filter(|_| counts).cloned().collect()
    }

    /// Whose it is, if it is a game for one that does not say. One that was saved like that is older
    /// than profiles. A tournament's guest has no profile.
    pub fn presumed_player(&self, roster: &Roster) -> Option<PlayerId> {
        let player =
            if self.saved.is_some() { roster.heir(None) } else { Some(roster.current.clone()) };
        player.filter(|_| self.tournament().is_none())
    }

    /// While it goes on, its players have their present names, and it is rated only for one who is
    /// still here. A new game for one is never that of a stranger, or of somebody who has gone.
    pub(super) fn follow(&mut self, roster: &Roster) {
        if self.ended.is_some() {
            return;
        }
        let alone = self.lone_human().filter(|_| self.tournament().is_none());
        if let Some(side) = alone.filter(|&side| self.owner(side, roster).is_none()) {
            let has_gone = self.player_id(side).is_some_and(|id| roster.knows(id));
            match (has_gone, self.saved.is_some()) {
                (false, _) => self.players[side].id = self.presumed_player(roster),
                (true, false) => self.players[side] = roster.player(),
                (true, true) => {}
            }
            if self.owner(side, roster).is_none_or(|owner| roster.name(&owner).is_none()) {
                self.is_unsaved |= self.unrate();
            }
        }
        for side in Side::BOTH {
            let name = self.owner(side, roster).and_then(|owner| roster.name(&owner));
            if name.is_some() && name != self.name(side) {
                self.players[side].name = name.map(str::to_owned);
            }
        }
    }

    /// Gives its players the ids that they have on this device.
    pub(super) fn hand_over(&mut self, heirs: Heirs) {
        for side in Side::BOTH {
            let id = &mut self.players[side].id;
            *id = id.as_ref().map(|id| heirs(Some(id)).unwrap_or_else(Roster::somebody_gone));
        }
    }

    /// Whom the computer plays as, to begin a sentence with, if not as itself.
    pub fn character(&self) -> Option<Phrase> {
        match (self.leg().map(|leg| leg.stop.role), self.manner(!self.lone_human()?)) {
            (Some(Role::Machine), _) | (None, Manner::Plain) => None,
            (Some(role), _) => Some(name_of_role(role)),
            (None, manner) => Some(phrase!(format!("player-the-{manner}"))),
        }
    }

    /// The same, or else as itself.
    pub fn computers_name(&self) -> Phrase {
        self.character().unwrap_or(phrase!("player-the-computer"))
    }

    pub fn has_human(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.seats[side] == Seat::Human)
    }

    /// The side of the one player here, if the other is the computer, the coach or a distant friend.
    pub fn lone_human(&self) -> Option<Side> {
        lone_human(self.seats)
    }

    /// Who is to move, in a game that is being played.
    pub fn seat_to_move(&self) -> Option<Seat> {
        (!self.is_only_looked_at && self.game().outcome().is_none())
            .then(|| self.seats[self.position().turn])
    }

    /// For whom Undo speaks, where the players share it.
    pub fn undoer(&self) -> Option<Side> {
        let side = self.lone_human().unwrap_or(self.referee.last_to_act());
        (self.has_human() && self.allows(side, Command::TakeBack)).then_some(side)
    }

    /// For whom Redo speaks.
    pub fn redoer(&self) -> Option<Side> {
        let side = self.lone_human().unwrap_or(!self.position().turn);
        self.allows(side, Command::Redo).then_some(side)
    }
}
