//! Bevy on a canvas. The page has made sure of WebGL2 before it loaded the game.

use bevy::prelude::*;

use crate::app::platform::window::plugins;
use crate::app::platform::{Graphics, Output};

pub fn add_bevy(app: &mut App, _: UVec2, output: Output) -> Result<(), String> {
    let window = Window {
        title: "Merels".to_owned(),
        canvas: Some("#board".to_owned()),
        fit_canvas_to_parent: true,
        // The page lets the browser keep its own keys, such as those that reload.
        prevent_default_event_handling: false,
        ..default()
    };
    app.insert_resource(output).insert_resource(find_driver()?).add_plugins(plugins(window));
    Ok(())
}

/// A browser does not say what kind it has.
pub fn find_driver() -> Result<Graphics, String> {
    Ok(Graphics(wgpu::DeviceType::Other))
}
