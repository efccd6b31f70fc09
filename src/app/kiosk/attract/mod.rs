//! While nobody is there: one card after another, each with its own place and game, or, after hours,
//! a dark screen.

mod director;
mod invitation;
mod pages;
mod standings;

use bevy::prelude::*;
#[cfg(test)]
pub use director::Attract;

pub fn plugin(app: &mut App) {
    app.add_plugins((director::plugin, invitation::plugin, pages::plugin, standings::plugin));
}
