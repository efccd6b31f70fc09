//! Outliving a monitor or a render device. Left to itself, Bevy quits when either goes.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::window::OnMonitor;

use super::Pace;
use super::host::find_driver;

/// A renderer that fails twice within this time would only go on flashing.
const SHORTEST_LIFE: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(renew_renderer)).add_observer(untie_from_monitor);
}

/// A monitor that is unplugged takes the windows that are tied to it along.
fn untie_from_monitor(tied: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(tied.entity).try_remove::<OnMonitor>();
}

/// Whatever was kept on the old device alone must be made again.
#[derive(Event)]
pub struct RendererRenewed;

/// Nothing more will be drawn.
#[derive(Event)]
pub struct RendererLost;

#[derive(Resource)]
struct Renewed(Instant);

fn renew_renderer(_: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.resource_mut::<Pace>().keep_awake();
    let is_new = world.get_resource::<Renewed>().is_some_and(|at| at.0.elapsed() < SHORTEST_LIFE);
    if !is_new && let Some((_, renderer)) = find_driver(world) {
        world.insert_resource(Renewed(Instant::now()));
        world.trigger(RendererRenewed);
        return RenderErrorPolicy::Recover(renderer.render_creation);
    }
    world.trigger(RendererLost);
    RenderErrorPolicy::StopRendering
}
