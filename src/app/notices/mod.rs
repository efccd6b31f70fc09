//! Short messages that lie over whichever page is open.

use std::time::Duration;

use bevy::prelude::*;
use merels_rules::Point;

use crate::app::platform::Pace;
use crate::app::step::Step;
use crate::app::text::Phrase;

const READING_TIME: Duration = Duration::from_secs(5);
const MOST_PROBLEMS: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(Step::React));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// These stay until the player dismisses them.
    pub problems: Vec<Phrase>,
    pub remark: Option<Remark>,
    /// A rule, explained the first time that it matters.
    pub tip: Option<Phrase>,
}

/// A message that goes by itself.
pub struct Remark {
    pub phrase: Phrase,
    /// The point that it is about.
    pub at: Option<Point>,
    pub is_refusal: bool,
    until: Option<Duration>,
}

impl Notices {
    pub fn report(&mut self, problem: Phrase) {
        if !self.problems.contains(&problem) {
            self.problems.insert(0, problem);
            self.problems.truncate(MOST_PROBLEMS);
        }
    }

    pub fn remark(&mut self, phrase: Phrase) {
        self.remark = Some(Remark { phrase, at: None, is_refusal: false, until: None });
    }

    pub fn refuse(&mut self, phrase: Phrase, at: Option<Point>) {
        self.remark = Some(Remark { phrase, at, is_refusal: true, until: None });
    }
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    let Some(remark) = &mut notices.remark else { return };
    let until = *remark.until.get_or_insert(time.elapsed() + READING_TIME);
    if !pace.waits_until(until, &time) {
        notices.remark = None;
    }
}
