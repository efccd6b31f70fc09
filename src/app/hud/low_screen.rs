//! The game's screen in a low window, such as a phone on its side.

use super::drawer;
use super::plate;
use super::prompt::{Prompt, words};
use super::spacing::{LINE_ROOM, MARGIN};
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::scene::Company;

/// The players' column, and what the window needs to show the moves as well.
const PLAYERS_WIDTH: f32 = 220.0;
const WIDTH_FOR_ALL: f32 = 900.0;
const WIDTH_FOR_MESSAGES: f32 = 300.0;
/// How wide the table and the bar are together.
const TABLE_IN_HEIGHTS: f32 = 1.6;

/// The board has the whole height. The players are on its left, and the bar is under the right thumb.
pub fn layout(view: &View, prompt: Option<Prompt>, bar: Widget) -> Widget {
    let is_over = prompt.is_none();
    let (aside, over_the_board) = match prompt {
        Some(prompt) if !prompt.is_a_question(view) => (Some(prompt), None),
        prompt => (None, prompt),
    };
    let near = view.get::<Company>().near;
    let [own, theirs] = [near, !near].map(|side| plate::stacked(view, side).wide(PLAYERS_WIDTH));
    let size = view.viewport.size;
    let wants_moves = view.get::<drawer::Drawer>().wants_moves;
    let spare = if wants_moves { 0.0 } else { size.x - TABLE_IN_HEIGHTS * size.y };
    let width = spare.clamp(PLAYERS_WIDTH, 2.0 * PLAYERS_WIDTH);
    // Where there is room, messages keep off the board.
    let has_messages = !is_over && over_the_board.is_none() && width >= WIDTH_FOR_MESSAGES;
    let line = column(0.0, aside.map(|prompt| prompt.in_a_column(view)));
    let room = column(0.0, has_messages.then(|| words(view, None))).grow();
    let players = column(SNUG, [theirs, line, room, own])
        .padded(0.0, MARGIN)
        .wide(width)
        .with(|node| node.margin.left = px(MARGIN));
    // The result names the winner. The moves take the players' room, unless there are clocks to watch.
    let gives_way = is_over
        || (wants_moves && (view.play.session().clock().is_none() || size.x < WIDTH_FOR_ALL));
    let players = column(0.0, (!gives_way).then(|| players.with(|node| node.flex_grow = 1.0)));
    let foot = if width >= WIDTH_FOR_MESSAGES { 0.0 } else { LINE_ROOM - SNUG };
    let table = column(
        0.0,
        [scene_room(view)]
            .into_iter()
            .chain((!has_messages).then(|| column(0.0, [words(view, over_the_board)]).high(foot))),
    )
    .grow();
    let bar = column(0.0, [bar])
        .padded(0.0, MARGIN)
        .with(|node| (node.justify_content, node.margin.right) = (JustifyContent::End, px(MARGIN)));
    row(0.0, [players, table, drawer::room(view), bar])
        .with(|node| node.align_items = AlignItems::Stretch)
}
