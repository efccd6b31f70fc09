//! Bevy's own plugins, and where they draw.

use bevy::app::PluginGroupBuilder;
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

/// Only these are linked, where `DefaultPlugins` would bring in even those that are disabled.
/// `scene::render` takes the place of the ones for meshes, lights and sprites. Pipelined rendering
/// would show every input one frame later.
struct Used;

impl PluginGroup for Used {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Used>()
            .add(bevy::app::PanicHandlerPlugin)
            .add(super::logs::plugin())
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(bevy::input_focus::InputFocusPlugin)
            .add(WindowPlugin::default())
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(bevy::winit::WinitPlugin::default())
            .add(bevy::render::RenderPlugin::default())
            .add(ImagePlugin::default())
            .add(bevy::image::TextureAtlasPlugin)
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::text::TextPlugin)
            .add(bevy::ui::UiPlugin)
            .add(bevy::ui_render::UiRenderPlugin)
            .add(bevy::gilrs::GilrsPlugin)
            .add(bevy::picking::input::PointerInputPlugin)
            .add(bevy::picking::PickingPlugin)
    }
}

pub(super) fn plugins(window: Window) -> PluginGroupBuilder {
    Used.set(WindowPlugin {
        primary_window: Some(window),
        // Closing is for the desktop game to allow.
        close_when_requested: false,
        ..default()
    })
}
