//! A game with a distant friend, whose moves go to and fro in links.

use std::cmp::Reverse;

use merels_rules::record::Record;
use merels_rules::{BySide, Game};

use super::{Kind, Library, Player, Seat, Session, tags};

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
    pub fn invitation(game: Game, player: Player, seed: u64) -> Session {
        let seats = BySide::new(Seat::Human, Seat::Distant);
        let session = Session::of_kind(Kind::new_link(seed), game, seats, None, seed);
        session.played_by(player)
    }

    /// The game of a link that has an id, with the player here to move. It goes on in the file that
    /// it has had so far.
    pub fn arrived(
        mut record: Record,
        player: Player,
        library: &Library,
        seed: u64,
    ) -> (Session, Arrived) {
        let (game, id) = (record.game().clone(), tags::link_id(&record).unwrap_or_default());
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
        tags::seat_as(&mut record, here, Seat::Human);
        tags::seat_as(&mut record, !here, Seat::Distant);
        let mut session = Session::from_record(record, seed).showing_last_move();
        if arrived != Arrived::Own {
            let name = session.players[here].name.take().or(player.name);
            session.players[here] = Player { name, ..player };
        }
        if let Some(before) = before {
            session.fix_date(before.date());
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

    pub(super) fn link_id(&self) -> Option<&str> {
        let Kind::Link { id } = &self.kind else { return None };
        Some(id)
    }

    pub fn is_awaiting_a_link(&self) -> bool {
        self.seat_to_move() == Some(Seat::Distant)
    }
}
