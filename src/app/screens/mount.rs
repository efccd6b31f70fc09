//! Keeps Bevy's UI entities in step with the page.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::controls::Control;
use super::kit::Fonts;
use super::widget::{Label, Widget};
use super::{Model, Screen, pages};
use crate::app::pace::Pace;
use crate::app::text::Texts;

/// A widget as it stands on the screen.
pub(super) struct Mounted {
    entity: Entity,
    /// Without its children.
    widget: Widget,
    children: Vec<Mounted>,
}

#[derive(SystemParam)]
pub(super) struct Builder<'w, 's> {
    commands: Commands<'w, 's>,
    texts: Res<'w, Texts>,
    fonts: Res<'w, Fonts>,
    scale: Res<'w, UiScale>,
    pace: ResMut<'w, Pace>,
}

pub(super) fn refresh(
    model: Model,
    mut builder: Builder,
    mut shown: Local<Option<(Screen, Mounted)>>,
) {
    let screen = model.screens.top();
    // A new screen starts afresh, with no focus and nothing scrolled.
    if let Some((_, old)) = shown.take_if(|(shown, _)| *shown != screen) {
        builder.commands.entity(old.entity).despawn();
    }
    let old = shown.take().map(|(_, mounted)| mounted);
    *shown = Some((screen, builder.mount(old, pages::view(&model))));
}

impl Builder<'_, '_> {
    fn mount(&mut self, old: Option<Mounted>, mut widget: Widget) -> Mounted {
        let children = std::mem::take(&mut widget.children);
        // In a small window a border must not round away to nothing.
        if widget.node.border != UiRect::ZERO {
            widget.node.border = UiRect::all(px(self.scale.0.max(1.0).floor() / self.scale.0));
        }
        let kind = |widget: &Widget| (widget.label.is_some(), widget.control.is_some());
        let (entity, before, old_children) = match old {
            Some(old) if kind(&old.widget) == kind(&widget) => {
                (old.entity, Some(old.widget), old.children)
            }
            unlike => {
                if let Some(old) = unlike {
                    self.commands.entity(old.entity).despawn();
                }
                (self.commands.spawn_empty().id(), None, Vec::new())
            }
        };
        if before.as_ref() != Some(&widget) {
            self.apply(entity, &widget, before.as_ref());
        }

        let old_entities: Vec<Entity> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let children: Vec<Mounted> =
            children.into_iter().map(|child| self.mount(old_children.next(), child)).collect();
        for left_over in old_children {
            self.commands.entity(left_over.entity).despawn();
            self.pace.keep_awake();
        }
        let entities: Vec<Entity> = children.iter().map(|child| child.entity).collect();
        if !old_entities.starts_with(&entities) {
            self.commands.entity(entity).add_children(&entities);
        }
        Mounted { entity, widget, children }
    }

    fn apply(&mut self, entity: Entity, widget: &Widget, before: Option<&Widget>) {
        let mut entity = self.commands.entity(entity);
        entity.insert((
            widget.node.clone(),
            BackgroundColor(widget.fill),
            BorderColor::all(widget.border),
        ));
        if before.is_none_or(|before| before.role != widget.role) {
            entity.insert(widget.role);
        }
        if let Some(control) = &widget.control {
            entity.insert(Control::clone(control));
        }
        if let Some(Label { phrase, size, colour, is_bold, justify }) = &widget.label {
            let font = if *is_bold { &self.fonts.bold } else { &self.fonts.regular };
            let font =
                TextFont { font: font.clone().into(), font_size: FontSize::Px(*size), ..default() };
            let layout = TextLayout::new(*justify, LineBreak::WordBoundary);
            entity.insert((Text(self.texts.say(phrase)), font, TextColor(*colour), layout));
        }
        // A clock's digits need one frame; anything that may move the layout needs a few.
        if before.is_none_or(|before| before.node != widget.node) {
            self.pace.keep_awake();
        }
    }
}
