//! Two players face to face across a flat screen, each with a panel that faces them.

use super::game::{self, OpenMenu, Question};
use super::messages;
use super::panel::{offer, pause};
use super::plate::plate;
use super::prelude::*;
use super::prompt::Prompt;
use super::rules::RulesInBrief;
use crate::rules::Side;

/// Among each player's own buttons. The view says whose they are.
pub const AT_A_STATION: Slot = Slot("at a station");

const WIDTH: f32 = 272.0;
/// Enough for the longest prompt, so that the board stays where it is.
const WORDS_HEIGHT: f32 = 84.0;

pub fn face_to_face(view: &View) -> Widget {
    let near = view.play.session().near_side();
    // Each player must reach the row that is farthest from them.
    let beyond_reach = view.viewport.out_of_reach.min(view.viewport.window().y / 4.0);
    let margin = if view.is_tall() { 0.0 } else { beyond_reach };
    let table = scene_room().with(|node| node.margin = UiRect::axes(px(SNUG), px(SNUG + margin)));
    let parts = [station(view, near, Edge::Near), table, station(view, !near, Edge::Far)];
    let flex_direction =
        if view.is_tall() { FlexDirection::ColumnReverse } else { FlexDirection::RowReverse };
    Widget::new(Node { flex_direction, ..default() }, parts).grow()
}

fn station(view: &View, side: Side, edge: Edge) -> Widget {
    let view = &view.read_by(side);
    let prompt = Prompt::new(view);
    let words = prompt.words().with(|node| node.min_height = px(WORDS_HEIGHT));
    let score = describe::match_score(view.play.session(), side).map(|score| note(score).centred());
    let standing = column(TIGHT, [plate(view, side)].into_iter().chain(score));
    let message = messages::messages(view);
    let (usual, mut answers) = (usual_choices(view, side, edge), prompt.buttons);
    if view.play.game().outcome().is_some() && game::is_playing(view.navigation) {
        answers.push(take_back(view, side));
    }
    let panel = if view.is_tall() {
        let above = column(TIGHT, message).with(|node| {
            (node.position_type, node.align_items) = (PositionType::Absolute, AlignItems::Center);
            (node.left, node.right, node.bottom) = (px(SNUG), px(SNUG), percent(100));
        });
        // Answers lie over the usual buttons, so that the board does not move in mid-turn.
        let choices = match answers.is_empty() {
            true => vec![buttons(usual)],
            false if view.play.game().outcome().is_some() => vec![buttons(answers)],
            false => vec![
                buttons(usual).disabled(),
                shares(answers).covering().filled(PANEL).role(Role::Panel),
            ],
        };
        column(SNUG, [shares([words, standing]), column(0.0, choices), above])
    } else {
        let choices = if answers.is_empty() { usual } else { answers };
        let rows = choices.chunks(2).map(|pair| buttons(pair.to_vec()));
        let parts = [column(TIGHT, message), standing, words, column(SNUG, rows)];
        column(ROOMY, parts).wide(WIDTH).with(|node| node.justify_content = JustifyContent::End)
    };
    let panel = panel.with(|node| node.padding = UiRect::all(px(ROOMY - TIGHT)));
    panel.filled(PANEL).role(Role::Panel).facing(edge)
}

fn take_back(view: &View, side: Side) -> Widget {
    let is_possible = view.play.session().undos_for(side).is_some();
    offer(view, "play-undo", is_possible, Question::TakeBack(side).ask())
}

fn usual_choices(view: &View, side: Side, edge: Edge) -> Vec<Widget> {
    [take_back(view, side), offer(view, "play-draw", true, Question::Draw(side).ask())]
        .into_iter()
        .chain(view.slot(AT_A_STATION))
        .chain(pause(view))
        .chain([
            offer(view, "play-rules", true, Go::Facing(edge, AnyPage::new(RulesInBrief(0)))),
            offer(view, "play-menu", true, OpenMenu(Some(edge))),
        ])
        .collect()
}
