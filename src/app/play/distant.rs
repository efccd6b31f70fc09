//! A game with a distant friend, whose moves go to and fro in links.

use std::cmp::Reverse;

use merels_rules::record::Record;
use merels_rules::referee::Command;
use merels_rules::{Game, Side};

use super::kind::Sent;
use super::starting::facing;
use super::{Kind, Library, Player, Seat, Session, tags};

/// How a link stands to what has been saved of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrived {
    /// It begins the game, or takes it further.
    News,
    /// The saved game has come as far or further, and is opened.
    Known,
    /// It is the last that was sent from here, and the saved game is opened.
    Own,
    /// Their moves differ, so it is kept beside the saved game.
    Diverged,
}

/// Its moves, and one more for a declared ending.
pub(super) fn acts(game: &Game) -> usize {
    game.ply() + usize::from(game.declared().is_some())
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    (earlier.rules(), earlier.start()) == (later.rules(), later.start())
        && earlier.moves().eq(later.moves().take(earlier.ply()))
}

impl Session {
    /// A new game, in which the player here has this side.
    pub fn invitation(game: Game, side: Side, player: Player, seed: u64) -> Session {
        let seats = facing(side, Seat::Distant);
        Session::of_kind(Kind::new_link(seed), game, seats, None, seed).played_by(player)
    }

    /// The game of a link that has an id. It goes on in the file that it has had so far, and the
    /// player here keeps their seat whoever has sent it.
    pub fn arrived(
        mut record: Record,
        player: Player,
        library: &Library,
        seed: u64,
    ) -> (Session, Arrived) {
        let game = record.game().clone();
        // A link that does not name its sender is from whoever acted last.
        let winner = game.declared().and_then(|end| end.winner);
        let sender = tags::sender(&record).unwrap_or(!winner.unwrap_or(game.position().turn));
        let mut seated = |here: Side| {
            tags::seat_as(&mut record, here, Seat::Human);
            tags::seat_as(&mut record, !here, Seat::Distant);
            Session::from_record(record.clone(), seed).showing_last_move()
        };
        let all = library.shelf().copies(&seated(!sender), library);
        let here = all.first().and_then(Session::lone_human).unwrap_or(!sender);
        let player = all.first().map_or(player, |known| known.players[here].clone());
        let fits =
            |saved: &&Session| leads_to(saved.game(), &game) || leads_to(&game, saved.game());
        let before = all.iter().filter(fits).min_by_key(|saved| Reverse(saved.game().ply()));
        let arrived = match before.map(Session::game) {
            None if !all.is_empty() => Arrived::Diverged,
            None => Arrived::News,
            Some(saved) if sender == here && acts(saved) == acts(&game) => Arrived::Own,
            // A resignation stands, even if a move has crossed it on the way.
            Some(saved) if saved.outcome().is_some() => Arrived::Known,
            Some(saved) if game.outcome().is_some() || saved.ply() < game.ply() => Arrived::News,
            Some(_) => Arrived::Known,
        };
        let mut session = seated(here);
        if let Some(before) = before.filter(|_| matches!(arrived, Arrived::Known | Arrived::Own)) {
            let mut known = before.clone().showing_last_move().taken_up();
            known.players[!here].name =
                known.players[!here].name.take().or(session.players[!here].name.take());
            return (known, arrived);
        }
        let name = player.name.or(session.players[here].name.take());
        session.players[here] = Player { name, ..player };
        if let Some(before) = before {
            session.fix_date(before.date());
            session.abandoned.clone_from(&before.abandoned);
            session.abandon(before.game());
            session.saved.clone_from(&before.saved);
        }
        session.date_any_ending();
        (session.taken_up(), arrived)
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
        let Kind::Link { id, .. } = &self.kind else { return None };
        Some(id)
    }

    pub(super) fn sent(&self) -> Option<Sent> {
        let Kind::Link { sent, .. } = self.kind else { return None };
        sent
    }

    /// Whether the friend has yet to be given a link to the game as it stands.
    pub fn is_unsent(&self) -> bool {
        self.is_by_link() && self.sent().is_none_or(|sent| sent.acts < acts(self.game()))
    }

    /// The friend's next throw is drawn only now, when nothing before it can be taken back.
    pub(super) fn note_sending(&mut self) {
        let (is_news, acts) = (self.is_unsent(), acts(self.game()));
        if is_news && let Kind::Link { sent, .. } = &mut self.kind {
            *sent = Some(Sent { acts, seed: rand::random() });
            self.is_unsaved = true;
        }
    }

    pub(super) fn would_unsend(&self, command: Command) -> bool {
        command == Command::TakeBack && self.is_by_link() && !self.is_unsent()
    }

    pub fn is_awaiting_a_link(&self) -> bool {
        self.seat_to_move() == Some(Seat::Distant)
    }
}
