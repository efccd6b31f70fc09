//! The doors to the machine. Nothing else in `app` touches files, threads or the system's clock.

mod calendar;
mod clipboard;
pub mod files;
mod folder;
mod logs;
mod memory;
mod pace;
pub mod process;
mod recovery;
mod speaker;
mod storage;
mod task;
mod waking;
mod window;
mod worker;

use bevy::prelude::*;

pub use calendar::{Calendar, now};
pub use clipboard::Clipboard;
pub use pace::Pace;
#[cfg(feature = "tools")]
pub use pace::plugin as pace_plugin;
pub use recovery::{RendererLost, RendererRenewed};
pub use speaker::{Cue, DeviceNews, Samples, Speaker};
pub use storage::{Key, Storage};
pub use task::Task;
pub use waking::Waker;
pub use window::{Graphics, Output, add_bevy};
pub use worker::Worker;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        pace::plugin,
        waking::plugin,
        calendar::plugin,
        recovery::plugin,
        window::plugin,
    ));
}
