//! Quiet signs on the board: what has happened, and what can be done.

use std::collections::HashMap;

use bevy::prelude::*;
use merels_rules::{PointSet, Side};

use super::arrangement::Arrangement;
use super::beats::Beats;
use super::coaching::{Pointing, coaching};
use super::layout::{Layout, Spot, point_position};
use super::materials::{Decal, Quad};
use super::render::{Coat, Particulars};
use super::scenery::Scenery;
use super::signs::{Mark, Sign, along, around};
use crate::app::platform::Pace;
use crate::app::play::{Attention, Man, PartialMove, Play, Seat, Session};
use crate::app::settings::{Set, Tempo};
use crate::app::step::Step;

const FADES_PER_SECOND: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Inks>().add_systems(Update, show.in_set(Step::Present));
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
    partial: &PartialMove,
    shown: &Arrangement,
    layout: Layout,
    marks: &mut Vec<Mark>,
) {
    let (position, rules) = (session.position(), session.game().rules());
    let (board, targets) = (rules.board(), partial.targets(session));
    let movable =
        position.men[position.turn].iter().filter(|&man| !position.targets(rules, man).is_empty());
    let movable: PointSet = movable.filter(|_| partial.unfinished_move().is_none()).collect();
    let lifted = partial.lifted().and_then(Man::point).or(partial.fill_start());
    let chosen =
        PointSet::from(partial.hovered.filter(|&point| (targets | movable).contains(point)))
            | lifted;
    let (men_to_mark, sign) = match partial.unfinished_move() {
        Some(_) => (targets, Sign::Takeable),
        None if partial.is_idle() => (movable, Sign::Ready),
        None => (PointSet::EMPTY, Sign::Ready),
    };
    let place =
        |point| shown.place_of(layout, Spot::Board(point)).unwrap_or(point_position(board, point));
    marks.extend(chosen.iter().map(|point| Mark::at(Sign::Chosen, place(point))));
    marks.extend((men_to_mark - chosen).iter().map(|man| Mark::at(sign, place(man))));
    if !partial.is_idle() {
        marks.extend(around(Sign::Destination, board, targets - men_to_mark));
    }
    if partial.is_idle()
        && let Some(top) = shown.top_of_hand(position.turn)
    {
        let foot = layout.pose(board, position.turn, top.foot_of_stack(), 0).translation;
        marks.push(Mark::at(Sign::Ready, foot));
    }
}

/// How far a mark has faded in, and the set that it was coloured for.
#[derive(Component)]
struct Opacity(f32, Set);

/// All are made at the start, so that a long run's count of assets shows a leak and nothing else.
#[derive(Resource)]
struct Inks(HashMap<(Set, Sign), Handle<Decal>>);

impl FromWorld for Inks {
    fn from_world(world: &mut World) -> Inks {
        let kinds = Set::ALL.into_iter().flat_map(|set| Sign::ALL.map(|sign| (set, sign)));
        let ink = |(set, sign): (Set, Sign)| {
            let shape = sign.shape(&set.style().palette);
            ((set, sign), world.add_asset(Decal { shape }))
        };
        Inks(kinds.map(ink).collect())
    }
}

fn show(
    mut shown: Query<(Entity, &Mark, &mut Opacity, &mut Particulars)>,
    (play, partial, attention): (Res<Play>, Res<PartialMove>, Res<Attention>),
    (beats, layout, quad, scenery): (Res<Beats>, Res<Layout>, Res<Quad>, Res<Scenery>),
    (inks, pointing): (Res<Inks>, Res<Pointing>),
    (tempo, mut pace): (Tempo, ResMut<Pace>),
    mut commands: Commands,
) {
    let set = scenery.shown().map_or(Set::Workshop, |shown| shown.marked_like);
    let mut wanted = Vec::new();
    if let Some(latest) = beats.rushing_to() {
        history(latest, *layout, &mut wanted);
    } else if beats.settled.last.map(|last| last.ply) == beats.aim.last.map(|last| last.ply)
        && beats.settled.rules == beats.aim.rules
    {
        history(&beats.settled, *layout, &mut wanted);
    } else {
        history(&Arrangement { last: None, ..beats.aim.clone() }, *layout, &mut wanted);
    }
    let is_ready = attention.scene_at_rest || !partial.is_idle() || beats.rushing_to().is_some();
    if attention.on_the_board && is_ready && play.session().seat_to_move() == Some(Seat::Human) {
        choices(play.session(), &partial, &beats.aim, *layout, &mut wanted);
    }
    if is_ready {
        coaching(&pointing, beats.aim.rules.board(), partial.unfinished_move(), &mut wanted);
    }
    // A ring that asks for something replaces the one that only remembers.
    let asking: Vec<Vec3> = wanted
        .iter()
        .filter(|mark| matches!(mark.sign, Sign::Chosen | Sign::Takeable))
        .map(|mark| mark.from)
        .collect();
    wanted.retain(|mark| mark.sign != Sign::LastMove || !asking.contains(&mark.from));

    let fade = (pace.step() * FADES_PER_SECOND * tempo.factor()).min(1.0);
    for (entity, mark, mut opacity, mut drawn) in &mut shown {
        let found = wanted.iter().position(|other| other == mark && opacity.1 == set);
        let stays = found.map(|at| wanted.swap_remove(at)).is_some();
        opacity.0 = (opacity.0 + if stays { fade } else { -fade }).clamp(0.0, 1.0);
        if drawn.set_if_neq(Particulars(Vec4::X * opacity.0)) {
            pace.keep_awake();
        }
        if opacity.0 == 0.0 && !stays {
            commands.entity(entity).despawn();
        }
    }
    for mark in wanted {
        let shape = mark.sign.shape(&set.style().palette);
        let Some(ink) = inks.0.get(&(set, mark.sign)) else { continue };
        let first = fade.max(0.4);
        commands.spawn((
            mark,
            mark.transform(&shape),
            quad.mesh(),
            Coat(ink.clone()),
            Opacity(first, set),
            Particulars(Vec4::X * first),
        ));
        pace.keep_awake();
    }
}
