//! A visit, from the first touch until the kiosk has forgotten it.

pub mod choices;
pub mod finish;
mod first_game;
mod game_over;
mod game_panel;
pub mod idle;
pub mod languages;
pub mod welcome;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        choices::plugin,
        welcome::plugin,
        languages::plugin,
        first_game::plugin,
        game_panel::plugin,
        game_over::plugin,
        finish::plugin,
        idle::plugin,
    ));
}
