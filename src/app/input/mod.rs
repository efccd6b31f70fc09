//! Pointers, keys and gamepads. They turn the camera, work the panels, and build a turn until it is whole.

mod gamepad;
mod hand;
mod keys;
mod picking;
mod pointer;
mod refusal;
mod steering;

use bevy::prelude::*;

#[cfg(feature = "tools")]
pub use hand::Mover;
pub use hand::{Hand, Man};
pub use keys::Typed;

pub fn plugin(app: &mut App) {
    app.add_plugins((hand::plugin, pointer::plugin, keys::plugin, gamepad::plugin));
}
