//! The slim bar of icons that a game is played with.

use merels_rules::referee::Command;

use super::game::{self, GameAction, OpenGameMenu};
use crate::app::pages::prelude::*;
use crate::app::scene::{Orbit, Viewpoint};

/// Between undo and the view.
pub const HELP: Slot = Slot("help in a game");

/// Nobody points at a phone or a kiosk before touching it, so there the names show.
fn has_captions(view: &View) -> bool {
    view.viewport.smallest_target > 0.0 || (view.is_tall() && view.reader.is_none())
}

/// It works only while no dialog is open.
pub fn tool(view: &View, sign: Icon, name: Phrase, action: impl IntoAction) -> Widget {
    let is_playing = game::is_playing(view.navigation);
    lasting_tool(view, sign, name, action.into_action().filter(|_| is_playing))
}

pub fn lasting_tool(view: &View, sign: Icon, name: Phrase, action: impl IntoAction) -> Widget {
    match has_captions(view) {
        true => tile(Look::Quiet, icon(sign), name, action)
            .centring()
            .padded(SNUG, 0.0)
            .with(|node| node.row_gap = px(0)),
        false => icon_button(sign, name, action),
    }
}

pub fn undo(view: &View) -> Widget {
    let session = view.play.session();
    let action = match view.reader {
        Some(side) => {
            let is_possible = session.allows(side, Command::TakeBack);
            is_possible.then(|| view.play.intent(side, Command::TakeBack)).into_action()
        }
        None => {
            let is_possible = session.undoer().is_some() || !view.partial.is_idle();
            is_possible.then_some(GameAction::Undo).into_action()
        }
    };
    tool(view, Icon::Undo2, phrase!("play-undo"), action)
}

pub fn menu(view: &View) -> Widget {
    tool(view, Icon::Menu, phrase!("play-menu"), OpenGameMenu(view.reader))
}

fn viewpoint(view: &View) -> Widget {
    match view.get::<Orbit>().is_home() {
        true => tool(view, Icon::Grid3x3, phrase!("view-above"), Viewpoint::Above),
        false => tool(view, Icon::Rotate3d, phrase!("view-home"), Viewpoint::Home),
    }
}

/// Two who face each other share the view.
pub fn usual_tools(view: &View) -> Vec<Widget> {
    let viewpoint = view.reader.is_none().then(|| viewpoint(view));
    [undo(view)].into_iter().chain(view.slot(HELP)).chain(viewpoint).chain([menu(view)]).collect()
}

/// Whether they need a row to themselves on a tall screen.
pub fn are_many(tools: &[Widget]) -> bool {
    tools.len() > 2
}

pub fn bar(view: &View, tools: Vec<Widget>) -> Widget {
    let is_spread = view.is_tall() && (are_many(&tools) || has_captions(view));
    let tools = tools.into_iter().map(|tool| if is_spread { tool.grow() } else { tool });
    let is_upright = view.viewport.is_low() && view.reader.is_none();
    card(if is_upright { column(0.0, tools) } else { row(0.0, tools) })
        .padded(2.0, 2.0)
        .with(|node| node.align_items = AlignItems::Stretch)
}
