//! The hidden way in for staff: a gesture, a PIN, and what it opens.

use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use serde::{Deserialize, Serialize};

use super::attract::is_unattended;
use super::doors::StaffOrder;
use super::figures::{self, ReadFigures};
use super::languages::LanguageAction;
use super::upkeep::Restart;
use super::visit::{Finish, close_overlays};
use super::welcome::WelcomePage;
use super::{Kiosk, staff_pages};
use crate::app::hud::game::GamePage;
use crate::app::input::{AddShortcut, TextEntry};
use crate::app::pages::prelude::*;
use crate::app::platform::{Calendar, Pace};
use crate::app::stored::{self, Document, Stored};

const HOLD: Duration = Duration::from_secs(4);
/// The side of the top left corner, as a share of the window's shorter side.
const CORNER: f32 = 0.12;
const MOST_TRIES: u8 = 5;
const LOCKOUT: Duration = Duration::from_secs(300);

pub fn plugin(app: &mut App) {
    let kiosk = app.world().resource::<Kiosk>();
    let (storage, has_pin) = (kiosk.storage.clone(), kiosk.venue.pin.is_some());
    stored::keep_in::<StaffVolume>(app, storage.clone());
    stored::keep_in::<StaffOrder>(app, storage);
    if has_pin {
        app.add_page(staff_pages::pin)
            .add_page(staff_pages::menu)
            .add_shortcut(Shortcut::Function(12), StaffAction::AskForPin)
            .add_plugins(figures::plugin)
            .add_observer(obey)
            .add_observer(open_or_close)
            .add_systems(Update, await_gesture.in_set(Step::Input));
    }
}

#[derive(Debug, PartialEq)]
pub struct PinPage;

impl Page for PinPage {
    fn allows(&self) -> Allows {
        Allows { typing: Typing::Digits, ..default() }
    }
}

#[derive(Debug, PartialEq)]
pub struct StaffPage;

impl Page for StaffPage {}

pub fn is_with_the_staff(navigation: &Navigation) -> bool {
    navigation.find::<PinPage>().is_some() || navigation.find::<StaffPage>().is_some()
}

/// Whatever the hours say.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenNow(pub bool);

impl Action for OpenNow {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StaffAction {
    AskForPin,
    TryPin,
    Volume(u8),
    Restart,
    Quit,
}

impl Action for StaffAction {}

/// The staff's volume lasts until the venue's file names another.
#[derive(Default, Serialize, Deserialize)]
pub struct StaffVolume {
    configured: Option<u8>,
    chosen: Option<u8>,
}

impl Document for StaffVolume {
    const KEY: &'static str = "kiosk/volume.toml";
    const VERSION: u32 = 1;
}

impl StaffVolume {
    pub fn or(&self, configured: u8) -> u8 {
        self.chosen.filter(|_| self.configured == Some(configured)).unwrap_or(configured).min(100)
    }
}

fn await_gesture(
    mut pointers: MessageReader<PointerInput>,
    gamepads: Query<&Gamepad>,
    (window, navigation): (Single<&Window>, Res<Navigation>),
    mut actions: MessageWriter<AnyAction>,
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
    let is_in_a_game =
        navigation.find::<GamePage>().is_some() && navigation.find::<WelcomePage>().is_none();
    if (is_held && !is_in_a_game) || gamepads.iter().any(by_gamepad) {
        actions.write_batch(StaffAction::AskForPin.into_action());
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

fn open_or_close(
    wish: On<OpenNow>,
    (kiosk, calendar): (Res<Kiosk>, Res<Calendar>),
    mut stored: ResMut<Stored<StaffOrder>>,
    mut commands: Commands,
) {
    let given = StaffOrder::given(wish.0, calendar.now, &kiosk.venue.hours);
    stored.change(move |order| *order = given);
    commands.trigger(Finish);
}

fn obey(
    action: On<StaffAction>,
    (kiosk, mut volume, time): (Res<Kiosk>, ResMut<Stored<StaffVolume>>, Res<Time<Real>>),
    (mut navigator, mut entry, mut notices): (Navigator, ResMut<TextEntry>, ResMut<Notices>),
    (mut exit, mut restart): (MessageWriter<AppExit>, MessageWriter<Restart>),
    mut lock: Local<Lock>,
    mut commands: Commands,
) {
    match *action {
        StaffAction::AskForPin if is_with_the_staff(&navigator) => {}
        StaffAction::AskForPin => {
            // The attract loop may be in any language.
            if navigator.top().is_some_and(is_unattended) {
                commands.trigger(LanguageAction::Speak(kiosk.venue.languages[0]));
            }
            close_overlays(&mut navigator);
            navigator.open(PinPage);
        }
        StaffAction::TryPin => {
            match lock.try_with(Some(entry.take()) == kiosk.venue.pin, time.elapsed()) {
                Ok(()) => {
                    navigator.replace(AnyPage::new(StaffPage));
                    commands.trigger(ReadFigures);
                }
                Err(refusal) => notices.remark(phrase!(refusal)),
            }
        }
        StaffAction::Volume(chosen) => {
            let (configured, chosen) = (Some(kiosk.venue.volume), Some(chosen));
            volume.change(move |volume| *volume = StaffVolume { configured, chosen });
        }
        StaffAction::Restart => _ = restart.write(Restart),
        StaffAction::Quit => _ = exit.write(AppExit::Success),
    }
}
