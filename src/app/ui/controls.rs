//! How panels answer the pointer: hits, scrolling, and the looks of a control.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack, UiSystems};

use super::focus::Cursor;
use super::kit::{ACCENT, INK, RAISED};
use super::widget::Role;
use crate::app::navigation::{AnyAction, IntoAction};
use crate::app::platform::Pace;
use crate::app::viewport::Viewport;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .add_systems(PostUpdate, paint.before(UiSystems::Prepare))
        .add_systems(PostUpdate, (reveal, place_thumbs).after(UiSystems::PostLayout));
}

#[derive(Component, Clone, PartialEq)]
#[require(Outline::new(px(2), px(1), Color::NONE))]
pub struct Control {
    pub look: Look,
    /// `None` while it is disabled.
    pub action: Option<AnyAction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// What Enter does when nothing has the focus.
    Primary,
    Chosen,
    /// Shows no box until it is pointed at.
    Quiet,
    /// Never shows a box.
    Bare,
}

/// What a place on a panel holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hit {
    pub control: Option<Entity>,
    pub list: Option<Entity>,
    pub magnified: Option<Entity>,
}

/// Tells a control from another that has taken its place, or its entity.
#[derive(PartialEq, Eq)]
pub struct Identity(Entity, String);

#[derive(Resource, Default)]
pub(super) struct Pointed {
    pub control: Option<Entity>,
    is_pressed: bool,
}

pub type Placement = (&'static ComputedNode, &'static UiGlobalTransform);

/// In physical pixels.
pub fn bounds((node, transform): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    Rect::from_center_size(transform.translation, node.size)
}

/// The panels, as input sees them.
#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    pub(super) stack: Res<'w, UiStack>,
    pub(super) nodes: Query<'w, 's, (&'static Role, Placement, Option<&'static CalculatedClip>)>,
    pub(super) controls: Query<'w, 's, (&'static Control, Placement)>,
    pub(super) lists: Query<'w, 's, (&'static mut ScrollPosition, &'static ComputedNode)>,
    names: Query<'w, 's, &'static AccessibilityNode>,
    scale: Res<'w, UiScale>,
    pub(super) focus: ResMut<'w, InputFocus>,
    pub(super) cursor: Res<'w, Cursor>,
    pointed: ResMut<'w, Pointed>,
    actions: MessageWriter<'w, AnyAction>,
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
                (Role::Point(_), _) => {}
                (_, Ok((control, _))) => {
                    hit.get_or_insert(Hit::default()).control =
                        control.action.as_ref().map(|_| entity)
                }
                (Role::Panel, _) => hit = Some(Hit::default()),
                (Role::Magnified, _) => hit = Some(Hit { magnified: Some(entity), ..default() }),
                (Role::List, _) if overflow(placement.0) > 0.0 => {
                    hit.get_or_insert(Hit::default()).list = Some(entity)
                }
                _ => {}
            }
        }
        hit
    }

    /// From a node's top left corner as its reader sees it, in the units of the page.
    pub fn within(&self, node: Entity, at: Vec2) -> Vec2 {
        self.nodes.get(node).map_or(Vec2::ZERO, |(_, (node, transform), _)| {
            let physical = at / (node.inverse_scale_factor * self.scale.0);
            let from_middle = transform.affine().inverse().transform_point2(physical);
            (from_middle + node.size / 2.0) * node.inverse_scale_factor
        })
    }

    pub fn identity(&self, control: Option<Entity>) -> Option<Identity> {
        // A key for a letter changes its case as a name is spelt.
        let name = self.names.get(control?).ok()?.label().unwrap_or_default().to_lowercase();
        Some(Identity(control?, name))
    }

    pub fn point_at(&mut self, hit: Option<Hit>, is_pressed: bool) {
        *self.pointed = Pointed { control: hit.and_then(|hit| hit.control), is_pressed };
    }

    pub fn press(&mut self, control: Option<Entity>) {
        let action = control.and_then(|control| self.controls.get(control).ok()?.0.action.clone());
        self.actions.write_batch(action);
    }

    pub fn act(&mut self, action: impl IntoAction) {
        self.actions.write_batch(action.into_action());
    }

    pub fn scroll(&mut self, list: Entity, pixels: f32) {
        if let Ok((mut position, node)) = self.lists.get_mut(list) {
            position.y = (position.y + pixels / self.scale.0).clamp(0.0, overflow(node));
        }
    }
}

/// How far a list can scroll.
pub(super) fn overflow(list: &ComputedNode) -> f32 {
    ((list.content_size.y - list.size.y) * list.inverse_scale_factor).max(0.0).floor()
}

fn paint(
    mut controls: Query<(Entity, &Control, &mut BackgroundColor, &mut BorderColor, &mut Outline)>,
    pointed: Res<Pointed>,
    focus: Res<InputFocus>,
) {
    for (entity, control, mut fill, mut border, mut outline) in &mut controls {
        let (rest, edge) = match control.look {
            Look::Primary if control.action.is_some() => (ACCENT, ACCENT),
            Look::Chosen => (Color::srgb(0.24, 0.17, 0.09), ACCENT),
            Look::Bare => (Color::NONE, Color::NONE),
            Look::Quiet if pointed.control != Some(entity) => (Color::NONE, Color::NONE),
            _ if control.action.is_none() => (RAISED.darker(0.006), Color::NONE),
            _ => (RAISED, RAISED),
        };
        let colour = match (pointed.control == Some(entity), pointed.is_pressed) {
            _ if control.look == Look::Bare => rest,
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

/// Scrolls a list to the control that has just got the focus, or the current entry whenever that is
/// another or the room for it changes.
fn reveal(
    roles: Query<(Entity, Ref<Role>)>,
    (viewport, scale): (Res<Viewport>, Res<UiScale>),
    nodes: Query<(&Role, Placement)>,
    parents: Query<&ChildOf>,
    mut positions: Query<&mut ScrollPosition>,
    focus: Res<InputFocus>,
    mut pace: ResMut<Pace>,
) {
    let is_due = |role: &Ref<Role>| {
        **role == Role::Current
            && (role.is_changed() || viewport.is_changed() || scale.is_changed())
    };
    let current = roles.iter().filter(|(_, role)| is_due(role)).map(|(entity, _)| entity);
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
