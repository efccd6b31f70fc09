//! The machinery of pages: a view of the state, the registry of looks and slots, and the layouts and
//! parts that pages share. It knows no page of its own.

pub mod advice;
mod bookmarks;
pub mod chart;
mod composing;
mod copier;
pub mod describe;
pub mod diagram;
pub mod easel;
pub mod forms;
pub mod framing;
pub mod keypad;
pub mod labels;
mod layout;
pub mod pictures;
mod points;
pub mod prelude;
mod registry;
mod save_dialog;
pub mod seating;
pub mod sketch;
mod view;

use bevy::prelude::*;
pub use bookmarks::Bookmarks;
pub use copier::Copier;
pub use save_dialog::SaveDialog;

use crate::app::step::Step;
use crate::app::ui;

pub fn plugin(app: &mut App) {
    app.init_resource::<registry::Registry>()
        .init_resource::<Bookmarks>()
        .add_observer(view::adopt_preference)
        .add_systems(Update, composing::compose.pipe(ui::refresh).in_set(Step::Present))
        .add_plugins((
            framing::plugin,
            easel::plugin,
            save_dialog::plugin,
            copier::plugin,
            pictures::plugin,
        ));
}
