//! Starting each game of a tournament as soon as its two players are free, and entering its result.

use merels_live::{Millis, Order, TournamentId};
use merels_rules::{BySide, GameId, Side};
use merels_tournament::{Fixture, Tournament, Verdict};

use super::tournaments::Tournaments;
use super::{Hub, MINUTE, SECOND};
use crate::records::{Board, TournamentRecord};

/// Between two games of a player, to see the result and the table.
pub const BREAK: Millis = 15 * SECOND;
/// Whoever lets it pass is taken to be away, and is paired no more until they come back.
const FIRST_MOVE_TIME: Millis = 2 * MINUTE;

pub enum Fate {
    /// With any winner.
    Played(Option<Side>),
    /// This player made no first move.
    Missed(Side),
}

impl Hub {
    pub(super) fn enter_result(&mut self, id: TournamentId, game: GameId, fate: Fate) {
        let Some(record) = self.tournaments.all.get_mut(&id) else { return };
        let board = record.boards.extract_if(.., |board| board.game == game).next();
        let Some((board, rounds)) = board.zip(record.rounds.as_mut()) else { return };
        let Board { round, nth, entrants, .. } = board;
        match fate {
            Fate::Played(winner) => {
                let fixture = Fixture { round, game: nth, players: entrants, attempt: 0 };
                rounds.enter(fixture, Some(Verdict::Played(winner)));
                record.last_game = Some(game);
            }
            Fate::Missed(absent) => rounds.set_away(entrants[absent], true),
        }
        let rests = Side::BOTH.map(|side| (record.entrants[entrants[side]], self.now + BREAK));
        self.tournaments.resting.extend(rests);
        self.note_change(id, None);
    }

    pub(super) fn start_rounds(&mut self) {
        let Tournaments { all, resting, restless, .. } = &mut self.tournaments;
        resting.retain(|_, until| *until > self.now);
        let is_given_up = |it: &TournamentRecord| it.rounds.is_none() && it.expires <= self.now;
        let stale = Vec::from_iter(
            all.iter().filter(|(_, it)| is_given_up(it)).map(|(&id, it)| (id, it.organiser)),
        );
        for id in std::mem::take(restless) {
            self.start_games(id);
        }
        stale.into_iter().for_each(|(id, organiser)| _ = self.order(organiser, id, Order::Stop));
    }

    fn start_games(&mut self, id: TournamentId) {
        let Some(record) = self.tournaments.all.get(&id) else { return };
        let waiting = Vec::from_iter(record.rounds.iter().flat_map(Tournament::waiting));
        for Fixture { round, game: nth, players: entrants, .. } in waiting {
            let record = &self.tournaments.all[&id];
            if Side::BOTH.iter().any(|&side| record.board_of(entrants[side]).is_some()) {
                continue;
            }
            let (terms, players) =
                (record.plan.terms, BySide::from_fn(|side| record.entrants[entrants[side]]));
            let are_rested = Side::BOTH
                .iter()
                .all(|&side| !self.tournaments.resting.contains_key(&players[side]));
            match are_rested.then(|| self.begin(terms, players, FIRST_MOVE_TIME, Some(id))) {
                Some(Ok(game)) => {
                    let board = Board { game, round, nth, entrants };
                    self.tournaments.all.entry(id).and_modify(|record| record.boards.push(board));
                    self.pending.tournaments.insert(id);
                }
                _ => _ = self.tournaments.restless.insert(id),
            }
        }
    }
}
