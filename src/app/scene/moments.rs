//! What men, light and camera do for a mill and at the end of a game. None of it holds play up.

use std::f32::consts::PI;

use bevy::prelude::*;
use merels_rules::{PointSet, Side};

use super::SceneStep;
use super::craft::ramp;
use super::layout::Spot;
use crate::app::audio::{Noise, Sound};
use crate::app::platform::Pace;
use crate::app::play::{Attention, Play};
use crate::app::settings::Tempo;

pub fn plugin(app: &mut App) {
    app.init_resource::<Moments>()
        .add_systems(Update, (notice_the_end, advance).chain().in_set(SceneStep::Light));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// Its men hop, one after another.
    Mill(PointSet),
    /// The winner's men leap in waves, the light warms, and the view swings low.
    Win(Side),
    /// A match is won: the waves go on, the light turns to gold, and the view sweeps round the board.
    Match(Side),
    /// The computer has won. The light sinks and cools, and the view draws back.
    Loss,
    /// All the men rise together, once, and the view comes level over them.
    Draw,
}

impl Moment {
    fn seconds(self) -> f32 {
        match self {
            Moment::Mill(_) => 0.5,
            Moment::Win(_) | Moment::Loss => 4.0,
            Moment::Match(_) => 7.0,
            Moment::Draw => 3.0,
        }
    }

    fn sound(self) -> Sound {
        match self {
            Moment::Mill(_) => Sound::Mill,
            Moment::Win(_) | Moment::Match(_) => Sound::Win,
            Moment::Loss => Sound::Loss,
            Moment::Draw => Sound::Draw,
        }
    }
}

/// The moment that is going on, and for how many seconds it has.
#[derive(Resource, Default)]
pub struct Moments(Option<(Moment, f32)>);

impl Moments {
    pub(super) fn begin(&mut self, moment: Moment) {
        self.0 = Some((moment, 0.0));
    }

    /// From 0 to 1 and back.
    fn swell(&self) -> Option<(Moment, f32)> {
        let (moment, time) = self.0?;
        let share = time / moment.seconds();
        Some((moment, ramp(0.0, 0.3, share) * ramp(1.0, 0.55, share)))
    }

    /// A factor on all light.
    pub fn mood(&self) -> Vec3 {
        match self.swell() {
            Some((Moment::Win(_), swell)) => Vec3::ONE.lerp(Vec3::new(1.32, 1.17, 0.94), swell),
            Some((Moment::Match(_), swell)) => Vec3::ONE.lerp(Vec3::new(1.55, 1.28, 0.8), swell),
            Some((Moment::Loss, swell)) => Vec3::ONE.lerp(Vec3::new(0.4, 0.47, 0.6), swell),
            _ => Vec3::ONE,
        }
    }

    /// What is added to the view's yaw, pitch and zoom.
    pub(super) fn sway(&self) -> Vec3 {
        match self.swell() {
            Some((Moment::Win(_), swell)) => Vec3::new(0.4, -0.36, 0.06) * swell,
            Some((Moment::Match(_), swell)) => Vec3::new(1.2, -0.42, 0.06) * swell,
            Some((Moment::Loss, swell)) => Vec3::new(0.0, 0.05, -0.2) * swell,
            Some((Moment::Draw, swell)) => Vec3::new(0.0, 0.55, 0.0) * swell,
            _ => Vec3::ZERO,
        }
    }

    /// How high the man hops who belongs at `home`.
    pub(super) fn lift(&self, side: Side, spot: Spot, home: Vec3) -> f32 {
        let (Some((moment, time)), Spot::Board(point)) = (self.0, spot) else { return 0.0 };
        let hop = |start: f32, seconds: f32| {
            (PI * ((time - start) / seconds).clamp(0.0, 1.0)).sin().max(0.0)
        };
        // From the far left corner to the near right one.
        let across = (home.x + home.z + 0.27) / 0.54;
        match moment {
            Moment::Mill(men) if men.contains(point) => 0.005 * hop(0.26 * across, 0.22),
            Moment::Win(winner) if winner == side => {
                0.02 * hop(0.4 + 0.8 * across, 0.5) + 0.011 * hop(1.5 + 0.8 * across, 0.4)
            }
            Moment::Match(winner) if winner == side => {
                let wave = |start: f32| hop(start + 0.8 * across, 0.6);
                0.02 * (wave(0.4) + wave(1.6) + wave(2.8)) + 0.04 * hop(4.4, 1.0)
            }
            Moment::Draw => 0.006 * hop(0.5, 1.5),
            _ => 0.0,
        }
    }
}

/// Once the last move of a game has been shown.
fn notice_the_end(
    (play, attention): (Res<Play>, Res<Attention>),
    mut was_playing: Local<bool>,
    mut moments: ResMut<Moments>,
) {
    let Some(outcome) = play.game().outcome().filter(|_| attention.on_the_board) else {
        *was_playing = attention.on_the_board;
        // A new game does not begin in the light of the last.
        if let Some((moment, time)) = &mut moments.0
            && !matches!(moment, Moment::Mill(_))
        {
            *time = time.max(0.9 * moment.seconds());
        }
        return;
    };
    if *was_playing && attention.scene_at_rest {
        *was_playing = false;
        moments.begin(match outcome.winner {
            _ if let Some(winner) = play.session().match_winner() => Moment::Match(winner),
            Some(winner) if play.session().lone_human() == Some(!winner) => Moment::Loss,
            Some(winner) => Moment::Win(winner),
            None => Moment::Draw,
        });
    }
}

fn advance(
    mut moments: ResMut<Moments>,
    tempo: Tempo,
    mut pace: ResMut<Pace>,
    mut noises: MessageWriter<Noise>,
) {
    let Some((moment, before)) = moments.0 else { return };
    if before == 0.0 {
        noises.write(Noise { sound: moment.sound(), at: Vec3::ZERO });
    }
    let now = before + (pace.step() * tempo.factor()).max(f32::EPSILON);
    moments.0 = (now < moment.seconds()).then_some((moment, now));
    pace.keep_awake();
}
