//! An unseen control over each point, for the focus ring and for screen readers.

use merels_engine::coach::{Stage, Threat};
use merels_rules::Point;

use super::prelude::*;
use crate::app::input::Touch;
use crate::app::play::{Man, Seat};
use crate::app::scene::{Advice, Pointing, on_board};

/// A little wider than a man and the marks around him, in metres.
const RING_RADIUS: f32 = 0.019;

pub fn layer(view: &View) -> Widget {
    // Once an exercise is solved the focus leaves the board, so that Enter leads on.
    let is_solved = view.play.session().stage() == Some(Stage::Solved);
    if is_solved || matches!(view.navigation.allows().board, BoardUse::None | BoardUse::Watch) {
        return column(0.0, []).covering();
    }
    let mut points: Vec<Point> = view.play.game().rules().board().points.iter().collect();
    // As they are read: from the far rank, and from the left.
    points.sort_by_key(|point| std::cmp::Reverse(point.rank()));
    column(0.0, points.into_iter().filter_map(|point| ring(view, point)))
        .covering()
        .spoken_as(phrase!("say-board"))
}

fn ring(view: &View, point: Point) -> Option<Widget> {
    let place = on_board(view.play.game().rules().board(), point) - Vec3::Y * 0.004;
    let (at, _) = view.on_page(place)?;
    let radius = at.distance(view.on_page(place + view.camera.1.right() * RING_RADIUS)?.0);
    let action = (view.navigation.allows().board != BoardUse::Step).then_some(Touch(point));
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(at.x - radius),
        top: px(at.y - radius),
        width: px(2.0 * radius),
        height: px(2.0 * radius),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let ring = bare(action, Widget::new(node, []));
    Some(ring.role(Role::Point(point)).spoken_as(in_words(view, point)))
}

fn in_words(view: &View, point: Point) -> Phrase {
    let (session, partial) = (view.play.session(), &view.partial);
    let (position, rules) = (session.position(), session.game().rules());
    let shown = partial.unfinished_move().map_or(*position, |mv| position.after(rules, mv));
    let offer = match shown.owner(point) {
        _ if session.seat_to_move() != Some(Seat::Human) => "none",
        _ if partial.lifted() == Some(Man::On(point)) => "lifted",
        Some(_) if partial.targets(session).contains(point) => "takeable",
        None if partial.lifted().is_some() && partial.targets(session).contains(point) => "target",
        Some(owner) if owner == position.turn && partial.is_idle() => {
            if position.targets(rules, point).is_empty() { "none" } else { "movable" }
        }
        _ => "none",
    };
    let man = shown.owner(point).map_or("none", |side| side.name());
    let words = phrase!("say-point", point = point, man = man.to_owned(), offer = offer.to_owned());
    let is_among = |threats: &[Threat]| threats.iter().any(|threat| threat.at == point);
    let is_advised = |Advice { mv, .. }| mv.from == Some(point) || mv.to.contains(point);
    match view.get::<Pointing>() {
        Pointing { advice, .. } if advice.is_some_and(is_advised) => {
            phrase!("say-advised", point = words)
        }
        Pointing { dangers, .. } if is_among(dangers) => phrase!("say-danger", point = words),
        Pointing { chances, .. } if is_among(chances) => phrase!("say-chance", point = words),
        _ => words,
    }
}
