//! The table: a view of the game resource. Lengths are in metres, and y is up.

mod arrangement;
mod beats;
mod camera;
mod coaching;
mod coin;
mod counters;
mod craft;
mod dice;
mod layout;
mod light;
mod marks;
mod materials;
mod motion;
mod sawing;
mod scenery;
mod shadows;
mod signs;
mod vantage;

use bevy::prelude::*;

pub use camera::{Drift, Orbit, Stage, Viewpoint};
pub use coin::Coin;
pub use counters::Counter;
pub use craft::Set;
pub use layout::{DRAG_HEIGHT, Spot, TABLE_REACH, coordinate_labels, on_board, point_position};
pub use materials::{Decal, Surface};
pub use motion::Tempo;
pub use scenery::{Pad, Scenery};
#[cfg(test)]
pub use {
    layout::{COUNTER_RADIUS, COUNTER_THICKNESS},
    sawing::Sawing,
    scenery::Part,
    signs::{Mark, Sign},
};

/// The order of the table's systems within [`Step::Animate`](super::Step).
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Act {
    NextBeat,
    SetOff,
    Travel,
    Follow,
    Light,
}

pub fn plugin(app: &mut App) {
    let acts = (Act::NextBeat, Act::SetOff, Act::Travel, Act::Follow, Act::Light);
    app.configure_sets(Update, acts.chain().in_set(super::Step::Animate)).add_plugins((
        materials::plugin,
        layout::plugin,
        scenery::plugin,
        light::plugin,
        camera::plugin,
        beats::plugin,
        motion::plugin,
        counters::plugin,
        sawing::plugin,
        dice::plugin,
        shadows::plugin,
        marks::plugin,
        coin::plugin,
        vantage::plugin,
    ));
}
