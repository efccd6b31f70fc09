//! An open game: its referee, its kind, and who plays it.

use std::time::Duration;

use jiff::Timestamp;
use merels_engine::coach::{Exercise, Stage};
use merels_engine::journey::Leg;
use merels_engine::opponent::Manner;
use merels_rules::record::Record;
use merels_rules::referee::{Change, Clock, Command, Event, Offer, Referee, Refusal, TakeBacks};
use merels_rules::{BySide, Game, GameId, Move, Position, Side, Throw};

use super::kind::{Kind, Purpose, Rating};
use super::library::SavedGame;
use super::seat::Seat;
use crate::app::platform;
use crate::app::roster::Player;
use crate::app::settings::Set;
use crate::app::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub(super) id: GameId,
    pub(super) kind: Kind,
    pub seats: BySide<Seat>,
    pub(super) players: BySide<Player>,
    pub(super) referee: Referee,
    pub(super) is_only_looked_at: bool,
    /// `None` leaves it on the player's own.
    pub(super) set: Option<Set>,
    /// So many of the first moves are none of its players' doing.
    pub(super) given_plies: usize,
    /// Fixes the dice and the computer's whims.
    pub(super) seed: u64,
    /// The record that it began as, which keeps its date, comments, throws and other people's tags.
    pub(super) source: Record,
    /// The time at which its clock is read.
    pub(super) now: Duration,
    /// When its players finished it. Of several copies, the first to finish counts.
    pub(super) ended: Option<Timestamp>,
    /// The states of the game that were taken back, as in [`super::lineage`].
    pub(super) abandoned: Vec<u32>,
    pub saved: Option<SavedGame>,
    /// Whether the last try at saving it worked.
    pub(super) is_in_its_file: bool,
    pub(super) clock_when_saved: Option<Clock>,
    /// Whether it has changed since saving was last tried.
    pub(super) is_unsaved: bool,
    /// How many moves it had when it came by link.
    pub(super) plies_on_arrival: Option<usize>,
}

impl Session {
    pub fn id(&self) -> GameId {
        self.id
    }

    #[cfg(test)]
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn purpose(&self) -> Purpose {
        if self.is_only_looked_at { Purpose::Scratch } else { self.kind.purpose() }
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn set(&self) -> Option<Set> {
        self.set
    }

    pub fn clock(&self) -> Option<Clock> {
        self.referee.clock(self.now)
    }

    pub fn is_paused(&self) -> bool {
        self.clock().is_some_and(|clock| clock.paused)
    }

    /// The throw for the move to come.
    pub fn throw(&self) -> Option<Throw> {
        self.referee.throw()
    }

    pub fn offer(&self) -> Option<Offer> {
        self.referee.offer()
    }

    pub fn allows(&self, sender: Side, command: Command) -> bool {
        self.referee.allows(sender, command) && !self.forbids(command)
    }

    /// Every move, those taken back included.
    pub fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.referee.all_moves()
    }

    pub fn length(&self) -> usize {
        self.referee.length()
    }

    /// Whether its players did not choose the move in this position.
    pub fn was_given(&self, position: &Position) -> bool {
        let after = |position: &mut Position, mv| {
            Some(std::mem::replace(position, position.after(self.game().rules(), mv)))
        };
        let given = self.all_moves().take(self.given_plies);
        given.scan(*self.game().start(), after).any(|before| before == *position)
    }

    /// The record's comment on the position on the table.
    pub fn comment(&self) -> Option<String> {
        self.source.comment(self.game().ply())
    }

    /// The record that it began as.
    pub fn source(&self) -> &Record {
        &self.source
    }

    pub fn ended(&self) -> Option<Timestamp> {
        self.ended
    }

    /// Whether it has moves, and its players have chosen none of them.
    pub fn has_only_given_moves(&self) -> bool {
        self.given_plies > 0 && self.given_plies == self.game().ply()
    }

    /// Whether it was begun before games had ids.
    pub fn is_older_than_ids(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.id.game_id().is_none())
    }

    pub fn date(&self) -> Option<&str> {
        self.source.tag("Date").filter(|date| !date.contains('?'))
    }
}

/// What follows from its kind.
impl Session {
    pub fn is_against_the_computer(&self) -> bool {
        matches!(self.kind, Kind::Computer { .. } | Kind::Journey(_) | Kind::Guided)
            || (self.tournament().is_some() && self.lone_human().is_some())
    }

    pub fn is_between_people(&self) -> bool {
        matches!(self.kind, Kind::Friendly | Kind::Match(_))
            || (self.tournament().is_some() && self.seats == BySide::from_fn(|_| Seat::Human))
    }

    pub fn is_by_link(&self) -> bool {
        matches!(self.kind, Kind::Link { .. })
    }

    /// Whether it is against a person who is somewhere else.
    pub fn is_at_a_distance(&self) -> bool {
        self.is_by_link() || self.is_live()
    }

    /// Whether its players get no hints, since others rely on that.
    pub(super) fn is_without_help(&self) -> bool {
        self.is_at_a_distance() || self.tournament().is_some()
    }

    /// Whether the same players can simply begin another.
    pub fn has_a_rematch(&self) -> bool {
        !matches!(self.kind, Kind::Guided | Kind::Tournament(_) | Kind::Live(_))
    }

    pub fn is_a_demonstration(&self) -> bool {
        self.kind == Kind::Demonstration
    }

    /// Whether it is other people's live game.
    pub fn is_only_watched(&self) -> bool {
        self.is_live() && !self.has_human()
    }

    pub fn is_guided(&self) -> bool {
        self.kind == Kind::Guided
    }

    pub fn is_rated(&self) -> bool {
        !self.is_only_looked_at && matches!(self.kind, Kind::Computer { rating: Rating::Rated, .. })
    }

    /// Whether to see what the engine makes of it would be help that counts.
    pub fn is_in_earnest(&self) -> bool {
        self.is_unsent()
            || self.awaits_its_server()
            || ((self.is_rated() || self.is_without_help()) && self.game().outcome().is_none())
    }

    /// Ends its rating, unless it is over. Says whether that is news.
    pub fn unrate(&mut self) -> bool {
        let is_news = self.is_rated() && self.game().outcome().is_none();
        if is_news {
            self.set_rating(Rating::Unrated);
        }
        is_news
    }

    /// It takes the place of an earlier copy, and any help or sending there counts here too.
    pub(super) fn inherit_from(&mut self, earlier: &Session) {
        if !earlier.is_rated() {
            self.set_rating(Rating::Unrated);
        }
        if let (Kind::Link { sent, .. }, Some(theirs)) = (&mut self.kind, earlier.sent())
            && sent.is_none_or(|own| own.acts <= theirs.acts)
        {
            *sent = Some(theirs);
        }
    }

    pub(super) fn set_rating(&mut self, new: Rating) {
        if let Kind::Computer { rating, .. } = &mut self.kind {
            *rating = new;
        }
    }

    pub fn leg(&self) -> Option<Leg> {
        let Kind::Journey(leg) = self.kind else { return None };
        Some(leg)
    }

    /// Of the computer in this seat.
    pub fn manner(&self, side: Side) -> Manner {
        match (&self.kind, self.seats[side]) {
            (_, Seat::Computer(strength)) if !strength.may_have_a_manner() => Manner::Plain,
            (Kind::Computer { manner, .. }, Seat::Computer(_)) => *manner,
            (Kind::Journey(leg), Seat::Computer(_)) => leg.stop.manner,
            _ => Manner::Plain,
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        let Kind::Exercise(exercise) = &self.kind else { return None };
        Some(exercise)
    }

    /// How far it has come, if it is a lesson or puzzle.
    pub fn stage(&self) -> Option<Stage> {
        self.exercise().map(|exercise| exercise.stage(self.game()))
    }

    /// In a lesson or puzzle; the one to show comes first.
    pub fn right_moves(&self) -> Vec<Move> {
        self.exercise().map_or(Vec::new(), |exercise| exercise.right_moves(self.game()))
    }
}

/// Being the referee's host.
impl Session {
    /// Gives it a referee who starts from here, on the terms of its kind.
    pub(super) fn refereed_from(mut self, game: Game, clock: Option<Clock>) -> Session {
        let take_backs =
            if self.is_only_looked_at { TakeBacks::Free } else { self.kind.take_backs() };
        self.referee = Referee::new(game, clock, take_backs);
        self.roll();
        self
    }

    /// What its kind rules out, although the referee would allow it.
    fn forbids(&self, command: Command) -> bool {
        self.would_unsend(command)
            || self.would_upset_a_tournament(command)
            || self.would_be_refused_live(command)
    }

    pub(super) fn submit(&mut self, sender: Side, command: Command) -> Result<Event, Refusal> {
        if self.forbids(command) {
            return Err(Refusal::NeedsConsent);
        }
        let may_go_back = matches!(command, Command::TakeBack | Command::Accept);
        let former = (may_go_back && self.purpose() == Purpose::Real).then(|| self.game().clone());
        let event = self.referee.submit(sender, command, self.now)?;
        if matches!(event.change, Change::TakenBack(_)) {
            self.set_rating(Rating::Unrated);
            former.into_iter().for_each(|former| self.abandon(&former));
        }
        self.roll();
        Ok(event)
    }

    /// For after the referee has changed a real game.
    pub(super) fn date_any_ending(&mut self) {
        if self.purpose() == Purpose::Real && !self.awaits_its_server() && !self.is_only_watched() {
            self.ended = self.game().outcome().map(|_| self.ended.unwrap_or_else(platform::moment));
        }
    }

    /// A recorded throw goes before the seed's, and a move that was taken back keeps its throw.
    fn roll(&mut self) {
        let ply = self.game().ply();
        let recorded = match self.exercise() {
            Some(exercise) => exercise.throw().filter(|_| ply == 0),
            None => self.source.game().turns().get(ply).and_then(|turn| turn.mv.throw),
        };
        // A distant friend's throw is fixed only by the link that goes to them.
        let is_here = self.purpose() == Purpose::Real && !self.is_awaiting_a_link();
        let fresh = is_here.then(|| Throw::seeded(self.seed, ply));
        if let Some(throw) = recorded.or(fresh) {
            self.referee.roll(throw, self.now);
        }
    }
}

/// What was assumed or left out when a record was read.
pub fn reading_notes(record: &Record) -> impl Iterator<Item = Phrase> {
    record.notes().iter().map(Phrase::from)
}
