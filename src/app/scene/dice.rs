//! Alfonso's three dice, thrown into the empty middle of the board.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::SceneStep;
use super::arrangement::Thrown;
use super::beats::Beats;
use super::craft::{DIE_FACES, DIE_HALF, random};
use super::layout::{BOARD_THICKNESS, Layout};
use super::motion::{Motion, Path};
use super::scenery::Part;
use super::shadows::CastsShadow;
use crate::app::audio::Sound;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, roll.in_set(SceneStep::SetOff));
}

#[derive(Component)]
pub struct Die {
    index: u32,
    thrown: Option<Thrown>,
}

impl Die {
    fn pose(&self) -> Transform {
        let Some(Thrown { dice: throw, ply, .. }) = self.thrown else {
            return Transform::from_xyz(0.03 * self.index as f32, DIE_HALF, 0.7);
        };
        let chance = |salt: u32| random(ply as u32, self.index * 8 + salt);
        let round_the_middle =
            TAU * (self.index as f32 / 3.0 + 0.07 * chance(0) + 0.12 * random(ply as u32, 99));
        let place =
            Quat::from_rotation_y(round_the_middle) * Vec3::X * (0.0145 + 0.004 * chance(1));
        let face = DIE_FACES[usize::from(throw.dice()[self.index as usize]) - 1];
        Transform::from_translation(place.with_y(BOARD_THICKNESS + DIE_HALF)).with_rotation(
            Quat::from_rotation_y(TAU * chance(2)) * Quat::from_rotation_arc(face, Vec3::Y),
        )
    }
}

fn spawn(beats: Res<Beats>, mut commands: Commands) {
    for index in 0..3 {
        let die = Die { index, thrown: beats.aim.throw };
        commands.spawn((Part::Die, CastsShadow::Die, die.pose(), die));
    }
}

fn roll(
    mut dice: Query<(Entity, &mut Die, &Transform, &mut Visibility), Without<Motion>>,
    (beats, layout): (Res<Beats>, Res<Layout>),
    mut commands: Commands,
) {
    for (entity, mut die, &from, mut visibility) in &mut dice {
        let is_out = die.thrown.or(beats.aim.throw).is_some();
        visibility.set_if_neq(if is_out { Visibility::Inherited } else { Visibility::Hidden });
        if die.thrown == beats.aim.throw {
            continue;
        }
        die.thrown = beats.aim.throw;
        let motion = match die.thrown {
            Some(Thrown { ply, by, .. }) => {
                let axis = Quat::from_rotation_y(TAU * random(ply as u32, 50 + die.index))
                    * Vec3::new(1.0, 0.4, 0.0);
                Motion::new(from, die.pose(), Path::Tumble(axis.normalize()), Some(Sound::Die))
                    .by_hand(Some(by).filter(|&by| layout.figures[by]))
            }
            None => Motion::new(from, die.pose(), Path::Carry(0.01), None),
        };
        commands.entity(entity).insert(motion.after(0.05 * die.index as f32));
    }
}
