//! How to play, in a few steps. The table acts each one out, again and again.

use std::time::Duration;

use bevy::prelude::*;

use super::Step;
use super::pace::Pace;
use super::play::{Attention, Intent, Play, Purpose, Session};
use super::screens::{Screen, Screens};
use crate::record;

const BETWEEN_MOVES: Duration = Duration::from_millis(700);
const BEFORE_REPEATING: Duration = Duration::from_millis(2500);

/// Each step's name among the messages, and the record that shows it.
pub const GUIDE: [(&str, &str); 5] = [
    ("place", "d2 f4 b4 d6"),
    ("mill", "b2,d2/d6,f4/7,7/light\nf2xf4"),
    ("slide", "b2,b6,d2,e4,f2/a7,c4,d7,f6,g4/0,0/light\nd2-d3 a7-a4 d3-d2xg4"),
    ("fly", "a1,a4,f6/b2,c5,d5,e3,g4/0,0/light\nf6-a7xd5"),
    ("win", "b2,d3,e4,f2/a7,c5,g4/0,0/light\nd3-d2xg4"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, act_out.in_set(Step::Act));
}

/// A step's game, before its first move.
pub fn example(step: usize) -> Option<Session> {
    let record = record::read(GUIDE.get(step)?.1.as_bytes(), None).ok()?.pop()?;
    Some(Session::from_record(record, Purpose::Scratch, 0).rewound())
}

fn act_out(
    (screens, play, attention): (Res<Screens>, Res<Play>, Res<Attention>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut resting_since: Local<Option<Duration>>,
    mut intents: MessageWriter<Intent>,
) {
    if !matches!(screens.top(), Screen::Guide(_))
        || !attention.table_at_rest
        || screens.is_changed()
    {
        return *resting_since = None;
    }
    let (next, pause) = match play.session().redo_target() {
        Some(_) => (play.game().ply() + 1, BETWEEN_MOVES),
        None => (0, BEFORE_REPEATING),
    };
    if pace.waits_until(*resting_since.get_or_insert(time.elapsed()) + pause, &time) {
        return;
    }
    *resting_since = None;
    intents.write(Intent::GoTo(next));
}
