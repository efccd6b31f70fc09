//! Bevy's own plugins, and where they draw.

use bevy::app::PluginGroupBuilder;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;

/// Where the picture goes.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Window,
    /// One picture, with no animation before it.
    Image,
    /// One picture after another, for `merels-tools`.
    Film,
    /// Everything runs but the drawing.
    #[cfg(test)]
    Nowhere,
}

/// What a machine needs, and has not.
#[derive(Debug)]
pub enum Missing {
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Display,
    Driver,
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, limit_size.run_if(resource_exists::<RenderDevice>));
}

/// The renderer panics at a window that is larger than its largest texture.
fn limit_size(mut window: Single<&mut Window>, device: Res<RenderDevice>) {
    let largest = UVec2::splat(device.limits().max_texture_dimension_2d);
    let size = window.physical_size();
    if size.cmpgt(largest).any() {
        let size = size.min(largest);
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

/// What draws the picture. Absent if nothing is drawn.
#[derive(Resource, Clone, Copy)]
pub struct Graphics(pub wgpu::DeviceType);

pub(super) fn plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(super::logs::plugin())
        .set(WindowPlugin {
            primary_window: Some(window),
            // Closing is for the desktop game to allow.
            close_when_requested: false,
            ..default()
        })
        .set(PbrPlugin { add_default_deferred_lighting_plugin: false, ..default() })
}
