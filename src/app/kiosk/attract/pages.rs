//! What shows while nobody is there.

use super::director::Attract;
use crate::app::hud::game::OpenMenu;
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::presence::{AttractPage, ClosedPage};
use crate::app::kiosk::sign::{mistake_card, sign};
use crate::app::learn::history::{card_picture, card_words};
use crate::app::pages::labels::scene_room;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;

const CARD_WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_page(attract).add_page(closed);
}

/// Any touch on it begins a visit, except in a showcase.
fn way_in(view: &View, edge: Edge, area: Widget) -> Widget {
    let begin = (!view.get::<Kiosk>().venue.showcase).then_some(OpenMenu(Some(edge)));
    bare(begin, area).spoken_as(phrase!("kiosk-invitation"))
}

fn attract(_: &AttractPage, view: &View) -> Widget {
    let window = view.viewport.window();
    let (is_tall, is_table) = (window.y > window.x, view.get::<Kiosk>().venue.is_table());
    let panel = |edge| {
        let panel = card(attract_panel(view, is_table)).padded(AIRY, ROOMY).role(Role::Clear);
        let panel =
            panel.facing(edge).with(|node| node.justify_content = JustifyContent::SpaceBetween);
        let least_height = |height: f32| move |node: &mut Node| node.min_height = px(height);
        let panel = match is_tall {
            true if is_table => panel,
            true => panel.with(least_height(480.0)),
            false => panel
                .wide(if is_table { 0.3 * window.x } else { CARD_WIDTH })
                .with(least_height(0.75 * window.y)),
        };
        column(0.0, [panel])
            .padded(ROOMY, SNUG)
            .with(|node| node.justify_content = JustifyContent::Center)
    };
    let attract = view.get::<Attract>();
    let picture = attract.card(view.get()).and_then(|card| card_picture(view, card));
    let edges = [Edge::Far, Edge::Near].into_iter().skip(usize::from(!is_table));
    let pictures =
        edges.filter_map(|edge| Some(veiled(view, picture.clone()?, Color::BLACK).facing(edge)));
    let table = column(SNUG, [row(SNUG, pictures).centring(), scene_room(view)]);
    let table = table.grow().with(|node| node.margin = UiRect::all(px(ROOMY)));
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
    Widget::new(default(), [veil, scene, halves].into_iter().chain(mistake)).grow()
}

/// It fades into this ground between two scenes.
fn veiled(view: &View, content: Widget, ground: Color) -> Widget {
    let veil = spacer().covering().filled(ground.with_alpha(view.get::<Attract>().veil));
    column(0.0, [content, veil])
}

fn attract_panel(view: &View, is_brief: bool) -> Widget {
    let (kiosk, attract) = (view.get::<Kiosk>(), view.get::<Attract>());
    let story = attract.card(view.get()).map(|card| card_words(view, card)).unwrap_or_else(|| {
        let width = if is_brief && view.is_tall() { 150.0 } else { 270.0 };
        let mill = pictures::of_mill(view, view.play.game().rules(), width);
        column(EASY, [heading(phrase!("mill-title")), mill])
    });
    let (own, others): (Vec<_>, Vec<_>) =
        attract.invitations.iter().partition(|(language, _)| *language == view.texts.language);
    let others = others.into_iter().map(|(_, words)| words.as_str()).take(if is_brief {
        1
    } else {
        usize::MAX
    });
    let invitation = own.first().filter(|_| !kiosk.venue.showcase).map(|(_, words)| {
        let first =
            if is_brief { heading(words.clone().into()) } else { display(words.clone().into()) };
        let lines =
            [first.coloured(ACCENT).centred(), note(Vec::from_iter(others).join(" · ")).centred()];
        column(0.0, lines)
    });
    column(ROOMY, [sign(view), veiled(view, story, PANEL)].into_iter().chain(invitation))
}

fn closed(_: &ClosedPage, view: &View) -> Widget {
    row(0.0, [way_in(view, Edge::Near, scene_room(view))])
        .grow()
        .filled(Color::BLACK)
        .with(|node| node.align_items = AlignItems::Stretch)
}
