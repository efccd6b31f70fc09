//! Messages that lie over the table.

use super::game::{self, Dismiss, GameAction};
use super::prelude::*;
use crate::app::play::DrawOffer;
use crate::app::scene::Coin;
use crate::rules::Side;

/// Cards of a feature's own, which show above any message.
pub const REMARKS: Slot = Slot("remarks");
/// A card that shows while there is no other message.
pub const INVITATION: Slot = Slot("invitation");

/// The move limit is announced this many moves by each player ahead.
const WARNING_MOVES: u64 = 10;

/// The most pressing message.
pub fn message(view: &View) -> Option<Widget> {
    let (notices, session) = (&view.notices, view.play.session());
    let problem = notices.problems.first().map(|problem| {
        let text = body(problem.clone()).breakable().announced().shrinking();
        card(row(ROOMY, [text, button(phrase!("dismiss"), Dismiss(problem.clone()))]))
            .bordered(ACCENT)
    });
    let remark = notices.remark.as_ref().filter(|remark| remark.at.is_none());
    let remark = remark.map(|remark| remark.phrase.clone()).or_else(|| toss_result(view));
    let is_mover = view.reader.is_none_or(|side| side == session.position().turn);
    let tip = notices.tip.clone().or(session.throw().map(|_| phrase!("tip-dice")));
    let advice = tip.filter(|_| is_mover).or_else(|| draw_warning(session));
    let advice = advice.filter(|_| game::is_playing(view.navigation));
    let line = |phrase: Phrase| card(column(0.0, [body(phrase).breakable().announced().centred()]));
    let offer = (view.get::<DrawOffer>().is_made && game::is_playing(view.navigation)).then(|| {
        let words = body(phrase!("draw-offered")).announced().shrinking();
        card(row(ROOMY, [words, button(phrase!("ask-accept"), GameAction::OfferDraw)]))
    });
    let is_news = notices.tip == Some(phrase!("rating-helped"));
    let hint = super::advice::message(view).filter(|_| is_mover).map(|hint| {
        let mut card = line(hint);
        card.children.extend(is_news.then(|| note(phrase!("rating-helped")).centred()));
        card
    });
    let message = remark.map(line).or(problem).or(hint).or(offer).or(advice.map(line));
    let message = message.or_else(|| view.slot(INVITATION).pop());
    message.map(|card| card.role(Role::Clear).with(|node| node.max_width = percent(100)))
}

fn toss_result(view: &View) -> Option<Phrase> {
    let session = view.play.session();
    matches!(*view.get::<Coin>(), Coin::LyingUntil(_) | Coin::Leaving).then(|| {
        match session.lone_human() {
            Some(side) => phrase!("toss-result", side = side),
            None => phrase!("toss-winner", player = describe::player(session, Side::Light)),
        }
    })
}

/// One message, in the `room` that is kept free below the board. More would cover it.
pub fn room(view: &View, room: f32) -> Widget {
    let stack = column(0.0, message(view)).with(|node| {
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
