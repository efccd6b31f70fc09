//! A browser does not say what draws for it, so the quality follows the frames' time. A screen's
//! own rate hides what there is to spare, so `medium` is tried, and given up if it is too slow.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::Pace;
use crate::app::scene::Scenery;
use crate::app::settings::{Quality, Settings, SuitedQuality};
use crate::app::step::Step;

const QUICK_FRAME: Duration = Duration::from_millis(20);
/// A phone that saves power shows 30 frames a second, whatever is drawn.
const SLOW_FRAME: Duration = Duration::from_millis(40);
/// A verdict takes frames of this much time together, and at least so many.
const TRIAL: (Duration, usize) = (Duration::from_secs(2), 5);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, adapt.in_set(Step::Input));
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
