//! Draws frames only while something moves, so that a player's thinking costs no power.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bevy::material::descriptor::PipelineDescriptor::RenderPipelineDescriptor;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{UpdateMode, WinitSettings};

use super::Waker;
use super::host::{LONGEST_SLEEP, Timer};

/// A change can take this many frames to pass through layout, the camera and the renderer.
const FRAMES_TO_SETTLE: u8 = 2;

const LONGEST_STEP: f32 = 0.25;
const FIRST_STEP: f32 = 1.0 / 60.0;

pub fn plugin(app: &mut App) {
    let compiling = Arc::new(AtomicBool::new(false));
    app.insert_resource(Pace {
        step: 0.0,
        frames_owed: FRAMES_TO_SETTLE,
        sleep: LONGEST_SLEEP,
        compiling: compiling.clone(),
    })
    .add_systems(First, (read_the_clock.before(TimeSystems), begin_frame.after(TimeSystems)))
    .add_systems(Last, choose_next_frame);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let report =
            move |cache: Res<PipelineCache>| compiling.store(is_drawing_held_up(&cache), Relaxed);
        renderer.add_systems(Render, report.in_set(RenderSystems::Cleanup));
    }
}

/// Within WebGL2's limits, Bevy queues a compute pipeline whose shader it never loads.
fn is_drawing_held_up(cache: &PipelineCache) -> bool {
    let mut waiting = cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id));
    waiting.any(|pipeline| matches!(pipeline.descriptor, RenderPipelineDescriptor(_)))
}

#[derive(Resource)]
pub struct Pace {
    step: f32,
    frames_owed: u8,
    sleep: Duration,
    compiling: Arc<AtomicBool>,
}

impl Pace {
    /// The seconds by which to advance an animation. Time asleep does not count.
    pub fn step(&self) -> f32 {
        self.step
    }

    /// The share of the remaining way that a damped value covers in this frame.
    pub fn damping(&self, rate: f32) -> f32 {
        1.0 - (-rate * self.step).exp()
    }

    /// How long the window sleeps after this frame, if nothing wakes it.
    #[cfg(test)]
    pub fn sleep(&self) -> Duration {
        self.sleep
    }

    pub fn keep_awake(&mut self) {
        self.frames_owed = FRAMES_TO_SETTLE + 1;
    }

    pub fn wake_in(&mut self, time: Duration) {
        self.sleep = self.sleep.min(time);
    }

    /// Whether a moment is still to come. If so, there will be a frame then.
    pub fn waits_until(&mut self, moment: Duration, time: &Time<Real>) -> bool {
        let left = moment.saturating_sub(time.elapsed());
        if !left.is_zero() {
            self.wake_in(left);
        }
        !left.is_zero()
    }

    /// Whether shaders are still compiling, so that part of the picture is missing.
    pub fn is_compiling(&self) -> bool {
        self.compiling.load(Relaxed)
    }

    /// Whether the picture is complete and nothing in it has moved lately.
    pub fn is_still(&self) -> bool {
        self.frames_owed == 0 && !self.is_compiling()
    }
}

/// Bevy dates a frame by the end of the one before, and so would count a sleep one frame late.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    if !matches!(*strategy, TimeUpdateStrategy::ManualDuration(_)) {
        *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
    }
}

fn begin_frame(mut pace: ResMut<Pace>, time: Res<Time<Real>>) {
    let longest = if pace.frames_owed > 0 { LONGEST_STEP } else { FIRST_STEP };
    pace.step = time.delta_secs().min(longest);
    pace.sleep = LONGEST_SLEEP;
    if pace.is_compiling() {
        pace.keep_awake();
    }
}

fn choose_next_frame(
    mut pace: ResMut<Pace>,
    winit: Option<ResMut<WinitSettings>>,
    waker: Waker,
    mut timer: Local<Timer>,
) {
    pace.frames_owed = pace.frames_owed.saturating_sub(1);
    let Some(mut winit) = winit else { return };
    // Bevy draws a frame whenever the mode changes, its waiting time included. So that stays the
    // same, and a timer of our own ends the sleep.
    let mode = match pace.frames_owed {
        0 => UpdateMode::reactive_low_power(LONGEST_SLEEP),
        _ => UpdateMode::Continuous,
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    timer.set(pace.sleep, &waker);
}
