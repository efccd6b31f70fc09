//! Noticing that a visitor has gone, and leaving nothing of them for the next.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::CursorOptions;

use super::{Kiosk, Order};
use crate::app::Step;
use crate::app::notices::Notices;
use crate::app::pace::Pace;
use crate::app::screens::{Action, Screen, Screens};
use crate::app::settings::{Exhibit, Settings};
use crate::app::study::Progress;
use crate::app::table::{Orbit, Viewpoint};

/// A view that was turned or zoomed goes home after this, so that the points are full size again.
const LOOK_AROUND: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    app.init_resource::<LastSign>().add_systems(
        Update,
        (
            (notice, wait_and_reset).chain().after(Step::Input).before(Step::Act),
            (set_the_volume, hide_the_cursor).in_set(Step::React),
        ),
    );
}

/// The latest sign of life.
#[derive(Resource, Default)]
struct LastSign {
    at: Duration,
    is_from_mouse: bool,
}

/// Movement alone is no sign: a resting hand or a loose mouse would keep the kiosk for ever.
fn notice(
    mut pointers: MessageReader<PointerInput>,
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut actions: MessageReader<Action>,
    mut last: ResMut<LastSign>,
    time: Res<Time<Real>>,
) {
    let mut signs = keys.read().filter(|key| !key.repeat).count();
    signs += buttons.read().count() + actions.read().count();
    for input in pointers.read() {
        last.is_from_mouse = input.pointer_id.is_mouse();
        signs += usize::from(!matches!(input.action, PointerAction::Move { .. }));
    }
    if signs > 0 {
        last.at = time.elapsed();
    }
}

/// All that a visitor can have changed.
#[derive(SystemParam)]
struct Traces<'w> {
    screens: ResMut<'w, Screens>,
    settings: ResMut<'w, Settings>,
    notices: ResMut<'w, Notices>,
    exhibit: ResMut<'w, Exhibit>,
    progress: ResMut<'w, Progress>,
    orbit: ResMut<'w, Orbit>,
}

impl Traces<'_> {
    /// The attract loop then replaces the game.
    fn wipe(&mut self, kiosk: &Kiosk) {
        *self.screens = Screens::only(Screen::Attract);
        *self.settings = kiosk.settings();
        (*self.notices, *self.exhibit, *self.progress) = default();
        self.orbit.look_from(Viewpoint::Home);
    }
}

fn wait_and_reset(
    mut actions: MessageReader<Action>,
    mut traces: Traces,
    (kiosk, last): (Res<Kiosk>, Res<LastSign>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut asked: Local<Duration>,
) {
    let is_finished =
        actions.read().filter(|&action| *action == Action::Kiosk(Order::Finish)).count() > 0;
    if !pace.waits_until(last.at + LOOK_AROUND, &time) {
        traces.orbit.look_from(Viewpoint::Home);
    }
    let patience = kiosk.venue.warning_time;
    match traces.screens.top() {
        screen if screen.is_unattended() => {}
        // The wait runs from the question, however long the frame before it took.
        Screen::StillThere(shown)
            if let Some(left) = (*asked + patience).checked_sub(time.elapsed()) =>
        {
            let seconds = left.as_secs_f32().ceil() as u64;
            if seconds != shown {
                traces.screens.replace_top(Screen::StillThere(seconds));
            }
            pace.wake_in(Duration::from_nanos(left.subsec_nanos().into()));
        }
        Screen::StillThere(_) => traces.wipe(&kiosk),
        _ if is_finished => traces.wipe(&kiosk),
        _ if pace.waits_until(last.at + kiosk.venue.idle_time, &time) => {}
        // Nobody is invited to go on where the staff left off.
        Screen::Pin | Screen::Staff => traces.wipe(&kiosk),
        _ => {
            *asked = time.elapsed();
            traces.screens.push(Screen::StillThere(patience.as_secs()));
        }
    }
    if traces.screens.is_changed() {
        pace.keep_awake();
    }
}

fn set_the_volume(kiosk: Res<Kiosk>, screens: Res<Screens>, mut settings: ResMut<Settings>) {
    let volume = match screens.top() {
        Screen::Closed => 0,
        Screen::Attract if !kiosk.venue.attract_sound => 0,
        _ => kiosk.volume,
    };
    if settings.volume != volume {
        settings.volume = volume;
    }
}

fn hide_the_cursor(
    last: Res<LastSign>,
    screens: Res<Screens>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let is_wanted = last.is_from_mouse && !screens.top().is_unattended();
    if cursor.visible != is_wanted {
        cursor.visible = is_wanted;
    }
}
