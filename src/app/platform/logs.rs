//! Warnings go to standard error, and only so many, however long something keeps failing.

use std::sync::Mutex;
use std::time::Duration;

use bevy::log::tracing::{Event, Subscriber};
use bevy::log::tracing_subscriber::layer::{Context, Layer};
use bevy::log::{Level, LogPlugin};
use bevy::platform::time::Instant;

const LINES_IN_A_PERIOD: u32 = 60;
const PERIOD: Duration = Duration::from_secs(3600);

pub fn plugin() -> LogPlugin {
    LogPlugin {
        level: Level::ERROR,
        filter: "merels=warn,bevy_kira_audio=warn".to_owned(),
        custom_layer: |_| Some(Box::new(Ration(Mutex::new((Instant::now(), 0))))),
        ..LogPlugin::default()
    }
}

/// When the period began, and the lines written in it.
struct Ration(Mutex<(Instant, u32)>);

impl Ration {
    fn allows(&self, now: Instant) -> bool {
        let Ok(mut used) = self.0.lock() else { return false };
        if now.duration_since(used.0) >= PERIOD {
            *used = (now, 0);
        }
        used.1 = used.1.saturating_add(1);
        used.1 <= LINES_IN_A_PERIOD
    }
}

impl<S: Subscriber> Layer<S> for Ration {
    fn event_enabled(&self, _: &Event<'_>, _: Context<'_, S>) -> bool {
        self.allows(Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_every_second_writes_sixty_lines_an_hour() {
        let start = Instant::now();
        let ration = Ration(Mutex::new((start, 0)));
        let day = (0..86_400).filter(|&second| ration.allows(start + Duration::from_secs(second)));
        assert_eq!(day.count(), 24 * 60);
    }
}
