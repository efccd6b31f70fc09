//! The panel beside the board, in play, and the frame that it shares with review and analysis.

use bevy::prelude::*;

use super::move_list::move_list;
use super::plate::plate;
use super::prompt::banner;
use super::*;
use crate::app::play::{Intent, Seat, Session};
use crate::app::table::Viewpoint;

pub(super) const PANEL_WIDTH: f32 = 304.0;
const PANEL_HEIGHT: f32 = 290.0;
/// A tall page that is narrower has no room for the moves.
const WIDTH_FOR_MOVES: f32 = 540.0;
pub(super) const MESSAGE_ROOM: f32 = 52.0;

/// A button that works only while no question is open.
pub(super) fn offer(model: &Model, key: &'static str, is_possible: bool, action: Action) -> Widget {
    button(phrase!(key), (model.screen() == Screen::Play && is_possible).then_some(action))
}

pub(super) fn pause(model: &Model) -> Option<Widget> {
    let session = model.play.session();
    session.clock.map(|clock| {
        let key = if clock.paused { "clock-resume" } else { "clock-pause" };
        let goes_on = session.seat_to_move().is_some();
        offer(model, key, goes_on, Action::Intend(Intent::Pause(!clock.paused)))
    })
}

pub(super) fn play(model: &Model) -> Widget {
    let session = model.play.session();
    let offer = |key, is_possible, action| offer(model, key, is_possible, action);
    let may_end = session.seat_to_move().is_some() && session.has_human();
    let undo =
        offer("play-undo", session.undo_target().is_some() || !model.hand.is_idle(), Action::Undo);
    let hint = offer("play-hint", session.seat_to_move() == Some(Seat::Human), Action::Hint);
    let plates =
        [session.near_side(), !session.near_side()].map(|side| plate(model, side)).to_vec();
    if model.kiosk.is_some() {
        let rules = offer("play-rules", true, Action::Open(Screen::RulesInBrief(0)));
        let draw = offer("play-draw", may_end, Action::OfferDraw);
        // A visitor alone has more use for a hint, and the computer offers a draw by itself.
        let help = if session.is_between_people() { draw } else { hint };
        let [first, second] = [[undo, help], [rules, link("play-menu", Screen::Menu)]];
        return match model.is_tall() {
            true => {
                frame(model, plates, reminder(model), [buttons(first.into_iter().chain(second))])
            }
            false => frame(model, plates, reminder(model), [buttons(first), buttons(second)]),
        };
    }
    let redo = offer("play-redo", session.redo_target().is_some(), Action::Intend(Intent::Redo));
    let loser = session.lone_human().unwrap_or(session.position().turn);
    let rows = [
        buttons([hint, advice::threats_switch(model)]),
        buttons([undo, redo].into_iter().chain(pause(model))),
        buttons([
            offer("play-draw", may_end, Action::OfferDraw),
            offer("play-resign", may_end, Action::Open(Screen::Question(Question::Resign(loser)))),
        ]),
        views(),
        buttons([
            offer("play-rules", true, Action::Open(Screen::Rules)),
            offer("play-share", true, Action::Open(Screen::Share)),
            link("play-menu", Screen::Menu),
        ]),
    ];
    frame(model, plates, move_list(model), rows)
}

/// Keys that go back and forth through the moves.
pub(super) fn steps(session: &Session) -> Widget {
    let (ply, length) = (session.game().ply(), session.length());
    let step = |sign: &str, target: usize| {
        key(sign, (target != ply).then_some(Action::Intend(Intent::GoTo(target))))
    };
    shares([
        step("«", 0),
        step("‹", ply.saturating_sub(1)),
        step("›", length.min(ply + 1)),
        step("»", length),
    ])
}

/// The aim of the game, for a visitor who has read nothing.
fn reminder(model: &Model) -> Widget {
    let keys = match model.play.game().rules().mill_wins() {
        true => ["rule-mill-wins", "rule-blocked"],
        false => ["rule-mill-takes", "rule-losing"],
    };
    let lines = keys.map(|key| body(phrase!(key)).coloured(MUTED));
    column(SNUG, lines)
        .with(|node| (node.flex_grow, node.justify_content) = (1.0, JustifyContent::Center))
}

fn views() -> Widget {
    buttons([
        button(phrase!("view-home"), Action::Look(Viewpoint::Home)),
        button(phrase!("view-above"), Action::Look(Viewpoint::Above)),
    ])
}

/// A tall page may have no room for `middle`.
pub(super) fn frame(
    model: &Model,
    top: Vec<Widget>,
    middle: Widget,
    rows: impl IntoIterator<Item = Widget>,
) -> Widget {
    let session = model.play.session();
    let table = column(
        0.0,
        [
            banner(model),
            stage().with(|node| node.margin.top = px(SNUG)),
            overlay::messages(model, MESSAGE_ROOM),
        ],
    );
    let near = session.near_side();
    let rows = column(SNUG, rows);
    let score = describe::match_score(session, near).map(|score| note(score).centred());
    let has_moves = model.kiosk.is_none() && model.page.size.x >= WIDTH_FOR_MOVES;
    let panel = if model.is_tall() && has_moves {
        let below = row(ROOMY + SNUG, [middle, rows.wide(PANEL_WIDTH - WIDE)])
            .with(|node| (node.align_items, node.flex_grow) = (AlignItems::Stretch, 1.0));
        column(SNUG, score.into_iter().chain([shares(top), below]))
            .with(|node| node.min_height = px(PANEL_HEIGHT))
    } else if model.is_tall() {
        column(SNUG, score.into_iter().chain([shares(top), rows]))
    } else {
        let rules = note(describe::rules_name(session.game().rules())).centred();
        let heading = column(0.0, [rules].into_iter().chain(score));

        column(ROOMY - TIGHT, [heading, column(SNUG, top), middle, rows]).wide(PANEL_WIDTH)
    };
    split(model, table, panel.with(|node| node.padding = UiRect::all(px(ROOMY))), false)
}
