//! Controls, and the rows of a form.

use bevy::prelude::*;

use super::boxes::*;
use super::lettering::*;
use super::theme::*;
use crate::app::navigation::IntoAction;
use crate::app::text::{Phrase, phrase};
use crate::app::ui::controls::{Control, Look};
use crate::app::ui::widget::{Face, Widget};

const LEAST_FIELD: f32 = 264.0;
const CORNERS: BorderRadius = BorderRadius::all(Val::Px(SNUG));

impl Widget {
    /// A control as one that is switched on, if it is.
    pub fn chosen_if(mut self, is_chosen: bool) -> Widget {
        let Some(control) = self.control.as_mut().filter(|_| is_chosen) else { return self };
        control.look = Look::Chosen;
        self.recoloured(INK, ACCENT)
    }

    /// A control as the page's main one, if it is.
    pub fn main_if(mut self, is_main: bool) -> Widget {
        let Some(control) = self.control.as_mut().filter(|_| is_main) else { return self };
        control.look = Look::Primary;
        self.recoloured(INK, ON_ACCENT).recoloured(MUTED, ON_ACCENT)
    }

    pub fn looks(&self, look: Look) -> bool {
        self.control.as_ref().is_some_and(|control| control.look == look)
    }

    fn recoloured(mut self, from: Color, to: Color) -> Widget {
        if let Some(label) = self.label.as_mut().filter(|label| label.colour == from) {
            label.colour = to;
            // Dark words on a bright ground are drawn thinner than they are.
            if to == ON_ACCENT && label.face == Face::Regular {
                label.face = Face::Bold;
            }
        }
        self.children = self.children.into_iter().map(|child| child.recoloured(from, to)).collect();
        self
    }
}

/// Any content as a control. With no action it is disabled.
pub fn control(look: Look, action: impl IntoAction, content: Widget) -> Widget {
    let action = action.into_action();
    let content = if action.is_some() { content } else { content.recoloured(INK, FAINT) };
    Widget { control: Some(Control { look, action }), ..content }
        .chosen_if(look == Look::Chosen)
        .main_if(look == Look::Primary)
        .with(|node| {
            (node.min_height, node.border) = (px(CONTROL_HEIGHT), UiRect::all(px(1)));
            (node.padding, node.border_radius) = (UiRect::horizontal(px(EASY)), CORNERS);
        })
}

/// Any content as a control that shows no box.
pub fn bare(action: impl IntoAction, content: Widget) -> Widget {
    Widget { control: Some(Control { look: Look::Bare, action: action.into_action() }), ..content }
}

pub fn styled_button(look: Look, phrase: impl Into<Phrase>, action: impl IntoAction) -> Widget {
    let text = if look == Look::Primary { strong(phrase) } else { legend(phrase) };
    control(look, action, row(0.0, [text.centred()]).centring())
}

pub fn button(phrase: impl Into<Phrase>, action: impl IntoAction) -> Widget {
    styled_button(Look::Plain, phrase, action)
}

pub fn primary(phrase: Phrase, action: impl IntoAction) -> Widget {
    styled_button(Look::Primary, phrase, action)
}

pub fn choice(phrase: Phrase, is_chosen: bool, action: impl IntoAction) -> Widget {
    button(phrase, action).chosen_if(is_chosen)
}

/// An icon alone. Its name is its tooltip.
pub fn icon_button(sign: Icon, name: Phrase, action: impl IntoAction) -> Widget {
    let button = control(Look::Quiet, action, row(0.0, [icon(sign)]).centring());
    Widget { has_tooltip: true, ..button.spoken_as(name) }
        .wide(CONTROL_HEIGHT)
        .with(|node| node.padding = UiRect::ZERO)
}

/// A line of a menu: an icon, and its name beside it.
pub fn item(sign: Icon, name: Phrase, action: impl IntoAction) -> Widget {
    control(Look::Quiet, action, row(EASY, [icon(sign), legend(name).shrinking()]))
}

/// An icon or a picture, with its name below.
pub fn tile(look: Look, image: Widget, name: impl Into<Phrase>, action: impl IntoAction) -> Widget {
    let name = caption(name).breakable().boxed().with(|node| node.align_self = AlignSelf::Stretch);
    let content = column(TIGHT, [image, name]).with(|node| node.align_items = AlignItems::Center);
    control(look, action, content).with(|node| node.padding = UiRect::all(px(TIGHT)))
}

/// The ways to step through something.
#[derive(Clone, Copy)]
pub enum Stride {
    FarBack,
    Back,
    On,
    FarOn,
}

pub fn key(stride: Stride, action: impl IntoAction) -> Widget {
    let (sign, name) = match stride {
        Stride::FarBack => (Icon::ChevronsLeft, phrase!("say-far-back")),
        Stride::Back => (Icon::ChevronLeft, phrase!("say-previous")),
        Stride::On => (Icon::ChevronRight, phrase!("say-next")),
        Stride::FarOn => (Icon::ChevronsRight, phrase!("say-far-on")),
    };
    icon_button(sign, name, action)
}

/// Keys, and what they step through, as one piece.
pub fn rocker(parts: impl IntoIterator<Item = Widget>) -> Widget {
    row(0.0, parts).filled(RAISED).with(|node| node.border_radius = CORNERS)
}

/// A button of two lines, set to the left.
pub fn entry(
    title: impl Into<Phrase>,
    detail: Phrase,
    is_chosen: bool,
    action: impl IntoAction,
) -> Widget {
    let lines = column(0.0, [body(title), note(detail)]);
    control(Look::Plain, action, lines)
        .chosen_if(is_chosen)
        .with(|node| node.padding = UiRect::axes(px(EASY), px(TIGHT)))
}

/// Shows a choice, and leads to the page where it is made.
pub fn opener(shown: Phrase, action: impl IntoAction) -> Widget {
    let parts = [legend(shown).breakable().grow(), icon(Icon::ChevronRight).coloured(MUTED)];
    control(Look::Plain, action, row(SNUG, parts))
}

/// A named setting and its control, on one line if there is room.
pub fn field(name: Phrase, control: Widget) -> Widget {
    let control = control.grow().with(|node| node.flex_basis = px(LEAST_FIELD));
    let parts = [legend(name.clone()).coloured(MUTED).wide(116.0), control];
    row(SNUG, parts).spoken_as(name).with(|node| node.flex_wrap = FlexWrap::Wrap)
}

/// Steps through `values` from `current`. `None` from `pick` skips a value.
pub fn stepper<T: PartialEq, A: IntoAction>(
    values: &[T],
    current: &T,
    shown: Phrase,
    pick: impl Fn(&T) -> Option<A>,
) -> Widget {
    let at = values.iter().position(|value| value == current);
    let previous = values[..at.unwrap_or(0)].iter().rev().find_map(&pick);
    let next = values[at.map_or(0, |at| at + 1)..].iter().find_map(&pick);
    let shown = legend(shown).announced().centred().grow();
    rocker([key(Stride::Back, previous), shown, key(Stride::On, next)])
}

/// The buttons that end a page. The main one is the widest.
pub fn footer(choices: impl IntoIterator<Item = Widget>) -> Widget {
    let mut line = buttons(choices);
    for main in line.children.iter_mut().filter(|choice| choice.looks(Look::Primary)) {
        main.node.flex_grow = 2.0;
    }
    line
}
