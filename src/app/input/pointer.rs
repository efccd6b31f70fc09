//! Clicks, drags and pinches, from the mouse and from fingers alike.
//!
//! Bevy's own `Click` needs its target to have been hovered a frame earlier, which loses a quick tap
//! on a slow machine. So each `PointerInput` is judged here, in order, at its own position.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::{CursorIcon, SystemCursorIcon, WindowFocused};

use super::Touch;
use super::double_click::FirstClick;
use super::picking::{Picked, Picker};
use crate::app::platform::Pace;
use crate::app::play::{Man, Mover};
use crate::app::scene::Orbit;
use crate::app::step::Step;
use crate::app::ui::{Hit, Panels};

/// How far a press may wander, in pixels, and still be a click.
const MOUSE_SLOP: f32 = 8.0;
const FINGER_SLOP: f32 = 16.0;
/// A touch that lies still for this long is a hand at rest, not a tap.
const RESTING: Duration = Duration::from_secs(1);
/// Many people press a button slowly and firmly, so a button allows more.
const LONGEST_PRESS: Duration = Duration::from_secs(3);
/// Touches this near to a resting one, as a share of the window's shorter side, are the same hand.
const PALM_SPAN: f32 = 0.15;
const RADIANS_PER_PIXEL: f32 = 0.006;
const PIXELS_PER_NOTCH: f32 = 48.0;
const ZOOM_PER_NOTCH: f32 = 1.1;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .add_message::<Handling>()
        .add_systems(Update, (follow, hover).chain().in_set(Step::Input));
}

/// What is done to a magnified picture. Places are from the corner of its easel, in the units of the page.
#[derive(Message, Clone, Copy, Debug)]
pub enum Handling {
    Tap(Vec2),
    /// A drag begins here.
    Grab(Vec2),
    Drag {
        from: Vec2,
        to: Vec2,
    },
    /// What lies at `from` goes to `to`, and all grows round it.
    Pinch {
        from: Vec2,
        to: Vec2,
        factor: f32,
    },
}

#[derive(Resource, Default)]
struct Pointers {
    /// Input that waits for the click before it to take effect.
    waiting: VecDeque<PointerInput>,
    down: Vec<Press>,
    /// Touches that have been left lying. They do nothing, and hinder nothing.
    resting: Vec<Press>,
    mouse: Option<Vec2>,
    last_click: Option<FirstClick>,
}

struct Press {
    pointer: PointerId,
    button: PointerButton,
    start: Vec2,
    now: Vec2,
    since: Duration,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// On the table, and not yet further than a click.
    Tap(Option<Picked>),
    OnPanel(Hit),
    Dragging,
    Orbiting,
    Panning,
    Scrolling(Entity),
    /// On the picture of this easel.
    Handling(Entity),
    /// Called off; nothing happens until it is released.
    Spent,
}

#[derive(SystemParam)]
struct Targets<'w, 's> {
    mover: Mover<'w>,
    picker: Picker<'w, 's>,
    panels: Panels<'w, 's>,
    handlings: MessageWriter<'w, Handling>,
    orbit: ResMut<'w, Orbit>,
    time: Res<'w, Time<Real>>,
    window: Single<'w, 's, (Entity, &'static Window, Option<&'static CursorIcon>)>,
}

fn follow(
    mut inputs: MessageReader<PointerInput>,
    mut focus: MessageReader<WindowFocused>,
    mut pointers: ResMut<Pointers>,
    mut targets: Targets,
    mut pace: ResMut<Pace>,
) {
    pointers.waiting.extend(inputs.read().cloned());
    pointers.last_click.iter_mut().for_each(|click| click.begin_frame(targets.time.elapsed()));
    while let Some(input) = pointers.waiting.pop_front() {
        let (pointer, at) = (input.pointer_id, input.location.position);
        pointers.mouse = pointer.is_mouse().then_some(at);
        match input.action {
            PointerAction::Press(button) => pointers.press(pointer, button, at, &mut targets),
            PointerAction::Move { .. } => pointers.moved(pointer, at, &mut targets),
            PointerAction::Scroll { unit, y, .. } => scroll(unit, y, at, &mut targets),
            PointerAction::Cancel => {
                if pointers.down.iter().any(|press| press.pointer == pointer) {
                    pointers.call_off(&mut targets);
                }
                pointers.down.retain(|press| press.pointer != pointer);
                pointers.resting.retain(|press| press.pointer != pointer);
            }
            PointerAction::Release(button) => {
                pointers.moved(pointer, at, &mut targets);
                pointers.release(pointer, button, &mut targets);
                pace.keep_awake();
                return;
            }
        }
    }
    if focus.read().any(|change| !change.focused) {
        pointers.call_off(&mut targets);
        pointers.down.clear();
        pointers.resting.clear();
    }
}

impl Pointers {
    fn press(
        &mut self,
        pointer: PointerId,
        button: PointerButton,
        at: Vec2,
        targets: &mut Targets,
    ) {
        self.down.retain(|press| (press.pointer, press.button) != (pointer, button));
        self.resting.retain(|press| press.pointer != pointer);
        let (since, span) =
            (targets.time.elapsed(), PALM_SPAN * targets.window.1.size().min_element());
        let press = Press { pointer, button, start: at, now: at, since, gesture: Gesture::Spent };
        self.resting.extend(self.down.extract_if(.., |other| other.is_resting(since)));
        if pointer.is_touch() && self.resting.iter().any(|palm| palm.now.distance(at) < span) {
            return self.resting.push(press);
        }
        targets.panels.drop_focus();
        let hit = targets.panels.hit(at);
        let control = targets.panels.identity(hit.and_then(|hit| hit.control));
        let is_stray =
            self.last_click.as_ref().is_some_and(|click| click.is_missed_by(at, since, control));
        let gesture = match hit {
            // A second finger or button makes no move, and calls off what the first began.
            _ if !self.down.is_empty() => {
                self.call_off(targets);
                Gesture::Spent
            }
            _ if is_stray => Gesture::Spent,
            Some(hit) if button == PointerButton::Primary => Gesture::OnPanel(hit),
            Some(_) => Gesture::Spent,
            None => Gesture::Tap(targets.picker.pick(at)),
        };
        self.down.push(Press { gesture, ..press });
    }

    fn call_off(&mut self, targets: &mut Targets) {
        for press in &mut self.down {
            if press.gesture == Gesture::Dragging {
                targets.mover.partial.cancel();
            }
            press.gesture = Gesture::Spent;
        }
    }

    fn moved(&mut self, pointer: PointerId, at: Vec2, targets: &mut Targets) {
        let other_finger =
            self.down.iter().find(|press| press.pointer != pointer).map(|press| press.now);
        let Some(press) = self.down.iter_mut().find(|press| press.pointer == pointer) else {
            return;
        };
        let before = std::mem::replace(&mut press.now, at);
        if let Some(other) = other_finger {
            if let Some(easel) = targets.panels.hit(press.start).and_then(|hit| hit.magnified) {
                let [from, to] =
                    [before, at].map(|at| targets.panels.within(easel, at.midpoint(other)));
                let factor = at.distance(other).max(1.0) / before.distance(other).max(1.0);
                targets.handlings.write(Handling::Pinch { from, to, factor });
                return;
            }
            targets.orbit.zoom(at.distance(other).max(1.0) / before.distance(other).max(1.0));
            return match targets.orbit.is_close() {
                true => targets.orbit.pan((at - before) / 2.0),
                false => targets.orbit.turn((at - before) * RADIANS_PER_PIXEL / 2.0),
            };
        }
        if at.distance(press.start) > if pointer.is_mouse() { MOUSE_SLOP } else { FINGER_SLOP } {
            press.gesture = press.beyond_a_click(targets);
        }
        match press.gesture {
            Gesture::Dragging if targets.mover.partial.lifted().is_some() => {
                targets.mover.partial.drag =
                    targets.picker.drag_position(at).or(targets.mover.partial.drag);
            }
            Gesture::Orbiting => targets.orbit.turn((at - before) * RADIANS_PER_PIXEL),
            Gesture::Panning => targets.orbit.pan(at - before),
            Gesture::Handling(easel) => {
                let [from, to] = [before, at].map(|at| targets.panels.within(easel, at));
                targets.handlings.write(Handling::Drag { from, to });
            }
            Gesture::Scrolling(list) => targets.panels.scroll(list, before.y - at.y),
            _ => {}
        }
    }

    fn release(&mut self, pointer: PointerId, button: PointerButton, targets: &mut Targets) {
        let is_this = |press: &mut Press| (press.pointer, press.button) == (pointer, button);
        self.resting.retain(|press| press.pointer != pointer);
        let Some(press) = self.down.extract_if(.., is_this).next() else { return };
        let mover = &mut targets.mover;
        match press.gesture {
            Gesture::Tap(_) if press.is_resting(targets.time.elapsed()) => {}
            Gesture::Tap(_) if button != PointerButton::Primary && !mover.may_move() => {}
            Gesture::Tap(_) if button != PointerButton::Primary => mover.partial.cancel(),
            Gesture::Tap(Some(Picked::Point(point))) => targets.panels.act(Touch(point)),
            Gesture::Tap(Some(Picked::Hand(side)))
                if mover.partial.is_idle() && side == mover.play.game().position().turn =>
            {
                mover.lift(Man::InHand);
            }
            // A stray click puts a lifted man down, but does not undo a mill.
            Gesture::Tap(_) if mover.partial.unfinished_move().is_none() => mover.partial.cancel(),
            Gesture::Dragging => {
                let on_table = targets.panels.hit(press.now).is_none();
                mover.drop_on(
                    targets.picker.pick(press.now).filter(|_| on_table).and_then(Picked::point),
                );
            }
            Gesture::OnPanel(_)
                if press.pointer.is_touch()
                    && targets.time.elapsed() - press.since >= LONGEST_PRESS => {}
            Gesture::OnPanel(Hit { magnified: Some(easel), .. }) => {
                targets.handlings.write(Handling::Tap(targets.panels.within(easel, press.now)));
            }
            Gesture::OnPanel(hit) if targets.panels.hit(press.now) == Some(hit) => {
                let control = targets.panels.identity(hit.control);
                self.last_click = control.map(|control| FirstClick::on(control, press.now));
                targets.panels.press(hit.control)
            }
            _ => {}
        }
    }
}

impl Press {
    fn is_resting(&self, now: Duration) -> bool {
        let is_idle =
            matches!(self.gesture, Gesture::Tap(_) | Gesture::OnPanel(_) | Gesture::Spent);
        self.pointer.is_touch() && is_idle && now - self.since >= RESTING
    }

    /// What this press becomes once it has moved too far to be a click.
    fn beyond_a_click(&self, targets: &mut Targets) -> Gesture {
        let (mover, now) = (&mut targets.mover, targets.time.elapsed());
        let position = *mover.play.game().position();
        let may_lift = self.button == PointerButton::Primary && mover.may_move();
        let mut drag = |man| if mover.lift(man) { Gesture::Dragging } else { Gesture::Spent };
        match self.gesture {
            Gesture::Tap(_) if self.is_resting(now) => Gesture::Spent,
            Gesture::Tap(Some(Picked::Point(point)))
                if may_lift && position.owner(point) == Some(position.turn) =>
            {
                drag(Man::On(point))
            }
            Gesture::Tap(Some(Picked::Hand(side))) if may_lift && side == position.turn => {
                drag(Man::InHand)
            }
            Gesture::Tap(_)
                if self.button != PointerButton::Primary && targets.orbit.is_close() =>
            {
                Gesture::Panning
            }
            // Whoever drags a stack means a man, even if it is too soon.
            Gesture::Tap(Some(Picked::Hand(_))) if self.button == PointerButton::Primary => {
                Gesture::Spent
            }
            Gesture::Tap(_) => Gesture::Orbiting,
            Gesture::OnPanel(Hit { list: Some(list), .. }) => Gesture::Scrolling(list),
            Gesture::OnPanel(Hit { magnified: Some(easel), .. }) => {
                targets.handlings.write(Handling::Grab(targets.panels.within(easel, self.start)));
                Gesture::Handling(easel)
            }
            gesture => gesture,
        }
    }
}

fn scroll(unit: MouseScrollUnit, amount: f32, at: Vec2, targets: &mut Targets) {
    let notches = if unit == MouseScrollUnit::Line { amount } else { amount / PIXELS_PER_NOTCH };
    match targets.panels.hit(at) {
        Some(Hit { list: Some(list), .. }) => {
            targets.panels.scroll(list, -notches * PIXELS_PER_NOTCH)
        }
        Some(Hit { magnified: Some(easel), .. }) => {
            let (at, factor) =
                (targets.panels.within(easel, at), ZOOM_PER_NOTCH.powf(2.0 * notches));
            targets.handlings.write(Handling::Pinch { from: at, to: at, factor });
        }
        Some(_) => {}
        None => targets.orbit.zoom(ZOOM_PER_NOTCH.powf(notches)),
    }
}

fn hover(
    mut pointers: ResMut<Pointers>,
    mut left: MessageReader<CursorLeft>,
    mut targets: Targets,
    mut commands: Commands,
) {
    if left.read().count() > 0 {
        pointers.mouse = None;
    }
    let press = pointers.down.first();
    let gesture = press.map(|press| press.gesture);
    let at = press
        .map(|press| press.now)
        .or(pointers.mouse)
        .filter(|_| !matches!(gesture, Some(Gesture::Orbiting | Gesture::Panning)));
    let hit = at.and_then(|at| targets.panels.hit(at));
    let picked = at
        .filter(|_| hit.is_none() && targets.mover.may_move())
        .and_then(|at| targets.picker.pick(at));
    let focused = targets.panels.focused_point().filter(|_| targets.mover.may_move());
    targets.mover.partial.hovered = focused.or(picked.and_then(Picked::point));
    targets.panels.point_at(hit, hit.is_some_and(|hit| gesture == Some(Gesture::OnPanel(hit))));

    let icon = CursorIcon::from(match gesture {
        Some(Gesture::Dragging | Gesture::Orbiting | Gesture::Panning | Gesture::Handling(_)) => {
            SystemCursorIcon::Grabbing
        }
        _ if picked.is_some() || hit.is_some_and(|hit| hit.control.is_some()) => {
            SystemCursorIcon::Pointer
        }
        _ => SystemCursorIcon::Default,
    });
    if targets.window.2 != Some(&icon) {
        commands.entity(targets.window.0).insert(icon);
    }
}
