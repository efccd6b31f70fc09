//! Noticing that a visitor has gone, and leaving nothing of them for the next.

use std::time::Duration;

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::window::CursorOptions;

use super::attract::{AttractPage, ClosedPage, is_unattended};
use super::languages::LanguagePage;
use super::staff::{StaffVolume, is_with_the_staff};
use super::{Kiosk, languages};
use crate::app::hud::game::OpenMenu;
use crate::app::pages::prelude::*;
use crate::app::platform::Storage;
use crate::app::scene::{Orbit, Viewpoint};
use crate::app::stored::{StartAfresh, Stored};

/// A view that was turned or zoomed goes home after this, so that the points are full size again.
const LOOK_AROUND: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    app.init_resource::<LastSign>()
        .add_page(still_there)
        .add_observer(wipe)
        .add_observer(begin_anew)
        .add_systems(
            Update,
            (
                (notice, wait_and_reset).chain().after(Step::Input).before(Step::Act),
                (set_the_volume, hide_the_cursor).in_set(Step::React),
            ),
        );
}

/// Ends the visit.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Finish;

impl Action for Finish {}

/// Ends the visit, and begins one for whoever is at this edge.
#[derive(Event, Clone, Debug, PartialEq)]
struct BeginAnew(Edge);

impl Action for BeginAnew {}

/// With the seconds that are left to answer.
#[derive(Debug, PartialEq)]
pub struct StillThere(u64);

impl Page for StillThere {
    fn allows(&self) -> Allows {
        Allows { any_key: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { shows_page_below: true, ..default() }
    }
}

/// The latest sign of life.
#[derive(Resource, Default)]
pub struct LastSign {
    pub at: Duration,
    is_from_mouse: bool,
}

/// Movement alone is no sign: a resting hand or a loose mouse would keep the kiosk for ever.
fn notice(
    mut pointers: MessageReader<PointerInput>,
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut actions: MessageReader<AnyAction>,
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

fn wipe(
    _: On<Finish>,
    (kiosk, mut navigator): (Res<Kiosk>, Navigator),
    (mut settings, mut notices, mut storage): (ResMut<Settings>, ResMut<Notices>, ResMut<Storage>),
    mut commands: Commands,
) {
    navigator.clear();
    navigator.face(Edge::Near);
    navigator.open(AttractPage);
    (*settings, *notices, *storage) = (kiosk.settings(), default(), Storage::in_memory());
    commands.trigger(StartAfresh);
    commands.trigger(Viewpoint::Home);
}

fn begin_anew(asked: On<BeginAnew>, mut commands: Commands) {
    commands.trigger(Finish);
    commands.trigger(OpenMenu(Some(asked.0)));
}

/// Only one page can lie over another.
pub fn close_overlays(navigator: &mut Navigator) {
    navigator.remove::<LanguagePage>();
    navigator.remove::<StillThere>();
}

fn wait_and_reset(
    (mut navigator, mut orbit): (Navigator, ResMut<Orbit>),
    (kiosk, last, time): (Res<Kiosk>, Res<LastSign>, Res<Time<Real>>),
    mut asked: Local<Duration>,
    mut commands: Commands,
) {
    if !navigator.pace().waits_until(last.at + LOOK_AROUND, &time) {
        orbit.look_from(Viewpoint::Home);
    }
    let patience = kiosk.venue.warning_time;
    if let Some(&StillThere(shown)) = navigator.at() {
        // The wait runs from the question, however long the frame before it took, or from a change of language.
        let Some(left) = (asked.max(last.at) + patience).checked_sub(time.elapsed()) else {
            return commands.trigger(Finish);
        };
        let seconds = left.as_secs_f32().ceil() as u64;
        if seconds != shown {
            navigator.replace(AnyPage::new(StillThere(seconds)));
        }
        return navigator.pace().wake_in(Duration::from_nanos(left.subsec_nanos().into()));
    }
    if navigator.top().is_some_and(is_unattended)
        || navigator.pace().waits_until(last.at + kiosk.venue.idle_time, &time)
    {
        return;
    }
    // Nobody is invited to go on where the staff left off.
    if is_with_the_staff(&navigator) {
        return commands.trigger(Finish);
    }
    *asked = time.elapsed();
    close_overlays(&mut navigator);
    navigator.open(StillThere(patience.as_secs()));
}

/// The question before a reset. Any touch beside its buttons answers it, and does nothing else.
fn still_there(&StillThere(seconds): &StillThere, view: &View) -> Widget {
    let question = |edge| {
        let lines = [
            display(phrase!("kiosk-still-there")).announced(),
            body(phrase!("kiosk-countdown", seconds = seconds)).coloured(MUTED),
            heading(phrase!("kiosk-stay")).coloured(ACCENT),
        ];
        let language =
            languages::action(view, edge).map(|ask| item(Icon::Languages, languages::name(), ask));
        let ways = fitted_buttons(
            [button(phrase!("kiosk-afresh"), BeginAnew(edge))].into_iter().chain(language),
        );
        let lines = card(column(SNUG, lines.map(Widget::centred).into_iter().chain([ways])))
            .role(Role::Clear);
        lines.bordered(ACCENT).facing(edge).with(|node| {
            (node.padding, node.max_width) = (UiRect::axes(px(WIDE), px(ROOMY)), percent(90));
        })
    };
    let is_table = view.get::<Kiosk>().venue.is_table();
    let edges = [Edge::Far, Edge::Near].into_iter().skip(usize::from(!is_table));
    let questions = column(0.0, edges.map(question)).covering().with(|node| {
        (node.justify_content, node.align_items) =
            (JustifyContent::SpaceEvenly, AlignItems::Center);
        node.padding.top = px(if is_table { 0.0 } else { view.viewport.out_of_reach });
    });
    let answer = bare(Go::Back, spacer().covering()).spoken_as(phrase!("kiosk-stay"));
    let layers = [answer, questions.filled(Color::BLACK.with_alpha(0.75))];
    Widget::new(default(), layers).covering()
}

fn set_the_volume(
    (kiosk, staff): (Res<Kiosk>, Res<Stored<StaffVolume>>),
    navigation: Res<Navigation>,
    mut settings: ResMut<Settings>,
) {
    let is_silent = navigation.is_at::<ClosedPage>()
        || (navigation.is_at::<AttractPage>() && !kiosk.venue.attract_sound);
    let volume = if is_silent { 0 } else { staff.or(kiosk.venue.volume) };
    if (settings.volume, settings.ambience) != (volume, volume) {
        (settings.volume, settings.ambience) = (volume, volume);
    }
}

fn hide_the_cursor(
    last: Res<LastSign>,
    navigation: Res<Navigation>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let is_wanted = last.is_from_mouse && !navigation.top().is_some_and(is_unattended);
    if cursor.visible != is_wanted {
        cursor.visible = is_wanted;
    }
}
