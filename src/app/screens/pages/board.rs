//! The panel beside the board, in play and while stepping through a record.

use bevy::prelude::*;

use super::move_list::move_list;
use super::prompt::prompt;
use super::*;
use crate::app::play::{Intent, Seat};
use crate::app::table::Viewpoint;
use crate::rules::Side;

const PANEL_WIDTH: f32 = 304.0;
const PANEL_HEIGHT: f32 = 290.0;
const MESSAGE_ROOM: f32 = 52.0;

pub(super) fn play(model: &Model) -> Widget {
    let session = model.play.session();
    let is_open = model.screens.top() == Screen::Play;
    let offer = |key: &'static str, is_possible: bool, action: Action| {
        button(phrase!(key), (is_open && is_possible).then_some(action))
    };
    let has_human = Side::BOTH.iter().any(|&side| session.seats[side] == Seat::Human);
    let goes_on = session.seat_to_move().is_some();
    let pause = session.clock.map(|clock| {
        offer(
            if clock.paused { "clock-resume" } else { "clock-pause" },
            goes_on,
            Action::Intend(Intent::Pause(!clock.paused)),
        )
    });
    let history = [
        offer("play-undo", session.undo_target().is_some() || !model.hand.is_idle(), Action::Undo),
        offer("play-redo", session.redo_target().is_some(), Action::Intend(Intent::Redo)),
    ];
    let buttons = [
        shares(history.into_iter().chain(pause)),
        shares([
            offer("play-draw", goes_on && has_human, Action::OfferDraw),
            offer("play-resign", goes_on && has_human, Action::Open(Screen::ConfirmResign)),
        ]),
        views(),
        shares([
            offer("play-rules", true, Action::Open(Screen::Rules)),
            offer("play-share", true, Action::Open(Screen::Share)),
            link("play-menu", Screen::Menu),
        ]),
    ];
    frame(model, buttons)
}

pub(super) fn review(model: &Model) -> Widget {
    let (session, shelf) = (model.play.session(), &model.shelf);
    let (ply, length) = (session.game().ply(), session.length());
    let step = |sign: &str, target: usize| {
        key(sign, (target != ply).then_some(Action::Intend(Intent::GoTo(target))))
    };
    let can_go_on = session.game().outcome() == session.game().declared();
    let games = (shelf.held() > 1)
        .then(|| games::pager(shelf.chosen, shelf.held(), "review-game", Action::Review));
    let buttons = games.into_iter().chain([
        shares([
            step("«", 0),
            step("‹", ply.saturating_sub(1)),
            step("›", length.min(ply + 1)),
            step("»", length),
        ]),
        primary(phrase!("review-play-on"), can_go_on.then_some(Action::PlayOn)),
        button(phrase!("review-opening"), can_go_on.then_some(Action::UseAsOpening)),
        shares([link("play-rules", Screen::Rules), link("play-share", Screen::Share), back()]),
    ]);
    frame(model, buttons)
}

fn views() -> Widget {
    shares([
        button(phrase!("view-home"), Action::Look(Viewpoint::Home)),
        button(phrase!("view-above"), Action::Look(Viewpoint::Above)),
    ])
}

fn frame(model: &Model, buttons: impl IntoIterator<Item = Widget>) -> Widget {
    let session = model.play.session();
    let table = column(
        0.0,
        [
            prompt(model),
            stage().with(|node| node.margin.top = px(SNUG)),
            overlay::messages(model, MESSAGE_ROOM),
        ],
    );
    let (plates, buttons) = (Side::BOTH.map(|side| plate(model, side)), column(SNUG, buttons));
    let panel = if model.is_tall() {
        let below =
            row(ROOMY + SNUG, [move_list(session), buttons.wide(PANEL_WIDTH - WIDE)]).grow();
        let panel = column(
            SNUG,
            [shares(plates), below.with(|node| node.align_items = AlignItems::Stretch)],
        );
        panel.with(|node| {
            node.height = px(PANEL_HEIGHT
                + if model.screens.top() == Screen::Review && model.shelf.held() > 1 {
                    50.0
                } else {
                    0.0
                })
        })
    } else {
        let rules = note(describe::rules_name(session.game().rules())).centred();
        column(ROOMY - TIGHT, [rules, column(SNUG, plates), move_list(session), buttons])
            .wide(PANEL_WIDTH)
    };
    split(model, table, panel.with(|node| node.padding = UiRect::all(px(ROOMY))), false)
}

/// A player's name, men and clock. The one to move has a bright border and a bold name.
fn plate(model: &Model, side: Side) -> Widget {
    let session = model.play.session();
    let game = session.game();
    let is_to_move = game.position().turn == side && game.outcome().is_none();
    // The counts follow the table, which shows a half-made turn too.
    let position = model
        .hand
        .unfinished_move()
        .map_or(*game.position(), |mv| game.position().after(game.rules(), mv));
    let (in_hand, lost) =
        (position.hand[side], game.men_allotted(side).saturating_sub(position.strength(side)));
    let men = match in_hand {
        0 if position.flies(game.rules(), side) && game.outcome().is_none() => {
            phrase!("men-flying", men = position.strength(side))
        }
        0 => phrase!("men-on-board", men = position.strength(side), lost = lost),
        _ => phrase!("men-in-hand", men = in_hand, lost = lost),
    };
    let name = describe::player(session, side);
    let name = if is_to_move { strong(name) } else { body(name) };
    let clock = session.clock.map(|clock| {
        strong(describe::time(clock.left[side])).coloured(if is_to_move { ACCENT } else { MUTED })
    });
    let lines = column(0.0, [name, row(SNUG, [note(men).grow()].into_iter().chain(clock))]);
    row(ROOMY - TIGHT, [swatch(*model.set, side), lines.grow()])
        .bordered(if is_to_move { ACCENT } else { HAIRLINE })
        .with(|node| {
            node.padding = UiRect::axes(px(ROOMY - TIGHT), px(TIGHT));
            node.border_radius = BorderRadius::all(px(6));
        })
}
