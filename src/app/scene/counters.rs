//! The men: each goes to the spot that the arrangement gives it, or follows the player's hand.

use bevy::prelude::*;
use merels_rules::Side;

use super::beats::{Beats, Manner};
use super::layout::{COUNTER_THICKNESS, Hands, Layout, Spot, counter_number};
use super::moments::Moments;
use super::motion::{Motion, Path};
use super::sawing::Sawing;
use super::scenery::Part;
use super::shadows::CastsShadow;
use super::{Coin, SceneStep};
use crate::app::audio::Sound;
use crate::app::platform::Pace;
use crate::app::play::{Man, PartialMove, Play};
use crate::app::settings::Tempo;

const LIFTED: f32 = 0.006;
const HOVERED: f32 = 0.0012;
const FOLLOW_RATE: f32 = 32.0;
/// Closer than this counts as there.
const NEAR: f32 = 0.00005;
/// Seconds between men who set off together.
const STAGGER: f32 = 0.045;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(
        Update,
        (set_off, follow_hand)
            .chain()
            .in_set(SceneStep::SetOff)
            .run_if(|sawing: Res<Sawing>| sawing.is_over()),
    );
}

#[derive(Component)]
pub struct Counter {
    pub side: Side,
    index: usize,
    /// Where it lies, or is on its way to.
    spot: Spot,
    is_resting: bool,
}

impl Counter {
    pub fn resting_spot(&self) -> Option<Spot> {
        self.is_resting.then_some(self.spot)
    }

    pub(super) fn number(&self) -> usize {
        counter_number(self.side, self.index)
    }

    pub(super) fn home(&self, layout: Layout, beats: &Beats) -> Transform {
        layout.pose(beats.aim.rules.board(), self.side, self.spot, self.number() as u32)
    }
}

fn spawn(beats: Res<Beats>, layout: Res<Layout>, mut commands: Commands) {
    for side in Side::BOTH {
        for (index, &spot) in beats.aim.spots[side].iter().enumerate() {
            let counter = Counter { side, index, spot, is_resting: true };
            commands.spawn((
                Part::Counter(counter.number()),
                CastsShadow::Counter(side),
                counter.home(*layout, &beats),
                Visibility::Hidden,
                counter,
            ));
        }
    }
}

fn set_off(
    mut counters: Query<(Entity, &mut Counter, &mut Transform, &mut Visibility), Without<Motion>>,
    beats: Res<Beats>,
    layout: Res<Layout>,
    mut was_tall: Local<Option<bool>>,
    mut commands: Commands,
) {
    // A window of a new shape has a new picture. After any other change the men are carried over.
    let is_tall = layout.hands == Hands::Tall;
    let is_reshaped = was_tall.replace(is_tall) != Some(is_tall);
    let mut leaving: Vec<_> = Vec::new();
    for (entity, counter, mut transform, mut visibility) in &mut counters {
        let spot = beats.aim.spots[counter.side][counter.index];
        visibility.set_if_neq(if (spot, counter.spot) == (Spot::Away, Spot::Away) {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        if is_reshaped {
            *transform = counter.home(*layout, &beats);
        }
        if spot != counter.spot {
            leaving.push((entity, counter, *transform, spot));
        }
    }
    // Stacks are taken from the top and built from the bottom.
    leaving.sort_by_key(|(_, counter, _, spot)| match (counter.spot, *spot) {
        (Spot::Hand(slot), _) => -i32::from(slot) - 1,
        (_, Spot::Hand(slot)) => i32::from(slot) + 1,
        _ => 0,
    });
    for (turn, (entity, mut counter, from, spot)) in leaving.into_iter().enumerate() {
        let is_flight = beats.aim.last.is_some_and(|last| last.is_flight);
        let is_on_the_wood =
            from.translation.y < counter.home(*layout, &beats).translation.y + LIFTED + 0.001;
        let path = match (counter.spot, spot) {
            (Spot::Board(_), Spot::Board(_))
                if beats.manner == Manner::Playing && is_on_the_wood =>
            {
                if is_flight {
                    Path::Fly
                } else {
                    Path::Slide
                }
            }
            // Men who travel together keep to different heights.
            _ => Path::Carry((turn % 5) as f32 * (COUNTER_THICKNESS + 0.003)),
        };
        let landing = match spot {
            _ if path == Path::Slide => None,
            Spot::Board(_) => Some(Sound::SetDown),
            Spot::Hand(_) => Some(Sound::Stack),
            Spot::Taken(_) => Some(Sound::OnTable),
            Spot::Away => None,
        };
        (counter.spot, counter.is_resting) = (spot, false);
        let stagger = if beats.manner == Manner::Playing { 3.0 * STAGGER } else { STAGGER };
        let motion = Motion::new(from, counter.home(*layout, &beats), path, landing);
        let mover = beats.aim.last.filter(|_| beats.manner == Manner::Playing).map(|last| last.by);
        let motion = motion.by_hand(mover.filter(|&mover| layout.figures[mover]));
        commands.entity(entity).insert(motion.after(turn as f32 * stagger));
    }
}

fn follow_hand(
    mut counters: Query<(Entity, &mut Counter, &mut Transform), Without<Motion>>,
    (partial, play, coin): (Res<PartialMove>, Res<Play>, Res<Coin>),
    (beats, layout, moments): (Res<Beats>, Res<Layout>, Res<Moments>),
    tempo: Tempo,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (position, rules) = (play.game().position(), play.game().rules());
    let held = partial.lifted().and_then(|man| match man {
        Man::InHand => beats.aim.top_of_hand(position.turn),
        Man::On(point) => Some(Spot::Board(point)),
    });
    let can_go = |&point: &_| {
        partial.unfinished_move().is_none() && !position.targets(rules, point).is_empty()
    };
    let hovered = partial.hovered.filter(can_go).map(Spot::Board);
    for (entity, mut counter, mut transform) in &mut counters {
        let home = counter.home(*layout, &beats);
        let is = |spot: Option<Spot>| counter.side == position.turn && spot == Some(counter.spot);
        let is_dragged = is(held) && partial.drag.is_some();
        let goal = match partial.drag {
            Some(drag) if is_dragged => drag,
            _ if is(held) => home.translation + Vec3::Y * LIFTED,
            _ if is(hovered) => home.translation + Vec3::Y * HOVERED,
            // A figure's men move only when it touches them.
            _ if layout.figures[counter.side] => home.translation,
            _ => {
                home.translation
                    + Vec3::Y * moments.lift(counter.side, counter.spot, home.translation)
            }
        };
        let is_astray = transform.translation.xz().distance(home.translation.xz()) > NEAR;
        counter.is_resting = !is_dragged && !is_astray;
        if is_astray && !is_dragged {
            // With moves still to show, he may be about to go somewhere else. Nor may he tell the toss.
            if beats.backlog() == 0 && !coin.is_undecided() {
                commands.entity(entity).insert(Motion::new(
                    *transform,
                    home,
                    Path::Carry(0.0),
                    Some(Sound::SetDown),
                ));
            }
        } else if transform.translation.distance(goal) > NEAR {
            transform.translation = transform
                .translation
                .lerp(goal, pace.damping(FOLLOW_RATE * tempo.factor().max(1.0)));
            pace.keep_awake();
        }
    }
}
