//! A browser does not say what draws for it, so the quality follows the frames' time. A screen's
//! own rate hides what there is to spare, so `medium` is tried, and given up if it is too slow.

use std::time::Duration;

use bevy::prelude::*;

use super::memory::Memory;
use super::offline::HasPlayed;
use crate::app::notices::Notices;
use crate::app::platform::{Browser, Pace};
use crate::app::scene::Scenery;
use crate::app::settings::{Quality, Settings, SuitedQuality};
use crate::app::step::Step;
use crate::app::stored::Stored;
use crate::app::text::phrase;

const QUICK_FRAME: Duration = Duration::from_millis(20);
/// A phone that saves power shows 30 frames a second, whatever is drawn.
const SLOW_FRAME: Duration = Duration::from_millis(40);
/// A verdict takes frames of this much time together, and at least so many.
const TRIAL: (Duration, usize) = (Duration::from_secs(2), 5);

pub fn plugin(app: &mut App) {
    app.add_observer(fall_back).add_systems(Update, adapt.run_if(may_rise).in_set(Step::Input));
}

/// The tab has been reloaded because its graphics were lost, or because it was killed.
#[derive(Event)]
pub struct BrokeDown;

/// Even a player's own choice gives way, or they might never reach the settings again.
fn fall_back(
    _: On<BrokeDown>,
    (mut settings, mut memory): (ResMut<Settings>, ResMut<Stored<Memory>>),
    mut notices: ResMut<Notices>,
) {
    memory.change(|memory| memory.has_lost_graphics = true);
    if settings.quality.take_if(|quality| *quality != Quality::Low).is_some() {
        notices.report(phrase!("quality-lowered"));
    }
}

/// `medium` has larger pictures to download.
fn may_rise(
    memory: Res<Stored<Memory>>,
    browser: Res<Browser>,
    has_played: Res<HasPlayed>,
) -> bool {
    has_played.0 && !memory.has_lost_graphics && !browser.saves_data
}

#[derive(Default)]
struct Trial {
    frames: Vec<Duration>,
    has_failed: bool,
}

fn adapt(
    (scenery, settings): (Res<Scenery>, Res<Settings>),
    (time, pace): (Res<Time<Real>>, Res<Pace>),
    mut suited: ResMut<SuitedQuality>,
    mut trial: Local<Trial>,
) {
    let is_shown =
        scenery.is_ready() && scenery.look().is_some_and(|(_, quality)| quality == suited.0);
    if trial.has_failed || settings.quality.is_some() || !is_shown || pace.is_compiling() {
        return trial.frames.clear();
    }
    // A frame that follows a sleep says nothing.
    trial.frames.extend(Some(time.delta()).filter(|_| !pace.is_still()));
    if trial.frames.iter().sum::<Duration>() < TRIAL.0 || trial.frames.len() < TRIAL.1 {
        return;
    }
    let mut frames = std::mem::take(&mut trial.frames);
    frames.sort_unstable();
    match (suited.0, frames[frames.len() / 2]) {
        (Quality::Low, median) if median < QUICK_FRAME => suited.0 = Quality::Medium,
        (Quality::Medium, median) if median > SLOW_FRAME => {
            (suited.0, trial.has_failed) = (Quality::Low, true)
        }
        _ => {}
    }
}
