//! The doors to the machine. Nothing else in `app` touches files, threads or the system's clock.
//!
//! `native` and `web` are the two sides of each door, and have the same names in them.

mod calendar;
pub mod files;
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod host;
mod lettering;
mod logs;
mod memory;
mod pace;
mod recovery;
mod slice;
mod sound;
mod storage;
mod tab;
mod task;
pub mod texture;
mod waker;
mod window;

use bevy::prelude::*;
pub use calendar::{Calendar, moment, now};
pub(crate) use host::shipped;
pub use host::{
    Clipboard, Line, Shipped, Speaker, Texels, Worker, add_bevy, compute, console, finish, process,
    share_sheet, start,
};
pub use lettering::{Calligrapher, Lettered, Pen};
pub use pace::Pace;
#[cfg(feature = "tools")]
pub use pace::plugin as pace_plugin;
pub use recovery::{RendererLost, RendererRenewed};
pub use slice::Slice;
pub use sound::{Cue, DeviceNews, Samples, Voices};
#[cfg(test)]
pub use storage::Store;
pub use storage::{Key, Storage};
#[cfg(test)]
pub use tab::OfflineCopy;
pub use tab::{
    Address, BackPressed, Bookmark, Browser, Element, ElementKind, Errand, Start, Tab, Trail,
};
pub use task::{Computation, Task};
pub use texture::{Texture, Textures};
pub use waker::Waker;
pub use window::{Graphics, Missing, Output};

/// Where standard error leads.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "no system has all three")]
pub enum ErrorOutput {
    Terminal,
    /// To a script, or to the log of the desktop whose menu started the game.
    Redirected,
    Closed,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<host::Uploads>().add_plugins((
        pace::plugin,
        host::plugin,
        calendar::plugin,
        recovery::plugin,
        window::plugin,
    ));
}
