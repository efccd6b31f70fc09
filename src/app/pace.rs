//! Draws frames only while something moves, so that a player's thinking costs no power.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::tasks::AsyncComputeTaskPool;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

/// A change can take this many frames to pass through layout, the camera and the renderer.
const FRAMES_TO_SETTLE: u8 = 2;
const LONGEST_SLEEP: Duration = Duration::from_secs(60);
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
        let report = move |cache: Res<PipelineCache>| {
            compiling.store(cache.waiting_pipelines().next().is_some(), Relaxed)
        };
        renderer.add_systems(Render, report.in_set(RenderSystems::Cleanup));
    }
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
    mut timer: Local<Option<Sender<Duration>>>,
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
    _ = timer.get_or_insert_with(|| start_timer(waker.alarm())).send(pace.sleep);
}

/// Sounds the alarm once the time that was sent last has passed.
fn start_timer(alarm: impl Fn() + Send + 'static) -> Sender<Duration> {
    let (sender, times) = mpsc::channel();
    thread::spawn(move || {
        let mut time = Duration::MAX;
        loop {
            time = match times.recv_timeout(time) {
                Ok(next) => next,
                Err(RecvTimeoutError::Timeout) => {
                    alarm();
                    Duration::MAX
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    sender
}

/// Lets a background task bring about a frame.
#[derive(SystemParam)]
pub struct Waker<'w>(Option<Res<'w, EventLoopProxyWrapper>>);

impl Waker<'_> {
    pub fn alarm(&self) -> impl Fn() + Send + Sync + use<> {
        let proxy = self.0.as_ref().map(|wrapper| (***wrapper).clone());
        // This fails only if the window has gone, and then nobody is waiting.
        move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    }
}

/// The result of a background task, which wakes the window when it is ready.
pub struct Errand<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Errand<T> {
    pub fn start(waker: &Waker, work: impl Future<Output = T> + Send + 'static) -> Errand<T> {
        let (errand, deliver) = Errand::awaited(waker);
        AsyncComputeTaskPool::get().spawn(async move { deliver(work.await) }).detach();
        errand
    }

    /// For work that would hold a thread of the pool for minutes.
    pub fn on_own_thread(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Errand<T> {
        let (errand, deliver) = Errand::awaited(waker);
        thread::spawn(move || deliver(work()));
        errand
    }

    fn awaited(waker: &Waker) -> (Errand<T>, impl FnOnce(T) + Send + use<T>) {
        let (errand, alarm) = (Errand(Arc::default()), waker.alarm());
        let result = Arc::clone(&errand.0);
        let deliver = move |value| {
            // Delivered first, so that the frame which the alarm brings cannot miss it.
            if let Ok(mut result) = result.lock() {
                *result = Some(value);
            }
            alarm();
        };
        (errand, deliver)
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}
