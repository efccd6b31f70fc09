use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{Monitor, OnMonitor};
use clap::Parser;

use crate::app::hud::game::GameAction;
use crate::app::kiosk::upkeep::Restart;
use crate::app::launch::{Flags, Launch, composition};
use crate::app::navigation::IntoAction;
use crate::app::platform::{Output, Pace};
use crate::app::scene::Scenery;
use crate::app::settings::Mode;
use crate::app::testing::{Home, kiosk};

#[test]
fn the_window_outlives_its_monitor() {
    let mut user = kiosk("");
    let monitor = Monitor {
        name: None,
        physical_height: 720,
        physical_width: 1280,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    // What Bevy's window system does when one is plugged in, and then pulled out.
    let monitor = user.app.world_mut().spawn(monitor).id();
    user.app.world_mut().entity_mut(user.window).insert(OnMonitor(monitor));
    user.frames(1);
    user.app.world_mut().despawn(monitor);
    user.walk_up();
    user.must_see("One player");
    assert!(user.app.should_exit().is_none());
}

#[derive(Resource)]
struct Picture(Vec<u8>);

fn picture(app: &mut App) -> Vec<u8> {
    while !(app.world().resource::<Pace>().is_still()
        && app.world().resource::<Scenery>().is_ready())
    {
        app.update();
        assert!(app.world().resource::<Messages<Restart>>().is_empty(), "drawing fails");
    }
    let world = app.world_mut();
    let target = world.query::<&RenderTarget>().single(world).unwrap().clone();
    world.spawn(Screenshot(target)).observe(
        |shot: On<ScreenshotCaptured>, mut commands: Commands| {
            commands.insert_resource(Picture(shot.image.data.clone().unwrap()))
        },
    );
    loop {
        app.update();
        if let Some(Picture(pixels)) = app.world_mut().remove_resource() {
            return pixels;
        }
    }
}

fn lose_the_device(app: &mut App) {
    let device = app.world().resource::<RenderDevice>().clone();
    device.wgpu_device().destroy();
    _ = device.poll(wgpu::PollType::wait_indefinitely());
    app.update();
}

#[test]
fn a_lost_render_device_is_replaced_and_a_second_loss_restarts_the_kiosk() {
    let home = Home::new();
    home.write("kiosk.toml", "reduced-motion = true\nidle-seconds = 3600");
    let data = home.path("");
    let flags = [
        "merels",
        "--size",
        "640x400",
        "--quality",
        "low",
        "--kiosk",
        "--data-dir",
        data.to_str().unwrap(),
    ];
    let mut app =
        composition::build(Launch::new(Flags::parse_from(flags)).unwrap(), Output::Film).unwrap();
    while app.plugins_state() != bevy::app::PluginsState::Ready {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
    app.world_mut().write_message_batch(GameAction::Start(Mode::Friend).into_action());
    let before = picture(&mut app);
    assert!(before.chunks(4).filter(|pixel| pixel[0] > 140).count() > 20_000);
    lose_the_device(&mut app);
    assert!(picture(&mut app) == before && app.should_exit().is_none());
    lose_the_device(&mut app);
    assert!(!app.world().resource::<Messages<Restart>>().is_empty());
}
