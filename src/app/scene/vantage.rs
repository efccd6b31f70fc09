//! Whose side of the table the camera takes, when two people play or one sits at the far edge.

use std::time::Duration;

use bevy::prelude::*;
use merels_rules::Side;

use super::camera::Framing;
use super::craft::ramp;
use super::{Coin, SceneStep};
use crate::app::platform::Pace;
use crate::app::play::{Attention, PartialMove, Play, Purpose};
use crate::app::settings::{Seating, Settings, Tempo};

/// For this long a move stays in view before the table turns away from its maker.
const TIME_TO_SEE: Duration = Duration::from_millis(900);
const SECONDS_TO_TURN: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Vantage>()
        .add_systems(Update, (choose, swing).chain().in_set(SceneStep::SetOff));
}

#[derive(Resource, Default)]
pub struct Vantage {
    /// Whether the table is seen from opposite sides in this game.
    pub has_two_sides: bool,
    /// Whether both look at once, so that neither may turn the view.
    pub is_shared: bool,
    /// Whether the shared view is from straight above.
    pub is_level: bool,
    /// Whether the board is turned half round, and whether the viewer is at the screen's far edge.
    goal: BVec2,
    /// How far each of the two has come, from 0 to 1.
    progress: Vec2,
}

impl Vantage {
    pub(super) fn half_turn(&self) -> f32 {
        ramp(0.0, 1.0, self.progress.x)
    }

    pub(super) fn farness(&self) -> f32 {
        ramp(0.0, 1.0, self.progress.y)
    }
}

fn choose(
    mut vantage: ResMut<Vantage>,
    (play, partial, attention, coin): (Res<Play>, Res<PartialMove>, Res<Attention>, Res<Coin>),
    (settings, framing): (Res<Settings>, Res<Framing>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut resting_since: Local<Option<Duration>>,
) {
    let session = play.session();
    let is_for_two = session.purpose() == Purpose::Real && session.is_between_people();
    let is_facing = is_for_two && settings.seating == Seating::FaceToFace;
    let turns = is_for_two && settings.view_turns;
    let (near, mover) = (session.near_side(), session.position().turn);
    let follows_mover = turns && session.seat_to_move().is_some();

    vantage.has_two_sides = is_facing || turns;
    vantage.is_shared = framing.is_shared;
    vantage.is_level = framing.is_shared && !follows_mover;
    let goal = match (is_facing, turns) {
        (true, _) if framing.is_shared => BVec2::new(near == Side::Dark, turns && mover != near),
        (true, _) => BVec2::new(near == Side::Dark, framing.is_turned),
        (false, true) if follows_mover => BVec2::new(mover == Side::Dark, false),
        (false, true) => vantage.goal,
        (false, false) => BVec2::splat(framing.is_turned),
    };

    if !attention.scene_at_rest {
        *resting_since = None;
    }
    let seen = *resting_since.get_or_insert(time.elapsed()) + TIME_TO_SEE;
    // Nor does it turn under the finger of a player who has begun to answer.
    let must_wait = coin.is_undecided()
        || (turns
            && attention.on_the_board
            && (pace.waits_until(seen, &time) || !partial.is_idle()));
    if !must_wait {
        vantage.goal = goal;
    }
}

fn swing(mut vantage: ResMut<Vantage>, tempo: Tempo, mut pace: ResMut<Pace>) {
    let left = Vec2::from(vantage.goal) - vantage.progress;
    if left != Vec2::ZERO {
        let step = Vec2::splat(pace.step() * tempo.factor() / SECONDS_TO_TURN);
        vantage.progress = (vantage.progress + left.signum() * step.min(2.0 * left.abs()))
            .clamp(Vec2::ZERO, Vec2::ONE);
        pace.keep_awake();
    }
}
