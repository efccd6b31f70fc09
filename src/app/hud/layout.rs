//! The layers of the screen, and the shapes that pages share.

use bevy::prelude::*;

use super::registry::{Registry, Slot};
use super::view::View;
use super::{labels, messages, points};
use crate::app::navigation::{Edge, Go, Page};
use crate::app::settings::Set;
use crate::app::text::{Phrase, phrase};
use crate::app::ui::kit::*;
use crate::app::ui::{Composed, Role, Widget};
use crate::rules::Side;

/// Layers between the board and the panels.
pub const OVER_THE_BOARD: Slot = Slot("over the board");
/// What shows above a page that is kept within reach.
pub const BEYOND_REACH: Slot = Slot("beyond reach");

pub const SHEET_WIDTH: f32 = 520.0;
/// For pages of prose, and long names.
pub const BROAD_SHEET_WIDTH: f32 = 660.0;

const LEAST_TABLE: f32 = 260.0;

pub(super) fn compose(world: &World, camera: Single<(&Camera, &Transform)>) -> Composed {
    let view = &View::of(world, *camera);
    let paint = |page| view.get::<Registry>().paint(page, view);
    let (top, shown) = (view.navigation.entries().last(), view.navigation.shown());
    let edge = if view.is_shared() { Edge::Near } else { view.navigation.edge() };
    let page = shown.and_then(|shown| paint(&shown.page)).map(|page| page.facing(edge));
    let layers = [labels::coordinates(view)]
        .into_iter()
        .chain(view.slot(OVER_THE_BOARD))
        .chain([points::layer(view)])
        .chain(page)
        .chain(labels::refusal(view));
    let root = Widget::new(default(), layers).covering();
    let above = top.filter(|top| top.page.backdrop().shows_page_below);
    let root = match above.and_then(|above| paint(&above.page)) {
        Some(above) => Widget::new(default(), [root.disabled(), above]).covering(),
        None => root,
    };
    Composed { serial: top.map_or(0, |top| top.serial), root }
}

/// Keeps a page to the part of the screen that can be reached.
pub fn within_reach(view: &View, page: Widget) -> Widget {
    let above = column(0.0, view.slot(BEYOND_REACH)).with(|node| {
        (node.height, node.justify_content) =
            (px(view.viewport.out_of_reach), JustifyContent::Center)
    });
    column(0.0, [above.filled(PANEL).role(Role::Panel), page]).grow()
}

/// The table's room and a panel: beside it in a wide window, and below it in a tall one.
pub fn split(view: &View, table: Widget, panel: Widget, is_panel_first: bool) -> Widget {
    let panel = panel.filled(PANEL).role(Role::Panel);
    let direction = match (view.is_tall(), is_panel_first) {
        (true, _) => FlexDirection::Column,
        (false, true) => FlexDirection::RowReverse,
        (false, false) => FlexDirection::Row,
    };
    Widget::new(Node { flex_direction: direction, ..default() }, [table.grow(), panel]).grow()
}

/// Its margins leave room for the names of the ranks.
pub fn scene_room() -> Widget {
    spacer()
        .role(Role::Scene)
        .with(|node| node.margin = UiRect::horizontal(px(labels::LABEL_SIZE + TIGHT)))
}

/// A panel of the given width, with the table showing next to it.
pub fn beside_table(view: &View, width: f32, content: Widget) -> Widget {
    let table = column(
        0.0,
        [scene_room().with(|node| node.margin = UiRect::all(px(WIDE))), messages::room(view, 0.0)],
    );
    let scrolls = content.holds_a_list();
    let panel = content.with(|node| {
        let is_narrow = view.viewport.size.x < 500.0;
        node.padding = UiRect::axes(px(if is_narrow { ROOMY } else { WIDE }), px(ROOMY + SNUG));
        match (view.is_tall(), scrolls) {
            (true, true) => node.height = px(620),
            (true, false) => node.min_height = px(380),
            (false, _) => node.width = px(width.min(view.viewport.size.x - LEAST_TABLE)),
        }
    });
    let page = split(view, table, panel, true);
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
    beside_table(view, width, column(ROOMY, [heading(title), list(SNUG, body), buttons(choices)]))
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
    disc(view.get::<Set>().style().palette.men[side])
}
