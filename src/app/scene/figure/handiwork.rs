//! Takes over the motions that are a figure's to make, one after another.

use bevy::prelude::*;

use super::Figure;
use super::errand::{Errand, Grasp, Phase};
use super::stance::Temper;
use crate::app::audio::{Noise, Sound};
use crate::app::platform::Pace;
use crate::app::scene::anatomy::Hand;
use crate::app::scene::beats::{Beats, hurry};
use crate::app::scene::counters::Counter;
use crate::app::scene::craft::{Rim, random};
use crate::app::scene::layout::{BOARD_HALF, BOARD_THICKNESS, Layout};
use crate::app::scene::motion::{Motion, Path};
use crate::app::settings::{Men, Set, Tempo};

/// How much higher than usual a man flies.
const FLIGHT: f32 = 0.03;
/// Where it keeps the dice until the first throw.
const POCKET: Vec3 = Vec3::new(-0.07, 0.05, -0.24);

pub struct Job {
    pub errand: Errand,
    /// One man or three dice, and where each lay.
    load: Vec<(Entity, Transform)>,
    /// From the figure's frame to the table's.
    frame: Transform,
}

type Piece<'a> = (Entity, &'a mut Transform, Option<&'a mut Motion>, Option<&'a Counter>);
type Pieces<'w, 's, 'a> = Query<'w, 's, Piece<'a>, Or<(With<Motion>, With<Counter>)>>;

pub fn work(
    mut figures: Query<&mut Figure>,
    mut pieces: Pieces,
    (beats, layout, men): (Res<Beats>, Res<Layout>, Res<Men>),
    (tempo, mut pace): (Tempo, ResMut<Pace>),
    mut noises: MessageWriter<Noise>,
    mut commands: Commands,
) {
    for (_, at, motion, _) in &mut pieces {
        let is_attended = |side| !tempo.is_instant() && figures.iter().any(|it| it.side == side);
        if let Some(mut motion) = motion.filter(|it| it.hand.is_some_and(|side| !is_attended(side)))
        {
            motion.let_go_at(*at);
        }
    }
    if tempo.is_instant() {
        return;
    }
    for mut figure in &mut figures {
        let Some(mut job) = figure.job.take().or_else(|| {
            let ply = beats.aim.last.map_or(0, |last| last.ply as u32);
            next_job(&mut figure, &pieces, (*layout, men.0), ply)
        }) else {
            continue;
        };
        pace.keep_awake();
        let before = job.errand.phase().0;
        job.errand.advance(pace.step() * tempo.factor() * hurry(&beats) * figure.haste);
        let now = job.errand.phase().0;
        let begins = |phase: Phase| before < phase && phase <= now;
        for (index, &(piece, was)) in job.load.iter().enumerate() {
            let Ok((_, mut at, Some(mut motion), _)) = pieces.get_mut(piece) else { continue };
            let (sound, is_thrown) = match job.errand.grasp {
                Grasp::Scoop => (begins(Phase::Moving).then_some(Sound::Stack), true),
                Grasp::Fingertip => (begins(Phase::Moving).then_some(Sound::Slide), false),
                Grasp::Pinch(..) => (motion.landing.filter(|_| begins(Phase::Opening)), false),
            };
            if now > Phase::Reaching {
                *at = job.frame
                    * if is_thrown { job.errand.die(was, index) } else { job.errand.load() };
            }
            noises.write_batch(
                sound.filter(|_| index == 0).map(|sound| Noise { sound, at: at.translation }),
            );
            match now {
                Phase::Done if is_thrown => motion.let_go_at(*at),
                Phase::Done => {
                    *at = motion.to;
                    commands.entity(piece).remove::<Motion>();
                }
                _ => {}
            }
        }
        match now {
            Phase::Done => {
                figure.withdrawals[job.errand.hand as usize] = Some(job.errand.withdrawal())
            }
            _ => figure.job = Some(job),
        }
    }
}

fn next_job(
    figure: &mut Figure,
    pieces: &Pieces,
    (layout, set): (Layout, Set),
    ply: u32,
) -> Option<Job> {
    let frame = layout.frame_of(figure.side);
    let own = |at: Transform| Transform::from_matrix(frame.to_matrix().inverse()) * at;
    let waiting = pieces.iter().filter_map(|(piece, &at, motion, counter)| {
        Some((piece, own(at), motion.filter(|it| it.hand == Some(figure.side))?, counter))
    });
    let (piece, from, motion, counter) =
        waiting.clone().min_by(|one, other| one.2.delay().total_cmp(&other.2.delay()))?;
    let (to, rim) = (own(motion.to), counter.map(|counter| Rim::of(set, counter.number())));
    let is_off_the_board = |at: Transform| at.translation.xz().abs().max_element() > BOARD_HALF;
    // Its own men lie at its right hand, and those that it takes at its left.
    let beside = [from, to].into_iter().find(|&end| is_off_the_board(end));
    let across =
        beside.map_or(from.translation.x + to.translation.x - 0.01, |end| end.translation.x);
    let hand = if across > 0.0 && rim.is_some() { Hand::Left } else { Hand::Right };
    let (grasp, from, load) = match (rim, motion.path) {
        (None, _) => {
            let middle = own(Transform::from_xyz(0.0, BOARD_THICKNESS, 0.0));
            let from = if is_off_the_board(from) { POCKET } else { middle.translation };
            let dice = waiting.filter(|it| it.3.is_none()).map(|it| (it.0, it.1));
            (Grasp::Scoop, Transform::from_translation(from), dice.collect())
        }
        (Some(_), Path::Slide) => (Grasp::Fingertip, from, vec![(piece, from)]),
        (Some(rim), path) => {
            let extra = if path == Path::Fly { FLIGHT } else { 0.0 };
            (Grasp::Pinch(rim, extra), from, vec![(piece, from)])
        }
    };
    let others = pieces.iter().filter(|it| it.0 != piece).map(|it| own(*it.1).translation);
    // No two moves are quite alike.
    let mut temper = Temper::of(figure.character.manner);
    temper.pace *= 1.0 + 0.08 * random(ply, 1);
    temper.arc += 0.008 * random(ply, 2);
    temper.swerve += 0.08 * (random(ply, 3) - 0.5);
    let start = (hand, figure.holds[hand as usize]);
    let errand = Errand::new(start, (grasp, temper), [from, to], &Vec::from_iter(others));
    figure.acting.break_off();
    figure.withdrawals[hand as usize] = None;
    Some(Job { errand, load, frame })
}
