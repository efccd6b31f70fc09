//! The 3D game: everything that knows Bevy.
//!
//! The modules stand in layers. `tests/layers.rs` has their order, and fails on an import against it.

mod audio;
mod coaching;
mod engine;
mod hud;
mod input;
mod kiosk;
mod launch;
mod learn;
mod modes;
mod navigation;
mod notices;
mod pages;
mod platform;
mod play;
mod players;
mod roster;
mod scene;
mod settings;
mod shell;
mod step;
mod stored;
mod study;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "tools")]
pub mod tools;
mod ui;
mod viewport;

pub use launch::run_game;
