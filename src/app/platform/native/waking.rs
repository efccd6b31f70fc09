//! What ends the window's sleep, beside its own events: a timer, a gamepad, a screen reader or a task.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::app::platform::{Output, Waker};

pub const LONGEST_SLEEP: Duration = Duration::from_secs(60);

/// How often to look whether a screen reader has come, and whether it wants something.
const FOR_A_READER: Duration = Duration::from_secs(1);
const FOR_A_REQUEST: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    if *app.world().resource::<Output>() == Output::Window {
        app.add_systems(Startup, wake_on_input).add_systems(Update, wake_for_requests);
    }
}

/// Brings about a frame once the time that was set last has passed.
#[derive(Default)]
pub struct Timer(Option<Sender<Duration>>);

impl Timer {
    pub fn set(&mut self, time: Duration, waker: &Waker) {
        _ = self.0.get_or_insert_with(|| start_timer(waker.alarm())).send(time);
    }
}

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

/// Bevy looks at gamepads only during a frame. A second listener brings one about.
fn wake_on_input(waker: Waker) {
    let alarm = waker.alarm();
    thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                alarm();
            }
        }
    });
}

/// Bevy queues a reader's requests without waking the window, so a thread watches the queue.
fn wake_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    has_reader: Res<AccessibilityRequested>,
    waker: Waker,
    mut is_watched: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*is_watched) else { return };
    *is_watched = true;
    let (queue, has_reader, alarm) = (Arc::downgrade(queue), has_reader.clone(), waker.alarm());
    thread::spawn(move || {
        while !has_reader.get() {
            thread::sleep(FOR_A_READER);
        }
        alarm();
        while let Some(requests) = Weak::upgrade(&queue) {
            if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                alarm();
            }
            thread::sleep(FOR_A_REQUEST);
        }
    });
}
