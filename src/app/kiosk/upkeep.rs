//! Staying alive for months: the watchdog, the screen, and starting afresh.

use std::time::Duration;

use bevy::prelude::*;
use merels_engine::cli::fail;

use super::opening::Opening;
use super::presence::is_unattended;
use crate::app::navigation::Navigation;
use crate::app::platform::process::{self, ScreenHold};
use crate::app::platform::{Output, Pace, RendererLost};
use crate::app::scene::{Decal, Surface};
use crate::app::step::Step;

const HEARTBEAT: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_message::<Restart>().add_observer(
        |_: On<RendererLost>, mut restart: MessageWriter<Restart>| {
            restart.write(Restart);
        },
    );
    if *app.world().resource::<Output>() == Output::Window {
        app.add_systems(Update, (send_the_heartbeat, keep_the_screen_awake).in_set(Step::Present))
            .add_systems(Last, restart.run_if(on_message::<Restart>));
    }
}

/// Starts the program again, which reads the venue's file and finds every device anew.
#[derive(Message)]
pub struct Restart;

fn restart(mut exit: MessageWriter<AppExit>) {
    exit.write(match process::restart() {
        Ok(()) => AppExit::Success,
        Err(why) => {
            fail(format!("cannot restart: {why}"));
            AppExit::error()
        }
    });
}

/// The numbers that would grow if anything leaked.
pub fn vital_signs(world: &World) -> [usize; 2] {
    fn count<A: Asset>(world: &World) -> usize {
        world.get_resource::<Assets<A>>().map_or(0, Assets::len)
    }
    let kinds = [count::<Image>, count::<Mesh>, count::<Surface>, count::<Decal>];
    [world.entities().count_spawned() as usize, kinds.iter().map(|count| count(world)).sum()]
}

/// Sent from the frame loop itself, so that it stops if that hangs.
fn send_the_heartbeat(world: &mut World, mut due: Local<Duration>) {
    let now = world.resource::<Time<Real>>().elapsed();
    if now >= *due {
        *due = now + HEARTBEAT;
        process::give_back_free_memory();
        let [entities, assets] = vital_signs(world);
        process::tell_watchdog(&format!("{entities} entities, {assets} assets"));
    }
    world.resource_mut::<Pace>().wake_in(*due - now);
}

fn keep_the_screen_awake(
    opening: Opening,
    navigation: Res<Navigation>,
    mut hold: Local<ScreenHold>,
) {
    hold.set(opening.is_open() || !navigation.top().is_some_and(is_unattended));
}
