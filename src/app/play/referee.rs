//! The one system that changes the game.

use std::time::Duration;

use bevy::prelude::*;
use merels_rules::{Ending, Outcome};

use super::{Attention, Happened, Intent, Play};
use crate::app::platform::Pace;

/// How the clock stood as the last frame ended.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Timing {
    #[default]
    Stopped,
    /// For a move to be shown.
    Waiting,
    Running,
}

pub fn carry_out(
    mut intents: MessageReader<Intent>,
    mut happened: MessageWriter<Happened>,
    mut play: ResMut<Play>,
    attention: Res<Attention>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut timing: Local<Timing>,
) {
    // The time since the last frame is charged first: a move that comes too late does not count.
    let mut events = Vec::from_iter(match std::mem::take(&mut play.is_replaced) {
        true => Some(Happened::Replaced),
        false => play.run_clock(*timing, time.delta()),
    });
    for &intent in intents.read() {
        let Some(event) = play.obey(intent) else { continue };
        // Events name plies of the game as it stands, so a later jump overrides earlier moves.
        if event == Happened::Jumped {
            events.retain(|earlier| !matches!(earlier, Happened::Moved(_)));
        }
        play.note_change();
        events.push(event);
    }
    if !events.is_empty() {
        pace.keep_awake();
    }
    happened.write_batch(events);

    let session = play.session();
    let is_live = attention.on_the_board && session.seat_to_move().is_some();
    *timing = match session.clock.filter(|clock| is_live && !clock.paused) {
        None => Timing::Stopped,
        Some(_) if !attention.scene_at_rest => Timing::Waiting,
        Some(clock) => {
            let to_next_second =
                Duration::from_nanos(clock.left[session.position().turn].subsec_nanos().into());
            pace.wake_in(to_next_second + Duration::from_millis(1));
            Timing::Running
        }
    };
}

impl Play {
    fn note_change(&mut self) {
        self.session_mut().is_unsaved = true;
        self.revise();
    }

    fn run_clock(&mut self, timing: Timing, frame: Duration) -> Option<Happened> {
        let session = self.session_mut();
        let mover = session.position().turn;
        let clock = session.clock.as_mut().filter(|_| timing != Timing::Stopped)?;
        clock.run((timing == Timing::Running).then_some(mover), frame);
        if clock.left[mover].is_zero() {
            session.declare(Outcome::win(!mover, Ending::Time));
        } else if !clock.paused {
            return None;
        }
        self.note_change();
        Some(Happened::Declared)
    }

    fn obey(&mut self, intent: Intent) -> Option<Happened> {
        let now = self.revision();
        let session = self.session_mut();
        let ply = session.game().ply();
        Some(match intent {
            Intent::Move { mv, revision } => {
                session.seat_to_move().filter(|_| revision == now)?;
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
                let (_, real) = self.real_games().find(|(_, real)| real.is_rated())?;
                real.unrate();
                real.is_unsaved = true;
                Happened::Declared
            }
        })
    }
}
