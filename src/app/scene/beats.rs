//! The queue of arrangements that the table shows one after another: a man arrives, his mill
//! lights, the taken man is carried off.

use std::collections::VecDeque;

use bevy::prelude::*;
use merels_rules::{Game, Move, PointSet, Side};

use super::arrangement::{Arrangement, Casting, Thrown};
use super::moments::{Moment, Moments};
use super::motion::Motion;
use super::{SceneSetup, SceneStep, Scenery};
use crate::app::platform::Pace;
use crate::app::play::{Attention, Happened, PartialMove, Play, Seat, Session};
use crate::app::settings::Tempo;
use crate::app::step::Step;

/// Seconds for which a mill shines before its man is taken.
const MILL_PAUSE: f32 = 0.4;
/// Seconds in which to take the board in, before a move that came by link is played.
const ARRIVAL_PAUSE: f32 = 0.8;
/// Seconds in which a move from a server is played, and the most that one man takes at the usual speed.
const LIVE_MOVE: f32 = 0.28;
const ONE_MAN: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, begin.in_set(SceneSetup)).add_systems(
        Update,
        (
            enqueue.in_set(Step::React),
            advance.in_set(SceneStep::NextBeat),
            report_rest.in_set(SceneStep::Follow),
        ),
    );
}

/// The first game is simply there.
fn begin(play: Res<Play>, mut commands: Commands) {
    let now = first_sight(play.session());
    commands.insert_resource(Beats {
        settled: now.clone(),
        aim: now,
        manner: Manner::Tidying,
        casting: default(),
        queue: default(),
        pause: 0.0,
        rush: None,
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// As a player makes a move.
    Playing,
    /// All at once, as after an undo.
    Tidying,
}

#[derive(Resource)]
pub struct Beats {
    /// The last arrangement that was reached.
    pub(super) settled: Arrangement,
    /// The one that the pieces are at, or on their way to.
    pub(super) aim: Arrangement,
    pub(super) manner: Manner,
    casting: Casting,
    queue: VecDeque<(Arrangement, Manner)>,
    pause: f32,
    /// A factor on the speed, until a move from a server has been shown.
    rush: Option<f32>,
}

impl Beats {
    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    /// Whether all that has happened has been shown.
    pub(super) fn are_done(&self) -> bool {
        self.queue.is_empty() && self.settled == self.aim
    }

    pub(super) fn has_yet_to_show_a_move_by(&self, side: Side) -> bool {
        let under_way = (self.settled != self.aim).then_some((&self.aim, self.manner));
        let mut coming = self.queue.iter().map(|(later, manner)| (later, *manner)).chain(under_way);
        coming.any(|(it, manner)| {
            manner == Manner::Playing && it.last.is_some_and(|last| last.by == side)
        })
    }

    /// The last of all, if the table is rushing there. Its move is marked at once.
    pub(super) fn rushing_to(&self) -> Option<&Arrangement> {
        self.rush.map(|_| self.latest())
    }

    fn latest(&self) -> &Arrangement {
        self.queue.back().map_or(&self.aim, |(arrangement, _)| arrangement)
    }

    fn play(&mut self, game: &Game, ply: usize) {
        // A player who has chosen a capture has seen the arrival already.
        if self.latest().last.is_none_or(|last| last.ply != ply) {
            let arrival = Move { taken: PointSet::EMPTY, ..game.turns()[ply].mv };
            self.push(Arrangement::of(game, ply, Some(arrival)), Manner::Playing);
        }
        self.push(Arrangement::of(game, ply + 1, None), Manner::Playing);
    }

    fn push(&mut self, arrangement: Arrangement, manner: Manner) {
        let arrangement = self.casting.apply(arrangement);
        if *self.latest() != arrangement {
            self.queue.push_back((arrangement, manner));
        }
    }
}

fn present(session: &Session, unfinished: Option<Move>) -> Arrangement {
    let ply = session.game().ply();
    let throw = session.throw().map(|dice| Thrown { dice, ply, by: session.position().turn });
    Arrangement { throw, ..Arrangement::of(session.game(), ply, unfinished) }
}

fn first_sight(session: &Session) -> Arrangement {
    let before = |ply| Arrangement::of(session.game(), ply, None);
    session.unseen_move().map_or_else(|| present(session, None), before)
}

fn usual_seconds(mv: Move) -> f32 {
    let pause = if mv.taken.is_empty() { 0.0 } else { MILL_PAUSE };
    ONE_MAN * (mv.to.len() + mv.taken.len()) as f32 + pause
}

fn enqueue(
    mut happened: MessageReader<Happened>,
    play: Res<Play>,
    partial: Res<PartialMove>,
    (mut beats, tempo): (ResMut<Beats>, Tempo),
    mut was_unfinished: Local<Option<Move>>,
) {
    let (game, unfinished) = (play.game(), partial.unfinished_move());
    if happened.is_empty() && unfinished == *was_unfinished {
        return;
    }
    for &event in happened.read() {
        match event {
            Happened::Moved(ply) => {
                beats.play(game, ply);
                if play.session().seats[game.position_at(ply).turn] == Seat::Online {
                    beats.rush = Some(
                        (usual_seconds(game.turns()[ply].mv) / LIVE_MOVE / tempo.factor()).max(1.0),
                    );
                }
            }
            Happened::Jumped => beats.queue.clear(),
            Happened::Replaced => {
                beats.queue.clear();
                let first = first_sight(play.session());
                beats.casting = Casting::between(&beats.aim, &first);
                if let Some(ply) = play.session().unseen_move() {
                    beats.push(first, Manner::Tidying);
                    beats.play(game, ply);
                    beats.pause = ARRIVAL_PAUSE;
                }
            }
            Happened::Declared => {}
        }
    }
    let manner = if unfinished.is_some() { Manner::Playing } else { Manner::Tidying };
    beats.push(present(play.session(), unfinished), manner);
    *was_unfinished = unfinished;
}

fn advance(
    mut beats: ResMut<Beats>,
    moving: Query<&Motion>,
    (tempo, scenery): (Tempo, Res<Scenery>),
    mut pace: ResMut<Pace>,
    mut moments: ResMut<Moments>,
) {
    if !moving.is_empty() || scenery.look().is_none() {
        return;
    }
    if beats.settled != beats.aim {
        let mills = |arrangement: &Arrangement| arrangement.last.map(|last| (last.ply, last.mills));
        let is_new_mill = beats.aim.last.is_some_and(|last| !last.mills.is_empty())
            && mills(&beats.aim) != mills(&beats.settled);
        if is_new_mill && beats.manner == Manner::Playing {
            let board = beats.aim.rules.board();
            let lines = beats.aim.last.into_iter().flat_map(|last| board.points_of(last.mills));
            moments.begin(Moment::Mill(lines.fold(PointSet::EMPTY, |all, line| all | line)));
            beats.pause = MILL_PAUSE;
        }
        beats.settled = beats.aim.clone();
    }
    if beats.are_done() {
        beats.rush = None;
    }
    beats.pause -= pace.step() * tempo.factor() * hurry(&beats);
    if beats.pause <= 0.0
        && let Some(next) = beats.queue.pop_front()
    {
        (beats.aim, beats.manner) = next;
    }
    if beats.pause > 0.0 || beats.settled != beats.aim {
        pace.keep_awake();
    }
}

/// The table speeds up when quick input has left it behind.
pub fn hurry(beats: &Beats) -> f32 {
    let ply = |arrangement: &Arrangement| arrangement.last.map(|last| last.ply);
    let behind = beats.queue.iter().filter(|(later, _)| ply(later) != ply(&beats.aim)).count();
    (1.0 + behind as f32) * beats.rush.unwrap_or(1.0)
}

fn report_rest(beats: Res<Beats>, moving: Query<&Motion>, mut attention: ResMut<Attention>) {
    attention.scene_at_rest = moving.is_empty() && beats.are_done();
}
