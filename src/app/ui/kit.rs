//! One type family, one spacing scale and a few colours, and the widgets that are made of them.

use bevy::prelude::*;

use super::controls::{Control, Look};
use super::widget::{Label, Role, Widget};
use crate::app::navigation::IntoAction;
use crate::app::text::{Phrase, phrase};

pub const INK: Color = Color::srgb(0.96, 0.92, 0.85);
pub const MUTED: Color = Color::srgb(0.74, 0.68, 0.6);
pub const FAINT: Color = Color::srgb(0.46, 0.42, 0.37);
pub const ACCENT: Color = Color::srgb(0.93, 0.7, 0.33);
pub const GOOD: Color = Color::srgb(0.55, 0.82, 0.56);
pub const BAD: Color = Color::srgb(0.96, 0.5, 0.42);
pub const PANEL: Color = Color::srgb(0.098, 0.08, 0.066);
pub const HAIRLINE: Color = Color::srgb(0.25, 0.21, 0.17);

pub const TIGHT: f32 = 4.0;
pub const SNUG: f32 = 8.0;
pub const ROOMY: f32 = 16.0;
pub const WIDE: f32 = 32.0;
const CONTROL_HEIGHT: f32 = 42.0;

/// Libertinus Serif, which `build.rs` puts there.
pub const REGULAR_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/regular.otf"));
const SEMIBOLD_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/semibold.otf"));

pub fn plugin(app: &mut App) {
    let [regular, bold] = [REGULAR_FONT, SEMIBOLD_FONT]
        .map(|bytes| app.world_mut().add_asset(Font::from_bytes(bytes.to_vec())));
    app.insert_resource(Fonts { regular, bold });
}

#[derive(Resource)]
pub struct Fonts {
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
}

fn label(phrase: impl Into<Phrase>, size: f32, colour: Color, is_bold: bool) -> Widget {
    let (justify, line_break) = (Justify::Left, LineBreak::WordBoundary);
    let label = Label { phrase: phrase.into(), size, colour, is_bold, justify, line_break };
    Widget { label: Some(label), ..Widget::new(default(), []) }
}

pub fn wordmark(phrase: Phrase) -> Widget {
    label(phrase, 64.0, INK, false)
}

pub fn display(phrase: Phrase) -> Widget {
    label(phrase, 40.0, INK, false)
}

pub fn heading(phrase: Phrase) -> Widget {
    label(phrase, 28.0, INK, true).announced()
}

pub fn strong(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 20.0, INK, true)
}

pub fn body(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 20.0, INK, false)
}

pub fn note(phrase: impl Into<Phrase>) -> Widget {
    label(phrase, 17.0, MUTED, false)
}

impl Widget {
    /// A button that cannot be pressed just now, and looks it.
    pub fn greyed(self) -> Widget {
        let mut button = self.disabled();
        button.children = button.children.into_iter().map(|text| text.coloured(FAINT)).collect();
        button
    }
}

pub fn column(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::new(
        Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(gap),
            flex_shrink: 0.0,
            ..default()
        },
        children,
    )
}

pub fn row(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::new(
        Node {
            align_items: AlignItems::Center,
            column_gap: px(gap),
            flex_shrink: 0.0,
            ..default()
        },
        children,
    )
}

/// Widgets of equal width and height, side by side.
pub fn shares(children: impl IntoIterator<Item = Widget>) -> Widget {
    row(SNUG, children.into_iter().map(Widget::grow))
        .with(|node| node.align_items = AlignItems::Stretch)
}

/// Like [`shares`], but none is narrower than its longest word, and those that do not fit start a new line.
pub fn buttons(children: impl IntoIterator<Item = Widget>) -> Widget {
    let mut line = shares(children);
    line.children.iter_mut().for_each(|child| child.node.min_width = Val::Auto);
    line.with(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(SNUG)))
}

/// Like [`buttons`], but each is wider by as much as its words are longer.
pub fn fitted_buttons(children: impl IntoIterator<Item = Widget>) -> Widget {
    let mut line = buttons(children);
    line.children.iter_mut().for_each(|child| child.node.flex_basis = Val::Auto);
    line
}

pub fn spacer() -> Widget {
    row(0.0, []).grow()
}

pub fn card(content: Widget) -> Widget {
    content.filled(PANEL).role(Role::Panel).with(|node| {
        node.padding = UiRect::axes(px(ROOMY), px(SNUG));
        node.border_radius = BorderRadius::all(px(SNUG));
    })
}

/// Takes the room that is left, and scrolls if that is too little.
pub fn list(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let children = children.into_iter().map(|child| child.with(|node| node.flex_shrink = 0.0));
    let scrolled = column(gap, children).grow().role(Role::List).with(|node| {
        node.overflow = Overflow::scroll_y();
        node.padding = UiRect::all(px(TIGHT));
    });
    let thumb = row(0.0, []).filled(FAINT).role(Role::Thumb).with(|node| {
        (node.position_type, node.display) = (PositionType::Absolute, Display::None);
        (node.right, node.width, node.border_radius) = (px(-SNUG), px(TIGHT), BorderRadius::MAX);
    });
    // The padding leaves room for a focus ring, and the margin takes it back.
    column(0.0, [scrolled, thumb]).grow().with(|node| node.margin = UiRect::all(px(-TIGHT)))
}

/// Any content as a control. With no action it is disabled.
pub fn control(look: Look, action: impl IntoAction, content: Widget) -> Widget {
    Widget { control: Some(Control { look, action: action.into_action() }), ..content }.with(
        |node| {
            (node.min_height, node.border) = (px(CONTROL_HEIGHT), UiRect::all(px(1)));
            node.padding = UiRect::axes(px(ROOMY - TIGHT), px(TIGHT));
            node.border_radius = BorderRadius::all(px(6));
        },
    )
}

/// Any content as a control that shows no box.
pub fn bare(action: impl IntoAction, content: Widget) -> Widget {
    Widget { control: Some(Control { look: Look::Bare, action: action.into_action() }), ..content }
}

pub fn styled_button(look: Look, phrase: impl Into<Phrase>, action: impl IntoAction) -> Widget {
    let action = action.into_action();
    let text = match look {
        _ if action.is_none() => body(phrase).coloured(FAINT),
        Look::Primary => strong(phrase).coloured(Color::srgb(0.13, 0.08, 0.03)),
        Look::Chosen => body(phrase).coloured(ACCENT),
        Look::Plain | Look::Quiet | Look::Bare => body(phrase),
    };
    control(
        look,
        action,
        row(0.0, [text.centred()]).with(|node| node.justify_content = JustifyContent::Center),
    )
}

pub fn button(phrase: impl Into<Phrase>, action: impl IntoAction) -> Widget {
    styled_button(Look::Plain, phrase, action)
}

pub fn primary(phrase: Phrase, action: impl IntoAction) -> Widget {
    styled_button(Look::Primary, phrase, action)
}

pub fn choice(phrase: Phrase, is_chosen: bool, action: impl IntoAction) -> Widget {
    styled_button(if is_chosen { Look::Chosen } else { Look::Plain }, phrase, action)
}

/// A square button that shows a sign such as `‹`.
pub fn key(sign: &str, action: impl IntoAction) -> Widget {
    let mut key = button(sign.to_owned(), action)
        .wide(CONTROL_HEIGHT)
        .with(|node| node.padding = UiRect::bottom(px(TIGHT)));
    if let Some(label) = &mut key.children[0].label {
        label.size = 28.0;
    }
    key.spoken = match sign {
        "‹" => Some(phrase!("say-previous")),
        "›" => Some(phrase!("say-next")),
        "«" => Some(phrase!("say-far-back")),
        "»" => Some(phrase!("say-far-on")),
        _ => None,
    };
    key
}

/// A button of two lines, set to the left.
pub fn entry(
    title: impl Into<Phrase>,
    detail: Phrase,
    is_chosen: bool,
    action: impl IntoAction,
) -> Widget {
    let action = action.into_action();
    let colour = if is_chosen {
        ACCENT
    } else if action.is_some() {
        INK
    } else {
        FAINT
    };
    let lines = column(0.0, [body(title).coloured(colour), note(detail)]);
    control(if is_chosen { Look::Chosen } else { Look::Plain }, action, lines)
}

/// A named setting and its control, on one line.
pub fn field(name: Phrase, control: Widget) -> Widget {
    row(SNUG, [body(name.clone()).wide(128.0), control.grow()]).spoken_as(name)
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
    row(TIGHT, [key("‹", previous), body(shown).announced().centred().grow(), key("›", next)])
}

/// How much of some work is done, from 0 to 1.
pub fn gauge(share: f32) -> Widget {
    let filled = row(0.0, []).filled(ACCENT).with(|node| {
        (node.width, node.height, node.border_radius) =
            (percent(100.0 * share), px(SNUG), BorderRadius::MAX);
    });
    row(0.0, [filled]).filled(HAIRLINE).with(|node| node.border_radius = BorderRadius::MAX)
}

pub fn disc(colour: Color) -> Widget {
    row(0.0, []).filled(colour).bordered(MUTED).with(|node| {
        (node.width, node.height, node.border_radius) = (px(22), px(22), BorderRadius::MAX);
    })
}
