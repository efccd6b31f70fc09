//! Each move's value, as a badge on the board.

use merels_engine::coach::{Standing, Valuation};
use merels_engine::solution::Value;
use merels_rules::{Move, Point};

use super::values::Values;
use crate::app::pages::prelude::*;
use crate::app::play::Man;
use crate::app::scene::{on_board, point_position};

const HEIGHT: f32 = 24.0;
const GROUND: Color = Color::srgb(0.04, 0.03, 0.025);
/// How far along its way a slide has its badge.
const ALONG: f32 = 0.6;

pub(super) fn sign(standing: Standing) -> String {
    match (standing, (99.0 * standing.outlook()).round() as i32) {
        (Standing::Exact(value), _) => ["−", "=", "+"][value as usize].to_owned(),
        (_, 0) => "0".to_owned(),
        (_, number) => format!("{number:+}").replace('-', "−"),
    }
}

pub(super) fn percent_of_losing_replies(valuation: &Valuation) -> Option<u8> {
    valuation.losing_replies.map(|share| (100.0 * share).round() as u8)
}

/// What tells an exact value from its equals, in the little room that a badge has.
fn figure(valuation: &Valuation) -> Option<String> {
    match (percent_of_losing_replies(valuation), valuation.distance) {
        (Some(share @ 1..), _) => Some(format!("{share}%")),
        (_, Some(span)) if span.is_exact() && span.least > 0 => {
            Some(format!("{}{}", sign(valuation.standing), span.least))
        }
        _ => None,
    }
}

pub(super) fn colour(standing: Standing) -> Color {
    match standing.value() {
        Value::Win => GOOD,
        Value::Draw => INK,
        Value::Loss => BAD,
    }
}

/// Where a move shows, given how much of the turn has been made. Several can share a place.
fn place(view: &View, mv: Move) -> Option<Vec3> {
    let (game, to) = (view.play.game(), mv.to.first()?);
    let board = game.rules().board();
    let flat = |point: Point| point_position(board, point);
    match (view.partial.unfinished_move(), view.partial.lifted().map(Man::point), mv.from) {
        (Some(begun), ..) => {
            let goes_on = mv.continues(begun);
            (mv.taken - begun.taken).first().filter(|_| goes_on).map(|man| on_board(board, man))
        }
        (_, Some(lifted), from) => (lifted == from).then(|| flat(to)),
        (.., None) => Some(flat(to)),
        (.., Some(from)) if game.position().flies(game.rules(), game.position().turn) => {
            Some(on_board(board, from))
        }
        (.., Some(from)) => Some(flat(from).lerp(flat(to), ALONG)),
    }
}

/// It is opaque, and so reads the same on any board. The best move's has a golden rim and a star, and a trap's a flash.
fn badge(at: Vec2, valuation: &Valuation, is_best: bool, is_trap: bool) -> Widget {
    let (standing, figure) = (valuation.standing, figure(valuation));
    let (width, ink, ground) = match standing.is_exact() {
        true if figure.is_some() => (1.5 * HEIGHT, GROUND, colour(standing)),
        true => (HEIGHT, GROUND, colour(standing)),
        false => (1.5 * HEIGHT, colour(standing), GROUND),
    };
    let words = match figure {
        Some(figure) => strong(figure).sized(15.0),
        None => strong(sign(standing)).sized(if standing.is_exact() { 20.0 } else { 17.0 }),
    };
    let signs = [(is_best, Icon::Star), (is_trap, Icon::Zap)].into_iter().filter(|sign| sign.0);
    let width = width + 12.0 * signs.clone().count() as f32;
    let parts = [words].into_iter().chain(signs.map(|(_, sign)| icon(sign).sized(12.0)));
    let parts = parts.map(|part| part.coloured(ink));
    let rim = if is_best { ACCENT } else { FAINT };
    row(0.0, parts).filled(ground).bordered(rim).with(|node| {
        node.border = UiRect::all(px(if is_best { 2 } else { 1 }));
        (node.position_type, node.justify_content) =
            (PositionType::Absolute, JustifyContent::Center);
        (node.left, node.top) = (px(at.x - width / 2.0), px(at.y - HEIGHT / 2.0));
        (node.width, node.height, node.border_radius) = (px(width), px(HEIGHT), BorderRadius::MAX);
    })
}

pub(super) fn layer(view: &View) -> Widget {
    let (values, mut taken) = (view.get::<Values>(), Vec::new());
    // The values come from the best down, so a shared place shows the best of its moves.
    let badges = values.moves.iter().filter_map(|valuation @ &Valuation { mv, .. }| {
        let place = place(view, mv).filter(|place| !taken.contains(place))?;
        taken.push(place);
        let is_in_view = |&(at, window): &(Vec2, Vec2)| at.min(window - at).min_element() > HEIGHT;
        view.on_page(place).filter(is_in_view).map(|(at, _)| {
            badge(at, valuation, values.best() == Some(mv), values.traps.contains(&mv))
        })
    });
    column(0.0, badges).covering()
}
