//! The game's own page, and what features need to add theirs: a view of the state, layouts, and slots.

pub mod advice;
pub mod bar;
pub mod chart;
mod commentary;
mod copier;
pub mod describe;
pub mod diagram;
mod dialog;
pub mod drawer;
pub mod forms;
mod framing;
pub mod game;
pub mod keypad;
pub mod labels;
mod layout;
pub mod look_back;
pub mod messages;
pub mod move_list;
pub mod panel;
pub mod pictures;
mod plate;
mod points;
pub mod prelude;
pub mod prompt;
mod registry;
pub mod result;
pub mod rules;
pub mod screen;
mod stations;
mod view;

use bevy::prelude::*;
pub use copier::Copier;
pub use dialog::SaveDialog;
pub use layout::{BEYOND_REACH, OVER_THE_BOARD};

use crate::app::step::Step;
use crate::app::ui;

pub fn plugin(app: &mut App) {
    app.init_resource::<registry::Registry>()
        .add_observer(view::adopt_preference)
        .add_systems(Update, layout::compose.pipe(ui::refresh).in_set(Step::Present))
        .add_plugins((
            game::plugin,
            rules::plugin,
            framing::plugin,
            commentary::plugin,
            dialog::plugin,
            copier::plugin,
            drawer::plugin,
            pictures::plugin,
        ));
}
