//! What lessons and puzzles share. Their other side replies to right moves, and takes wrong ones back.

mod panel;
mod progress;

use std::time::Duration;

use bevy::prelude::*;

use crate::app::audio::{Noise, Sound};
use crate::app::navigation::Navigation;
use crate::app::platform::Pace;
use crate::app::play::{Attention, Happened, Intent, Play};
use crate::app::step::Step;
use crate::app::stored;
use crate::coach::Stage;
pub use panel::{asking, has_just_missed, page, state};
pub use progress::Progress;

const BEFORE_A_REPLY: Duration = Duration::from_millis(400);
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(800);

pub fn plugin(app: &mut App) {
    app.init_resource::<Drill>()
        .add_plugins(stored::plugin::<Progress>)
        .add_systems(Update, conduct.in_set(Step::React));
}

/// The exercise on the open page has been played to its end.
#[derive(Event)]
pub struct Solved;

#[derive(Resource, Default)]
struct Drill {
    /// Whether the player's last try was wrong.
    has_missed: bool,
    is_counted: bool,
    resting_since: Option<Duration>,
}

fn conduct(
    mut happened: MessageReader<Happened>,
    (play, navigation, attention): (Res<Play>, Res<Navigation>, Res<Attention>),
    (mut drill, mut commands): (ResMut<Drill>, Commands),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    (mut intents, mut noises): (MessageWriter<Intent>, MessageWriter<Noise>),
) {
    // The scene has yet to hear of what has happened in this frame.
    let is_at_rest = attention.scene_at_rest && happened.is_empty();
    if happened.read().filter(|&&event| event == Happened::Replaced).count() > 0 {
        *drill = default();
    }
    let Some(stage) = play.session().stage().filter(|_| navigation.takes_moves()) else {
        return;
    };
    if stage != Stage::Asking {
        drill.has_missed = stage == Stage::Wrong;
    }
    if stage == Stage::Solved && !std::mem::replace(&mut drill.is_counted, true) {
        commands.trigger(Solved);
        noises.write_batch(
            play.game().outcome().is_none().then_some(Noise { sound: Sound::Win, at: Vec3::ZERO }),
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
