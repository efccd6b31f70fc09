//! Quiet signs on the board. Each has its own shape, so that none relies on colour alone.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::arrangement::Arrangement;
use super::beats::Beats;
use super::craft::{Palette, Set};
use super::layout::{Layout, Spot, point_position};
use super::materials::{Decal, DecalShape, Quad};
use super::motion::Tempo;
use crate::app::Step;
use crate::app::input::{Hand, Man};
use crate::app::pace::Pace;
use crate::app::play::{Attention, Play, Seat, Session};
use crate::rules::{Board, PointSet, Side};

const ABOVE_GROUND: f32 = 0.0002;
const FADES_PER_SECOND: f32 = 9.0;
const RED: Vec4 = Vec4::new(0.52, 0.012, 0.006, 1.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Step::Present));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// An empty point that the next touch may use.
    Target,
    /// The same, for a man who has been lifted.
    Destination,
    /// The point under the pointer, or the man who is lifted.
    Chosen,
    /// A man that can move, or the stack that the next one comes from.
    Ready,
    LastMove,
    Trail,
    Mill,
    Takeable,
    /// One stroke of the cross where a man was taken.
    Taken,
    Spent(Side),
}

impl Sign {
    fn shape(self, palette: &Palette) -> DecalShape {
        let Palette { asking, telling, men } = *palette;
        // Colour and opacity; radius, half width and glow in millimetres; dashes in a ring, or their length.
        let (colour, opacity, radius, half_width, glow, dash) = match self {
            Sign::Target => (asking, 0.5, 5.4, 0.34, 0.1, 0.0),
            Sign::Destination => (asking, 0.95, 7.6, 0.8, 2.0, 0.0),
            Sign::Chosen => (asking, 0.9, 15.2, 0.65, 2.5, 0.0),
            Sign::Ready => (asking, 0.62, 16.4, 0.55, 0.1, TAU * 16.4 / 28.0),
            Sign::LastMove => (telling, 0.85, 15.0, 0.5, 0.1, 0.0),
            Sign::Trail => (telling, 0.9, 0.0, 0.85, 0.1, 3.6),
            Sign::Mill => (telling, 0.9, 0.0, 0.95, 7.0, 0.0),
            Sign::Takeable => (RED, 0.95, 16.4, 1.15, 0.1, TAU * 16.4 / 8.0),
            Sign::Taken => (RED, 0.9, 0.0, 0.75, 0.1, 0.0),
            Sign::Spent(side) => (men[side].to_linear().to_vec4(), 0.95, 0.0, 0.7, 0.1, 6.0),
        };
        let [radius, half_width, softness, dash] =
            [radius, half_width * colour.w, glow, dash].map(|mm: f32| mm * 0.001);
        DecalShape {
            colour: colour.with_w((colour.w * opacity).min(1.0)),
            radius,
            half_width,
            softness,
            dash,
            ..default()
        }
    }
}

/// A sign around a place, or along the stroke between two.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub sign: Sign,
    pub from: Vec3,
    pub to: Vec3,
}

impl Mark {
    fn at(sign: Sign, place: Vec3) -> Mark {
        Mark { sign, from: place, to: place }
    }

    fn transform(&self, shape: &DecalShape) -> Transform {
        let stroke = self.to - self.from;
        let width = 2.0 * (shape.radius + shape.half_width + shape.softness + 0.0015);
        Transform {
            translation: self.from.midpoint(self.to) + Vec3::Y * ABOVE_GROUND,
            rotation: Quat::from_rotation_y(f32::atan2(-stroke.z, stroke.x)),
            scale: Vec3::new(stroke.length() + width, 1.0, width),
        }
    }
}

fn around(sign: Sign, board: &Board, points: PointSet) -> impl Iterator<Item = Mark> {
    points.iter().map(move |point| Mark::at(sign, point_position(board, point)))
}

fn along(sign: Sign, board: &Board, line: PointSet) -> Option<Mark> {
    Some(Mark {
        sign,
        from: point_position(board, line.first()?),
        to: point_position(board, line.iter().last()?),
    })
}

/// What has happened: the last move, its mills, and the mills that are spent.
fn history(shown: &Arrangement, layout: Layout, marks: &mut Vec<Mark>) {
    let board = shown.rules.board();
    for side in Side::BOTH {
        for mark in board
            .points_of(shown.spent[side])
            .filter_map(|line| along(Sign::Spent(side), board, line))
        {
            let aside =
                (mark.to - mark.from).normalize().cross(Vec3::Y) * [0.0036, -0.0036][side as usize];
            marks.push(Mark { from: mark.from + aside, to: mark.to + aside, ..mark });
        }
    }
    let Some(last) = shown.last else { return };
    marks.extend(board.points_of(last.mills).filter_map(|line| along(Sign::Mill, board, line)));
    // Centred on the man, who stands a little off his point.
    for to in last.mv.to.iter() {
        marks.push(Mark::at(
            Sign::LastMove,
            shown.place_of(layout, Spot::Board(to)).unwrap_or(point_position(board, to)),
        ));
    }
    marks.extend(last.mv.from.and_then(|from| along(Sign::Trail, board, last.mv.to | from)));
    for place in last.mv.taken.iter().map(|man| point_position(board, man)) {
        let arms = [Vec3::new(0.0052, 0.0, 0.0052), Vec3::new(0.0052, 0.0, -0.0052)];
        marks.extend(arms.map(|arm| Mark {
            sign: Sign::Taken,
            from: place - arm,
            to: place + arm,
        }));
    }
}

/// What the player can do next.
fn choices(
    session: &Session,
    hand: &Hand,
    shown: &Arrangement,
    layout: Layout,
    marks: &mut Vec<Mark>,
) {
    let (position, rules) = (session.position(), session.game().rules());
    let (board, targets) = (rules.board(), hand.targets(session));
    let movable =
        position.men[position.turn].iter().filter(|&man| !position.targets(rules, man).is_empty());
    let movable: PointSet = movable.filter(|_| hand.unfinished_move().is_none()).collect();
    let lifted = hand.lifted().and_then(Man::point).or(hand.fill_start());
    let chosen =
        PointSet::from(hand.hovered.filter(|&point| (targets | movable).contains(point))) | lifted;
    let (men_to_mark, sign) = match hand.unfinished_move() {
        Some(_) => (targets, Sign::Takeable),
        None if hand.is_idle() => (movable, Sign::Ready),
        None => (PointSet::EMPTY, Sign::Ready),
    };
    let crossed =
        shown.last.filter(|_| hand.is_idle()).map_or(PointSet::EMPTY, |last| last.mv.taken);
    let place =
        |point| shown.place_of(layout, Spot::Board(point)).unwrap_or(point_position(board, point));
    marks.extend(chosen.iter().map(|point| Mark::at(Sign::Chosen, place(point))));
    marks.extend((men_to_mark - chosen).iter().map(|man| Mark::at(sign, place(man))));
    marks.extend(around(
        if hand.is_idle() { Sign::Target } else { Sign::Destination },
        board,
        targets - men_to_mark - crossed,
    ));
    if hand.is_idle()
        && let Some(top) = shown.top_of_hand(position.turn)
    {
        let foot = layout.pose(board, position.turn, top.foot_of_stack(), 0).translation;
        marks.push(Mark::at(Sign::Ready, foot));
    }
}

/// How far a mark has faded in, and the set that it was coloured for.
#[derive(Component)]
struct Opacity(f32, Set);

type Inks = HashMap<(Set, Sign), Handle<Decal>>;

fn show(
    mut shown: Query<(Entity, &Mark, &mut Opacity, &mut MeshTag)>,
    (play, hand, attention): (Res<Play>, Res<Hand>, Res<Attention>),
    (beats, layout, quad, set): (Res<Beats>, Res<Layout>, Res<Quad>, Res<Set>),
    (mut inks, mut decals): (Local<Inks>, ResMut<Assets<Decal>>),
    (tempo, mut pace): (Tempo, ResMut<Pace>),
    mut commands: Commands,
) {
    let mut wanted = Vec::new();
    if beats.settled.last.map(|last| last.ply) == beats.aim.last.map(|last| last.ply)
        && beats.settled.rules == beats.aim.rules
    {
        history(&beats.settled, *layout, &mut wanted);
    } else {
        history(&Arrangement { last: None, ..beats.aim.clone() }, *layout, &mut wanted);
    }
    let is_ready = attention.table_at_rest || !hand.is_idle();
    if attention.on_the_board && is_ready && play.session().seat_to_move() == Some(Seat::Human) {
        choices(play.session(), &hand, &beats.aim, *layout, &mut wanted);
    }
    // A ring that asks for something replaces the one that only remembers.
    let asking: Vec<Vec3> = wanted
        .iter()
        .filter(|mark| matches!(mark.sign, Sign::Chosen | Sign::Takeable))
        .map(|mark| mark.from)
        .collect();
    wanted.retain(|mark| mark.sign != Sign::LastMove || !asking.contains(&mark.from));

    let fade = (pace.step() * FADES_PER_SECOND * tempo.factor()).min(1.0);
    for (entity, mark, mut opacity, mut tag) in &mut shown {
        let found = wanted.iter().position(|other| other == mark && opacity.1 == *set);
        let stays = found.map(|at| wanted.swap_remove(at)).is_some();
        opacity.0 = (opacity.0 + if stays { fade } else { -fade }).clamp(0.0, 1.0);
        if tag.set_if_neq(MeshTag((opacity.0 * 255.0) as u32)) {
            pace.keep_awake();
        }
        if opacity.0 == 0.0 && !stays {
            commands.entity(entity).despawn();
        }
    }
    for mark in wanted {
        let shape = mark.sign.shape(&set.style().palette);
        let ink = inks
            .entry((*set, mark.sign))
            .or_insert_with(|| decals.add(Decal { shape, is_shadow: false }));
        let first = fade.max(0.4);
        commands.spawn((
            mark,
            mark.transform(&shape),
            quad.mesh(),
            MeshMaterial3d(ink.clone()),
            Opacity(first, *set),
            MeshTag((first * 255.0) as u32),
        ));
        pace.keep_awake();
    }
}
