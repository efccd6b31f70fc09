//! Rows, columns, cards and lists.

use std::sync::Arc;

use bevy::prelude::*;

use super::theme::*;
use crate::app::ui::drawing::{Drawing, Picture};
use crate::app::ui::widget::{Role, Widget};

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

/// Rows of so many equal cells. The last row keeps their width.
pub fn grid(across: usize, cells: impl IntoIterator<Item = Widget>) -> Widget {
    let cells: Vec<Widget> = cells.into_iter().collect();
    let rows = cells.chunks(across.max(1)).map(|cells| {
        // A box around each, since a cell's own padding would count towards its share.
        let cells =
            cells.iter().map(|cell| column(0.0, [cell.clone().with(|node| node.flex_grow = 1.0)]));
        shares(cells.chain(std::iter::repeat_with(spacer)).take(across))
    });
    column(SNUG, rows)
}

pub fn card(content: Widget) -> Widget {
    content.filled(PANEL).bordered(HAIRLINE).role(Role::Panel).with(|node| {
        node.padding = UiRect::axes(px(ROOMY), px(SNUG));
        node.border_radius = BorderRadius::all(px(EASY));
    })
}

/// It has the size that it is given.
pub fn picture(image: Handle<Image>) -> Widget {
    Widget { picture: Some(Picture::Ready(image)), ..Widget::new(default(), []) }
}

/// The same for a part of it, in its pixels.
pub fn part_of(image: Handle<Image>, part: Rect) -> Widget {
    Widget { picture: Some(Picture::Part(image, part)), ..Widget::new(default(), []) }
}

/// The same for a picture that is yet to be drawn.
pub fn drawn(drawing: impl Drawing) -> Widget {
    Widget { picture: Some(Picture::Drawn(Arc::new(drawing))), ..Widget::new(default(), []) }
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

/// A list that is no higher than its children need.
pub fn fitted_list(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let mut list = list(gap, children).with(|node| node.flex_basis = Val::Auto);
    list.children[0].node.flex_basis = Val::Auto;
    list
}

/// How much of some work is done, from 0 to 1.
pub fn gauge(share: f32) -> Widget {
    let filled = row(0.0, []).filled(ACCENT).with(|node| {
        (node.width, node.height, node.border_radius) =
            (percent(100.0 * share), px(SNUG), BorderRadius::MAX);
    });
    row(0.0, [filled]).filled(HAIRLINE).with(|node| node.border_radius = BorderRadius::MAX)
}

pub fn disc(colour: Color, size: f32) -> Widget {
    row(0.0, []).filled(colour).bordered(MUTED).centring().with(|node| {
        (node.width, node.height, node.border_radius) = (px(size), px(size), BorderRadius::MAX);
    })
}
