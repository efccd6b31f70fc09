//! The 3D game: everything that knows Bevy.

mod audio;
mod files;
mod input;
mod launch;
mod notices;
mod pace;
mod platform;
mod play;
mod screens;
mod screenshot;
mod settings;
mod table;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "tools")]
pub mod tools;

use std::process::ExitCode;

use bevy::prelude::*;

use crate::cli::{fail, parse_arguments};
use launch::{Flags, Launch};
use platform::Output;

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Pointers and keys become actions and intents.
    Input,
    /// Actions are carried out, and the computer's move arrives.
    Act,
    /// Intents change the game.
    Referee,
    /// What happened is saved, explained and queued for the table.
    React,
    Animate,
    /// Panels, marks and sound follow the new state.
    Present,
}

/// Runs the game with the arguments of this process.
pub fn run_game() -> ExitCode {
    let flags = match parse_arguments::<Flags>() {
        Ok(flags) => flags,
        Err(code) => return code,
    };
    let output = if flags.screenshot.is_some() { Output::Image } else { Output::Window };
    match Launch::new(flags).and_then(|launch| build(launch, output)) {
        Ok(mut app) => ExitCode::from(u8::from(app.run().is_error())),
        Err(cause) => fail(cause),
    }
}

fn build(launch: Launch, output: Output) -> Result<App, String> {
    let mut app = App::new();
    platform::add_bevy(&mut app, &launch, output)?;
    app.insert_resource(launch).insert_resource(output);
    let steps = (Step::Input, Step::Act, Step::Referee, Step::React, Step::Animate, Step::Present);
    app.configure_sets(Update, steps.chain());
    app.add_plugins((
        text::plugin,
        pace::plugin,
        notices::plugin,
        settings::plugin,
        play::plugin,
        input::plugin,
        table::plugin,
        screens::plugin,
        audio::plugin,
        screenshot::plugin,
    ));
    Ok(app)
}
