//! The one system that changes the game.

use std::mem;
use std::time::Duration;

use bevy::prelude::*;

use super::{Attention, Happened, Intent, Play, Purpose};
use crate::app::pace::Pace;
use crate::rules::{Ending, Outcome};

pub fn carry_out(
    mut intents: MessageReader<Intent>,
    mut happened: MessageWriter<Happened>,
    mut play: ResMut<Play>,
    attention: Res<Attention>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut clock_ran: Local<bool>,
) {
    // The time since the last frame is charged first: a move that comes too late does not count.
    let timed = if *clock_ran { play.run_clock(time.delta()) } else { None };
    let mut events = Vec::from_iter(timed);
    for intent in intents.read() {
        let event = play.obey(intent.clone());
        // Events name plies of the game as it stands, so a later jump overrides earlier moves.
        if matches!(event, Some(Happened::Jumped | Happened::Replaced)) {
            events.retain(|earlier| !matches!(earlier, Happened::Moved(_)));
        }
        play.revision.0 += u64::from(event.is_some());
        events.extend(event);
    }
    if !events.is_empty() {
        pace.keep_awake();
    }
    happened.write_batch(events);

    let session = &play.session;
    let is_watched = attention.on_the_board && attention.table_at_rest;
    let running = session
        .clock
        .filter(|clock| is_watched && !clock.paused && session.seat_to_move().is_some());
    *clock_ran = running.is_some();
    if let Some(clock) = running {
        let to_next_second =
            Duration::from_nanos(clock.left[session.position().turn].subsec_nanos().into());
        pace.wake_in(to_next_second + Duration::from_millis(1));
    }
}

impl Play {
    fn run_clock(&mut self, frame: Duration) -> Option<Happened> {
        let mover = self.session.position().turn;
        let clock = self.session.clock.as_mut()?;
        clock.run(mover, frame);
        if clock.left[mover].is_zero() {
            self.session.declare(Outcome::win(!mover, Ending::Time));
        } else if !clock.paused {
            return None;
        }
        self.revision.0 += 1;
        Some(Happened::Declared)
    }

    fn obey(&mut self, intent: Intent) -> Option<Happened> {
        let session = &mut self.session;
        let ply = session.game().ply();
        Some(match intent {
            Intent::Move { mv, revision } => {
                session.seat_to_move().filter(|_| revision == self.revision)?;
                session.play(mv).ok()?;
                Happened::Moved(ply)
            }
            Intent::Undo => {
                session.take_back()?;
                Happened::Jumped
            }
            Intent::Redo => {
                let target = session.redo_target()?;
                session.go_to(target);
                if target == ply {
                    session.restore_ending();
                }
                Happened::Jumped
            }
            Intent::GoTo(target) => {
                session.go_to(target);
                session.restore_ending();
                if session.game().ply() == ply + 1 {
                    Happened::Moved(ply)
                } else {
                    Happened::Jumped
                }
            }
            Intent::Resign(side) => {
                session.declare(Outcome::win(!side, Ending::Resignation));
                Happened::Declared
            }
            Intent::AgreeDraw => {
                session.declare(Outcome::draw(Ending::Agreement));
                Happened::Declared
            }
            Intent::Pause(paused) => {
                session.clock.as_mut().filter(|clock| clock.paused != paused)?.paused = paused;
                Happened::Declared
            }
            Intent::Unrate => {
                let real = self.parked.as_mut().unwrap_or(session);
                real.is_rated().then(|| real.unrate())?;
                Happened::Declared
            }
            Intent::Begin(next) => {
                let previous = mem::replace(session, *next);
                match (previous.purpose, session.purpose) {
                    (_, Purpose::Real) => self.parked = None,
                    (Purpose::Real, _) => self.parked = Some(previous),
                    _ => {}
                }
                Happened::Replaced
            }
            Intent::Unpark => {
                *session = self.parked.take()?;
                Happened::Replaced
            }
            Intent::Abandon => {
                self.parked = None;
                return None;
            }
            Intent::Forget(path) => {
                let is_deleted = |game: &super::Session| {
                    game.file.as_ref().is_some_and(|file| file.path == path)
                };
                self.parked.take_if(|parked| is_deleted(parked));
                is_deleted(session).then_some(())?;
                *session =
                    super::Session::preview(crate::rules::Game::new(*session.game().rules()));
                Happened::Replaced
            }
        })
    }
}
