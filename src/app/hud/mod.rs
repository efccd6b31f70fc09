//! The game's own screen: its plates, prompt, bar, messages and result. It knows no feature.

mod actions;
pub mod bar;
mod commentary;
mod consent;
pub mod drawer;
pub mod game;
pub mod look_back;
mod low_screen;
pub mod messages;
pub mod move_list;
pub mod panel;
pub mod plate;
pub mod prompt;
pub mod result;
pub mod rules;
pub mod screen;
pub mod spacing;
mod stations;
pub mod unrating;

use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_page(screen::page)
        .add_to(BELOW_THE_TABLE, 0, |view| Some(messages::room(view, 0.0)))
        .add_plugins((
            actions::plugin,
            consent::plugin,
            unrating::plugin,
            messages::plugin,
            rules::plugin,
            commentary::plugin,
            drawer::plugin,
        ));
}
