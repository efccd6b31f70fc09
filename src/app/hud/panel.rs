//! The card beside the board in a review or an analysis.

use super::messages;
use super::prompt::Prompt;
use super::rules::RulesPage;
use super::spacing::LINE_ROOM;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;

/// Among its icons.
pub const SHARING: Slot = Slot("sharing a game");

const PANEL_WIDTH: f32 = 320.0;
const LIST_HEIGHT: f32 = 110.0;
/// In a low window, the list has a column of its own if the board can spare it.
const LIST_WIDTH: f32 = 200.0;
const WIDTH_FOR_TWO_COLUMNS: f32 = 980.0;

/// The way out, a page's own icons, the rules, and the ways to share the game.
pub fn tools(view: &View, own: impl IntoIterator<Item = Widget>) -> Widget {
    let back = icon_button(Icon::ArrowLeft, phrase!("back"), Go::Back);
    let rules = icon_button(Icon::BookOpen, phrase!("play-rules"), Go::to(RulesPage));
    let tools = [back].into_iter().chain(own).chain([rules]).chain(view.slot(SHARING));
    row(0.0, tools).with(|node| node.justify_content = JustifyContent::SpaceBetween)
}

/// Keys that go back and forth through the moves, with any control between them.
pub fn steps(play: &Play, between: Option<Widget>) -> Widget {
    let (ply, length) = (play.game().ply(), play.session().length());
    let steps = [
        (Stride::FarBack, 0),
        (Stride::Back, ply.saturating_sub(1)),
        (Stride::On, length.min(ply + 1)),
        (Stride::FarOn, length),
    ];
    let keys =
        steps.map(|(stride, to)| key(stride, (to != ply).then(|| play.intent_to_go_to(to))).grow());
    let [first, back, on, last] = keys;
    rocker([first, back].into_iter().chain(between).chain([on, last]))
}

pub fn frame(
    view: &View,
    prompt: Prompt,
    summary: Widget,
    list: Widget,
    rows: impl IntoIterator<Item = Widget>,
) -> Widget {
    let line = row(0.0, [prompt.widget(view)]).centring().padded(ROOMY, 0.0);
    let line = line.with(|node| node.min_height = px(LINE_ROOM + AIRY));
    let table = column(0.0, [line, scene_room(view), messages::room(view, LINE_ROOM + AIRY)]);
    let width = PANEL_WIDTH.max(6.0 * view.viewport.finger + WIDE);
    let panel = if view.viewport.is_narrow() {
        let most = 0.22 * view.viewport.size.y;
        let summary = fitted_list(0.0, [summary]).with(|node| node.max_height = px(most));
        column(
            SNUG,
            [summary, list.with(|node| node.min_height = px(CONTROL_HEIGHT))]
                .into_iter()
                .chain(rows),
        )
    } else if view.viewport.is_low() {
        let summary = fitted_list(0.0, [summary]);
        let panel = match view.viewport.size.x >= WIDTH_FOR_TWO_COLUMNS {
            true => {
                let main = column(SNUG, [summary].into_iter().chain(rows)).wide(width - AIRY);
                row(ROOMY, [column(0.0, [list]).wide(LIST_WIDTH), main])
                    .with(|node| node.align_items = AlignItems::Stretch)
            }
            false => {
                let list = list.with(|node| node.min_height = px(CONTROL_HEIGHT));
                column(TIGHT, [summary, list].into_iter().chain(rows)).wide(width)
            }
        };
        panel.high(view.viewport.size.y - ROOMY)
    } else if view.is_tall() {
        let both =
            row(ROOMY, [summary.grow(), list.with(|node| node.align_self = AlignSelf::Stretch)]);
        column(SNUG, [both.with(|node| node.min_height = px(LIST_HEIGHT))].into_iter().chain(rows))
    } else {
        column(SNUG, [summary, list].into_iter().chain(rows))
            .wide(width)
            .with(|node| node.flex_grow = 1.0)
    };
    within_reach(view, split(view, table, panel.padded(EASY, EASY), false))
}
