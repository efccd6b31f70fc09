//! Two players face to face across a flat screen, each with a plate, words and a bar along their edge.

use merels_rules::Side;

use super::bar::{are_many, bar};
use super::plate::with_opponent;
use super::prompt::{Prompt, words};
use super::result;
use super::spacing::{LINE_ROOM, MARGIN};
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;

pub fn face_to_face(view: &View, tools: fn(&View) -> Vec<Widget>) -> Widget {
    let near = view.play.session().near_side();
    // Each player must reach the row that is farthest from them.
    let beyond_reach = view.viewport.out_of_reach.min(view.viewport.window().y / 4.0);
    // A message above the prompt must not lie on the board.
    let least_height =
        if view.is_tall() { 0.0 } else { (beyond_reach + SNUG).max(2.0 * LINE_ROOM + TIGHT) };
    let station = |side: Side, edge: Edge| {
        let view = &view.read_by(side);
        station(view, side, tools(view))
            .facing(edge)
            .with(|node| node.min_height = px(least_height))
    };
    let parts = [station(near, Edge::Near), scene_room(view), station(!near, Edge::Far)];
    column(0.0, parts).grow().with(|node| node.flex_direction = FlexDirection::ColumnReverse)
}

fn station(view: &View, side: Side, tools: Vec<Widget>) -> Widget {
    let result = result::card_at_a_station(view);
    // The clocks show whose turn it is, and need the room.
    let prompt = match view.play.session().clock() {
        _ if result.is_some() => None,
        Some(_) => Prompt::unless_only_waiting(view),
        None => Some(Prompt::new(view)),
    };
    // Between a plate and the bar, a phone has no room for a question.
    let asks_above =
        view.viewport.is_low() && prompt.as_ref().is_some_and(|it| it.is_a_question(view));
    let words = column(0.0, [words(view, prompt)]);
    let (is_long, plate) = (are_many(&tools), with_opponent(view, side).shrinking());
    let (is_over, result) = (result.is_some(), column(0.0, result));
    let bar = bar(view, tools);
    let strip = |parts| row(SNUG, parts).with(|node| node.align_items = AlignItems::End);
    let rows = match (view.is_tall(), is_over) {
        (true, true) if is_long => vec![words, result, bar],
        (true, true) => vec![words, result, strip(vec![spacer(), bar])],
        (true, false) if is_long => vec![words.high(LINE_ROOM), strip(vec![plate]), bar],
        (true, false) => vec![words.high(1.5 * LINE_ROOM), strip(vec![plate.grow(), bar])],
        (false, true) => vec![words, strip(vec![result.grow(), bar])],
        (false, false) if asks_above => vec![words, strip(vec![plate, spacer(), bar])],
        (false, false) => vec![strip(vec![plate, words.grow(), bar])],
    };
    column(TIGHT, rows).with(|node| {
        node.justify_content = JustifyContent::End;
        node.padding = UiRect::new(px(MARGIN), px(MARGIN), px(TIGHT), px(MARGIN));
    })
}
