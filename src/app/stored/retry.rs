use std::time::Duration;

use bevy::prelude::*;

use crate::app::notices::Notices;
use crate::app::platform::Pace;
use crate::app::text::Phrase;

const BETWEEN_TRIES: Duration = Duration::from_secs(10);

/// A save that fails is tried again until it works, and the player is told of it once.
#[derive(Default)]
pub struct Retry {
    next_try: Duration,
    /// What the player has been told, for as long as saving fails.
    told: Option<Phrase>,
}

impl Retry {
    pub fn waits(&self, time: &Time<Real>, pace: &mut Pace) -> bool {
        pace.waits_until(self.next_try, time)
    }

    pub(super) fn tell(&mut self, failure: Phrase, notices: &mut Notices) {
        if self.told.is_none() {
            notices.report(self.told.insert(failure).clone());
        }
    }

    /// Takes note of a try. The message of a failure goes once saving works again.
    pub fn note(
        &mut self,
        failure: Option<Phrase>,
        notices: &mut Notices,
        (time, pace): (&Time<Real>, &mut Pace),
    ) {
        let Some(failure) = failure else {
            let told = std::mem::take(self).told;
            return notices.problems.retain(|problem| Some(problem) != told.as_ref());
        };
        self.next_try = time.elapsed() + BETWEEN_TRIES;
        pace.wake_in(BETWEEN_TRIES);
        self.tell(failure, notices);
    }
}
