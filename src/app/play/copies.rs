//! Games that are made from others: to look at, or to play on from.

use merels_rules::record::Record;
use merels_rules::referee::Command;
use merels_rules::{BySide, Game, Side};

use super::kind::{Kind, Rating};
use super::library::SavedGame;
use super::seat::Seat;
use super::session::Session;
use super::starting::fresh_id;
use super::tags;

impl Session {
    /// A record to step through, from its last position.
    pub fn to_look_at(record: Record, seed: u64) -> Session {
        let session = Session { is_only_looked_at: true, ..Session::from_record(record, seed) };
        let (game, clock) = (session.game().clone(), session.clock());
        session.refereed_from(game, clock)
    }

    pub fn preview(game: Game) -> Session {
        Session::to_look_at(Record::new(game), 0)
    }

    /// A copy to step through, with no clock and no file.
    pub fn looked_back_to(&self, ply: usize) -> Session {
        let game = self.game().clone();
        let copy = Session::to_look_at(self.record_of(game.clone()), self.seed);
        copy.refereed_from(game, None).stepped_to(ply)
    }

    pub fn kept_in(self, saved: Option<SavedGame>) -> Session {
        Session { is_in_its_file: saved.is_some(), saved, ..self }
    }

    /// A real game that goes on from a record, which is left as it is.
    pub fn copy_of(mut record: Record, seats: BySide<Option<Seat>>, seed: u64) -> Session {
        for side in Side::BOTH {
            seats[side].into_iter().for_each(|seat| tags::reseat(&mut record, side, seat));
        }
        Session::from_record(record, seed).into_another_game()
    }

    /// A real game that goes on from the position on the table. It keeps its file only if that
    /// loses nothing, and is otherwise a copy.
    pub fn played_on(&self) -> Session {
        let is_whole = !self.allows(Side::Light, Command::Redo) && self.game().declared().is_none();
        let game = self.game().up_to(self.game().ply());
        let mut next = Session { is_only_looked_at: false, ..self.clone() };
        // The player has seen its review.
        next.set_rating(Rating::Unrated);
        let next = next.refereed_from(game, self.clock());
        if is_whole && next.saved.is_some() && !next.is_without_help() {
            next
        } else {
            next.into_another_game()
        }
    }

    /// A saved game that is taken up again, and so becomes the one to continue.
    pub fn taken_up(self) -> Session {
        Session { is_unsaved: true, ..self }
    }

    /// Its result must not change that of the game that it was made from, nor its links pass for that one's.
    fn into_another_game(mut self) -> Session {
        self.set_rating(Rating::Unrated);
        if let Kind::Match(series) = &mut self.kind {
            series.on_record_as = None;
        }
        if self.tournament().is_some() {
            self.kind = Kind::plain(self.seats);
        }
        let (game, clock) = (self.game().clone(), self.clock());
        if self.is_at_a_distance() {
            (self.kind, self.seats) = (Kind::Friendly, BySide::from_fn(|_| Seat::Human));
        }
        let (id, given_plies) = (fresh_id(), game.ply());
        let copy = Session { id, given_plies, ended: None, abandoned: Vec::new(), ..self };
        copy.kept_in(None).refereed_from(game, clock)
    }
}
