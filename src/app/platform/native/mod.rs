//! The doors' side on a desktop.

mod assets;
mod beside;
mod clipboard;
pub mod console;
mod dialogs;
mod display;
mod driver;
mod executor;
mod folder;
mod icon;
mod line;
pub mod process;
mod speaker;
mod texels;
mod waking;
mod worker;

use std::process::ExitCode;

pub use assets::Shipped;
pub(crate) use assets::shipped;
pub use beside::{fetch, names_in};
pub use clipboard::Clipboard;
pub use dialogs::{Dropped, choose_and_read, choose_and_write};
pub use display::add_bevy;
pub use driver::find_driver;
pub use folder::lasting_store;
pub use line::Line;
pub use speaker::Speaker;
pub use texels::{Texels, Uploads};
pub use waking::{LONGEST_SLEEP, Timer, plugin};
pub use worker::Worker;

use super::{Computation, Start};

pub fn start() -> Start {
    console::attach();
    Start::Process
}

/// A task has a thread of its own already.
pub async fn compute(computation: impl Computation) -> Vec<u8> {
    computation.run()
}

/// For what must be read before the app can be built.
pub fn finish(work: impl Future<Output = ExitCode> + 'static) -> ExitCode {
    bevy::tasks::block_on(work)
}

/// The system's way to send a link, if it has one.
pub fn share_sheet() -> Option<fn(&str)> {
    None
}
