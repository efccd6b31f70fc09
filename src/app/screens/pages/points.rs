//! An unseen control over each point, for the focus ring and for screen readers.

use bevy::prelude::*;

use super::super::controls::{Control, Look};
use super::overlay::on_page;
use super::*;
use crate::app::input::Man;
use crate::app::play::Seat;
use crate::app::study::{Advice, Pointing};
use crate::app::table::on_board;
use crate::coach::{Stage, Threat};
use crate::rules::Point;

/// A little wider than a man and the marks around him, in metres.
const RING_RADIUS: f32 = 0.019;

pub(super) fn layer(model: &Model) -> Widget {
    let screen = model.screens.top();
    // Once an exercise is solved the focus leaves the board, so that Enter leads on.
    let is_solved = screen
        .exercise()
        .is_some_and(|exercise| exercise.stage(model.play.game()) == Stage::Solved);
    if is_solved || !(screen.takes_moves() || matches!(screen, Screen::Review | Screen::Arrange(_)))
    {
        return column(0.0, []).covering();
    }
    let mut points: Vec<Point> = model.play.game().rules().board().points.iter().collect();
    // As they are read: from the far rank, and from the left.
    points.sort_by_key(|point| std::cmp::Reverse(point.rank()));
    column(0.0, points.into_iter().filter_map(|point| ring(model, point)))
        .covering()
        .spoken_as(phrase!("say-board"))
}

fn ring(model: &Model, point: Point) -> Option<Widget> {
    let place = on_board(model.play.game().rules().board(), point) - Vec3::Y * 0.004;
    let (at, _) = on_page(model, place)?;
    let radius = at.distance(on_page(model, place + model.camera.1.right() * RING_RADIUS)?.0);
    let action = (model.screens.top() != Screen::Review).then_some(Action::Touch(point));
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(at.x - radius),
        top: px(at.y - radius),
        width: px(2.0 * radius),
        height: px(2.0 * radius),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let ring =
        Widget { control: Some(Control { look: Look::Bare, action }), ..Widget::new(node, []) };
    Some(ring.role(Role::Point(point)).spoken_as(in_words(model, point)))
}

fn in_words(model: &Model, point: Point) -> Phrase {
    let (session, hand) = (model.play.session(), &model.hand);
    let (position, rules) = (session.position(), session.game().rules());
    let shown = hand.unfinished_move().map_or(*position, |mv| position.after(rules, mv));
    let offer = match shown.owner(point) {
        _ if session.seat_to_move() != Some(Seat::Human) => "none",
        _ if hand.lifted() == Some(Man::On(point)) => "lifted",
        Some(_) if hand.targets(session).contains(point) => "takeable",
        None if hand.lifted().is_some() && hand.targets(session).contains(point) => "target",
        Some(owner) if owner == position.turn && hand.is_idle() => {
            if position.targets(rules, point).is_empty() { "none" } else { "movable" }
        }
        _ => "none",
    };
    let man = shown.owner(point).map_or("none", |side| side.name());
    let words = phrase!("say-point", point = point, man = man.to_owned(), offer = offer.to_owned());
    let is_among = |threats: &[Threat]| threats.iter().any(|threat| threat.at == point);
    let is_advised = |Advice { mv, .. }| mv.from == Some(point) || mv.to.contains(point);
    match &*model.pointing {
        Pointing { advice, .. } if advice.is_some_and(is_advised) => {
            phrase!("say-advised", point = words)
        }
        Pointing { dangers, .. } if is_among(dangers) => phrase!("say-danger", point = words),
        Pointing { chances, .. } if is_among(chances) => phrase!("say-chance", point = words),
        _ => words,
    }
}
