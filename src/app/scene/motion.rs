//! How a piece gets from one place to another.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use merels_rules::Side;

use super::SceneStep;
use super::beats::{Beats, hurry};
use super::craft::ramp;
use super::layout::{DRAG_HEIGHT, OUT_OF_SIGHT};
use crate::app::audio::{Noise, Sound};
use crate::app::platform::Pace;
use crate::app::settings::Tempo;

/// After touching down, a counter rocks to rest for this many seconds.
const SETTLE: f32 = 0.09;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, travel.in_set(SceneStep::Travel));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Path {
    /// Along the wood.
    Slide,
    /// Lifted over everything, this much higher than need be, and set down.
    Carry(f32),
    Fly,
    /// A die's throw, spinning about this axis.
    Tumble(Vec3),
    /// A coin's, high and end over end.
    Flip,
}

#[derive(Component)]
pub struct Motion {
    from: Transform,
    pub(super) to: Transform,
    pub(super) path: Path,
    /// Negative while it waits to set off.
    elapsed: f32,
    duration: f32,
    pub(super) landing: Option<Sound>,
    /// The side whose figure makes it. It waits for that hand.
    pub(super) hand: Option<Side>,
}

impl Motion {
    pub fn new(from: Transform, to: Transform, path: Path, landing: Option<Sound>) -> Motion {
        let distance = from.translation.distance(to.translation);
        let duration = match path {
            Path::Slide => 0.24 + distance * 0.8,
            Path::Carry(_) if distance < 0.04 && from.translation.y > to.translation.y + 0.004 => {
                0.13
            }
            Path::Carry(_) => (0.26 + distance * 0.45).min(0.5),
            Path::Fly => 0.46 + distance * 0.5,
            Path::Tumble(_) if from.translation.y > to.translation.y + DRAG_HEIGHT => 0.45,
            Path::Tumble(_) => 0.8,
            Path::Flip => 1.3,
        };
        Motion { from, to, path, elapsed: 0.0, duration, landing, hand: None }
    }

    pub fn after(self, delay: f32) -> Motion {
        Motion { elapsed: -delay, ..self }
    }

    pub fn by_hand(self, hand: Option<Side>) -> Motion {
        Motion { hand, ..self }
    }

    pub fn delay(&self) -> f32 {
        -self.elapsed
    }

    /// It goes on by itself from where the hand has left it.
    pub fn let_go_at(&mut self, at: Transform) {
        *self = Motion::new(at, self.to, self.path, self.landing);
    }

    fn pose(&self) -> Transform {
        let (from, to) = (self.from.translation, self.to.translation);
        let t = (self.elapsed / self.duration).clamp(0.0, 1.0);
        let sideways = Vec3::Y.cross(to - from).normalize_or(Vec3::X);
        let (progress, height, tilt) = match self.path {
            Path::Slide => {
                (ramp(0.0, 1.0, t), from.y.lerp(to.y, ramp(0.0, 0.2, t)), Quat::IDENTITY)
            }
            // To or from out of sight it goes in a straight line, and leaves the table steeply.
            Path::Carry(_) if from.y.max(to.y) > OUT_OF_SIGHT / 2.0 => {
                let progress = if to.y > from.y { ramp(0.1, 1.0, t) } else { ramp(0.0, 0.9, t) };
                (progress, from.y.lerp(to.y, ramp(0.0, 1.0, t)), Quat::IDENTITY)
            }
            Path::Carry(extra) => {
                let is_held_over = from.y > to.y + 0.004 && from.xz().distance(to.xz()) < 0.04;
                let cruise = if is_held_over {
                    from.y
                } else {
                    from.y.max(DRAG_HEIGHT) + extra + 0.006 * (PI * t).sin()
                };
                let bank = 0.1 * (TAU * ramp(0.15, 0.85, t)).sin();
                let progress = if is_held_over { ramp(0.0, 0.6, t) } else { ramp(0.1, 0.9, t) };
                (progress, over(from.y, cruise, to.y, t), Quat::from_axis_angle(sideways, bank))
            }
            Path::Fly => {
                let cruise = DRAG_HEIGHT + 0.06 * (PI * t).sin();
                let bank = -0.32 * (TAU * ramp(0.1, 0.9, t)).sin();
                (
                    ramp(0.08, 0.92, t),
                    over(from.y, cruise, to.y, t),
                    Quat::from_axis_angle(sideways, bank),
                )
            }
            Path::Tumble(axis) => {
                // One throw through the air, and one small bounce. From a hand they only fall.
                let drop = (from.y - to.y).max(0.0);
                let bounce = if t < 0.7 && drop > DRAG_HEIGHT {
                    drop * (1.0 - (t / 0.7).powi(2))
                } else if t < 0.7 {
                    0.075 * (PI * t / 0.7).sin()
                } else {
                    0.008 * (PI * (t - 0.7) / 0.3).sin()
                };
                let spin = Quat::from_axis_angle(axis, 2.0 * TAU * ramp(0.0, 1.0, t));
                let floor = if drop > DRAG_HEIGHT { to.y } else { from.y.lerp(to.y, t) };
                (ramp(0.0, 0.75, t), floor + bounce + 0.003 * (PI * t).sin(), spin)
            }
            Path::Flip => {
                let height = from.y.lerp(to.y, t) + 0.6 * t * (1.0 - t);
                (1.0 - (1.0 - t).powi(3), height, Quat::from_rotation_x(-4.0 * TAU * t))
            }
        };
        let rotation = self.rocking() * tilt * self.from.rotation.slerp(self.to.rotation, progress);
        // Rocking raises the middle, so that the low edge stays on the wood.
        let raised = self.rocking().to_axis_angle().1 * super::layout::COUNTER_RADIUS;
        Transform {
            translation: from.lerp(to, progress).with_y(height + raised),
            rotation,
            ..self.to
        }
    }

    fn rocking(&self) -> Quat {
        let t = ((self.elapsed - self.duration) / SETTLE).clamp(0.0, 1.0);
        match self.path {
            Path::Carry(_) | Path::Fly | Path::Flip => Quat::from_axis_angle(
                Quat::from_rotation_y(7.0 * t) * Vec3::X,
                0.07 * (PI * t).sin() * (1.0 - t),
            ),
            Path::Slide | Path::Tumble(_) => Quat::IDENTITY,
        }
    }
}

/// Up at once, along at `cruise`, and down with gathering speed.
fn over(start: f32, cruise: f32, end: f32, t: f32) -> f32 {
    let risen = 1.0 - (1.0 - (t / 0.24).min(1.0)).powi(2);
    let fallen = ((t - 0.74) / 0.26).max(0.0).powi(2);
    start.lerp(cruise, risen).lerp(end, fallen)
}

fn travel(
    mut pieces: Query<(Entity, &mut Motion, &mut Transform)>,
    beats: Res<Beats>,
    tempo: Tempo,
    mut pace: ResMut<Pace>,
    mut noises: MessageWriter<Noise>,
    mut commands: Commands,
) {
    for (piece, mut motion, mut transform) in &mut pieces {
        pace.keep_awake();
        if motion.hand.is_some() {
            continue;
        }
        let before = motion.elapsed;
        motion.elapsed += pace.step() * tempo.factor() * hurry(&beats);
        let passes = |moment: f32| before <= moment && moment < motion.elapsed;
        let at = motion.to.translation;
        if motion.path == Path::Slide && passes(0.0) {
            noises.write(Noise { sound: Sound::Slide, at });
        }
        let touchdown =
            motion.duration * if matches!(motion.path, Path::Tumble(_)) { 0.7 } else { 1.0 };
        noises.write_batch(
            motion.landing.filter(|_| passes(touchdown)).map(|sound| Noise { sound, at }),
        );
        if motion.elapsed < motion.duration + SETTLE {
            *transform = motion.pose();
        } else {
            *transform = motion.to;
            commands.entity(piece).remove::<Motion>();
        }
    }
}
