//! Messages that lie over the table.

use bevy::prelude::*;

use super::*;
use crate::app::play::Session;
use crate::app::table::on_board;

/// The move limit is announced this many moves by each player ahead.
const WARNING_MOVES: u64 = 10;
const BUBBLE_WIDTH: f32 = 340.0;

/// Stacked up from the bottom of the table's room, of which `room` is kept free for them.
pub(super) fn messages(model: &Model, room: f32) -> Widget {
    let notices = &model.notices;
    let problems = notices.problems.iter().map(|problem| {
        let text = body(problem.clone())
            .boxed()
            .with(|node| (node.flex_shrink, node.min_width) = (1.0, px(0)));
        card(row(ROOMY, [text, button(phrase!("dismiss"), Action::Dismiss(problem.clone()))]))
            .bordered(ACCENT)
    });
    let is_playing = model.screens.top() == Screen::Play;
    let remark = notices
        .remark
        .as_ref()
        .filter(|remark| remark.at.is_none())
        .map(|remark| remark.phrase.clone());
    let advice =
        notices.tip.clone().or_else(|| draw_warning(model.play.session())).filter(|_| is_playing);
    let line = remark
        .or(advice)
        .map(|phrase| card(column(0.0, [body(phrase).centred()])).role(Role::Clear));
    let cards = problems.chain(line).map(|card| card.with(|node| node.max_width = percent(100)));
    let stack = column(SNUG, cards).with(|node| {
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

/// Why something was refused, just above the point where it happened.
pub(super) fn refusal(model: &Model) -> Option<Widget> {
    let remark = model.notices.remark.as_ref().filter(|_| model.screens.top() == Screen::Play)?;
    let (camera, &transform) = *model.camera;
    let place = on_board(model.play.game().rules().board(), remark.at?);
    let at = camera.world_to_viewport(&transform.into(), place).ok()? / model.scale.0;
    let window = camera.logical_target_size()? / model.scale.0;
    let bubble = card(column(0.0, [body(remark.phrase.clone()).centred()]))
        .bordered(ACCENT)
        .role(Role::Clear);
    Some(column(0.0, [bubble]).wide(BUBBLE_WIDTH).with(|node| {
        (node.position_type, node.align_items) = (PositionType::Absolute, AlignItems::Center);
        node.left = px((at.x - BUBBLE_WIDTH / 2.0).min(window.x - BUBBLE_WIDTH).max(0.0).round());
        node.bottom = px((window.y - at.y + ROOMY + SNUG).round());
    }))
}
