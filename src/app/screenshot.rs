//! `--screenshot`: draws to an image, with no window.

use std::io::Cursor;
use std::path::Path;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::launch::Launch;
use super::pace::Pace;
use super::platform::Output;
use super::play::Thinking;
use super::table::Scenery;
use crate::cli::fail;
use crate::files;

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

pub fn png(picture: &image::DynamicImage) -> image::ImageResult<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

pub fn write_png(image: Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    Ok(files::write_whole(path, &png(&image.try_into_dynamic()?.into_rgb8().into())?)?)
}
