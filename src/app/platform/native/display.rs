//! Bevy on a desktop, and plain messages for a machine that lacks a display or a driver.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::app::{ScheduleRunnerPlugin, TaskPoolOptions};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;
use bevy::window::{ExitCondition, WindowResizeConstraints, WindowResolution};
use bevy::winit::WinitPlugin;

use crate::app::platform::window::plugins;
use crate::app::platform::{Graphics, Output};

const NO_DRIVER: &str = "no graphics driver was found. Merels needs Vulkan, Metal or DirectX 12. \
    On Debian or Ubuntu, the packages libvulkan1 and mesa-vulkan-drivers bring Vulkan, \
    even without a graphics card";

const NO_DISPLAY: &str = "no display could be opened. Start Merels from a desktop (on Linux, DISPLAY or \
    WAYLAND_DISPLAY must name one), or use --screenshot FILE, which needs none";

pub fn add_bevy(app: &mut App, size: UVec2, output: Output) -> Result<(), String> {
    app.insert_resource(output);
    let mut pools = TaskPoolOptions::default();
    // Painting a set must not hold up shader compilation, which shares this pool.
    pools.async_compute.min_threads = 2;
    let plugins = plugins(window(size))
        .set(TaskPoolPlugin { task_pool_options: pools })
        // It would show every input one frame later.
        .disable::<PipelinedRenderingPlugin>();
    match output {
        Output::Window => {
            with_display(|| _ = app.add_plugins(WinitPlugin::default()))?;
            app.insert_resource(find_driver()?).add_plugins(plugins.disable::<WinitPlugin>());
        }
        Output::Image | Output::Film => {
            let windowless = WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            };
            app.insert_resource(find_driver()?)
                .add_plugins(plugins.set(windowless).disable::<WinitPlugin>())
                .add_plugins(ScheduleRunnerPlugin::run_loop(Duration::from_millis(5)));
        }
        #[cfg(test)]
        Output::Nowhere => {
            let render_creation = WgpuSettings { backends: None, ..default() }.into();
            let plugins = plugins.set(bevy::render::RenderPlugin { render_creation, ..default() });
            app.add_plugins(plugins.disable::<WinitPlugin>().disable::<bevy::log::LogPlugin>());
        }
    }
    Ok(())
}

fn window(size: UVec2) -> Window {
    Window {
        title: "Merels".to_owned(),
        name: Some("merels".to_owned()),
        resolution: WindowResolution::from(size),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

pub fn find_driver() -> Result<Graphics, String> {
    let settings = WgpuSettings::default();
    let backends = settings.backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let wanted =
        wgpu::RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).map_err(|_| NO_DRIVER)?;
    Ok(Graphics(adapter.get_info().device_type))
}

/// A process gets one try at the window system, and Bevy makes it, panicking if it fails.
fn with_display(connect: impl FnOnce()) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(AssertUnwindSafe(connect));
    panic::set_hook(usual_hook);
    connected.map_err(|_| NO_DISPLAY.to_owned())
}
