//! Keeps Bevy's UI entities in step with the page.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::controls::Control;
use super::foreign::{self, Piece};
use super::kit::Fonts;
use super::speech;
use super::tooltip::Tip;
use super::widget::{Label, Role, Widget};
use crate::app::platform::{Calligrapher, Pace};
use crate::app::text::{Phrase, Texts};
use crate::app::viewport::Viewport;

/// A widget as it stands on the screen.
pub struct Mounted {
    entity: Entity,
    /// Without its children.
    widget: Widget,
    /// What a screen reader is told of it. `None` within a control, which speaks for its parts.
    words: Option<Vec<Phrase>>,
    children: Vec<Mounted>,
}

#[derive(SystemParam)]
pub struct Builder<'w, 's> {
    commands: Commands<'w, 's>,
    texts: Res<'w, Texts>,
    fonts: Res<'w, Fonts>,
    calligrapher: Option<Res<'w, Calligrapher>>,
    images: ResMut<'w, Assets<Image>>,
    scale: Res<'w, UiScale>,
    viewport: Res<'w, Viewport>,
    camera: Single<'w, 's, &'static Camera>,
    pace: ResMut<'w, Pace>,
}

/// What is to be on the screen.
pub struct Composed {
    /// When this changes, the page starts afresh, with no focus and nothing scrolled.
    pub serial: u64,
    pub root: Widget,
}

pub fn refresh(
    In(Composed { serial, root }): In<Composed>,
    mut builder: Builder,
    mut shown: Local<Option<(u64, Mounted)>>,
) {
    if let Some((_, old)) = shown.take_if(|(shown, _)| *shown != serial) {
        builder.commands.entity(old.entity).despawn();
    }
    let old = shown.take().map(|(_, mounted)| mounted);
    *shown = Some((serial, builder.mount(old, root, false)));
}

impl Builder<'_, '_> {
    fn mount(&mut self, old: Option<Mounted>, mut widget: Widget, is_in_control: bool) -> Mounted {
        let words = (!is_in_control).then(|| speech::words(&widget));
        let children = std::mem::take(&mut widget.children);
        if widget.control.is_some() && !matches!(widget.role, Role::Point(_) | Role::Shortcut) {
            self.enlarge_target(&mut widget.node);
        }
        self.snap_to_pixels(&mut widget.node);
        let kind = |widget: &Widget| {
            (widget.label.is_some(), widget.control.is_some(), widget.picture.is_some())
        };
        let (entity, before, old_words, old_children) = match old {
            Some(old) if kind(&old.widget) == kind(&widget) => {
                (old.entity, Some(old.widget), old.words, old.children)
            }
            unlike => {
                if let Some(old) = unlike {
                    self.commands.entity(old.entity).despawn();
                }
                (self.commands.spawn_empty().id(), None, None, Vec::new())
            }
        };
        let is_changed = before.as_ref() != Some(&widget) || self.texts.is_changed();
        if is_changed {
            self.apply(entity, &widget, before.as_ref());
        }
        if let Some(words) = words.as_ref().filter(|_| is_changed || words != old_words) {
            let node = speech::node(&widget, words, &self.texts);
            self.commands.entity(entity).insert(AccessibilityNode(node));
        }

        let old_entities: Vec<Entity> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let is_in_control = is_in_control || widget.control.is_some();
        let children: Vec<Mounted> = children
            .into_iter()
            .map(|child| self.mount(old_children.next(), child, is_in_control))
            .collect();
        for left_over in old_children {
            self.commands.entity(left_over.entity).despawn();
            self.pace.keep_awake();
        }
        let entities: Vec<Entity> = children.iter().map(|child| child.entity).collect();
        if !old_entities.starts_with(&entities) {
            self.commands.entity(entity).add_children(&entities);
        }
        Mounted { entity, widget, words, children }
    }

    /// Bevy measures a text at its exact width but breaks it at the rounded one, where it may need
    /// a line more than it has been given.
    fn snap_to_pixels(&self, node: &mut Node) {
        let pixels = self.scale.0 * self.camera.target_scaling_factor().unwrap_or(1.0);
        let Node { width, min_width, column_gap, left, right, padding, margin, .. } = node;
        let sides = [&mut padding.left, &mut padding.right, &mut margin.left, &mut margin.right];
        for length in [width, min_width, column_gap, left, right].into_iter().chain(sides) {
            if let Val::Px(length) = length {
                *length = (*length * pixels).round() / pixels;
            }
        }
        // In a small window a border must not round away to nothing.
        if node.border != UiRect::ZERO {
            node.border = UiRect::all(px(pixels.max(1.0).floor() / pixels));
        }
    }

    fn enlarge_target(&self, node: &mut Node) {
        let Viewport { smallest_target, finger, .. } = *self.viewport;
        // Words keep a control wide enough for a finger, but not for every venue's screen.
        let width = if matches!(node.width, Val::Px(_)) { finger } else { smallest_target };
        for (side, least) in [(&mut node.min_width, width), (&mut node.min_height, finger)] {
            if least > 0.0 && !matches!(*side, Val::Px(length) if length > least) {
                *side = px(least);
            }
        }
    }

    fn apply(&mut self, entity: Entity, widget: &Widget, before: Option<&Widget>) {
        let mut entity = self.commands.entity(entity);
        entity.insert((
            widget.node.clone(),
            BackgroundColor(widget.fill),
            BorderColor::all(widget.border),
            UiTransform::from_rotation(if widget.is_turned { Rot2::PI } else { Rot2::IDENTITY }),
        ));
        if let Some(picture) = &widget.picture
            && before.is_none_or(|before| before.picture != widget.picture)
        {
            entity.insert(picture.node(&mut self.images));
            self.pace.keep_awake();
        }
        if before.is_none_or(|before| before.role != widget.role) {
            entity.insert(widget.role);
        }
        if let Some(control) = &widget.control {
            let tip = Tip(widget.spoken.clone().filter(|_| widget.has_tooltip));
            entity.insert((Control::clone(control), tip));
        }
        if let Some(Label { phrase, size, colour, face, justify, line_break, fills_its_box }) =
            &widget.label
        {
            let font = &self.fonts.0[*face as usize];
            let font =
                TextFont { font: font.clone().into(), font_size: FontSize::Px(*size), ..default() };
            let layout = TextLayout::new(*justify, *line_break);
            let (mut words, style) = (self.texts.say(phrase), (font, TextColor(*colour)));
            if let Some(calligrapher) = &self.calligrapher {
                entity.despawn_children();
                let pieces =
                    if words.is_ascii() { Vec::new() } else { foreign::pieces(&words, *face) };
                if pieces.iter().any(|piece| matches!(piece, Piece::Foreign(_))) {
                    words.clear();
                    for piece in pieces {
                        match piece {
                            Piece::Own(text) => entity.with_child((TextSpan(text), style.clone())),
                            Piece::Foreign(word) => entity.with_child((
                                foreign::stand_in(word, *face, *size, **calligrapher),
                                style.clone(),
                            )),
                        };
                    }
                }
            }
            // A share of a row is no whole number of pixels, however its parent is snapped.
            let rounding = LayoutConfig { use_rounding: !fills_its_box };
            entity.insert((Text(words), style, layout, rounding));
        }
        // A clock's digits need one frame; anything that may move the layout needs a few.
        if before.is_none_or(|before| before.node != widget.node) || self.texts.is_changed() {
            self.pace.keep_awake();
        }
    }
}
