//! From the command line, or a web address, to a running app.

mod address;
pub mod composition;
mod first_page;
mod flags;
pub mod screenshot;

use std::process::ExitCode;

pub use flags::{Flags, Launch};
use merels_engine::cli::{fail, parse_arguments};

use crate::app::kiosk;
use crate::app::platform::{self, ErrorOutput, Output, Start, console};

/// Runs the game with the arguments of this process.
pub fn run_game() -> ExitCode {
    let flags = match platform::start() {
        Start::WebWorker => return ExitCode::SUCCESS,
        Start::Tab(address) => {
            return platform::finish(async {
                let launch = Launch::from_address(address, "merels".as_ref()).await;
                launch.map_or_else(fail, |launch| run(launch, Output::Window))
            });
        }
        Start::Process => match parse_arguments::<Flags>() {
            Ok(flags) => flags,
            Err(code) => return code,
        },
    };
    if let Some(path) = &flags.check_config {
        return kiosk::check_config(path);
    }
    if let Some(path) = &flags.export_texts {
        return kiosk::export_texts(path);
    }
    if let Some(digits) = &flags.hash_pin {
        return kiosk::hash_pin(digits);
    }
    let output = if flags.screenshot.is_some() { Output::Image } else { Output::Window };
    let is_unheard = flags.from_menu || console::error_output() == ErrorOutput::Closed;
    let prints_machine = flags.print_machine;
    match Launch::new(flags) {
        Ok(Launch { kiosk: Some(kiosk), .. }) if prints_machine => kiosk.print_machine(),
        Ok(launch) => run(launch, output),
        Err(cause) => refuse(&cause, is_unheard),
    }
}

fn run(launch: Launch, output: Output) -> ExitCode {
    // A file manager may have started it. A kiosk has nobody to close a dialog.
    let may_be_unheard = output == Output::Window
        && launch.kiosk.is_none()
        && console::error_output() != ErrorOutput::Terminal;
    match composition::build(launch, output) {
        Ok(mut app) => ExitCode::from(u8::from(app.run().is_error())),
        Err(cause) => refuse(&cause, may_be_unheard),
    }
}

fn refuse(cause: &str, needs_a_dialog: bool) -> ExitCode {
    let code = fail(cause);
    if needs_a_dialog {
        console::alert(cause);
    }
    code
}
