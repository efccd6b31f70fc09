//! Any number of gamepads, which all steer the one focus ring.

use std::time::Duration;

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;

use super::EditText;
use super::steering::Steering;
use crate::app::navigation::Shortcut;
use crate::app::platform::Pace;
use crate::app::settings::Policy;
use crate::app::step::Step;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(160);
/// How far the left stick must lean to count as a press, and the right one to count at all.
const LEAN: f32 = 0.6;
const DEAD_ZONE: f32 = 0.2;
const RADIANS_A_SECOND: f32 = 1.8;
const ZOOM_A_SECOND: f32 = 2.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (press, (lean, look).run_if(is_listening)).chain().in_set(Step::Input));
}

/// Gamepads are heard by every program, and behind another window they are meant for that one.
fn is_listening(window: Option<Single<&Window>>, policy: Res<Policy>) -> bool {
    policy.owns_gamepads || window.is_some_and(|window| window.focused)
}

/// Reads each press as a message, so that none is lost within a slow frame.
fn press(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut steering: Steering,
    (window, policy): (Option<Single<&Window>>, Res<Policy>),
    mut pace: ResMut<Pace>,
) {
    if !is_listening(window, policy) {
        return changes.clear();
    }
    if !changes.is_empty() {
        pace.keep_awake();
    }
    // One at a time, since each may change the page that the next is meant for.
    let Some(change) = changes.read().find(|change| change.state.is_pressed()) else { return };

    match change.button {
        _ if steering.navigation.allows().any_key => steering.choose(),
        GamepadButton::South if steering.panels.current().is_none() => {
            steering.panels.move_focus(1)
        }
        GamepadButton::South => steering.choose(),
        GamepadButton::East => steering.back(),
        GamepadButton::West if steering.is_typing_text() => steering.panels.act(EditText::Erase),
        GamepadButton::LeftTrigger => steering.panels.move_focus(-1),
        GamepadButton::RightTrigger => steering.panels.move_focus(1),
        GamepadButton::DPadLeft => steering.navigate(Vec2::NEG_X),
        GamepadButton::DPadRight => steering.navigate(Vec2::X),
        GamepadButton::DPadUp => steering.navigate(Vec2::NEG_Y),
        GamepadButton::DPadDown => steering.navigate(Vec2::Y),
        other => _ = steering.follow(Shortcut::Pad(other)),
    }
}

/// The nearest of the four ways on the screen.
fn way(stick: Vec2) -> Option<Vec2> {
    let way = match stick.x.abs() > stick.y.abs() {
        true => Vec2::X * stick.x.signum(),
        false => Vec2::NEG_Y * stick.y.signum(),
    };
    (stick.abs().max_element() > LEAN).then_some(way)
}

/// The left stick moves the focus, and goes on doing so while it or the pad is held.
fn lean(
    gamepads: Query<&Gamepad>,
    mut steering: Steering,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut held: Local<Option<(Vec2, Duration)>>,
) {
    let stick = gamepads.iter().find_map(|gamepad| way(gamepad.left_stick()));
    let Some(now) = stick.or_else(|| gamepads.iter().find_map(|gamepad| way(gamepad.dpad())))
    else {
        return *held = None;
    };
    let (is_due, wait) = match *held {
        Some((before, due)) if before == now && pace.waits_until(due, &time) => return,
        Some((before, _)) if before == now => (true, LATER_REPEATS),
        _ => (stick.is_some(), FIRST_REPEAT),
    };
    *held = Some((now, time.elapsed() + wait));
    pace.keep_awake();
    if is_due {
        steering.navigate(now);
    }
}

fn look(gamepads: Query<&Gamepad>, mut steering: Steering, mut pace: ResMut<Pace>) {
    for gamepad in &gamepads {
        let pulled = |trigger| gamepad.get(trigger).unwrap_or(0.0);
        let zoom = pulled(GamepadButton::RightTrigger2) - pulled(GamepadButton::LeftTrigger2);
        let turn = gamepad.right_stick() * Vec2::new(-1.0, 1.0);
        if turn.length().max(zoom.abs()) > DEAD_ZONE {
            steering.orbit.turn(turn * RADIANS_A_SECOND * pace.step());
            steering.orbit.zoom(ZOOM_A_SECOND.powf(zoom * pace.step()));
            pace.keep_awake();
        }
    }
}
