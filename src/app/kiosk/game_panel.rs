//! A visitor's game has few buttons, and the aim of the game in the place of its moves.

use crate::app::hints::hint_button;
use crate::app::hud::game::{GamePage, OpenMenu, edge_of};
use crate::app::hud::panel::{self, offer};
use crate::app::hud::prelude::*;
use crate::app::hud::prompt::{self, Prompt};
use crate::app::hud::rules::RulesInBrief;
use crate::app::hud::stations;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_to(prompt::AFTER_THE_END, 1, |view| {
        let edge = view.reader.map(|side| edge_of(view.play.session(), side));
        Some(button(phrase!("play-new"), OpenMenu(edge)))
    });
}

fn page(_: &GamePage, view: &View) -> Widget {
    if view.is_shared() {
        return stations::face_to_face(view);
    }
    // A visitor alone has more use for a hint, and the computer offers a draw by itself.
    let hint = hint_button(view).filter(|_| !view.play.session().is_between_people());
    let first = [panel::undo(view), hint.unwrap_or_else(|| panel::draw(view))];
    let rules = offer(view, "play-rules", true, Go::to(RulesInBrief(0)));
    let second = [rules, button(phrase!("play-menu"), OpenMenu(None))];
    let (middle, rows) = match view.is_tall() {
        true => (None, vec![buttons(first.into_iter().chain(second))]),
        false => (Some(reminder(view)), vec![buttons(first), buttons(second)]),
    };
    panel::frame(view, Prompt::new(view), panel::plates(view), middle, rows)
}

/// The aim of the game, for a visitor who has read nothing.
fn reminder(view: &View) -> Widget {
    let keys = match view.play.game().rules().mill_wins() {
        true => ["rule-mill-wins", "rule-blocked"],
        false => ["rule-mill-takes", "rule-losing"],
    };
    let lines = keys.map(|key| body(phrase!(key)).coloured(MUTED));
    column(SNUG, lines)
        .with(|node| (node.flex_grow, node.justify_content) = (1.0, JustifyContent::Center))
}
