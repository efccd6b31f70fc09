//! A game together with who plays it, its clock, and the moves that were taken back.

use merels_engine::coach::{Exercise, Stage};
use merels_engine::opponent::Strength;
use merels_rules::record::{FORMAT, FORMAT_TAG, Record};
use merels_rules::{
    BySide, Game, IllegalMove, Move, Outcome, Position, Side, Throw, TimeControl, Turn,
};

use super::Seat;
use super::clock::Clock;
use super::library::SavedGame;
use crate::app::platform;
use crate::app::text::Phrase;

pub(super) const NAME_TAGS: BySide<&str> = BySide::new("White", "Black");
const SEAT_TAGS: BySide<&str> = BySide::new("WhiteSeat", "BlackSeat");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Played and saved.
    Real,
    /// Played, but not kept: a lesson, a puzzle or an analysis.
    Practice,
    /// Only looked at: the preview behind a menu, or a record being stepped through.
    Scratch,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub(super) record: Record,
    pub seats: BySide<Seat>,
    pub purpose: Purpose,
    pub clock: Option<Clock>,
    /// Fixes the dice and the computer's whims.
    pub(super) seed: u64,
    /// The throws that the record came with, by ply. They overrule the seed.
    recorded_throws: Vec<Option<Throw>>,
    /// The moves that were taken back, the next one last.
    pub(super) undone: Vec<Turn>,
    /// An ending that was taken back, which follows the last of them.
    pub(super) undone_ending: Option<Outcome>,
    pub saved: Option<SavedGame>,
    /// Whether it has changed since saving was last tried.
    pub(super) is_unsaved: bool,
    exercise: Option<Exercise>,
    /// An analysis, with its variations.
    annotated: Option<Box<Record>>,
    /// How many moves it had when it came by link.
    pub(super) plies_on_arrival: Option<usize>,
}

impl Session {
    pub fn new(
        game: Game,
        seats: BySide<Seat>,
        controls: Option<BySide<TimeControl>>,
        seed: u64,
    ) -> Session {
        let clock = controls.map(|controls| Clock::for_game(controls, &game));
        Session { seats, clock, ..Session::from_record(Record::new(game), Purpose::Real, seed) }
            .with_its_moves_given()
    }

    pub fn preview(game: Game) -> Session {
        Session::from_record(Record::new(game), Purpose::Scratch, 0)
    }

    /// For trying moves for both sides. It stands after `ply` moves, with the others and their throws to come.
    pub fn along(line: Game, ply: usize) -> Session {
        let mut session = Session::from_record(Record::new(line), Purpose::Practice, 0);
        session.go_to(ply);
        session
    }

    /// With the record that is to be shared in the place of its own.
    pub fn annotated(self, record: Record) -> Session {
        Session { annotated: Some(Box::new(record)), ..self }
    }

    /// For the side to move. Whoever opens it makes the replies, from the computer's seat.
    pub fn sparring(game: Game) -> Session {
        let mut session = Session::along(game, 0);
        session.seats[!session.record.game().position().turn] = Seat::Computer(Strength::Perfect);
        session
    }

    pub fn for_exercise(exercise: Exercise) -> Session {
        let (session, recorded_throws) =
            (Session::sparring(exercise.game()), vec![exercise.throw()]);
        Session { exercise: Some(exercise), recorded_throws, ..session }
    }

    /// A copy to step through, with no clock and no file.
    pub fn looked_back_to(&self, ply: usize) -> Session {
        let copy = Session::from_record(self.record.clone(), Purpose::Scratch, self.seed);
        let mut copy = Session { seats: self.seats, clock: None, ..copy };
        copy.go_to(ply);
        copy
    }

    /// With the name of the one player here.
    pub fn named_for(mut self, name: &str) -> Session {
        if let Some(side) = self.lone_human() {
            self.record.set_tag(NAME_TAGS[side], name.trim());
        }
        self
    }

    /// Takes up a record at its last position, with any clock paused. `seed` serves if it has none.
    pub fn from_record(record: Record, purpose: Purpose, seed: u64) -> Session {
        let (game, clock) = (record.game(), Clock::read(&record));
        Session {
            seats: BySide::from_fn(|side| {
                record.tag(SEAT_TAGS[side]).map_or(Seat::Human, Seat::named)
            }),
            seed: record.tag("Seed").and_then(|text| text.parse().ok()).unwrap_or(seed),
            recorded_throws: game.moves().map(|mv| mv.throw).collect(),
            record,
            purpose,
            clock,
            undone: Vec::new(),
            undone_ending: None,
            saved: None,
            is_unsaved: false,
            exercise: None,
            annotated: None,
            plies_on_arrival: None,
        }
    }

    /// A real game that goes on from a record, which is left as it is.
    pub fn copy_of(record: Record, seats: BySide<Option<Seat>>, seed: u64) -> Session {
        let mut copy = Session::from_record(record, Purpose::Real, seed).reseated(seats);
        copy.unrate();
        copy.keep_off_the_record();
        copy.with_its_moves_given()
    }

    fn reseated(mut self, seats: BySide<Option<Seat>>) -> Session {
        for side in Side::BOTH {
            if let Some(seat) = seats[side].filter(|&seat| seat != self.seats[side]) {
                self.seats[side] = seat;
                self.record.remove_tag(NAME_TAGS[side]);
            }
        }
        self
    }

    pub fn kept_in(self, saved: Option<SavedGame>) -> Session {
        Session { saved, ..self }
    }

    /// A real game that goes on from the position on the table. It keeps its file only if that
    /// loses nothing, and is otherwise a copy.
    pub fn played_on(&self) -> Session {
        let mut next = Session {
            purpose: Purpose::Real,
            undone: Vec::new(),
            undone_ending: None,
            ..self.clone()
        };
        if self.redo_target().is_some() || self.game().declared().is_some() {
            next.go_to(self.game().ply());
            (next.saved, next.undone_ending) = (None, None);
        }
        if next.saved.is_none() {
            next.keep_off_the_record();
        }
        // The player has seen its review.
        next.unrate();
        if next.saved.is_some() { next } else { next.with_its_moves_given() }
    }

    /// The record of every move, however far back the table has stepped through a scratch game.
    pub fn whole_record(&self) -> Record {
        if let Some(record) = &self.annotated {
            return Record::clone(record);
        }
        let mut whole = self.clone();
        if self.purpose == Purpose::Scratch && self.redo_target().is_some() {
            whole.go_to(self.length());
            whole.restore_ending();
        }
        whole.to_record()
    }

    /// The same players and rules with colours swapped, but for a leg of the journey. A handicap stays
    /// with its giver, and a clock with its owner.
    pub fn rematch(&self, seed: u64) -> Session {
        if let Some((leg, side)) = self.leg().zip(self.lone_human())
            && let Seat::Computer(strength) = self.seats[!side]
        {
            return Session::on_the_journey(
                leg,
                strength,
                self.name(side).unwrap_or_default(),
                seed,
            );
        }
        let (rules, start) = (*self.game().rules(), self.game().start());
        let mut again = Position::start(&rules);
        if start.men == again.men {
            again.hand = BySide::from_fn(|side| start.hand[!side]);
        }
        let seats = BySide::from_fn(|side| self.seats[!side]);
        let controls = self.clock.map(|clock| BySide::from_fn(|side| clock.controls[!side]));
        let mut next = Session::new(Game::from_position(rules, again), seats, controls, seed);
        self.carry_match_to(&mut next);
        self.carry_occasion_to(&mut next);
        next.rate_if_fair();
        next.give_link_id();
        next.is_unsaved = next.round() > 1;
        next
    }

    /// The record with all that is needed to take the game up again.
    fn to_record(&self) -> Record {
        let mut record = self.record.clone();
        if record.tag("Event").is_none() {
            record.set_tag("Event", "Casual game");
        }
        if record.tag("Date").is_none() {
            record.set_tag("Date", platform::now().strftime("%Y.%m.%d"));
        }
        for side in Side::BOTH {
            record.set_tag(
                NAME_TAGS[side],
                self.name(side).unwrap_or(&self.seats[side].usual_name(side)),
            );
            record.set_tag(SEAT_TAGS[side], self.seats[side]);
        }
        record.set_tag(FORMAT_TAG, FORMAT);
        record.set_tag("Seed", self.seed);
        if let Some(clock) = self.clock {
            clock.write(&mut record);
        }
        record
    }

    /// Fixes the date and the other tags at their values now.
    pub(super) fn stamp(&mut self) -> &Record {
        self.record = self.to_record();
        &self.record
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// A player's own name, if the record gives one.
    pub fn name(&self, side: Side) -> Option<&str> {
        let name = self.record.tag(NAME_TAGS[side])?;
        (!matches!(name.trim(), "" | "?") && name != self.seats[side].usual_name(side))
            .then_some(name)
    }

    /// The record's comment on the position on the table.
    pub fn comment(&self) -> Option<String> {
        self.record.comment(self.game().ply())
    }

    pub fn date(&self) -> Option<&str> {
        self.record.tag("Date").filter(|date| !date.contains('?'))
    }

    pub fn is_against_the_computer(&self) -> bool {
        self.lone_human().is_some() && !self.is_by_link()
    }

    /// The side of the one player here, in a game against the computer or by link.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.seats[side] == Seat::Human && self.seats[!side] != Seat::Human)
    }

    /// Who is to move, in a game that is being played.
    pub fn seat_to_move(&self) -> Option<Seat> {
        (self.purpose != Purpose::Scratch && self.game().outcome().is_none())
            .then(|| self.seats[self.position().turn])
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// How far it has come, if it is a lesson or puzzle.
    pub fn stage(&self) -> Option<Stage> {
        self.exercise().map(|exercise| exercise.stage(self.game()))
    }

    /// In a lesson or puzzle; the one to show comes first.
    pub fn right_moves(&self) -> Vec<Move> {
        self.exercise().map_or(Vec::new(), |exercise| exercise.right_moves(self.game()))
    }

    pub fn has_human(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.seats[side] == Seat::Human)
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_some_and(|clock| clock.paused)
    }

    /// The throw for the move to come. A move that was taken back keeps its throw.
    pub fn throw(&self) -> Option<Throw> {
        let game = self.game();
        let recorded = self.recorded_throws.get(game.ply()).copied().flatten();
        let fresh = (self.purpose == Purpose::Real).then(|| Throw::seeded(self.seed, game.ply()));
        recorded
            .or(fresh)
            .filter(|_| game.position().throws(game.rules()) && game.outcome().is_none())
    }

    /// Every move, those taken back included.
    pub fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.game().moves().chain(self.undone.iter().rev().map(|turn| turn.mv))
    }

    pub fn length(&self) -> usize {
        self.game().ply() + self.undone.len()
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let mover = self.position().turn;
        let clock = self.clock.map(|clock| clock.pressed_by(mover));
        self.record
            .game
            .play_timed(mv.after_throw(self.throw()), clock.map(|clock| clock.left[mover]))?;
        self.clock = clock;
        self.undone.clear();
        self.undone_ending = None;
        Ok(())
    }

    pub(super) fn declare(&mut self, outcome: Outcome) {
        self.record.game.declare(outcome);
        self.undone.clear();
        self.undone_ending = None;
    }
}

/// What was assumed or left out when a record was read.
pub fn reading_notes(record: &Record) -> impl Iterator<Item = Phrase> {
    record.notes().iter().map(Phrase::from)
}
