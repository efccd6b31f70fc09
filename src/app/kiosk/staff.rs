//! The hidden way in for staff: a gesture, a PIN, and what it opens.

use std::path::Path;
use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use serde::Deserialize;

use super::{Kiosk, Order, Restart};
use crate::app::Step;
use crate::app::notices::Notices;
use crate::app::pace::Pace;
use crate::app::screens::{Action, Screen, Screens};
use crate::app::text::phrase;
use crate::app::toml_file::TomlFile;
use crate::files;

const HOLD: Duration = Duration::from_secs(4);
/// The side of the top left corner, as a share of the window's shorter side.
const CORNER: f32 = 0.12;
const MOST_TRIES: u8 = 5;
const LOCKOUT: Duration = Duration::from_secs(300);
const VOLUME_FILE: &str = "volume.toml";

pub fn plugin(app: &mut App) {
    if app.world().resource::<Kiosk>().venue.pin.is_some() {
        app.add_systems(
            Update,
            (await_gesture.in_set(Step::Input), obey.after(Step::Act).before(Step::Referee)),
        );
    }
}

/// The staff's volume lasts until the venue's file names another.
pub(super) fn chosen_volume(folder: &Path, configured: u8) -> u8 {
    #[derive(Deserialize)]
    struct Choice {
        configured: u8,
        chosen: u8,
    }
    let file = TomlFile::read(&folder.join(VOLUME_FILE)).ok();
    let choice = file.and_then(|file| file.parse::<Choice>().ok());
    let choice = choice.filter(|choice| choice.configured == configured);
    choice.map_or(configured, |choice| choice.chosen.min(100))
}

fn await_gesture(
    mut pointers: MessageReader<PointerInput>,
    gamepads: Query<&Gamepad>,
    (window, screens): (Single<&Window>, Res<Screens>),
    mut actions: MessageWriter<Action>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut held: Local<Option<(PointerId, Duration)>>,
) {
    for input in pointers.read() {
        let is_in_corner =
            input.location.position.max_element() < CORNER * window.size().min_element();
        let is_holder = held.is_some_and(|(pointer, _)| pointer == input.pointer_id);
        *held = match input.action {
            PointerAction::Press(_) if is_in_corner && held.is_none() => {
                Some((input.pointer_id, time.elapsed()))
            }
            PointerAction::Move { .. } if is_in_corner || !is_holder => *held,
            _ => None,
        };
    }
    let chord = [GamepadButton::LeftTrigger, GamepadButton::RightTrigger];
    let by_gamepad =
        |pad: &Gamepad| pad.all_pressed(chord) && pad.just_pressed(GamepadButton::Select);
    let is_held = held.take_if(|(_, since)| !pace.waits_until(*since + HOLD, &time)).is_some();
    // In a game at a table, that corner is where the far player rests a hand.
    if (is_held && screens.bottom() != Screen::Play) || gamepads.iter().any(by_gamepad) {
        actions.write(Action::Kiosk(Order::AskForPin));
        pace.keep_awake();
    }
}

#[derive(Default)]
struct Lock {
    wrong_tries: u8,
    shut_until: Duration,
}

impl Lock {
    /// The key of the refusal, if it stays shut.
    fn try_with(&mut self, is_right: bool, now: Duration) -> Result<(), &'static str> {
        if now < self.shut_until {
            return Err("staff-locked");
        }
        self.wrong_tries = if is_right { 0 } else { self.wrong_tries + 1 };
        if self.wrong_tries == MOST_TRIES {
            *self = Lock { wrong_tries: 0, shut_until: now + LOCKOUT };
            return Err("staff-locked");
        }
        if is_right { Ok(()) } else { Err("staff-wrong") }
    }
}

fn obey(
    mut actions: MessageReader<Action>,
    (mut kiosk, mut screens, mut notices): (ResMut<Kiosk>, ResMut<Screens>, ResMut<Notices>),
    (mut exit, mut restart): (MessageWriter<AppExit>, MessageWriter<Restart>),
    time: Res<Time<Real>>,
    mut lock: Local<Lock>,
) {
    for action in actions.read() {
        let &Action::Kiosk(order) = action else { continue };
        match (screens.top(), order) {
            (Screen::Pin | Screen::Staff, Order::AskForPin) => {}
            (Screen::StillThere(_), Order::AskForPin) => screens.replace_top(Screen::Pin),
            (_, Order::AskForPin) => screens.push(Screen::Pin),
            (Screen::Pin, Order::TryPin) => {
                let entry = std::mem::take(&mut screens.entry);
                match lock.try_with(Some(entry) == kiosk.venue.pin, time.elapsed()) {
                    Ok(()) => screens.replace_top(Screen::Staff),
                    Err(refusal) => notices.remark(phrase!(refusal)),
                }
            }
            (Screen::Staff, Order::Volume(volume)) => {
                kiosk.volume = volume;
                let configured = kiosk.venue.volume;
                let text = format!("version = 1\nconfigured = {configured}\nchosen = {volume}\n");
                if let Err(why) =
                    files::write_whole(&kiosk.folder.join(VOLUME_FILE), text.as_bytes())
                {
                    notices.remark(phrase!("settings-unsaved", why = why.to_string()));
                }
            }
            (Screen::Staff, Order::Restart) => _ = restart.write(Restart),
            (Screen::Staff, Order::Quit) => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
