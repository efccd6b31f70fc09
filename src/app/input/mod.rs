//! Pointers, keys and gamepads. They turn the camera, work the panels, and build a turn until it is whole.

mod double_click;
mod gamepad;
mod keys;
mod picking;
mod pointer;
mod shortcuts;
mod steering;
mod text_entry;

use bevy::prelude::*;
pub use keys::Typed;
use merels_rules::Point;
pub use pointer::Handling;
pub use shortcuts::AddShortcut;
pub use text_entry::{EditText, TextEntry};

use crate::app::navigation::Action;
use crate::app::play::Mover;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        shortcuts::plugin,
        text_entry::plugin,
        pointer::plugin,
        keys::plugin,
        gamepad::plugin,
    ))
    .add_observer(|touch: On<Touch>, mut mover: Mover| mover.touch(touch.0));
}

/// A click on a point, or the choice of it by any other means.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Touch(pub Point);

impl Action for Touch {}
