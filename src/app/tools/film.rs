//! Frames of the real game at a steady rate, however long each takes to draw.

use std::path::PathBuf;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;

use super::{Failure, game};
use crate::app::launch::Launch;
use crate::app::launch::screenshot::write_png;
use crate::app::platform::{Output, Pace};
use crate::app::play::Mover;
use crate::app::scene::{Orbit, Scenery, export};

#[derive(Resource, Clone, clap::Args)]
pub struct Script {
    /// The folder for 000.png, 001.png and so on
    folder: PathBuf,
    #[arg(long, default_value_t = 1)]
    frames: u32,
    /// Frames in each second of the game's time
    #[arg(long, default_value_t = 20)]
    rate: u32,
    /// A move to type after the first frame
    #[arg(long)]
    play: Option<String>,
    /// How far to turn and tilt the view from home, in radians, and the factor to zoom by
    #[arg(long, num_args = 3, allow_negative_numbers = true, default_values_t = [0.0, 0.0, 1.0])]
    view: Vec<f32>,
    /// Leave out the marks and the interface, and describe the camera in camera.toml
    #[arg(long)]
    bare: bool,
    /// Also write the board and the men, as set.toml and their skins
    #[arg(long, requires = "bare")]
    models: bool,
    /// Leave out the figure and its shadow, but keep the seat
    #[arg(long)]
    no_figure: bool,
    /// The flags for `merels`
    #[arg(last = true)]
    flags: Vec<String>,
}

pub fn run(script: Script) -> Result<(), Failure> {
    std::fs::create_dir_all(&script.folder)?;
    let data = tempfile::tempdir()?;
    // No tips lie over the picture.
    std::fs::write(
        data.path().join("settings.toml"),
        "explained = ['mill', 'slide', 'flight', 'their-mill', 'their-flight']",
    )?;
    let flags: Vec<&str> = script.flags.iter().map(String::as_str).collect();
    let mut app = game(&flags, data.path(), Output::Film)?;
    let mut orbit = app.world_mut().resource_mut::<Orbit>();
    orbit.turn(Vec2::new(script.view[0], script.view[1]));
    orbit.zoom(script.view[2]);
    if script.bare {
        app.add_systems(
            PostUpdate,
            export::hide_overlays.before(VisibilitySystems::VisibilityPropagate),
        );
    }
    if script.no_figure {
        app.add_systems(
            PostUpdate,
            export::hide_figures.before(VisibilitySystems::VisibilityPropagate),
        );
    }
    // The opening scene must wait for the first frame, but a game's marks fade in before it.
    let is_game = app.world().resource::<Launch>().goes_straight_to_the_board();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(if is_game {
        200
    } else {
        0
    })))
    .insert_resource(script)
    .add_systems(PreUpdate, shoot);
    if app.run().is_error() { Err("the game ended with an error".into()) } else { Ok(()) }
}

/// Frames to wait after the last shader has compiled.
const WARM_UP: u32 = 4;

fn shoot(
    script: Res<Script>,
    (scenery, mut pace, mut time): (Res<Scenery>, ResMut<Pace>, ResMut<TimeUpdateStrategy>),
    target: Single<&RenderTarget>,
    mut mover: Mover,
    mut count: Local<u32>,
    mut commands: Commands,
) {
    pace.keep_awake();
    if *count <= WARM_UP && (!scenery.is_ready() || pace.is_compiling()) {
        return *count = 0;
    }
    *count += 1;
    let Some(frame) = count.checked_sub(WARM_UP + 1).filter(|&frame| frame < script.frames) else {
        return;
    };
    *time = TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / script.rate);
    if let Some(text) = script.play.as_ref().filter(|_| frame == 1) {
        mover.enter(text);
    }
    if script.bare && frame == 0 {
        let Script { folder, models, .. } = script.clone();
        commands.queue(move |world: &mut World| -> Result {
            let set = if models { export::write_set(world, &folder) } else { Ok(()) };
            Ok(set.and(export::write_camera(world, &folder)).map_err(|why| why.to_string())?)
        });
    }
    let (path, is_last) =
        (script.folder.join(format!("{frame:03}.png")), frame + 1 == script.frames);
    commands.spawn(Screenshot(target.clone())).observe(
        move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| -> Result {
            write_png(captured.image.clone(), &path).map_err(|why| why.to_string())?;
            exit.write_batch(is_last.then_some(AppExit::Success));
            Ok(())
        },
    );
}
