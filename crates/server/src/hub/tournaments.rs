//! Tournaments: who runs them, and who is in them.

use std::collections::{BTreeMap, BTreeSet};

use merels_live::{
    Code, Found, Millis, Order, Plan, PlayerNumber, Refusal, Standings, Ticket, ToClient,
    TournamentId,
};
use merels_rules::Side;
use merels_tournament::{self as pairing, Entrant, Format, Tournament};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::audience::Audiences;
use super::rounds::BREAK;
use super::{Answer, DAY, Hub, Peer};
use crate::limits;
use crate::records::{Board, TournamentRecord};
use crate::store::{StoreError, Write};

const TIME_TO_START: Millis = 14 * DAY;
/// So many closed ones stay in memory, for the screens that still show them.
const CLOSED_KEPT: usize = 20;

#[derive(Default)]
pub struct Tournaments {
    /// The open ones, and closed ones for as long as they are being used.
    pub all: BTreeMap<TournamentId, TournamentRecord>,
    pub audiences: Audiences,
    /// As they were last worked out, which takes long in a large field.
    pub standings: BTreeMap<TournamentId, Standings>,
    closed: Vec<TournamentId>,
    /// Those in which a game may be ready to begin.
    pub restless: BTreeSet<TournamentId>,
    /// Those who have just played, and until when they rest.
    pub resting: BTreeMap<PlayerNumber, Millis>,
}

impl Tournaments {
    pub fn with_code(&self, code: &Code) -> Option<TournamentId> {
        self.all.iter().find(|(_, it)| it.code == *code && !it.is_over).map(|(&id, _)| id)
    }

    pub fn ticket(&self, id: TournamentId) -> Option<Ticket> {
        Some(Ticket { tournament: id, plan: self.all.get(&id)?.plan })
    }

    pub fn forget_closed(&mut self, unwritten: &BTreeSet<TournamentId>) {
        for id in self.closed.extract_if(..self.closed.len().saturating_sub(CLOSED_KEPT), |id| {
            !unwritten.contains(id)
        }) {
            self.all.remove(&id);
            self.standings.remove(&id);
        }
    }
}

/// The pairings know a player by number alone, so that a name can change or be removed.
fn entrant(player: PlayerNumber) -> Entrant {
    Entrant::person(&player.to_string())
}

fn refusal(why: pairing::Refusal) -> Refusal {
    match why {
        pairing::Refusal::TooFew => Refusal::TooFew,
        pairing::Refusal::TooMany => Refusal::Full,
        _ => Refusal::TooLate,
    }
}

impl TournamentRecord {
    fn seat_of(&self, player: PlayerNumber) -> Option<usize> {
        self.entrants.iter().position(|&other| other == player)
    }

    pub fn is_away(&self, seat: usize) -> bool {
        self.rounds.as_ref().is_some_and(|rounds| rounds.entrants()[seat].is_away)
    }

    pub fn board_of(&self, seat: usize) -> Option<&Board> {
        self.boards.iter().find(|board| Side::BOTH.iter().any(|&side| board.entrants[side] == seat))
    }

    fn concerns(&self, player: PlayerNumber) -> bool {
        let is_in = self.seat_of(player).is_some() && !self.removed.contains(&player);
        !self.is_over && (is_in || self.organiser == player)
    }
}

impl Hub {
    pub(super) fn restore_tournaments(&mut self) -> Result<(), StoreError> {
        for (id, record) in self.archive.open_tournaments()? {
            let rest = self.now + BREAK;
            self.tournaments.resting.extend(record.entrants.iter().map(|&player| (player, rest)));
            self.tournaments.all.insert(id, record);
            self.note_change(id, None);
        }
        Ok(())
    }

    /// Brings a closed one back from the disk.
    pub(super) fn tournament(
        &mut self,
        id: TournamentId,
    ) -> Result<&mut TournamentRecord, Refusal> {
        if !self.tournaments.all.contains_key(&id) {
            let record = self.archive.tournament(id).ok().flatten().ok_or(Refusal::Unknown)?;
            self.tournaments.all.insert(id, record);
            self.tournaments.closed.push(id);
        }
        self.tournaments.all.get_mut(&id).ok_or(Refusal::Unknown)
    }

    /// Closes it if nothing is left to play, and brings the desks up to date, with that of one who has left.
    pub(super) fn note_change(&mut self, id: TournamentId, leaver: Option<PlayerNumber>) {
        let Some(record) = self.tournaments.all.get_mut(&id) else { return };
        record.is_over |=
            record.boards.is_empty() && record.rounds.as_ref().is_some_and(Tournament::is_over);
        for &player in record.entrants.iter().chain([&record.organiser]).chain(&leaver) {
            let own = &mut self.players[player].tournaments;
            if own.contains(&id) != record.concerns(player) {
                own.retain(|&other| other != id);
                own.extend(record.concerns(player).then_some(id));
                self.pending.desks.insert(player);
            }
        }
        self.tournaments.closed.extend(record.is_over.then_some(id));
        self.tournaments.restless.insert(id);
        self.pending.tournaments.insert(id);
    }

    /// One on the same plan that has not started is given again.
    pub(super) fn organise(&mut self, peer: Peer, organiser: PlayerNumber, plan: Plan) -> Answer {
        let (plan, own) =
            (Plan { terms: plan.terms.settled(), ..plan }, &self.players[organiser].tournaments);
        let is_alike = |it: &TournamentRecord| {
            it.organiser == organiser && it.plan == plan && it.rounds.is_none()
        };
        let id = match own.iter().find(|id| self.tournaments.all.get(id).is_some_and(is_alike)) {
            Some(&id) => id,
            None if !plan.terms.pace.is_within_limits() => return Err(Refusal::BadPace),
            None if own.len() >= limits::TOURNAMENTS_OF_A_PLAYER => return Err(Refusal::TooMany),
            None => self.open_tournament(organiser, plan)?,
        };
        let code = self.tournament(id)?.code.clone();
        self.tell(peer, &ToClient::Found { code, found: Found::Tournament(id) });
        Ok(())
    }

    fn open_tournament(
        &mut self,
        organiser: PlayerNumber,
        plan: Plan,
    ) -> Result<TournamentId, Refusal> {
        self.keep(organiser)?;
        let open = self.tournaments.all.iter().filter(|(_, it)| !it.is_over);
        if open.clone().count() >= limits::TOURNAMENTS {
            let idlest =
                open.filter(|(_, it)| it.entrants.is_empty()).min_by_key(|(_, it)| it.expires);
            let (id, its_organiser) =
                idlest.map(|(&id, it)| (id, it.organiser)).ok_or(Refusal::Full)?;
            self.order(its_organiser, id, Order::Stop)?;
        }
        let (id, code) = (self.new_id(), self.new_code(Code::LENGTH));
        let record = TournamentRecord {
            plan,
            code,
            organiser,
            expires: self.now + TIME_TO_START,
            entrants: Vec::new(),
            removed: Vec::new(),
            rounds: None,
            boards: Vec::new(),
            last_game: None,
            is_over: false,
        };
        self.tournaments.all.insert(id, record);
        self.note_change(id, None);
        Ok(id)
    }

    /// Also brings back somebody who was away.
    pub(super) fn enter(&mut self, player: PlayerNumber, id: TournamentId) -> Answer {
        let own = &self.players[player].tournaments;
        if own.len() >= limits::TOURNAMENTS_OF_A_PLAYER && !own.contains(&id) {
            return Err(Refusal::TooMany);
        }
        self.keep(player)?;
        let record = self.tournament(id)?;
        match (record.seat_of(player), &mut record.rounds) {
            _ if record.removed.contains(&player) => return Err(Refusal::NotYours),
            (Some(seat), rounds)
                if rounds.as_ref().is_none_or(|it| !it.entrants()[seat].is_away) =>
            {
                return Ok(());
            }
            // A return would undo the round that others have sat down to.
            (Some(_), Some(rounds))
                if rounds.format() == Format::Knockout && rounds.rounds().len() > 1 =>
            {
                return Err(Refusal::TooLate);
            }
            (Some(seat), rounds) => {
                rounds.iter_mut().for_each(|rounds| rounds.set_away(seat, false))
            }
            (None, _) if record.entrants.len() >= pairing::MOST => return Err(Refusal::Full),
            (None, rounds) => {
                rounds
                    .iter_mut()
                    .try_for_each(|rounds| rounds.join(entrant(player)))
                    .map_err(refusal)?;
                record.entrants.push(player);
            }
        }
        self.note_change(id, None);
        Ok(())
    }

    pub(super) fn order(&mut self, player: PlayerNumber, id: TournamentId, order: Order) -> Answer {
        let record = self.tournament(id)?;
        match order {
            Order::Return if record.seat_of(player).is_none() => return Err(Refusal::NotYours),
            _ if !matches!(order, Order::Leave | Order::Return) && record.organiser != player => {
                return Err(Refusal::NotYours);
            }
            _ if record.is_over => return Ok(()),
            Order::Return => return self.enter(player, id),
            Order::Leave if record.seat_of(player).is_none_or(|seat| record.is_away(seat)) => {
                return Ok(());
            }
            Order::Leave => self.withdraw_entrant(id, player),
            Order::Remove(other)
                if record.seat_of(other).is_none() || record.removed.contains(&other) => {}
            Order::Remove(other) => {
                record.removed.push(other);
                self.withdraw_entrant(id, other);
            }
            Order::Start if record.rounds.is_some() => {}
            Order::Start => self.draw_lots(id)?,
            Order::Stop => match &mut record.rounds {
                Some(rounds) => rounds.stop(true),
                None => record.is_over = true,
            },
        }
        self.note_change(id, None);
        Ok(())
    }

    fn draw_lots(&mut self, id: TournamentId) -> Answer {
        let record = self.tournaments.all.get_mut(&id).ok_or(Refusal::Unknown)?;
        let mut players = record.entrants.clone();
        players.shuffle(&mut self.chance);
        let format = record.plan.format.unwrap_or(Format::suiting(players.len()));
        let entrants = players.iter().copied().map(entrant).collect();
        let rounds =
            Tournament::new(format, record.plan.games_each, entrants, self.chance.random());
        (record.rounds, record.entrants) = (Some(rounds.map_err(refusal)?), players);
        record.plan.format = Some(format);
        Ok(())
    }

    /// Before the start they leave the list. After it they are away, and lose any game that they are in.
    fn withdraw_entrant(&mut self, id: TournamentId, player: PlayerNumber) {
        let Some(record) = self.tournaments.all.get_mut(&id) else { return };
        let Some(seat) = record.seat_of(player) else { return };
        let game = record.board_of(seat).map(|board| board.game);
        // There the pairing would change under the game. Elsewhere the next round must be paired without them.
        if record.plan.format == Some(Format::WinnerStaysOn) {
            game.into_iter().for_each(|game| self.forfeit(game, player));
        }
        let Some(record) = self.tournaments.all.get_mut(&id).filter(|it| !it.is_over) else {
            return;
        };
        match &mut record.rounds {
            Some(rounds) => rounds.set_away(seat, true),
            None => _ = record.entrants.remove(seat),
        }
        game.into_iter().for_each(|game| self.forfeit(game, player));
        self.note_change(id, Some(player));
    }

    pub(super) fn leave_all_tournaments(&mut self, player: PlayerNumber) {
        for id in self.players[player].tournaments.clone() {
            self.withdraw_entrant(id, player);
            // Nobody else could start it. One that has started runs by itself.
            if self.tournaments.all.get(&id).is_some_and(|it| it.rounds.is_none()) {
                _ = self.order(player, id, Order::Stop);
            }
        }
    }

    pub(super) fn write_tournament(&mut self, id: TournamentId) {
        if let Some(record) = self.tournaments.all.get(&id) {
            self.pending.writes.push(Write::Tournament(id, Box::new(record.clone())));
            self.tournaments.standings.remove(&id);
            self.send_standings(id, self.tournaments.audiences.of(id).collect());
        }
    }
}
