//! The 3D game: everything that knows Bevy.

mod audio;
mod history;
mod input;
mod kiosk;
mod launch;
mod ledger;
mod logs;
mod notices;
mod pace;
mod page;
mod platform;
mod play;
mod recovery;
mod screens;
mod screenshot;
mod settings;
mod study;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod text;
mod toml_file;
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
    if let Some(path) = &flags.check_config {
        return kiosk::check_config(path);
    }
    let output = if flags.screenshot.is_some() { Output::Image } else { Output::Window };
    match Launch::new(flags).and_then(|launch| build(launch, output)) {
        Ok(mut app) => ExitCode::from(u8::from(app.run().is_error())),
        Err(cause) => fail(cause),
    }
}

fn build(mut launch: Launch, output: Output) -> Result<App, String> {
    let mut app = App::new();
    platform::add_bevy(&mut app, &launch, output)?;
    if let Some(kiosk) = launch.kiosk.take() {
        app.insert_resource(kiosk);
    }
    app.insert_resource(launch).insert_resource(output);
    let steps = (Step::Input, Step::Act, Step::Referee, Step::React, Step::Animate, Step::Present);
    app.configure_sets(Update, steps.chain());
    app.add_plugins((
        text::plugin,
        pace::plugin,
        notices::plugin,
        settings::plugin,
        page::plugin,
        play::plugin,
        tables::plugin,
        input::plugin,
        table::plugin,
        screens::plugin,
        study::plugin,
        audio::plugin,
        recovery::plugin,
        kiosk::plugin,
        screenshot::plugin,
    ));
    Ok(app)
}
