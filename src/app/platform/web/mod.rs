//! The doors' side in a browser. The scripts that it imports are in the folder `web`.

mod assets;
mod beside;
pub mod console;
mod display;
mod exchange;
mod lettering;
mod line;
pub mod process;
mod speaker;
mod storage;
mod tab;
mod texels;
mod waking;
mod workers;

use std::io;
use std::process::ExitCode;

pub use assets::Shipped;
pub(crate) use assets::shipped;
pub use beside::{fetch, names_in};
use bevy::prelude::*;
pub use display::{add_bevy, find_driver};
pub use exchange::{Clipboard, Dropped, choose_and_read, choose_and_write, share_sheet};
pub use line::Line;
pub use speaker::Speaker;
pub use storage::lasting_store;
pub use texels::{Texels, Uploads};
pub use waking::{LONGEST_SLEEP, Timer};
use wasm_bindgen::prelude::*;
pub use workers::{Worker, compute};

use super::Start;

pub fn plugin(app: &mut App) {
    app.add_plugins((waking::plugin, tab::plugin, texels::plugin, lettering::plugin));
}

pub fn start() -> Start {
    if workers::serve_if_in_one() { Start::WebWorker } else { Start::Tab(tab::own_address()) }
}

/// For what must be read before the app can be built. A page cannot wait, and has no exit code.
pub fn finish(work: impl Future<Output = ExitCode> + 'static) -> ExitCode {
    wasm_bindgen_futures::spawn_local(async { _ = work.await });
    ExitCode::SUCCESS
}

/// What a script has thrown.
fn fault(thrown: JsValue) -> io::Error {
    let error: js_sys::Error = thrown.unchecked_into();
    match error.name().as_string().as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::QuotaExceeded.into(),
        _ => io::Error::other(error.message().as_string().unwrap_or_default()),
    }
}
