//! `--screenshot`: draws to an image, with no window.

use std::io::Cursor;
use std::path::Path;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use merels_engine::cli::fail;

use super::Launch;
use crate::app::platform::{Output, Pace, files};
use crate::app::play::Thinking;
use crate::app::scene::Scenery;

pub fn plugin(app: &mut App) {
    match *app.world().resource::<Output>() {
        Output::Image => {
            app.add_observer(draw_to_image).add_systems(PostUpdate, capture_when_at_rest)
        }
        Output::Film => app.add_observer(draw_to_image),
        _ => app,
    };
}

fn draw_to_image(
    added: On<Add, Camera3d>,
    launch: Res<Launch>,
    output: Res<Output>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let size = launch.size();
    let image =
        images.add(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
    commands.entity(added.entity).insert((
        RenderTarget::from(image),
        Camera { is_active: *output == Output::Film, ..default() },
    ));
}

/// Nothing is drawn until the scene is at rest, since a frame can take a second without a GPU.
fn capture_when_at_rest(
    camera: Single<(&mut Camera, &RenderTarget)>,
    mut pace: ResMut<Pace>,
    thinking: Res<Thinking>,
    scenery: Res<Scenery>,
    mut requested: Local<bool>,
    mut commands: Commands,
) {
    let (mut camera, target) = camera.into_inner();
    if *requested || !pace.is_still() || thinking.is_busy() || !scenery.is_ready() {
        return;
    }
    if camera.is_active {
        commands.spawn(Screenshot(target.clone())).observe(save);
        *requested = true;
    } else {
        camera.is_active = true;
        pace.keep_awake();
    }
}

fn save(captured: On<ScreenshotCaptured>, launch: Res<Launch>, mut exit: MessageWriter<AppExit>) {
    let Some(path) = &launch.screenshot else { return };
    exit.write(match write_png(captured.image.clone(), path) {
        Ok(()) => AppExit::Success,
        Err(why) => {
            fail(format!("cannot write {}: {why}", path.display()));
            AppExit::error()
        }
    });
}

pub fn write_png(image: Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut png = Cursor::new(Vec::new());
    image.try_into_dynamic()?.into_rgb8().write_to(&mut png, image::ImageFormat::Png)?;
    Ok(files::write(path, png.get_ref())?)
}
