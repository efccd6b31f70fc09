//! The 3D scene: a view of the game resource. Lengths are in metres, and y is up.

mod anatomy;
mod arrangement;
mod beats;
mod camera;
mod coaching;
mod coin;
mod company;
mod counters;
mod craft;
mod dice;
mod drift;
#[cfg(feature = "tools")]
pub mod export;
mod figure;
mod keepsakes;
mod layout;
mod light;
mod marks;
mod materials;
mod moments;
mod motion;
mod orbit;
mod place;
mod render;
mod sawing;
mod scenery;
mod seat;
mod shadows;
mod shot;
mod signs;
mod vantage;

pub use anatomy::HEAD_AT_REST;
use bevy::prelude::*;
pub use camera::Framing;
pub use coaching::{Advice, Clue, Pointing};
pub use coin::Coin;
pub use company::Company;
pub use counters::Counter;
pub use craft::{Exhibit, Lines, Photograph, Plan, RING};
pub use keepsakes::Keepsakes;
pub use layout::{DRAG_HEIGHT, Spot, TABLE_REACH, coordinate_labels, on_board, point_position};
pub use materials::{Decal, Surface};
pub use orbit::{Orbit, Viewpoint};
pub use sawing::Sawing;
pub use scenery::{OnExhibit, Pad, Scenery};
#[cfg(test)]
pub use {
    keepsakes::Keepsake,
    layout::{BOARD_THICKNESS, COUNTER_RADIUS, COUNTER_THICKNESS},
    moments::Moments,
    scenery::Part,
    signs::{Mark, Sign},
};

use crate::app::step::Step;

/// The order of the scene's systems within [`Step::Animate`](Step).
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SceneStep {
    NextBeat,
    SetOff,
    Travel,
    Follow,
    Light,
}

/// In `PreStartup`: the scene takes the game that is on the table by then as its first.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SceneSetup;

pub fn plugin(app: &mut App) {
    let acts = (
        SceneStep::NextBeat,
        SceneStep::SetOff,
        SceneStep::Travel,
        SceneStep::Follow,
        SceneStep::Light,
    );
    app.configure_sets(Update, acts.chain().in_set(Step::Animate)).add_plugins((
        (render::plugin, materials::plugin),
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
        (marks::plugin, coaching::plugin, moments::plugin),
        (coin::plugin, keepsakes::plugin),
        (vantage::plugin, company::plugin, figure::plugin, seat::plugin),
    ));
}
