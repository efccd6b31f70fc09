//! What a program that runs for months needs of its system.

use std::process::Command;
use std::sync::mpsc::{self, Sender};
use std::{env, io, thread};

use bevy::prelude::*;

/// Starts the program again. If that returns without an error, this copy should exit.
pub fn restart() -> io::Result<()> {
    let mut arguments = env::args_os();
    let mut again = Command::new(arguments.next().unwrap_or_default());
    again.args(arguments);
    // As the same process where that is possible, so that Cage and systemd notice nothing.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut again));
    #[cfg(not(unix))]
    again.spawn().map(drop)
}

/// Once glibc has seen a texture freed, it keeps blocks of that size, for each thread. Fixed limits stop that.
pub(super) fn keep_no_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;
        const M_TRIM_THRESHOLD: c_int = -1;
        const M_MMAP_THRESHOLD: c_int = -3;
        // SAFETY: this is its signature, and it has no preconditions.
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        mallopt(M_TRIM_THRESHOLD, 2 << 20);
        mallopt(M_MMAP_THRESHOLD, 1 << 20);
    }
}

/// glibc keeps the small blocks that each thread has freed.
pub fn give_back_free_memory() {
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
pub fn tell_watchdog(status: &str) {
    use sd_notify::NotifyState::{Ready, Status, Watchdog};
    if let Err(why) = sd_notify::notify(&[Ready, Watchdog, Status(status)]) {
        warn_once!("the watchdog cannot be reached: {why}");
    }
}

#[cfg(not(target_os = "linux"))]
pub fn tell_watchdog(_: &str) {}

/// Asks the desktop to keep the screen awake, or lets it sleep.
#[derive(Default)]
pub struct ScreenHold {
    is_held: bool,
    holder: Option<Sender<bool>>,
}

impl ScreenHold {
    pub fn set(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_held, is_wanted) != is_wanted {
            // If the thread has ended, so has the desktop that it spoke to.
            _ = self.holder.get_or_insert_with(start_holder).send(is_wanted);
        }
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
