//! `merels-tools`, for working on the game. Nothing here is promised to stay.

mod bare_scene;
mod bench;
mod film;
mod manuals;
mod probes;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use merels_engine::cli::fail;

use crate::app::launch::{Flags, Launch, composition};
use crate::app::platform::Output;

/// Tools for working on Merels.
#[derive(Parser)]
#[command(name = "merels-tools")]
enum Tool {
    /// Measure the game beside a bare Bevy scene. Needs a display
    Bench {
        /// Measure only these [default: all]
        #[arg(value_enum)]
        only: Vec<bench::Measure>,
    },
    /// Write frames of the real game as numbered PNG files. Needs no display
    Film(film::Script),
    /// Write manual pages and shell completions, laid out as under /usr/share
    Manuals { share: PathBuf },
    /// One measurement, in a process of its own
    #[command(hide = true)]
    Probe { probe: probes::Probe },
}

#[doc(hidden)]
pub fn run_tools() -> ExitCode {
    let done = match Tool::parse() {
        Tool::Bench { only } => bench::run(&only),
        Tool::Film(script) => film::run(script),
        Tool::Manuals { share } => manuals::write(&share),
        Tool::Probe { probe } => probes::run(probe),
    };
    done.map_or_else(fail, |()| ExitCode::SUCCESS)
}

type Failure = Box<dyn std::error::Error>;

/// The real game, as `merels` would start it with these flags.
fn game(
    flags: &[&str],
    data_dir: &std::path::Path,
    output: Output,
) -> Result<bevy::app::App, Failure> {
    let usual = [
        "merels",
        "--seed",
        "1",
        "--data-dir",
        data_dir.to_str().ok_or("the temporary folder's name is not text")?,
    ];
    let flags = Flags::try_parse_from(usual.iter().chain(flags))?;
    Ok(composition::build(Launch::new(flags)?, output)?)
}
