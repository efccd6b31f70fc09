//! The hidden way in for staff: a gesture, and then a PIN.

use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};

use super::figures::ReadFigures;
use crate::app::hud::game::GamePage;
use crate::app::input::{AddShortcut, EditText, TextEntry};
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::presence::{PinPage, StaffPage, is_unattended, is_with_the_staff};
use crate::app::kiosk::visit::idle::close_overlays;
use crate::app::kiosk::visit::languages::LanguageAction;
use crate::app::kiosk::visit::welcome::WelcomePage;
use crate::app::pages::keypad::{keys, shown};
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;

const HOLD: Duration = Duration::from_secs(4);
/// The side of the top left corner, as a share of the window's shorter side.
const CORNER: f32 = 0.12;
const MOST_TRIES: u8 = 5;
const LOCKOUT: Duration = Duration::from_secs(300);

pub fn plugin(app: &mut App) {
    app.add_page(keypad)
        .add_shortcut(Shortcut::Function(12), AskForPin)
        .add_observer(ask_for_the_pin)
        .add_observer(try_the_pin)
        .add_systems(Update, await_gesture.in_set(Step::Input));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
struct AskForPin;

impl Action for AskForPin {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
struct TryPin;

impl Action for TryPin {}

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
        actions.write_batch(AskForPin.into_action());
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

fn ask_for_the_pin(
    _: On<AskForPin>,
    kiosk: Res<Kiosk>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    if is_with_the_staff(&navigator) {
        return;
    }
    // The attract loop may be in any language.
    if navigator.top().is_some_and(is_unattended) {
        commands.trigger(LanguageAction::Speak(kiosk.venue.languages[0]));
    }
    close_overlays(&mut navigator);
    navigator.open(PinPage);
}

fn try_the_pin(
    _: On<TryPin>,
    (kiosk, time): (Res<Kiosk>, Res<Time<Real>>),
    (mut navigator, mut entry, mut notices): (Navigator, ResMut<TextEntry>, ResMut<Notices>),
    mut lock: Local<Lock>,
    mut commands: Commands,
) {
    let typed = entry.take();
    match lock.try_with(kiosk.venue.pin.is_some_and(|pin| pin.is(&typed)), time.elapsed()) {
        Ok(()) => {
            navigator.replace(AnyPage::new(StaffPage));
            commands.trigger(ReadFigures);
        }
        Err(refusal) => notices.remark(phrase!(refusal)),
    }
}

fn keypad(_: &PinPage, view: &View) -> Widget {
    let rows = ["123", "456", "789"].map(|digits| shares(keys(digits.chars())));
    let erase = button(phrase!("name-erase"), EditText::Erase);
    let confirm = primary(phrase!("dismiss"), TryPin);
    let last = shares([erase].into_iter().chain(keys("0".chars())).chain([confirm]));
    let top = row(ROOMY, [heading(phrase!("staff-pin")).grow(), back()]);
    let parts = [top, shown("•".repeat(view.get::<TextEntry>().len()))];
    beside_table(view, SHEET_WIDTH, column(SNUG, parts.into_iter().chain(rows).chain([last])))
}
