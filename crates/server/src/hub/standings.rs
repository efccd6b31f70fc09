//! What the players and spectators of a tournament see of it.

use merels_live::{Row, Stage, Standings, ToClient, TournamentId};

use super::{Answer, Hub, Peer};
use crate::records::TournamentRecord;

impl Hub {
    pub(super) fn watch(&mut self, peer: Peer, id: Option<TournamentId>) -> Answer {
        id.map(|id| self.tournament(id)).transpose()?;
        let Some(visitor) = self.visitors.get_mut(&peer) else { return Ok(()) };
        if let Some(before) = std::mem::replace(&mut visitor.watches, id) {
            self.tournaments.audiences.remove(before, peer);
        }
        if let Some(id) = id {
            self.tournaments.audiences.add(id, peer);
            self.send_standings(id, vec![peer]);
        }
        Ok(())
    }

    /// The code gives a seat, so only the organiser is told it.
    pub(super) fn send_standings(&mut self, id: TournamentId, peers: Vec<Peer>) {
        let Some(record) = self.tournaments.all.get(&id).filter(|_| !peers.is_empty()) else {
            return;
        };
        let known = self.tournaments.standings.get(&id).cloned();
        let (public, code) =
            (known.unwrap_or_else(|| self.standings(id, record)), record.code.clone());
        self.tournaments.standings.insert(id, public.clone());
        let (organisers, others) =
            peers.into_iter().partition(|&peer| self.player_at(peer) == Some(record.organiser));
        self.tell_all(
            organisers,
            &ToClient::Standings(Standings { code: Some(code), ..public.clone() }),
        );
        self.tell_all(others, &ToClient::Standings(public));
    }

    fn standings(&self, id: TournamentId, record: &TournamentRecord) -> Standings {
        let row = |seat: usize, place, halves| Row {
            player: self.person(record.entrants[seat], Some(&record.plan.terms.rules)),
            place,
            halves,
            away: record.is_away(seat),
            game: record.board_of(seat).map(|board| board.game),
        };
        let rows: Vec<Row> = match &record.rounds {
            Some(rounds) => rounds
                .standings()
                .iter()
                .map(|it| row(it.player, it.place, it.points.halves()))
                .collect(),
            None => (0..record.entrants.len()).map(|seat| row(seat, 0, 0)).collect(),
        };
        let stage = match record.rounds {
            _ if record.is_over => Stage::Over,
            Some(_) => Stage::Running,
            None => Stage::Gathering,
        };
        let earliest = record.boards.iter().map(|board| board.round + 1).min();
        Standings {
            tournament: id,
            plan: record.plan,
            code: None,
            stage,
            round: earliest.unwrap_or(record.rounds.as_ref().map_or(0, |it| it.rounds().len())),
            top: rows.iter().find_map(|row| row.game).or(record.last_game),
            rows,
        }
    }
}
