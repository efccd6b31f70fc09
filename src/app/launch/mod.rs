//! From the command line, or a web address, to a running app.

mod address;
pub mod composition;
mod first_page;
mod flags;
pub mod screenshot;

use std::process::ExitCode;

use crate::app::kiosk;
use crate::app::platform::{self, Output, Start};
use crate::cli::{fail, parse_arguments};
pub use flags::{Flags, Launch};

/// Runs the game with the arguments of this process.
pub fn run_game() -> ExitCode {
    let flags = match platform::start() {
        Start::WebWorker => return ExitCode::SUCCESS,
        Start::Tab(address) => {
            return run(Launch::from_address(address, "merels".as_ref()), Output::Window);
        }
        Start::Process => match parse_arguments::<Flags>() {
            Ok(flags) => flags,
            Err(code) => return code,
        },
    };
    if let Some(path) = &flags.check_config {
        return kiosk::check_config(path);
    }
    let output = if flags.screenshot.is_some() { Output::Image } else { Output::Window };
    run(Launch::new(flags), output)
}

fn run(launch: Result<Launch, String>, output: Output) -> ExitCode {
    match launch.and_then(|launch| composition::build(launch, output)) {
        Ok(mut app) => ExitCode::from(u8::from(app.run().is_error())),
        Err(cause) => fail(cause),
    }
}
