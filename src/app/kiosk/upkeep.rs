//! Staying alive for months: the watchdog, the screen, lost sound, and starting afresh.

use std::env;
use std::process::Command;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::{Audio, AudioInstance, AudioSource};
use cpal::traits::{DeviceTrait, HostTrait};

use super::{Calendar, Kiosk};
use crate::app::Step;
use crate::app::audio::Sounds;
use crate::app::pace::Pace;
use crate::app::platform::Output;
use crate::app::screens::Screens;
use crate::app::table::{Decal, Surface};
use crate::cli::fail;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// Sound that has not moved on for this long has lost its device.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// No device can make the kiosk restart more often than this.
const SHORTEST_RUN: Duration = Duration::from_secs(120);

pub fn plugin(app: &mut App) {
    if *app.world().resource::<Output>() == Output::Window {
        app.add_systems(Update, (beat, hold_the_screen, regain_sound).in_set(Step::Present))
            .add_systems(Last, restart.run_if(on_message::<Restart>));
    }
}

/// Starts the program again, which reads the venue's file and finds every device anew.
#[derive(Message)]
pub struct Restart;

fn restart(mut exit: MessageWriter<AppExit>) {
    let mut arguments = env::args_os();
    let mut again = Command::new(arguments.next().unwrap_or_default());
    again.args(arguments);
    // As the same process where that is possible, so that Cage and systemd notice nothing.
    #[cfg(unix)]
    let started: std::io::Result<()> = Err(std::os::unix::process::CommandExt::exec(&mut again));
    #[cfg(not(unix))]
    let started = again.spawn().map(drop);
    exit.write(match started {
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
        give_back_free_memory();
        let [entities, assets] = vital_signs(world);
        tell_systemd(&format!("{entities} entities, {assets} assets"));
    }
    world.resource_mut::<Pace>().wake_in(*due - now);
}

/// glibc keeps what each thread has freed, and so grows with every set that is painted.
fn give_back_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is its signature, and it has no preconditions.
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}

#[cfg(target_os = "linux")]
fn tell_systemd(status: &str) {
    use sd_notify::NotifyState::{Ready, Status, Watchdog};
    if let Err(why) = sd_notify::notify(&[Ready, Watchdog, Status(status)]) {
        warn_once!("the watchdog cannot be reached: {why}");
    }
}

#[cfg(not(target_os = "linux"))]
fn tell_systemd(_: &str) {}

fn hold_the_screen(
    (kiosk, calendar, screens): (Res<Kiosk>, Res<Calendar>, Res<Screens>),
    mut holder: Local<Option<Sender<bool>>>,
    mut is_held: Local<bool>,
) {
    let is_wanted = kiosk.venue.hours.include(calendar.now) || !screens.top().is_unattended();
    if std::mem::replace(&mut *is_held, is_wanted) != is_wanted {
        // If the thread has ended, so has the desktop that it spoke to.
        _ = holder.get_or_insert_with(start_holder).send(is_wanted);
    }
}

/// On a thread of its own, because the desktop may be slow to answer.
fn start_holder() -> Sender<bool> {
    let (sender, wishes) = mpsc::channel();
    thread::spawn(move || {
        let mut _hold = None;
        for is_wanted in wishes {
            let mut request = keepawake::Builder::default();
            request
                .display(true)
                .reason("Open to visitors")
                .app_name("Merels")
                .app_reverse_domain("merels");
            _hold = bool::then(is_wanted, || request.create()).and_then(|hold| {
                hold.map_err(|why| {
                    warn_once!("no desktop could be asked to keep the screen awake: {why}")
                })
                .ok()
            });
        }
    });
    sender
}

/// The audio library cannot take up a device a second time, so the kiosk restarts between visits:
/// once to let go of a device that has gone, and once when there is one again.
fn regain_sound(
    (sounds, audio): (Res<Sounds>, Res<Audio>),
    (screens, time): (Res<Screens>, Res<Time<Real>>),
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
    let has_device = || {
        let device = cpal::default_host().default_output_device();
        device.is_some_and(|device| device.default_output_config().is_ok())
    };
    if screens.top().is_unattended() && (sounds.has_played() || has_device()) {
        warn!("the sound device has changed, so the kiosk restarts");
        restart.write(Restart);
    }
}
