//! The panel beside the board, in play, and the frame that it shares with review and analysis.

use super::game::{self, GameAction, GamePage, OpenMenu, Question};
use super::move_list::move_list;
use super::plate::plate;
use super::prelude::*;
use super::prompt::Prompt;
use super::rules::RulesPage;
use super::{messages, stations};
use crate::app::scene::Viewpoint;

/// The first row of buttons in a game.
pub const HELP: Slot = Slot("help in a game");
/// Beside the rules, on every page that shows a game's moves.
pub const SHARING: Slot = Slot("sharing a game");

pub const PANEL_WIDTH: f32 = 304.0;
const PANEL_HEIGHT: f32 = 290.0;
/// A tall page that is narrower has no room for the moves.
const WIDTH_FOR_MOVES: f32 = 540.0;
pub const MESSAGE_ROOM: f32 = 52.0;

/// A button that works only while no question is open.
pub fn offer(view: &View, key: &'static str, is_possible: bool, action: impl IntoAction) -> Widget {
    button(phrase!(key), (game::is_playing(view.navigation) && is_possible).then_some(action))
}

pub fn pause(view: &View) -> Option<Widget> {
    let session = view.play.session();
    session.clock.map(|clock| {
        let key = if clock.paused { "clock-resume" } else { "clock-pause" };
        let goes_on = session.seat_to_move().is_some();
        offer(view, key, goes_on, Intent::Pause(!clock.paused))
    })
}

pub fn plates(view: &View) -> Vec<Widget> {
    let near = view.play.session().near_side();
    [near, !near].map(|side| plate(view, side)).to_vec()
}

pub fn undo(view: &View) -> Widget {
    let is_possible = view.play.session().undo_target().is_some() || !view.partial.is_idle();
    offer(view, "play-undo", is_possible, GameAction::Undo)
}

fn may_end(session: &Session) -> bool {
    session.seat_to_move().is_some() && session.has_human()
}

pub fn draw(view: &View) -> Widget {
    let session = view.play.session();
    offer(view, "play-draw", may_end(session) && !session.is_by_link(), GameAction::OfferDraw)
}

/// The rules, the ways to share the game, and a way out.
pub fn last_row(view: &View, way_out: Widget) -> Widget {
    let row = [link("play-rules", RulesPage)].into_iter().chain(view.slot(SHARING));
    let is_asking = view.navigation.allows().board == BoardUse::None;
    let row = row.map(|button| if is_asking { button.greyed() } else { button });
    buttons(row.chain([way_out]))
}

pub fn page(_: &GamePage, view: &View) -> Widget {
    if view.is_shared() {
        stations::face_to_face(view)
    } else {
        with_prompt(view, Prompt::new(view))
    }
}

/// The game as one player sees it.
pub fn with_prompt(view: &View, prompt: Prompt) -> Widget {
    let session = view.play.session();
    let redo = offer(view, "play-redo", session.redo_target().is_some(), GameAction::Redo);
    let loser = session.lone_human().unwrap_or(session.position().turn);
    let resign = offer(view, "play-resign", may_end(session), Question::Resign(loser).ask());
    let rows = [
        buttons(view.slot(HELP)),
        buttons([undo(view), redo].into_iter().chain(pause(view))),
        buttons([draw(view), resign]),
        views(),
        last_row(view, button(phrase!("play-menu"), OpenMenu(None))),
    ];
    frame(view, prompt, plates(view), Some(move_list(view, &|_| false)), rows)
}

/// Keys that go back and forth through the moves.
pub fn steps(session: &Session) -> Widget {
    let (ply, length) = (session.game().ply(), session.length());
    let step =
        |sign: &str, target: usize| key(sign, (target != ply).then_some(Intent::GoTo(target)));
    shares([
        step("«", 0),
        step("‹", ply.saturating_sub(1)),
        step("›", length.min(ply + 1)),
        step("»", length),
    ])
}

fn views() -> Widget {
    buttons([
        button(phrase!("view-home"), Viewpoint::Home),
        button(phrase!("view-above"), Viewpoint::Above),
    ])
}

/// A tall page may have no room for `middle`.
pub fn frame(
    view: &View,
    prompt: Prompt,
    top: Vec<Widget>,
    middle: Option<Widget>,
    rows: impl IntoIterator<Item = Widget>,
) -> Widget {
    let session = view.play.session();
    let table = column(
        0.0,
        [
            prompt.banner(view),
            scene_room().with(|node| node.margin.top = px(SNUG)),
            messages::room(view, MESSAGE_ROOM),
        ],
    );
    let near = session.near_side();
    let rows = column(SNUG, rows);
    let score = describe::match_score(session, near).map(|score| note(score).centred());
    let has_moves = middle.is_some() && view.viewport.size.x >= WIDTH_FOR_MOVES;
    let panel = if view.is_tall() && has_moves {
        let below = row(ROOMY + SNUG, middle.into_iter().chain([rows.wide(PANEL_WIDTH - WIDE)]))
            .with(|node| (node.align_items, node.flex_grow) = (AlignItems::Stretch, 1.0));
        column(SNUG, score.into_iter().chain([shares(top), below]))
            .with(|node| node.min_height = px(PANEL_HEIGHT))
    } else if view.is_tall() {
        column(SNUG, score.into_iter().chain([shares(top), rows]))
    } else {
        let rules = note(describe::rules_name(session.game().rules())).centred();
        let heading = column(0.0, [rules].into_iter().chain(score));

        column(ROOMY - TIGHT, [heading, column(SNUG, top)].into_iter().chain(middle).chain([rows]))
            .wide(PANEL_WIDTH)
    };
    within_reach(
        view,
        split(view, table, panel.with(|node| node.padding = UiRect::all(px(ROOMY))), false),
    )
}
