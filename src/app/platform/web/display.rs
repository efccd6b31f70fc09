//! Bevy on a canvas. The page has made sure of WebGL2 before it loaded the game.

use bevy::prelude::*;
use bevy::render::RenderPlugin;

use crate::app::platform::window::plugins;
use crate::app::platform::{Graphics, Missing, Output};

pub fn add_bevy(app: &mut App, _: UVec2, output: Output) -> Result<(), Missing> {
    let window = Window {
        title: "Merels".to_owned(),
        canvas: Some("#board".to_owned()),
        fit_canvas_to_parent: true,
        // The page lets the browser keep its own keys, such as those that reload.
        prevent_default_event_handling: false,
        ..default()
    };
    let (graphics, renderer) = find_driver(app.world()).ok_or(Missing::Driver)?;
    app.insert_resource(output)
        .insert_resource(graphics)
        .add_plugins(plugins(window).set(renderer));
    Ok(())
}

/// A browser does not say what kind it has.
pub fn find_driver(_: &World) -> Option<(Graphics, RenderPlugin)> {
    Some((Graphics(wgpu::DeviceType::Other), default()))
}
