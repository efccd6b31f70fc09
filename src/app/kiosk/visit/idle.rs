//! Noticing that a visitor has gone.

use std::time::Duration;

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::window::CursorOptions;

use super::finish::{BeginAnew, Finish};
use super::languages::{self, LanguagePage};
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::presence::{is_unattended, is_with_the_staff};
use crate::app::pages::prelude::*;
use crate::app::scene::{Orbit, Viewpoint};

/// A view that was turned or zoomed goes home after this, so that the points are full size again.
const LOOK_AROUND: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    app.init_resource::<LastInput>().add_page(still_there).add_systems(
        Update,
        (
            (notice_input, ask_and_then_finish).chain().after(Step::Input).before(Step::Act),
            hide_the_cursor.in_set(Step::React),
        ),
    );
}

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
pub struct LastInput {
    pub at: Duration,
    is_from_mouse: bool,
}

/// Movement alone is no sign: a resting hand or a loose mouse would keep the kiosk for ever.
fn notice_input(
    mut pointers: MessageReader<PointerInput>,
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut actions: MessageReader<AnyAction>,
    mut last: ResMut<LastInput>,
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

/// Only one page can lie over another.
pub fn close_overlays(navigator: &mut Navigator) {
    navigator.remove::<LanguagePage>();
    navigator.remove::<StillThere>();
}

fn ask_and_then_finish(
    (mut navigator, mut orbit): (Navigator, ResMut<Orbit>),
    (kiosk, last, time): (Res<Kiosk>, Res<LastInput>, Res<Time<Real>>),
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

fn hide_the_cursor(
    last: Res<LastInput>,
    navigation: Res<Navigation>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let is_wanted = last.is_from_mouse && !navigation.top().is_some_and(is_unattended);
    if cursor.visible != is_wanted {
        cursor.visible = is_wanted;
    }
}
