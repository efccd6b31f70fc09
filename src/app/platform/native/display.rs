//! Bevy on a desktop, which may lack a display or a driver.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::app::{ScheduleRunnerPlugin, TaskPoolOptions};
use bevy::prelude::*;
use bevy::window::{ExitCondition, WindowResizeConstraints, WindowResolution};
use bevy::winit::WinitPlugin;

use super::executor::OneThread;
use super::{find_driver, icon, process};
use crate::app::platform::window::plugins;
use crate::app::platform::{Missing, Output};

pub fn add_bevy(app: &mut App, size: UVec2, output: Output) -> Result<(), Missing> {
    process::keep_no_large_blocks();
    app.insert_resource(output).add_plugins(OneThread);
    let mut pools = TaskPoolOptions::default();
    // Painting a set must not hold up shader compilation, which shares this pool.
    pools.async_compute.min_threads = 2;
    let plugins = plugins(window(size))
        .set(TaskPoolPlugin { task_pool_options: pools })
        .add(bevy::app::TerminalCtrlCHandlerPlugin);
    match output {
        Output::Window => {
            with_display(|| _ = app.add_plugins(WinitPlugin::default()))?;
            let (graphics, renderer) = find_driver(app.world()).ok_or(Missing::Driver)?;
            app.insert_resource(graphics)
                .add_plugins((plugins.set(renderer).disable::<WinitPlugin>(), icon::plugin));
        }
        Output::Image | Output::Film => {
            let windowless = WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            };
            let (graphics, renderer) = find_driver(app.world()).ok_or(Missing::Driver)?;
            app.insert_resource(graphics)
                .add_plugins(plugins.set(renderer).set(windowless).disable::<WinitPlugin>())
                .add_plugins(ScheduleRunnerPlugin::run_loop(Duration::from_millis(5)));
        }
        #[cfg(test)]
        Output::Nowhere => {
            use bevy::render::settings::WgpuSettings;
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

/// A process gets one try at the window system, and Bevy makes it, panicking if it fails.
fn with_display(connect: impl FnOnce()) -> Result<(), Missing> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(AssertUnwindSafe(connect));
    panic::set_hook(usual_hook);
    connected.map_err(|_| Missing::Display)
}
