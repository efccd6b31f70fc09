//! Two players face to face across a flat screen, each with a panel that faces them.

use bevy::prelude::*;

use super::board::{offer, pause};
use super::plate::plate;
use super::prompt::Prompt;
use super::*;
use crate::rules::Side;

const WIDTH: f32 = 272.0;
/// Enough for the longest prompt, so that the board stays where it is.
const WORDS_HEIGHT: f32 = 84.0;

pub(super) fn face_to_face(model: &Model) -> Widget {
    let near = model.play.session().near_side();
    // Each player must reach the row that is farthest from them.
    let beyond_reach = model.page.out_of_reach.min(model.page.window().y / 4.0);
    let margin = if model.is_tall() { 0.0 } else { beyond_reach };
    let table = stage().with(|node| node.margin = UiRect::axes(px(SNUG), px(SNUG + margin)));
    let parts = [station(model, near, Edge::Near), table, station(model, !near, Edge::Far)];
    let flex_direction =
        if model.is_tall() { FlexDirection::ColumnReverse } else { FlexDirection::RowReverse };
    Widget::new(Node { flex_direction, ..default() }, parts).grow()
}

fn station(model: &Model, side: Side, edge: Edge) -> Widget {
    let prompt = Prompt::new(model, Some(side));
    let words = prompt.words().with(|node| node.min_height = px(WORDS_HEIGHT));
    let score =
        describe::match_score(model.play.session(), side).map(|score| note(score).centred());
    let standing = column(TIGHT, [plate(model, side)].into_iter().chain(score));
    let message = overlay::message(model, Some(side));
    let (usual, mut answers) = (usual_choices(model, side, edge), prompt.buttons);
    if model.play.game().outcome().is_some() && model.screen() == Screen::Play {
        answers.push(take_back(model, side));
    }
    let panel = if model.is_tall() {
        let above = column(0.0, message).with(|node| {
            (node.position_type, node.align_items) = (PositionType::Absolute, AlignItems::Center);
            (node.left, node.right, node.bottom) = (px(SNUG), px(SNUG), percent(100));
        });
        // Answers lie over the usual buttons, so that the board does not move in mid-turn.
        let choices = match answers.is_empty() {
            true => vec![buttons(usual)],
            false => vec![
                buttons(usual).disabled(),
                shares(answers).covering().filled(PANEL).role(Role::Panel),
            ],
        };
        column(SNUG, [shares([words, standing]), column(0.0, choices), above])
    } else {
        let choices = if answers.is_empty() { usual } else { answers };
        let rows = choices.chunks(2).map(|pair| buttons(pair.to_vec()));
        let parts = [column(0.0, message), standing, words, column(SNUG, rows)];
        column(ROOMY, parts).wide(WIDTH).with(|node| node.justify_content = JustifyContent::End)
    };
    let panel = panel.with(|node| node.padding = UiRect::all(px(ROOMY - TIGHT)));
    panel.filled(PANEL).role(Role::Panel).facing(edge)
}

fn take_back(model: &Model, side: Side) -> Widget {
    let is_possible = model.play.session().undos_for(side).is_some();
    offer(model, "play-undo", is_possible, Action::Open(Screen::Question(Question::TakeBack(side))))
}

fn usual_choices(model: &Model, side: Side, edge: Edge) -> Vec<Widget> {
    let ask = |key, question| offer(model, key, true, Action::Open(Screen::Question(question)));
    // The ordinary menu has lists, which cannot be turned.
    let menu_edge = if model.kiosk.is_some() { edge } else { Edge::Near };
    let resign = model.kiosk.is_none().then(|| ask("play-resign", Question::Resign(side)));
    [take_back(model, side), ask("play-draw", Question::Draw(side))]
        .into_iter()
        .chain(resign)
        .chain(pause(model))
        .chain([
            offer(model, "play-rules", true, Action::OpenAt(edge, Screen::RulesInBrief(0))),
            offer(model, "play-menu", true, Action::OpenAt(menu_edge, Screen::Menu)),
        ])
        .collect()
}
