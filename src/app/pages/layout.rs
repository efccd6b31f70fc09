//! The shapes that pages share.

use bevy::prelude::*;
use merels_rules::Side;

use super::labels;
use super::registry::Slot;
use super::view::View;
use crate::app::navigation::{Go, Page};
use crate::app::settings::Men;
use crate::app::text::{Phrase, phrase};
use crate::app::ui::Widget;
use crate::app::ui::kit::*;

/// Layers between the board and the panels.
pub const OVER_THE_BOARD: Slot = Slot("over the board");
/// What shows above a page that is kept within reach.
pub const BEYOND_REACH: Slot = Slot("beyond reach");
/// A control that is within reach beside any panel.
pub const AT_HAND: Slot = Slot("at hand");
/// What takes over the room of the table beside a panel, and has the table in it.
pub const AROUND_THE_TABLE: Slot = Slot("around the table");
/// What lies along the foot of that room.
pub const BELOW_THE_TABLE: Slot = Slot("below the table");

pub const SHEET_WIDTH: f32 = 520.0;
/// For pages of prose, and long names.
pub const BROAD_SHEET_WIDTH: f32 = 660.0;

const GREATEST_HEIGHT: f32 = 780.0;
const LEAST_TABLE: f32 = 260.0;
const LEAST_TABLE_IF_LOW: f32 = 150.0;
const LEAST_TABLE_ABOVE: f32 = 150.0;

/// Keeps a page to the part of the screen that can be reached.
pub fn within_reach(view: &View, page: Widget) -> Widget {
    let above = column(0.0, view.slot(BEYOND_REACH)).centring().high(view.viewport.out_of_reach);
    column(0.0, [above, page]).grow()
}

/// The table's room and a card that floats on the scene: beside it in a wide window, and below it
/// in a tall one. The card keeps the padding that it comes with.
pub fn split(view: &View, table: Widget, panel: Widget, is_panel_first: bool) -> Widget {
    let padding = panel.node.padding;
    let panel = card(panel).with(|node| node.padding = padding);
    let (direction, margin) = match (view.is_tall(), is_panel_first) {
        (true, _) => (FlexDirection::Column, SNUG),
        (false, true) => (FlexDirection::RowReverse, outer_margin(view)),
        (false, false) => (FlexDirection::Row, outer_margin(view).min(EASY)),
    };
    let room = column(0.0, [panel]).padded(margin, margin.min(EASY));
    // One that follows the table grows upwards, so that its buttons stay where they are.
    let place = if is_panel_first { JustifyContent::Center } else { JustifyContent::End };
    let room = room.with(|node| node.justify_content = place);
    let table = column(0.0, [table.grow()].into_iter().chain(at_hand(view, is_panel_first)));
    Widget::new(Node { flex_direction: direction, ..default() }, [table.grow(), room]).grow()
}

/// In a corner that the board leaves free. Above a tall page's sheet, that may be out of reach.
fn at_hand(view: &View, is_beside_a_sheet: bool) -> Option<Widget> {
    let line = row(0.0, [view.slot(AT_HAND).pop()?]).padded(SNUG, 0.0);
    Some(line.with(|node| match view.is_tall() && is_beside_a_sheet {
        true => node.justify_content = JustifyContent::End,
        false => {
            (node.position_type, node.right, node.top) = (PositionType::Absolute, px(0), px(SNUG))
        }
    }))
}

fn outer_margin(view: &View) -> f32 {
    if view.viewport.size.x < 1100.0 { SNUG } else { WIDE }
}

/// Only a venue turns such a page to the far edge, and a venue is never cramped.
pub fn scrolling_if_cramped(view: &View, content: Widget) -> Widget {
    if view.viewport.is_cramped() { fitted_list(0.0, [content]) } else { content }
}

/// A card of the given width, with the table showing next to it.
pub fn beside_table(view: &View, width: f32, content: Widget) -> Widget {
    let room = view.slot(AROUND_THE_TABLE).pop().unwrap_or_else(|| labels::scene_room(view));
    let table = column(0.0, [room].into_iter().chain(view.slot(BELOW_THE_TABLE)));
    let content = match view.viewport.is_cramped() && !content.holds_a_list() {
        true => column(0.0, [scrolling_if_cramped(view, content)]),
        false => content,
    };
    let (size, scrolls) = (view.viewport.size, content.holds_a_list());
    let inset = if size.x < 500.0 || size.y < 620.0 { ROOMY } else { AIRY };
    let panel = content.padded(inset, inset - TIGHT).with(|node| {
        if scrolls {
            let room =
                if view.is_tall() { LEAST_TABLE_ABOVE.min(size.y / 5.0) } else { 2.0 * EASY };
            node.max_height = px((size.y - room).min(GREATEST_HEIGHT));
        }
        if !view.is_tall() {
            let table = if view.viewport.is_low() { LEAST_TABLE_IF_LOW } else { LEAST_TABLE };
            node.width = px(width.min(size.x - table));
        }
    });
    let page = split(view, table.padded(0.0, ROOMY), panel, true);
    // On a tall page only the panel is touched, and that is at the bottom.
    if view.is_tall() { page } else { within_reach(view, page) }
}

/// The usual page: a title, a body that scrolls if it must, and buttons that are always in view.
pub fn sheet(
    view: &View,
    title: Phrase,
    body: impl IntoIterator<Item = Widget>,
    choices: impl IntoIterator<Item = Widget>,
) -> Widget {
    sheet_of_width(view, SHEET_WIDTH, title, body, choices)
}

pub fn sheet_of_width(
    view: &View,
    width: f32,
    title: Phrase,
    body: impl IntoIterator<Item = Widget>,
    choices: impl IntoIterator<Item = Widget>,
) -> Widget {
    beside_table(
        view,
        width,
        column(EASY, [heading(title), fitted_list(SNUG, body), footer(choices)]),
    )
}

pub fn back() -> Widget {
    button(phrase!("back"), Go::Back)
}

pub fn done() -> Widget {
    primary(phrase!("done"), Go::Back)
}

pub fn link(key: &'static str, page: impl Page) -> Widget {
    button(phrase!(key), Go::to(page))
}

/// A small disc in a side's colour.
pub fn swatch(view: &View, side: Side) -> Widget {
    disc(view.get::<Men>().0.style().palette.men[side], ROOMY)
}
