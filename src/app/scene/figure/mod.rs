//! The wooden figure that plays for the computer.
//!
//! `mind` chooses its gestures from the game, and `handiwork` gives it the men to move. Both come
//! down to a `Stance` and two `Hold`s, from which `skeleton` places each bone and `body` shows it.

mod body;
mod errand;
mod gesture;
mod handiwork;
mod hold;
mod mind;
mod skeleton;
mod stance;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use errand::Withdrawal;
use gesture::Acting;
use handiwork::Job;
use hold::{Hold, loosely};
use merels_rules::Side;
use skeleton::{Skeleton, Trunk, turn_for};
use stance::{ELBOWS_BACK, Stance};

use super::SceneStep;
use super::anatomy::Hand;
use super::company::Character;
use super::craft::ramp;
use super::layout::Layout;
use crate::app::platform::Pace;
use crate::app::settings::Tempo;

const GAZE_RATE: f32 = 9.0;
const TURN_RATE: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, body::spawn).add_systems(
        Update,
        (
            (mind::take_seats, mind::notice, handiwork::work, pose)
                .chain()
                .in_set(SceneStep::Travel),
            (body::dress, body::show).chain().in_set(SceneStep::Light),
        ),
    );
}

/// One of the two places at which a figure may kneel.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Far,
    Near,
}

impl Place {
    fn side(self, layout: Layout) -> Side {
        if self == Place::Near { layout.near } else { !layout.near }
    }
}

/// It is on a [`Place`] while somebody kneels there. All its lengths are in its own frame.
#[derive(Component)]
struct Figure {
    side: Side,
    character: Character,
    acting: Acting,
    job: Option<Job>,
    withdrawals: [Option<Withdrawal>; 2],
    /// A factor on the speed of its next move.
    haste: f32,
    /// What it means to look at, and how far its head has come.
    interest: Vec3,
    gaze: Vec3,
    turn: f32,
    /// As they were last shown.
    holds: [Hold; 2],
    skeleton: Skeleton,
    is_astir: bool,
}

impl Figure {
    fn new(side: Side, character: Character) -> Figure {
        let stance = Stance::at_rest(character.manner, Vec3::ZERO);
        Figure {
            side,
            character,
            acting: Acting::default(),
            job: None,
            withdrawals: [None, None],
            haste: 1.0,
            interest: Vec3::ZERO,
            gaze: Vec3::ZERO,
            turn: 0.0,
            holds: stance.holds,
            skeleton: Skeleton::new(&stance, Trunk::new(&stance, 0.0, 0.0), stance.holds),
            is_astir: true,
        }
    }

    /// Where a hand is, if it would be at `idle` with nothing to do.
    fn hold(&self, hand: Hand, idle: Hold) -> Hold {
        match (&self.job, &self.withdrawals[hand as usize]) {
            (Some(Job { errand, .. }), _) if errand.hand == hand => errand.hold(),
            (_, Some(withdrawal)) => withdrawal.hold(idle),
            _ => idle,
        }
    }

    /// Says whether anything has moved.
    fn advance(&mut self, seconds: f32) -> bool {
        let mut has_moved = self.acting.advance(seconds) || self.job.is_some();
        for withdrawal in &mut self.withdrawals {
            has_moved |= withdrawal.is_some();
            withdrawal.take_if(|it| !it.advance(seconds * self.haste));
        }
        let interest = self.job.as_ref().map_or(self.interest, |job| job.errand.focus());
        let is_turning_its_head = self.gaze.distance(interest) > 0.002;
        if is_turning_its_head {
            self.gaze.smooth_nudge(&interest, GAZE_RATE, seconds);
        }
        has_moved || is_turning_its_head
    }

    /// Says whether its trunk is still turning.
    fn arrange(&mut self, seconds: f32) -> bool {
        let mut stance = self.acting.stance(Stance::at_rest(self.character.manner, self.gaze));
        let wrists =
            Hand::BOTH.map(|hand| (hand, self.hold(hand, stance.holds[hand as usize]).wrist));
        let turn: f32 = wrists.iter().map(|&(hand, wrist)| turn_for(hand, wrist)).sum();
        self.turn.smooth_nudge(&turn, TURN_RATE * self.haste, seconds);
        let reaches = wrists.map(|(hand, wrist)| Trunk::reach_for(&stance, self.turn, hand, wrist));
        let reach = reaches[0].max(reaches[1]);
        let trunk = Trunk::new(&stance, self.turn, reach);
        // An arm that has nothing to do trails behind for balance, as a bowler's does.
        self.holds = Hand::BOTH.map(|hand| {
            let mut trailing =
                Hold::new(hand, [0.052, -0.115, -0.125], [-2.2, 0.25, 0.0], loosely(0.3));
            trailing.wrist =
                (trailing.wrist + trunk.shoulder(hand)).max(Vec3::new(-1.0, 0.07, -1.0));
            let share = ramp(0.0, 0.5, reaches[1 - hand as usize]);
            self.hold(hand, stance.holds[hand as usize].blend(trailing, share))
        });
        stance.elbows = stance.elbows.lerp(ELBOWS_BACK, ramp(0.0, 0.4, reach));
        self.skeleton = Skeleton::new(&stance, trunk, self.holds);
        (turn - self.turn).abs() > 0.002
    }
}

/// With reduced motion, or no animation, it keeps as it is at rest.
fn pose(mut figures: Query<&mut Figure>, tempo: Tempo, mut pace: ResMut<Pace>) {
    for mut figure in &mut figures {
        if tempo.is_instant() {
            figure.acting = default();
            if figure.is_astir {
                *figure = Figure { is_astir: false, ..Figure::new(figure.side, figure.character) };
            }
            continue;
        }
        let seconds = pace.step() * tempo.factor();
        if figure.advance(seconds) || figure.is_astir {
            figure.is_astir = figure.arrange(seconds) || figure.advance(0.0);
            pace.keep_awake();
        }
    }
}
