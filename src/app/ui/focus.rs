//! The focus ring, which keys, gamepads and screen readers move over controls and points alike.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use merels_rules::Point;

use super::controls::{Control, Look, Panels, bounds, overflow};
use super::widget::Role;
use crate::app::navigation::Edge;

/// Between points, a step aside counts this many times as much as a step ahead.
const STRAYING: f32 = 4.0;
const SCROLL_STEP: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .init_resource::<ReaderEdge>()
        .add_systems(PostUpdate, follow.before(UiSystems::Prepare));
}

/// The point that had the focus last, and gets it again when the focus comes back to the board.
#[derive(Resource, Default)]
pub struct Cursor(Option<Point>);

/// Where the player sits whom the page is waiting for. From the far edge, every arrow is reversed.
#[derive(Resource, Default)]
pub struct ReaderEdge(pub Edge);

fn follow(
    mut focus: ResMut<InputFocus>,
    controls: Query<&Role, With<Control>>,
    mut cursor: ResMut<Cursor>,
) {
    match focus.get().map(|entity| controls.get(entity)) {
        Some(Ok(&Role::Point(point))) => cursor.0 = Some(point),
        // Bevy tells a screen reader nothing while the focus is on something that has gone.
        Some(Err(_)) => focus.clear(),
        _ => {}
    }
}

impl Panels<'_, '_> {
    fn focused(&self) -> Option<Entity> {
        self.focus.get().filter(|&entity| self.controls.contains(entity))
    }

    pub fn has_focus(&self) -> bool {
        self.focused().is_some()
    }

    fn point_of(&self, control: Entity) -> Option<Point> {
        let (&Role::Point(point), ..) = self.nodes.get(control).ok()? else { return None };
        Some(point)
    }

    pub fn focused_point(&self) -> Option<Point> {
        self.point_of(self.focused()?)
    }

    pub fn focus_on(&mut self, control: Entity) {
        self.focus.set(control, FocusCause::Navigated);
    }

    pub fn drop_focus(&mut self) {
        self.focus.clear();
    }

    /// The control with the focus, or else the page's main one.
    pub fn current(&self) -> Option<Entity> {
        let looks = |look: Look| {
            self.enabled().find(|&entity| {
                self.controls.get(entity).is_ok_and(|(control, _)| control.look == look)
                    && self.point_of(entity).is_none()
            })
        };
        self.focused().or_else(|| looks(Look::Primary)).or_else(|| looks(Look::Bare))
    }

    /// In reading order.
    fn enabled(&self) -> impl Iterator<Item = Entity> {
        let is_enabled = |entity: &Entity| {
            self.controls.get(*entity).is_ok_and(|(control, _)| control.action.is_some())
                && self.nodes.get(*entity).is_ok_and(|(role, ..)| *role != Role::Shortcut)
        };
        self.stack.uinodes.iter().copied().filter(is_enabled)
    }

    /// Steps through the controls in reading order. The whole board is one stop.
    pub fn move_focus(&mut self, step: isize) {
        let points = || self.enabled().filter(|&entity| self.point_of(entity).is_some());
        let board = points().find(|&entity| self.point_of(entity) == self.cursor.0);
        let board = board.or_else(|| points().next());
        let buttons = self.enabled().filter(|&entity| self.point_of(entity).is_none());
        let order: Vec<Entity> = board.into_iter().chain(buttons).collect();
        let at = order.iter().position(|&entity| Some(entity) == self.focused());
        let next = at
            .map_or(step.min(0), |at| at as isize + step)
            .checked_rem_euclid(order.len() as isize);
        if let Some(next) = next {
            self.focus_on(order[next as usize]);
        }
    }

    /// Focuses the nearest control that way, or scrolls a page that has none there.
    pub fn move_focus_towards(&mut self, direction: Vec2) {
        let place =
            |entity: Entity| self.controls.get(entity).ok().map(|(_, placement)| bounds(placement));
        let Some(from) = self.focused().and_then(place) else { return self.move_focus(1) };
        let is_on_board = self.focused_point().is_some();
        let effort = |entity: Entity| {
            let (to, is_point) = (place(entity)?, self.point_of(entity).is_some());
            let effort = if is_on_board && is_point { between_points } else { between_boxes };
            // The board is left only at its edge.
            Some(((is_on_board && !is_point, effort(from, to, direction)? as u32), entity))
        };
        match self.enabled().filter_map(effort).min_by_key(|&(effort, _)| effort) {
            Some((_, next)) => self.focus_on(next),
            None => self.lists.iter_mut().for_each(|(mut position, node)| {
                position.y = (position.y + SCROLL_STEP * direction.y).clamp(0.0, overflow(node));
            }),
        }
    }
}

fn between_points(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let way = to.center() - from.center();
    let (ahead, aside) = (way.dot(direction), way.perp_dot(direction).abs());
    (ahead > 0.6 * aside && ahead > 0.0).then_some(ahead + STRAYING * aside)
}

fn between_boxes(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let (way, both) = (to.center() - from.center(), to.half_size() + from.half_size());
    let ahead = way.dot(direction) - both.dot(direction.abs());
    let aside = (way.abs() - both).max(Vec2::ZERO).dot(direction.perp().abs());
    (ahead > -1.0).then(|| ahead + 0.2 * aside * (1.0 + 20.0 * direction.x.abs()))
}
