//! The marks that show a good move, a mistake and the threats.

use std::f32::consts::TAU;

use bevy::prelude::*;
use merels_engine::coach::{Motive, Reason, Threat};
use merels_rules::{Board, Game, Move, Point, PointSet};

use super::layout::point_position;
use super::signs::{Mark, Sign, along, around};
use crate::app::step::Step;

/// An arrow keeps this far from the middle of both its points.
const CLEARANCE: f32 = 0.0135;
const BARB: f32 = 0.0075;
const BARB_ANGLE: f32 = 0.55;
const BADGE_RADIUS: f32 = 0.0095;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_systems(
        Update,
        (|mut pointing: ResMut<Pointing>| *pointing = default()).in_set(Step::Settle),
    );
}

#[derive(Clone, Copy)]
pub struct Advice {
    pub mv: Move,
    /// A lesson gives its own.
    pub reason: Option<Reason>,
}

impl Advice {
    pub fn explained(game: &Game, mv: Move) -> Advice {
        Advice { mv, reason: Some(Reason::of(game.position(), game.rules(), mv)) }
    }
}

/// A part of a hint.
#[derive(Clone, Copy)]
pub enum Clue {
    Idea(Motive),
    /// The man to move, or a line to place on.
    Place(PointSet),
}

/// What is pointed out on the board. Features write it anew in each frame's [`Step::React`].
#[derive(Resource, Default)]
pub struct Pointing {
    pub advice: Option<Advice>,
    pub clue: Option<Clue>,
    /// Whether advice is on its way.
    pub is_seeking: bool,
    pub mistake: Option<Move>,
    /// The player's own threats, and those against them.
    pub chances: Vec<Threat>,
    pub dangers: Vec<Threat>,
}

fn arrow(sign: Sign, board: &Board, mv: Move) -> impl Iterator<Item = Mark> {
    mv.from.zip(mv.to.first()).into_iter().flat_map(move |(from, to)| {
        let [from, to] = [from, to].map(|point| point_position(board, point));
        let back = (from - to).normalize();
        let tip = to + back * CLEARANCE;
        let barb = |angle: f32| tip + Quat::from_rotation_y(angle) * back * BARB;
        [from - back * CLEARANCE, barb(BARB_ANGLE), barb(-BARB_ANGLE)].map(|from| Mark {
            sign,
            from,
            to: tip,
        })
    })
}

/// With one corner away from the near edge.
fn polygon(sign: Sign, board: &Board, point: Point, corners: u8) -> impl Iterator<Item = Mark> {
    let corner = move |number: u8| {
        let turn = Quat::from_rotation_y(TAU * f32::from(number) / f32::from(corners));
        point_position(board, point) + turn * Vec3::NEG_Z * BADGE_RADIUS
    };
    (0..corners).map(move |number| Mark { sign, from: corner(number), to: corner(number + 1) })
}

/// `arrived` is a move that lacks only its capture.
pub fn coaching(pointing: &Pointing, board: &Board, arrived: Option<Move>, marks: &mut Vec<Mark>) {
    let advice = pointing.advice.filter(|advice| {
        arrived.is_none_or(|arrived| (arrived.from, arrived.to) == (advice.mv.from, advice.mv.to))
    });
    marks.extend(around(
        Sign::AdviceTakes,
        board,
        advice.map_or(PointSet::EMPTY, |advice| advice.mv.taken),
    ));
    if arrived.is_some() {
        return;
    }
    if let Some(Advice { mv, reason }) = advice {
        marks.extend(around(Sign::Advice, board, mv.to).chain(arrow(
            Sign::AdviceStroke,
            board,
            mv,
        )));
        let points = reason.map_or(PointSet::EMPTY, |reason| reason.points);
        match board.lines.iter().any(|line| line.points == points) {
            true => marks.extend(along(Sign::BecauseLine, board, points)),
            false => marks.extend(around(Sign::Because, board, points - mv.to)),
        }
    }
    match pointing.clue {
        Some(Clue::Place(line)) if line.has_several() => {
            marks.extend(along(Sign::BecauseLine, board, line))
        }
        Some(Clue::Place(man)) => marks.extend(around(Sign::AdviceTakes, board, man)),
        _ => {}
    }
    if let Some(mv) = pointing.mistake {
        let better = advice.map_or(mv, |advice| advice.mv);
        // Where both moves are alike, the man that was taken is the mistake.
        match (better.from, better.to) == (mv.from, mv.to) {
            true => marks.extend(around(Sign::Takeable, board, mv.taken - better.taken)),
            false => marks.extend(around(Sign::Mistake, board, mv.to).chain(arrow(
                Sign::MistakeStroke,
                board,
                mv,
            ))),
        }
    }
    for threat in &pointing.chances {
        marks.extend(polygon(Sign::AdviceStroke, board, threat.at, 4));
    }
    for threat in &pointing.dangers {
        marks.extend(polygon(Sign::MistakeStroke, board, threat.at, 3).chain(along(
            Sign::DangerLine,
            board,
            threat.line,
        )));
    }
}
