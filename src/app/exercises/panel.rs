//! The panel beside a lesson or a puzzle. It has no list, so that it can face either edge of a table.

use super::Drill;
use crate::app::hud::prelude::*;
use crate::app::hud::{labels, messages, prompt, screen};

const WIDTH: f32 = 400.0;
const NARROW_WIDTH: f32 = 304.0;
/// Enough for the longest words, so that the board stays where it is.
const HEIGHT: f32 = 300.0;
const UPRIGHT_HEIGHT: f32 = 520.0;
const WIDTH_FOR_ONE_ROW: f32 = 540.0;
const PAGER_WIDTH: f32 = 210.0;
const ROOMY_HEIGHT: f32 = 660.0;

pub fn page(
    view: &View,
    words: impl IntoIterator<Item = Widget>,
    pager: Widget,
    choices: Vec<Widget>,
) -> Widget {
    let (gap, inset) = if is_roomy(view) { (ROOMY, SNUG) } else { (SNUG, 0.0) };
    let words = column(gap, words)
        .with(|node| (node.flex_grow, node.padding) = (1.0, UiRect::all(px(inset))));
    let controls = match view.is_tall() && view.viewport.size.x >= WIDTH_FOR_ONE_ROW {
        true => row(ROOMY, [pager.wide(PAGER_WIDTH), footer(choices).grow()]),
        false => column(SNUG, [pager, footer(choices)]),
    };
    let panel = column(SNUG, [words, controls]);
    let panel = match view.is_tall() {
        true => panel.with(|node| node.min_height = px(HEIGHT)),
        // Where targets have a least size, the points must stay as large as they are in a game.
        false => {
            let is_kiosk = view.viewport.smallest_target > 0.0;
            let least_height = px(UPRIGHT_HEIGHT.min(view.viewport.size.y - WIDE));
            panel
                .wide(if is_kiosk { NARROW_WIDTH } else { WIDTH })
                .with(|node| node.min_height = least_height)
        }
    };
    let scene = labels::scene_room(view).with(|node| node.margin.top = px(ROOMY));
    let table = column(0.0, [scene, messages::room(view, screen::LINE_ROOM + EASY)]);
    within_reach(
        view,
        split(view, table, panel.with(|node| node.padding = UiRect::all(px(ROOMY))), false),
    )
}

/// The line that changes as the exercise goes on: large, where there is room.
pub fn state(view: &View, words: Phrase, colour: Color) -> Widget {
    if is_roomy(view) { heading(words) } else { strong(words).announced() }.coloured(colour)
}

fn is_roomy(view: &View) -> bool {
    !view.is_tall() && view.viewport.size.y - 2.0 * view.viewport.smallest_target >= ROOMY_HEIGHT
}

/// Until the next try is begun.
pub fn has_just_missed(view: &View) -> bool {
    view.get::<Drill>().has_missed && view.partial.is_idle() && view.typed.is_empty()
}

/// What to do now: `task`, unless a mill waits for its capture.
pub fn asking(view: &View, task: Phrase) -> Widget {
    let is_half_made = view.partial.unfinished_move().is_some() || !view.typed.is_empty();
    let task = if is_half_made { prompt::instruction(view) } else { task };
    state(view, task, ACCENT)
}
