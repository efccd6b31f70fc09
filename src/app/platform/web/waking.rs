//! What ends the canvas's sleep, beside its own events.

use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::platform::Waker;

pub const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 3600);

#[wasm_bindgen(raw_module = "./waking.js")]
extern "C" {
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(alarm: JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    fn wake_in(milliseconds: f64);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |waker: Waker| {
        set_alarm(Closure::<dyn Fn()>::new(waker.alarm()).into_js_value())
    });
}

/// Brings about a frame once the time that was set last has passed.
#[derive(Default)]
pub struct Timer;

impl Timer {
    pub fn set(&mut self, time: Duration, _: &Waker) {
        wake_in((1000.0 * time.as_secs_f64()).ceil());
    }
}
