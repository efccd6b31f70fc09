//! A game with a distant friend, whose moves go to and fro in links.

use std::cmp::Reverse;

use merels_rules::record::{LINK_TAG, Record};
use merels_rules::{BySide, Game, Side};

use super::session::NAME_TAGS;
use super::{Library, Purpose, Seat, Session};

/// How a link stands to what has been saved of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrived {
    /// It begins the game, or takes it further.
    News,
    /// The saved game has come as far or further, and is opened.
    Known,
    /// It is the one that was sent from here, and opens as the friend sees it.
    Own,
    /// Their moves differ, so it is kept beside the saved game.
    Diverged,
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    (earlier.rules(), earlier.start()) == (later.rules(), later.start())
        && earlier.moves().eq(later.moves().take(earlier.ply()))
}

impl Session {
    /// A new game, in which the player here is light.
    pub fn invitation(game: Game, name: &str, seed: u64) -> Session {
        let mut session = Session::new(game, BySide::new(Seat::Human, Seat::Distant), None, seed);
        session.record.set_tag(NAME_TAGS[Side::Light], name.trim());
        session.give_link_id();
        session
    }

    pub(super) fn give_link_id(&mut self) {
        if self.is_by_link() {
            self.record.set_tag(LINK_TAG, format!("{:010x}", self.seed >> 24));
        }
    }

    /// The game of a link that has an id, with the player here to move. It goes on in the file that
    /// it has had so far.
    pub fn arrived(record: Record, name: &str, library: &Library, seed: u64) -> (Session, Arrived) {
        let (game, id) = (record.game().clone(), record.tag(LINK_TAG).unwrap_or_default());
        let all = library.games_by_link(id, seed);
        let is_known = !all.is_empty();
        let fits = |saved: &Session| leads_to(saved.game(), &game) || leads_to(&game, saved.game());
        // An import may have left an earlier copy beside it.
        let before = all.into_iter().filter(fits).min_by_key(|saved| Reverse(saved.game().ply()));
        let arrived = match &before {
            None if is_known => Arrived::Diverged,
            None => Arrived::News,
            // A resignation stands, even if a move has crossed it on the way.
            Some(before) if before.game().outcome().is_some() => Arrived::Known,
            Some(_) if game.outcome().is_some() => Arrived::News,
            Some(before) if before.game().ply() < game.ply() => Arrived::News,
            Some(before) if before.game().ply() > game.ply() => Arrived::Known,
            Some(before) if before.is_awaiting_a_link() => Arrived::Own,
            Some(_) => Arrived::Known,
        };
        if let Some(before) = before.clone().filter(|_| arrived == Arrived::Known) {
            return (before.showing_last_move(), arrived);
        }
        // Whoever has resigned has sent it.
        let here = game.declared().and_then(|end| end.winner).unwrap_or(game.position().turn);
        let mut session = Session::from_record(record, Purpose::Real, seed).showing_last_move();
        session.seats =
            BySide::from_fn(|side| if side == here { Seat::Human } else { Seat::Distant });
        if session.name(here).is_none() && arrived != Arrived::Own {
            session.record.set_tag(NAME_TAGS[here], name.trim());
        }
        if let Some(before) = before {
            before.date().into_iter().for_each(|date| session.record.set_tag("Date", date));
            session.saved = before.saved;
        }
        session.is_unsaved = arrived != Arrived::Own;
        (session, arrived)
    }

    pub fn showing_last_move(mut self) -> Session {
        self.plies_on_arrival = Some(self.game().ply());
        self
    }

    /// The ply of a last move that was made elsewhere, and so is played before the player's eyes.
    pub fn unseen_move(&self) -> Option<usize> {
        self.plies_on_arrival.filter(|&plies| plies == self.game().ply())?.checked_sub(1)
    }

    pub fn is_by_link(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.seats[side] == Seat::Distant)
    }

    pub(super) fn link_id(&self) -> Option<&str> {
        self.record.tag(LINK_TAG).filter(|_| self.is_by_link())
    }

    pub fn is_awaiting_a_link(&self) -> bool {
        self.seat_to_move() == Some(Seat::Distant)
    }

    /// What follows the site's address in a link to the whole game. Only one that is being played
    /// by link has its id, so that a game which is merely shown disturbs nobody's.
    pub fn fragment(&self) -> String {
        let mut record = self.whole_record();
        if !self.is_by_link() || self.purpose != Purpose::Real {
            record.remove_tag(LINK_TAG);
        }
        for side in Side::BOTH.into_iter().filter(|&side| self.name(side).is_none()) {
            record.remove_tag(NAME_TAGS[side]);
        }
        record.fragment()
    }
}
