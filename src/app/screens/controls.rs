//! How panels answer the pointer and the keyboard: hits, focus, scrolling, and the looks of a control.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack, UiSystems};

use super::kit::{ACCENT, HAIRLINE, INK};
use super::widget::Role;
use super::{Action, Screen, Screens};
use crate::app::pace::Pace;
use crate::app::table::Stage;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .add_systems(PostUpdate, paint.before(UiSystems::Prepare))
        .add_systems(PostUpdate, (report_stage, reveal, place_thumbs).after(UiSystems::PostLayout));
}

#[derive(Component, Clone, PartialEq)]
#[require(Outline::new(px(2), px(1), Color::NONE))]
pub struct Control {
    pub look: Look,
    /// `None` while it is disabled.
    pub action: Option<Action>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// What Enter does when nothing has the focus.
    Primary,
    Chosen,
    /// Shows no box until it is pointed at.
    Quiet,
}

/// What a place on a panel holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hit {
    pub control: Option<Entity>,
    pub list: Option<Entity>,
}

#[derive(Resource, Default)]
struct Pointed {
    control: Option<Entity>,
    is_pressed: bool,
}

type Placement = (&'static ComputedNode, &'static UiGlobalTransform);

/// In physical pixels.
fn bounds((node, transform): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    Rect::from_center_size(transform.translation, node.size)
}

/// The panels, as input sees them.
#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, (&'static Role, Placement, Option<&'static CalculatedClip>)>,
    controls: Query<'w, 's, (&'static Control, Placement)>,
    lists: Query<'w, 's, (&'static mut ScrollPosition, &'static ComputedNode)>,
    scale: Res<'w, UiScale>,
    focus: ResMut<'w, InputFocus>,
    pointed: ResMut<'w, Pointed>,
    actions: MessageWriter<'w, Action>,
}

impl Panels<'_, '_> {
    /// `None` where the table shows.
    pub fn hit(&self, at: Vec2) -> Option<Hit> {
        let mut hit = None;
        for &entity in &self.stack.uinodes {
            let Ok((role, placement, clip)) = self.nodes.get(entity) else { continue };
            let at = at / (placement.0.inverse_scale_factor * self.scale.0);
            if !bounds(placement).contains(at) || clip.is_some_and(|clip| !clip.clip.contains(at)) {
                continue;
            }
            match (role, self.controls.get(entity)) {
                (_, Ok((control, _))) => {
                    hit.get_or_insert(Hit::default()).control =
                        control.action.as_ref().map(|_| entity)
                }
                (Role::Panel, _) => hit = Some(Hit::default()),
                (Role::List, _) if overflow(placement.0) > 0.0 => {
                    hit.get_or_insert(Hit::default()).list = Some(entity)
                }
                _ => {}
            }
        }
        hit
    }

    pub fn point_at(&mut self, hit: Option<Hit>, is_pressed: bool) {
        *self.pointed = Pointed { control: hit.and_then(|hit| hit.control), is_pressed };
    }

    pub fn activate(&mut self, hit: Hit) {
        self.focus.clear();
        self.press(hit.control);
    }

    pub fn activate_focused(&mut self) {
        let is_primary = |&entity: &Entity| {
            self.controls.get(entity).is_ok_and(|(control, _)| control.look == Look::Primary)
        };
        self.press(self.focused().or_else(|| self.enabled().find(is_primary)));
    }

    fn press(&mut self, control: Option<Entity>) {
        let action = control.and_then(|control| self.controls.get(control).ok()?.0.action.clone());
        self.actions.write_batch(action);
    }

    pub fn act(&mut self, action: Action) {
        self.actions.write(action);
    }

    pub fn scroll(&mut self, list: Entity, pixels: f32) {
        if let Ok((mut position, node)) = self.lists.get_mut(list) {
            position.y = (position.y + pixels / self.scale.0).clamp(0.0, overflow(node));
        }
    }

    fn focused(&self) -> Option<Entity> {
        self.focus.get().filter(|&entity| self.controls.contains(entity))
    }

    /// In reading order.
    fn enabled(&self) -> impl Iterator<Item = Entity> {
        let is_enabled = |entity: &Entity| {
            self.controls.get(*entity).is_ok_and(|(control, _)| control.action.is_some())
        };
        self.stack.uinodes.iter().copied().filter(is_enabled)
    }

    pub fn move_focus(&mut self, step: isize) {
        let order: Vec<Entity> = self.enabled().collect();
        let at = order.iter().position(|&entity| Some(entity) == self.focused());
        let next = at
            .map_or(step.min(0), |at| at as isize + step)
            .checked_rem_euclid(order.len() as isize);
        if let Some(next) = next {
            self.focus.set(order[next as usize], FocusCause::Navigated);
        }
    }

    /// Focuses the nearest control that way, or scrolls a page that has none there.
    pub fn move_focus_towards(&mut self, direction: Vec2) {
        let place =
            |entity: Entity| self.controls.get(entity).ok().map(|(_, placement)| bounds(placement));
        let Some(from) = self.focused().and_then(place) else { return self.move_focus(1) };
        let effort = |entity: Entity| {
            let to = place(entity)?;
            let gap = ((to.center() - from.center()).abs() - to.half_size() - from.half_size())
                .max(Vec2::ZERO);
            let ahead = (to.center() - from.center()).dot(direction)
                - (to.half_size() + from.half_size()).dot(direction.abs());
            (ahead > -1.0).then(|| {
                (
                    (ahead
                        + 0.2 * gap.dot(direction.perp().abs()) * (1.0 + 20.0 * direction.x.abs()))
                        as u32,
                    entity,
                )
            })
        };
        match self.enabled().filter_map(effort).min_by_key(|&(effort, _)| effort) {
            Some((_, next)) => self.focus.set(next, FocusCause::Navigated),
            None => self.lists.iter_mut().for_each(|(mut position, node)| {
                position.y = (position.y + 80.0 * direction.y).clamp(0.0, overflow(node));
            }),
        }
    }
}

/// How far a list can scroll.
fn overflow(list: &ComputedNode) -> f32 {
    ((list.content_size.y - list.size.y) * list.inverse_scale_factor).max(0.0).floor()
}

fn paint(
    mut controls: Query<(Entity, &Control, &mut BackgroundColor, &mut BorderColor, &mut Outline)>,
    pointed: Res<Pointed>,
    focus: Res<InputFocus>,
) {
    for (entity, control, mut fill, mut border, mut outline) in &mut controls {
        let plain = Color::srgb(0.15, 0.122, 0.1);
        let (rest, edge) = match control.look {
            Look::Primary if control.action.is_some() => (ACCENT, ACCENT),
            Look::Chosen => (Color::srgb(0.24, 0.17, 0.09), ACCENT),
            Look::Quiet if pointed.control != Some(entity) => (Color::NONE, Color::NONE),
            _ if control.action.is_none() => (plain.darker(0.006), plain),
            _ => (plain, HAIRLINE),
        };
        let colour = match (pointed.control == Some(entity), pointed.is_pressed) {
            (true, true) => rest.mix(&Color::BLACK, 0.3),
            (true, false) => {
                rest.mix(&INK, if control.look == Look::Primary { 0.35 } else { 0.11 })
            }
            (false, _) => rest,
        };
        fill.set_if_neq(BackgroundColor(colour));
        border.set_if_neq(BorderColor::all(edge));
        let ring = if focus.get() == Some(entity) { INK } else { Color::NONE };
        outline.reborrow().map_unchanged(|outline| &mut outline.color).set_if_neq(ring);
    }
}

fn report_stage(
    nodes: Query<(&Role, Placement)>,
    screens: Res<Screens>,
    scale: Res<UiScale>,
    mut stage: ResMut<Stage>,
    mut pace: ResMut<Pace>,
) {
    let Some((_, placement)) = nodes.iter().find(|(role, _)| **role == Role::Stage) else { return };
    let (physical, to_logical) = (bounds(placement), placement.0.inverse_scale_factor * scale.0);
    let free = Rect::from_corners(physical.min * to_logical, physical.max * to_logical);
    if stage.set_if_neq(Stage { free, is_backdrop: screens.top() == Screen::Menu }) {
        pace.keep_awake();
    }
}

/// Scrolls a list to the control that has just got the focus, or the entry that has become current.
fn reveal(
    changed: Query<(Entity, &Role), Changed<Role>>,
    nodes: Query<(&Role, Placement)>,
    parents: Query<&ChildOf>,
    mut positions: Query<&mut ScrollPosition>,
    focus: Res<InputFocus>,
    mut pace: ResMut<Pace>,
) {
    let current =
        changed.iter().filter(|(_, role)| **role == Role::Current).map(|(entity, _)| entity);
    for entity in current.chain(focus.get().filter(|_| focus.is_changed())) {
        let list = parents
            .iter_ancestors(entity)
            .find(|&list| nodes.get(list).is_ok_and(|(role, _)| *role == Role::List));
        if let Some(list) = list
            && let Ok([(_, item), (_, view)]) = nodes.get_many([entity, list])
            && let Ok(mut position) = positions.get_mut(list)
        {
            let (item_bounds, view_bounds) = (bounds(item).inflate(4.0), bounds(view));
            let hidden = (item_bounds.max.y - view_bounds.max.y).max(0.0)
                + (item_bounds.min.y - view_bounds.min.y).min(0.0);
            position.y = (view.0.scroll_position.y + hidden) * view.0.inverse_scale_factor;
            pace.keep_awake();
        }
    }
}

fn place_thumbs(
    mut thumbs: Query<(&Role, &ChildOf, &mut Node)>,
    families: Query<&Children>,
    lists: Query<&ComputedNode>,
    mut pace: ResMut<Pace>,
) {
    for (_, parent, mut thumb) in thumbs.iter_mut().filter(|(role, ..)| **role == Role::Thumb) {
        let Some(list) =
            families.get(parent.0).ok().and_then(|family| lists.get(*family.first()?).ok())
        else {
            continue;
        };
        let share = |pixels: f32| percent(100.0 * pixels / list.content_size.y.max(1.0));
        let display = if overflow(list) > 0.0 { Display::Flex } else { Display::None };
        if thumb.set_if_neq(Node {
            display,
            top: share(list.scroll_position.y),
            height: share(list.size.y),
            ..thumb.clone()
        }) {
            pace.keep_awake();
        }
    }
}
