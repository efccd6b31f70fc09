//! The one way to a game: intents go to its referee, and what it rules is told to all.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use merels_rules::referee::{Change, Command, Refusal};
use merels_rules::{Move, Side};

use super::Attention;
use super::games::{GameKey, OpenGame, Play, Revision};
use crate::app::platform::Pace;
use crate::app::step::Step;

/// A running clock asks for a frame every second, so a longer gap means that the machine stood still.
const LONGEST_FRAME: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_message::<Ruled>()
        .add_message::<Refused>()
        .add_message::<Happened>()
        .add_observer(|intent: On<Intent>, mut intents: MessageWriter<Intent>| {
            intents.write(*intent);
        })
        .add_systems(Update, referee_every_game.in_set(Step::Referee));
}

/// What a player wants to happen to a game.
#[derive(Message, Event, Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub game: GameKey,
    pub sender: Side,
    pub command: Command,
    /// If it is meant for one position, it is refused once the game has moved on.
    pub made_for: Option<Revision>,
}

impl Play {
    /// For the game on the table.
    pub fn intent(&self, sender: Side, command: Command) -> Intent {
        Intent { game: self.key(), sender, command, made_for: None }
    }

    /// From the player to move, for what either may ask.
    pub fn movers_intent(&self, command: Command) -> Intent {
        self.intent(self.game().position().turn, command)
    }

    /// From the player to move, for the position as it stands.
    pub fn intent_to_play(&self, mv: Move) -> Intent {
        Intent { made_for: Some(self.revision()), ..self.movers_intent(Command::Move(mv)) }
    }

    pub fn intent_to_go_to(&self, ply: usize) -> Intent {
        self.movers_intent(Command::GoTo(ply))
    }
}

/// What the referee of any open game has ruled.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Ruled {
    pub game: GameKey,
    pub change: Change,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Refused {
    pub intent: Intent,
    pub why: Refusal,
}

/// What that comes to for whoever watches the table.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened {
    /// The move at this ply was played.
    Moved(usize),
    /// The game is at another position, by any way but a move.
    Jumped,
    /// The position stands, but the result or the clock has changed.
    Declared,
    /// Another game is on the table.
    Replaced,
}

#[derive(SystemParam)]
struct Heralds<'w> {
    ruled: MessageWriter<'w, Ruled>,
    refused: MessageWriter<'w, Refused>,
    happened: MessageWriter<'w, Happened>,
}

fn referee_every_game(
    mut intents: MessageReader<Intent>,
    mut heralds: Heralds,
    (mut play, attention): (ResMut<Play>, Res<Attention>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut watched: Local<Option<GameKey>>,
) {
    let (table, mut rulings) = (play.key(), Vec::new());
    // Time is charged first, so a move that comes too late does not count.
    for open in &mut play.games {
        let has_stood_still = *watched == Some(open.key()) && time.delta() > LONGEST_FRAME;
        match open.session.is_followed() {
            true => rulings.extend(open.catch_up()),
            false => rulings.extend(open.pass_time(time.elapsed(), has_stood_still)),
        }
    }
    for &intent in intents.read() {
        if play.is_followed(intent.game) {
            continue;
        }
        let open = play.games.iter_mut().find(|open| open.key() == intent.game);
        match open.ok_or(Refusal::OutOfDate).and_then(|open| open.carry_out(intent)) {
            Ok(ruling) => rulings.push(ruling),
            Err(why) => _ = heralds.refused.write(Refused { intent, why }),
        }
    }

    let mut seen =
        Vec::from_iter(std::mem::take(&mut play.is_replaced).then_some(Happened::Replaced));
    seen.extend(std::mem::take(&mut play.has_jumped).then_some(Happened::Jumped));
    for event in rulings.iter().filter(|(ruled, _)| ruled.game == table).filter_map(|it| it.1) {
        // Events name plies of the game as it stands, so a later jump overrides earlier moves.
        if event == Happened::Jumped {
            seen.retain(|earlier| !matches!(earlier, Happened::Moved(_)));
        }
        seen.push(event);
    }
    if !seen.is_empty() || !rulings.is_empty() {
        pace.keep_awake();
    }
    heralds.happened.write_batch(seen);
    heralds.ruled.write_batch(rulings.into_iter().map(|(ruled, _)| ruled));

    let is_live = attention.on_the_board && play.session().seat_to_move().is_some();
    *watched = is_live.then_some(table);
    for open in play.games.iter_mut().filter(|open| !open.session.is_followed()) {
        let is_held = *watched != Some(open.key()) || !attention.scene_at_rest;
        open.session.referee.hold(is_held, time.elapsed());
    }
    let session = play.session();
    if let Some(clock) = session.clock().filter(|_| session.referee.is_clock_running()) {
        let to_next_second = clock.left[session.position().turn].subsec_nanos();
        pace.wake_in(Duration::from_nanos(to_next_second.into()) + Duration::from_millis(1));
    }
}

pub(super) type Ruling = (Ruled, Option<Happened>);

impl OpenGame {
    /// A machine that was suspended pauses the clock where it was.
    fn pass_time(&mut self, now: Duration, has_stood_still: bool) -> Option<Ruling> {
        let session = &mut self.session;
        session.clock()?;
        let mover = session.position().turn;
        let paused = has_stood_still.then(|| session.submit(mover, Command::Pause(true)).ok());
        session.now = now;
        let event = paused.flatten().or_else(|| session.referee.tick(now))?;
        Some(self.note(event.change, false))
    }

    fn carry_out(&mut self, intent: Intent) -> Result<Ruling, Refusal> {
        let is_shut = self.session.is_only_looked_at && matches!(intent.command, Command::Move(_));
        if is_shut || intent.made_for.is_some_and(|revision| revision != self.revision) {
            return Err(Refusal::OutOfDate);
        }
        let before = self.session.game().ply();
        let event = self.session.submit(intent.sender, intent.command)?;
        let is_one_step_on =
            matches!(intent.command, Command::GoTo(_)) && self.session.game().ply() == before + 1;
        Ok(self.note(event.change, is_one_step_on))
    }

    fn note(&mut self, change: Change, is_one_step_on: bool) -> Ruling {
        let moved = Happened::Moved(self.session.game().ply().saturating_sub(1));
        let seen = match change {
            Change::Moved(_) => Some(moved),
            Change::Stepped { .. } if is_one_step_on => Some(moved),
            Change::TakenBack(_) | Change::Stepped { .. } => Some(Happened::Jumped),
            Change::Declared(_) | Change::Paused(_) => Some(Happened::Declared),
            Change::Offered(_)
            | Change::Declined(_)
            | Change::Withdrawn(_)
            | Change::Thrown(_)
            | Change::Held(_) => None,
        };
        if seen.is_some() {
            self.session.date_any_ending();
            self.session.is_unsaved = true;
            self.revise();
        }
        (Ruled { game: self.key(), change }, seen)
    }
}
