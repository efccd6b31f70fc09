//! What shows while nobody is there.

use super::director::Attract;
use super::invitation::{invitation, other_invitations, way_in, way_to_the_picture};
use super::standings;
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::presence::{AttractPage, ClosedPage};
use crate::app::kiosk::sign::{mistake_card, sign};
use crate::app::learn::history::{card_words, illustrated_room};
use crate::app::modes::live::Live;
use crate::app::pages::labels::scene_room;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;

const CARD_WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_page(attract).add_page(closed);
}

fn attract(_: &AttractPage, view: &View) -> Widget {
    // Until the server has answered, the kiosk shows its cards as usual.
    if view.find().is_some_and(Live::has_standings) {
        return standings::page(view);
    }
    let window = view.viewport.window();
    let (is_tall, is_table) = (window.y > window.x, view.get::<Kiosk>().venue.is_table());
    let card_width = if is_table { 0.3 * window.x } else { CARD_WIDTH };
    let panel = |edge| {
        let panel = card(attract_panel(view, edge, is_table)).padded(AIRY, ROOMY).role(Role::Clear);
        let panel =
            panel.facing(edge).with(|node| node.justify_content = JustifyContent::SpaceBetween);
        let least_height = |height: f32| move |node: &mut Node| node.min_height = px(height);
        let panel = match is_tall {
            true if is_table => panel,
            true => panel.with(least_height(480.0)),
            false => panel.wide(card_width).with(least_height(0.75 * window.y)),
        };
        let others = other_invitations(view, edge, window.x - 2.0 * ROOMY).filter(|_| is_tall);
        let mut parts = Vec::from_iter([panel].into_iter().chain(others));
        if edge == Edge::Far {
            parts.reverse();
        }
        column(SNUG, parts)
            .padded(ROOMY, SNUG)
            .with(|node| node.justify_content = JustifyContent::Center)
    };
    let attract = view.get::<Attract>();
    let edges = &[Edge::Far, Edge::Near][usize::from(!is_table)..];
    let room = attract.card.and_then(|card| {
        let room =
            illustrated_room(view, card, edges, |edge| way_to_the_picture(view, edge, card))?;
        Some(veiled(view, room, Color::BLACK).grow())
    });
    let width = window.x - edges.len() as f32 * (card_width + 2.0 * ROOMY) - 2.0 * SNUG;
    let others =
        |edge| other_invitations(view, edge, width).filter(|_| !is_tall && edges.contains(&edge));
    let table = [others(Edge::Far), room.or_else(|| Some(scene_room(view))), others(Edge::Near)];
    let table = column(SNUG, table.into_iter().flatten());
    let table = table.grow().with(|node| node.margin = UiRect::axes(px(SNUG), px(ROOMY)));
    let parts = [panel(Edge::Near), table].into_iter().chain(is_table.then(|| panel(Edge::Far)));
    let flex_direction = match (is_tall, is_table) {
        (true, _) => FlexDirection::ColumnReverse,
        (false, true) => FlexDirection::RowReverse,
        (false, false) => FlexDirection::Row,
    };
    let scene = Widget::new(Node { flex_direction, ..default() }, parts).covering();

    // On a table, the welcome faces the half that was touched.
    let begin = |edge| way_in(view, edge, spacer());
    let halves = [begin(Edge::Near)].into_iter().chain(is_table.then(|| begin(Edge::Far)));
    let mut halves = Widget::new(default(), halves).covering();
    halves.node.flex_direction = FlexDirection::ColumnReverse;
    let mistake = view.get::<Attract>().shows_mistake.then(|| mistake_card(view));
    let mistake = mistake.flatten().map(|card| {
        card.role(Role::Clear).with(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.right, node.top) = (px(ROOMY), px(ROOMY), px(ROOMY));
        })
    });
    let veil = spacer().covering().filled(Color::BLACK.with_alpha(attract.veil));
    Widget::new(default(), [veil, halves, scene].into_iter().chain(mistake)).grow()
}

/// It fades into this ground between two scenes.
fn veiled(view: &View, content: Widget, ground: Color) -> Widget {
    let veil = spacer().covering().filled(ground.with_alpha(view.get::<Attract>().veil));
    column(0.0, [content, veil])
}

fn attract_panel(view: &View, edge: Edge, is_brief: bool) -> Widget {
    let attract = view.get::<Attract>();
    let story = attract.card(view.get()).map(|card| card_words(view, card)).unwrap_or_else(|| {
        let width = if is_brief && view.is_tall() { 150.0 } else { 270.0 };
        let mill = pictures::of_mill(view, view.play.game().rules(), width);
        column(EASY, [heading(phrase!("mill-title")), mill])
    });
    let parts = [sign(view), veiled(view, story, PANEL)];
    column(ROOMY, parts.into_iter().chain(invitation(view, edge, is_brief)))
}

fn closed(_: &ClosedPage, view: &View) -> Widget {
    row(0.0, [way_in(view, Edge::Near, scene_room(view))])
        .grow()
        .filled(Color::BLACK)
        .with(|node| node.align_items = AlignItems::Stretch)
}
