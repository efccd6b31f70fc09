//! Messages that lie over the table.

use bevy::prelude::*;

use super::*;
use crate::app::play::Session;
use crate::app::table::{Coin, coordinate_labels, on_board};
use crate::rules::Side;

/// The move limit is announced this many moves by each player ahead.
const WARNING_MOVES: u64 = 10;
const BUBBLE_WIDTH: f32 = 340.0;
const LABEL_SIZE: f32 = 22.0;

/// The most pressing message. `reader` is the one player who reads it, where each has their own.
pub(super) fn message(model: &Model, reader: Option<Side>) -> Option<Widget> {
    let (notices, session) = (&model.notices, model.play.session());
    let problem = notices.problems.first().map(|problem| {
        let text = body(problem.clone()).breakable().announced().shrinking();
        card(row(ROOMY, [text, button(phrase!("dismiss"), Action::Dismiss(problem.clone()))]))
            .bordered(ACCENT)
    });
    let remark = notices.remark.as_ref().filter(|remark| remark.at.is_none());
    let remark = remark.map(|remark| remark.phrase.clone()).or_else(|| toss_result(model));
    let is_mover = reader.is_none_or(|side| side == session.position().turn);
    let tip = notices.tip.clone().or(session.throw().map(|_| phrase!("tip-dice")));
    let advice = tip.filter(|_| is_mover).or_else(|| draw_warning(session));
    let advice = advice.filter(|_| model.screen() == Screen::Play);
    let line = |phrase: Phrase| card(column(0.0, [body(phrase).breakable().announced().centred()]));
    let offer = (notices.is_draw_offered && model.screen() == Screen::Play).then(|| {
        let words = body(phrase!("draw-offered")).announced().shrinking();
        card(row(ROOMY, [words, button(phrase!("ask-accept"), Action::OfferDraw)]))
    });
    let is_news = notices.tip == Some(phrase!("rating-helped"));
    let hint = super::advice::message(model).filter(|_| is_mover).map(|hint| {
        let mut card = line(hint);
        card.children.extend(is_news.then(|| note(phrase!("rating-helped")).centred()));
        card
    });
    let message = remark.map(line).or(problem).or(hint).or(offer).or(advice.map(line));
    let message = message.or_else(|| learn::offer(model));
    message.map(|card| card.role(Role::Clear).with(|node| node.max_width = percent(100)))
}

fn toss_result(model: &Model) -> Option<Phrase> {
    let session = model.play.session();
    matches!(*model.coin, Coin::LyingUntil(_) | Coin::Leaving).then(|| match session.lone_human() {
        Some(side) => phrase!("toss-result", side = side),
        None => phrase!("toss-winner", player = describe::player(session, Side::Light)),
    })
}

/// One message, in the `room` that is kept free below the board. More would cover it.
pub(super) fn messages(model: &Model, room: f32) -> Widget {
    let stack = column(0.0, message(model, None)).with(|node| {
        (node.position_type, node.align_items) = (PositionType::Absolute, AlignItems::Center);
        (node.left, node.right, node.bottom) = (px(SNUG), px(SNUG), px(SNUG));
    });
    column(0.0, [stack]).with(|node| node.height = px(room))
}

fn draw_warning(session: &Session) -> Option<Phrase> {
    let game = session.game();
    session.seat_to_move()?;
    let moves_left = game.plies_to_limit().map(|plies| plies.div_ceil(2));
    match moves_left {
        Some(moves) if moves <= WARNING_MOVES && game.quiet_plies() > 0 => {
            Some(phrase!("warn-move-limit", moves = moves))
        }
        _ => (game.rules().options().repetition && game.times_seen_now() == 2)
            .then(|| phrase!("warn-repetition")),
    }
}

/// Where a place on the table shows, and the size of the window, both in the units of the page.
pub(super) fn on_page(model: &Model, place: Vec3) -> Option<(Vec2, Vec2)> {
    let (camera, &transform) = *model.camera;
    let at = camera.world_to_viewport(&transform.into(), place).ok()?;
    Some(((at / model.scale.0).round(), camera.logical_target_size()? / model.scale.0))
}

/// Why something was refused, next to the point where it happened.
pub(super) fn refusal(model: &Model) -> Option<Widget> {
    let remark = model.notices.remark.as_ref().filter(|_| model.screens.top().takes_moves())?;
    let (at, window) = on_page(model, on_board(model.play.game().rules().board(), remark.at?))?;
    let bubble = card(column(0.0, [body(remark.phrase.clone()).announced().centred()]))
        .facing(model.active_edge())
        .bordered(ACCENT)
        .role(Role::Clear);
    Some(column(0.0, [bubble]).wide(BUBBLE_WIDTH).with(|node| {
        (node.position_type, node.align_items) = (PositionType::Absolute, AlignItems::Center);
        node.left = px((at.x - BUBBLE_WIDTH / 2.0).min(window.x - BUBBLE_WIDTH).max(0.0));
        // Near the top it hangs below, clear of the prompt.
        if at.y < window.y / 3.0 {
            node.top = px(at.y + WIDE)
        } else {
            node.bottom = px(window.y - at.y + WIDE)
        }
    }))
}

/// Letters and numbers along two edges of the board: if wanted, and whenever moves are typed or read.
pub(super) fn coordinates(model: &Model) -> Widget {
    let is_wanted = match model.screen() {
        Screen::Review | Screen::Analysis | Screen::Arrange(_) | Screen::Puzzle(..) => true,
        Screen::Play | Screen::Settings | Screen::Lesson(_) => {
            model.settings.coordinates
                || !model.typed.is_empty()
                || super::advice::message(model).is_some()
        }
        _ => false,
    };
    let labels = coordinate_labels(model.play.game().rules().board())
        .filter(|_| is_wanted)
        .filter_map(|(sign, place)| {
            let is_in_view =
                |&(at, window): &(Vec2, Vec2)| at.min(window - at).min_element() > LABEL_SIZE / 2.0;
            let (at, _) = on_page(model, place).filter(is_in_view)?;
            Some(
                row(0.0, [note(sign.to_string()).coloured(INK)])
                    .facing(model.active_edge())
                    .filled(PANEL.with_alpha(0.8))
                    .with(|node| {
                        (node.position_type, node.justify_content) =
                            (PositionType::Absolute, JustifyContent::Center);
                        (node.left, node.top) =
                            (px(at.x - LABEL_SIZE / 2.0), px(at.y - LABEL_SIZE / 2.0));
                        (node.width, node.height, node.border_radius) =
                            (px(LABEL_SIZE), px(LABEL_SIZE), BorderRadius::MAX);
                    }),
            )
        });
    column(0.0, labels)
        .with(|node| (node.position_type, node.width) = (PositionType::Absolute, percent(100)))
}
