//! A game that a server referees. Its session only mirrors what the client holds.

use std::time::Duration;

use merels_live::{Act, Following, Millis, Rating};
use merels_rules::referee::{Change, Command, Referee};
use merels_rules::{BySide, GameId, Side};

use super::games::{GameKey, OpenGame, Play};
use super::intents::{Happened, Intent, Ruled, Ruling};
use super::kind::Kind;
use super::seat::Seat;
use super::session::Session;
use super::tags;
use crate::app::roster::Player;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Live {
    pub bots: BySide<bool>,
    pub ratings: BySide<Option<Rating>>,
    /// It is not, if it has been read from a record.
    pub is_followed: bool,
    /// Whether the server has yet to say that it is over.
    pub is_open: bool,
    /// How it is to stand from the next refereeing on, and whether it is then still open.
    pub news: Option<(Box<Referee>, bool)>,
}

impl Session {
    /// `player` is who has the seat here, if anybody has.
    pub fn live(game: &Following, player: Player, now: Millis) -> Session {
        let mut record = game.heading.record(game.confirmed.game().clone());
        for side in Side::BOTH {
            let seat = if game.heading.side == Some(side) { Seat::Human } else { Seat::Online };
            tags::seat_as(&mut record, side, seat);
        }
        let mut session = Session::from_record(record, game.heading.game.0).played_by(player);
        let is_open = !game.confirmed.is_over();
        session.kind = Kind::Live(Live { is_followed: true, is_open, ..Live::default() });
        session.referee = game.hoped_for().referee;
        session.mirror(game, now);
        session.date_any_ending();
        session
    }

    /// The same for a page that only shows it.
    pub fn on_display(game: &Following, now: Millis) -> Session {
        let mut watched = game.clone();
        watched.heading.side = None;
        Session { is_only_looked_at: true, ..Session::live(&watched, Player::default(), now) }
    }

    fn as_live(&self) -> Option<&Live> {
        let Kind::Live(live) = &self.kind else { return None };
        Some(live)
    }

    pub fn is_live(&self) -> bool {
        self.as_live().is_some()
    }

    pub fn is_followed(&self) -> bool {
        self.as_live().is_some_and(|live| live.is_followed)
    }

    /// Whether its server has yet to end it, even if the player's last move will.
    pub fn awaits_its_server(&self) -> bool {
        self.as_live().is_some_and(|live| live.is_open)
    }

    pub fn is_on_display(&self) -> bool {
        self.is_followed() && self.is_only_looked_at
    }

    pub fn is_a_bot(&self, side: Side) -> bool {
        self.as_live().is_some_and(|live| live.bots[side])
    }

    pub fn live_rating(&self, side: Side) -> Option<Rating> {
        self.as_live()?.ratings[side]
    }

    pub(super) fn would_be_refused_live(&self, command: Command) -> bool {
        let is_too_soon =
            matches!(command, Command::OfferDraw | Command::TakeBack) && self.game().ply() < 2;
        let is_refused =
            Act::of(command).is_none() || self.game().outcome().is_some() || is_too_soon;
        self.is_live() && !self.is_only_looked_at && is_refused
    }

    fn mirror(&mut self, game: &Following, now: Millis) {
        let Kind::Live(live) = &mut self.kind else { return };
        let (referee, is_open) = (game.hoped_for().referee, !game.confirmed.is_over());
        let is_news = referee != self.referee || is_open != live.is_open;
        live.news = is_news.then(|| (Box::new(referee), is_open));
        self.now = Duration::from_millis(game.time(now));
        for side in Side::BOTH {
            let person = &game.heading.players[side];
            (live.bots[side], live.ratings[side]) = (person.bot, person.rating);
            if self.seats[side] == Seat::Online {
                self.players[side].name = Some(person.name.clone()).filter(|name| !name.is_empty());
            }
        }
    }
}

impl Play {
    /// The open games that follow a server's.
    pub fn followed(&self) -> impl Iterator<Item = &Session> {
        self.games.iter().map(|open| &open.session).filter(|session| session.is_followed())
    }

    /// Brings each session of this game up to date.
    pub fn mirror(&mut self, game: &Following, now: Millis) {
        let sessions = self.games.iter_mut().map(|open| &mut open.session);
        sessions
            .filter(|it| it.is_followed() && it.id == game.heading.game)
            .for_each(|it| it.mirror(game, now));
    }

    /// What an intent asks of a server, if it is for a game that one referees.
    pub fn act_for(&self, intent: &Intent) -> Option<(GameId, Act)> {
        let open = self
            .games
            .iter()
            .find(|open| open.key() == intent.game && open.session.is_followed())?;
        let is_current = intent.made_for.is_none_or(|revision| revision == open.revision);
        let is_own = open.session.seats[intent.sender] == Seat::Human;
        Some((open.session.id, Act::of(intent.command).filter(|_| is_current && is_own)?))
    }

    pub(super) fn is_followed(&self, key: GameKey) -> bool {
        self.get(key).is_some_and(Session::is_followed)
    }
}

impl OpenGame {
    /// Takes up what has been mirrored, and says what that comes to.
    pub(super) fn catch_up(&mut self) -> Vec<Ruling> {
        let Kind::Live(live) = &mut self.session.kind else { return Vec::new() };
        let Some((referee, is_open)) = live.news.take() else { return Vec::new() };
        let has_ended = std::mem::replace(&mut live.is_open, is_open) && !is_open;
        let before = std::mem::replace(&mut self.session.referee, *referee);
        let (then, now) = (before.game(), self.session.game());
        // After a longer gap the table is simply laid again.
        let is_a_step_on =
            then.moves().eq(now.moves().take(then.ply())) && now.ply() <= then.ply() + 2;
        let mut steps = match is_a_step_on {
            true => (then.ply()..now.ply())
                .map(|ply| (Change::Moved(now.turns()[ply].mv), Happened::Moved(ply)))
                .collect(),
            false => vec![(Change::TakenBack(now.ply()), Happened::Jumped)],
        };
        let throw = self
            .session
            .throw()
            .filter(|_| steps.is_empty() && before.throw() != self.session.throw());
        steps.extend(throw.map(|throw| (Change::Thrown(throw), Happened::Declared)));
        steps.extend(
            now.outcome()
                .filter(|_| has_ended)
                .map(|end| (Change::Declared(end), Happened::Declared)),
        );
        if !steps.is_empty() {
            self.session.date_any_ending();
            self.session.is_unsaved = true;
            self.revise();
        }
        steps
            .into_iter()
            .map(|(change, seen)| (Ruled { game: self.key(), change }, Some(seen)))
            .collect()
    }
}
