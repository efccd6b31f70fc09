//! The layers of the screen, from the labels on the board up to the tooltip.

use bevy::prelude::*;

use super::layout::OVER_THE_BOARD;
use super::registry::Registry;
use super::view::View;
use super::{labels, points};
use crate::app::navigation::Edge;
use crate::app::ui::{Composed, Tooltip, Widget};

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
    let tooltip = view.get::<Tooltip>().widget(view.viewport.window());
    let root = Widget::new(default(), [root].into_iter().chain(tooltip)).covering();
    Composed { serial: top.map_or(0, |top| top.serial), root }
}
