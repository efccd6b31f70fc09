//! The game's own screen: the scene fills it, and plates, words and a bar keep to its edges.

use merels_rules::Side;

use super::game::GamePage;
use super::plate::{self, plate};
use super::prompt::{Prompt, words};
use super::spacing::{LINE_ROOM, MARGIN};
use super::{bar, drawer, low_screen, result, stations};
use crate::app::pages::framing;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::scene::Company;

/// What a plate may take of each upper corner, with a clock and without.
const CORNERS: [f32; 2] = [380.0, 280.0];
/// What the bar takes, less what a plate seldom needs of its corner.
const BAR_WIDTH: f32 = 140.0;
/// With less between the plates, the prompt goes below the board.
const LEAST_PROMPT: f32 = 480.0;
/// A tall page that is lower than this gives the room for messages to the board.
const ROOMY_HEIGHT: f32 = 930.0;

pub fn page(_: &GamePage, view: &View) -> Widget {
    with_tools(view, bar::usual_tools)
}

/// `tools` fills each player's bar.
pub fn with_tools(view: &View, tools: fn(&View) -> Vec<Widget>) -> Widget {
    match view.is_shared() {
        true => stations::face_to_face(view, tools),
        false => with_prompt(view, Prompt::new(view), tools(view)),
    }
}

/// The game as one player sees it.
pub fn with_prompt(view: &View, prompt: Prompt, tools: Vec<Widget>) -> Widget {
    let prompt = (!result::is_due(view)).then_some(prompt);
    let bar = bar::bar(view, tools);
    let page = match view.get::<Company>().is_opposite() {
        _ if view.is_tall() => tall(view, prompt, bar),
        _ if view.viewport.is_low() => low_screen::layout(view, prompt, bar),
        true => seated(view, prompt, bar),
        false => wide(view, prompt, bar),
    };
    within_reach(view, page.grow())
}

/// Each plate stands on the side of its player's men.
fn wide(view: &View, prompt: Option<Prompt>, bar: Widget) -> Widget {
    let corner = CORNERS[usize::from(view.play.session().clock().is_none())];
    let fits_above = view.viewport.size.x - 2.0 * corner >= LEAST_PROMPT;
    let (above, below) = match prompt {
        Some(prompt) if fits_above && !prompt.is_a_question(view) => (Some(prompt), None),
        prompt => (None, prompt),
    };
    let line = row(0.0, above.map(|prompt| prompt.widget(view))).centring().with(|node| {
        node.position_type = PositionType::Absolute;
        [node.left, node.right, node.top, node.bottom] = [corner, corner, MARGIN, 0.0].map(px);
    });
    let [light, dark] = Side::BOTH
        .map(|side| plate(view, side).with(|node| node.max_width = px(corner - ROOMY - MARGIN)));
    let top = row(0.0, [light, line, dark]).with(|node| {
        (node.justify_content, node.align_items) =
            (JustifyContent::SpaceBetween, AlignItems::Start);
        node.padding = UiRect::new(px(MARGIN), px(MARGIN), px(MARGIN), px(0));
    });
    // As much again on the left keeps the words below the middle of the board.
    let is_centred = fits_above && view.viewport.smallest_target == 0.0;
    let balance = if is_centred { 4.0 * CONTROL_HEIGHT + ROOMY } else { 0.0 };
    let words =
        column(0.0, [words(view, below)]).grow().with(|node| node.margin.left = px(balance));
    let bottom = row(0.0, [words, bar]).with(|node| {
        node.min_height = px(if fits_above { 0.0 } else { 2.0 * LINE_ROOM });
        (node.align_items, node.padding) =
            (AlignItems::End, UiRect::new(px(MARGIN), px(MARGIN), px(0), px(MARGIN)));
    });
    column(0.0, [top, table_and_drawer(view), bottom])
}

fn table_and_drawer(view: &View) -> Widget {
    let middle = row(0.0, [scene_room(view), drawer::room(view)]).grow();
    middle.with(|node| node.align_items = AlignItems::Stretch)
}

/// Each plate is at its player's edge, and the middle of the top is left to the figure's head.
fn seated(view: &View, prompt: Option<Prompt>, bar: Widget) -> Widget {
    let corner = CORNERS[usize::from(view.play.session().clock().is_none())];
    let near = view.get::<Company>().near;
    let [own, theirs] =
        [near, !near].map(|side| plate(view, side).with(|node| node.max_width = px(corner + WIDE)));
    let (above, below) = match prompt {
        Some(prompt) if !prompt.is_a_question(view) => (Some(prompt), None),
        prompt => (None, prompt),
    };
    let line = row(0.0, above.map(|prompt| prompt.widget(view))).with(|node| {
        (node.position_type, node.justify_content) = (PositionType::Absolute, JustifyContent::End);
        (node.left, node.right, node.top) = (percent(60), px(AIRY), px(MARGIN + SNUG));
    });
    let top = row(0.0, [theirs, line])
        .with(|node| node.padding = UiRect::new(px(MARGIN), px(0), px(MARGIN), px(0)));
    // A live game has cards while its clock runs, and those must not cover the nearest points.
    let beside = if view.play.session().is_live() { BAR_WIDTH } else { corner };
    let has_room = view.viewport.size.x - corner - beside >= LEAST_PROMPT;
    let words = column(0.0, [words(view, below)]);
    // It is no higher than it is with no figure.
    let bottom = match has_room {
        true => row(0.0, [own, words.grow(), bar]),
        false => row(
            0.0,
            [
                column(
                    0.0,
                    [words.high(2.0 * LINE_ROOM - MARGIN - plate::HEIGHT), row(0.0, [own])],
                )
                .grow(),
                bar,
            ],
        ),
    };
    let bottom = bottom.with(|node| {
        (node.align_items, node.padding) =
            (AlignItems::End, UiRect::new(px(MARGIN), px(MARGIN), px(0), px(MARGIN)))
    });
    column(0.0, [top, table_and_drawer(view), bottom])
}

/// The players sit above and below the board, and the bar lies under the thumb.
fn tall(view: &View, prompt: Option<Prompt>, bar: Widget) -> Widget {
    // The result names the winner, and leaves the final position all the room that it can.
    let is_over = prompt.is_none();
    let near = view.get::<Company>().near;
    let [near, far] = [near, !near].map(|side| {
        let plate = (!is_over).then(|| plate(view, side).shrinking());
        let grow = f32::from(u8::from(view.play.session().clock().is_some()));
        row(0.0, plate.map(|plate| plate.with(|node| node.flex_grow = grow)))
    });
    let is_parted =
        !is_over && framing::parts_a_plate(view.viewport, view.play.session(), view.get());
    let far = if is_parted { plate::parted(view, !view.get::<Company>().near) } else { far };
    let lines = match view.viewport.size.y >= ROOMY_HEIGHT {
        _ if is_over => 0.0,
        true => 2.5,
        false => 1.0,
    };
    // A figure needs all the height that it can get, so the prompt moves in beside the plate.
    let is_tight = framing::is_tight(view.viewport, view.play.session(), view.get());
    let (prompt, near) = match prompt {
        Some(prompt) if is_tight && !prompt.is_a_question(view) => {
            let line = row(0.0, [Prompt { side: None, ..prompt }.widget(view)]).centring().grow();
            (
                None,
                row(ROOMY, [near.with(|node| node.max_width = percent(45)), line])
                    .high(plate::HEIGHT),
            )
        }
        prompt => (prompt, near),
    };
    let words =
        column(0.0, [words(view, prompt)]).high(if is_tight { 0.0 } else { lines * LINE_ROOM });
    let foot = column(SNUG, [words, drawer::room(view), near, bar]).padded(MARGIN, 0.0);
    column(0.0, [far.padded(MARGIN, 0.0), scene_room(view), foot]).padded(0.0, MARGIN)
}
