//! Staying alive for months: the watchdog, the screen, lost sound, and starting afresh.

use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::{Audio, AudioInstance, AudioSource};

use super::Kiosk;
use super::attract::is_unattended;
use crate::app::audio::Sounds;
use crate::app::navigation::Navigation;
use crate::app::platform::process::{self, ScreenHold};
use crate::app::platform::{Calendar, Output, Pace, RendererLost};
use crate::app::scene::{Decal, Surface};
use crate::app::step::Step;
use crate::cli::fail;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// Sound that has not moved on for this long has lost its device.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// No device can make the kiosk restart more often than this.
const SHORTEST_RUN: Duration = Duration::from_secs(120);

pub fn plugin(app: &mut App) {
    app.add_message::<Restart>().add_observer(
        |_: On<RendererLost>, mut restart: MessageWriter<Restart>| {
            restart.write(Restart);
        },
    );
    if *app.world().resource::<Output>() == Output::Window {
        app.add_systems(Update, (beat, hold_the_screen, regain_sound).in_set(Step::Present))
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
    let kinds = [
        count::<Image>,
        count::<Mesh>,
        count::<Surface>,
        count::<Decal>,
        count::<AudioSource>,
        count::<AudioInstance>,
    ];
    [world.entities().count_spawned() as usize, kinds.iter().map(|count| count(world)).sum()]
}

/// Sent from the frame loop itself, so that it stops if that hangs.
fn beat(world: &mut World, mut due: Local<Duration>) {
    let now = world.resource::<Time<Real>>().elapsed();
    if now >= *due {
        *due = now + HEARTBEAT;
        process::give_back_free_memory();
        let [entities, assets] = vital_signs(world);
        process::tell_watchdog(&format!("{entities} entities, {assets} assets"));
    }
    world.resource_mut::<Pace>().wake_in(*due - now);
}

fn hold_the_screen(
    (kiosk, calendar, navigation): (Res<Kiosk>, Res<Calendar>, Res<Navigation>),
    mut hold: Local<ScreenHold>,
) {
    hold.set(
        kiosk.venue.hours.include(calendar.now) || !navigation.top().is_some_and(is_unattended),
    );
}

/// The audio library cannot take up a device a second time, so the kiosk restarts between visits:
/// once to let go of a device that has gone, and once when there is one again.
fn regain_sound(
    (sounds, audio): (Res<Sounds>, Res<Audio>),
    (navigation, time): (Res<Navigation>, Res<Time<Real>>),
    mut last_check: Local<(Duration, Option<f64>)>,
    mut restart: MessageWriter<Restart>,
) {
    if sounds.progress(&audio) != last_check.1 {
        *last_check = (time.elapsed(), sounds.progress(&audio));
    }
    if time.elapsed() < (last_check.0 + LONGEST_SILENCE).max(SHORTEST_RUN) {
        return;
    }
    last_check.0 = time.elapsed();
    if navigation.top().is_some_and(is_unattended)
        && (sounds.has_played() || process::has_sound_device())
    {
        warn!("the sound device has changed, so the kiosk restarts");
        restart.write(Restart);
    }
}
