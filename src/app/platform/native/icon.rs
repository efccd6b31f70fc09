//! The window's icon, on X11 and Windows. Wayland and macOS take it from the package.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

const PICTURE: &[u8] = include_bytes!("../../../../packaging/merels-512.png");

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(on_message::<WindowCreated>));
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(PICTURE).ok()?.thumbnail(64, 64).into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

fn show(_: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon()));
    });
}
