//! Each move's value, as a badge on the board.

use super::Analysis;
use crate::app::hud::prelude::*;
use crate::app::play::Man;
use crate::app::scene::{on_board, point_position};
use crate::coach::Standing;
use crate::rules::{Move, Point};
use crate::solution::Value;

const HEIGHT: f32 = 22.0;
/// How far along its way a slide has its badge.
const ALONG: f32 = 0.6;

pub(super) fn sign(standing: Standing) -> String {
    match (standing, (99.0 * standing.outlook()).round() as i32) {
        (Standing::Exact(value), _) => ["−", "=", "+"][value as usize].to_owned(),
        (_, 0) => "0".to_owned(),
        (_, number) => format!("{number:+}").replace('-', "−"),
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

fn badge(at: Vec2, standing: Standing) -> Widget {
    let (width, words, ground) = match standing.is_exact() {
        true => (HEIGHT, strong(sign(standing)).coloured(PANEL), colour(standing)),
        false => {
            (1.6 * HEIGHT, note(sign(standing)).coloured(colour(standing)), PANEL.with_alpha(0.85))
        }
    };
    row(0.0, [words]).filled(ground).bordered(PANEL).with(|node| {
        (node.position_type, node.justify_content) =
            (PositionType::Absolute, JustifyContent::Center);
        (node.left, node.top) = (px(at.x - width / 2.0), px(at.y - HEIGHT / 2.0));
        (node.width, node.height, node.border_radius) = (px(width), px(HEIGHT), BorderRadius::MAX);
    })
}

pub(super) fn layer(view: &View) -> Widget {
    let mut taken = Vec::new();
    // The values come from the best down, so a shared place shows the best of its moves.
    let badges = view.get::<Analysis>().values.iter().filter_map(|&(mv, standing)| {
        let place = place(view, mv).filter(|place| !taken.contains(place))?;
        taken.push(place);
        let is_in_view = |&(at, window): &(Vec2, Vec2)| at.min(window - at).min_element() > HEIGHT;
        view.on_page(place).filter(is_in_view).map(|(at, _)| badge(at, standing))
    });
    column(0.0, badges).covering()
}
