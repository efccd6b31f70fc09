//! The other side of a lesson or puzzle: it replies to right moves, and takes wrong ones back.

use std::time::Duration;

use bevy::prelude::*;

use super::Progress;
use crate::app::audio::{Noise, Sound};
use crate::app::notices::Notices;
use crate::app::pace::Pace;
use crate::app::play::{Attention, Happened, Intent, Play};
use crate::app::screens::Screens;
use crate::coach::Stage;

const BEFORE_A_REPLY: Duration = Duration::from_millis(400);
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(800);

#[derive(Resource, Default)]
pub struct Drill {
    /// Whether the player's last try was wrong.
    pub has_missed: bool,
    is_counted: bool,
    resting_since: Option<Duration>,
}

pub(super) fn conduct(
    mut happened: MessageReader<Happened>,
    (play, screens, attention): (Res<Play>, Res<Screens>, Res<Attention>),
    (mut drill, mut progress, mut notices): (ResMut<Drill>, ResMut<Progress>, ResMut<Notices>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    (mut intents, mut noises): (MessageWriter<Intent>, MessageWriter<Noise>),
) {
    // The table has yet to hear of what has happened in this frame.
    let is_at_rest = attention.table_at_rest && happened.is_empty();
    if happened.read().filter(|&&event| event == Happened::Replaced).count() > 0 {
        *drill = default();
    }
    let Some(stage) = screens.top().exercise().map(|exercise| exercise.stage(play.game())) else {
        return;
    };
    if stage != Stage::Asking {
        drill.has_missed = stage == Stage::Wrong;
    }
    if stage == Stage::Solved && !std::mem::replace(&mut drill.is_counted, true) {
        progress.complete(screens.top(), &mut notices);
        noises.write_batch(
            play.game().outcome().is_none().then_some(Noise { sound: Sound::End, at: Vec3::ZERO }),
        );
    }
    let (pause, intent) = match stage {
        Stage::Replying(mv) if is_at_rest => {
            (BEFORE_A_REPLY, Intent::Move { mv, revision: play.revision() })
        }
        Stage::Wrong if is_at_rest => (BEFORE_TAKING_BACK, Intent::GoTo(play.game().ply() - 1)),
        _ => return drill.resting_since = None,
    };
    if !pace.waits_until(*drill.resting_since.get_or_insert(time.elapsed()) + pause, &time) {
        drill.resting_since = None;
        intents.write(intent);
        pace.keep_awake();
    }
}
