//! The coin toss. The face that it shows is the first player's colour.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use merels_rules::{Shape, Side};

use super::SceneStep;
use super::craft::COIN_HALF;
use super::layout::{BOARD_THICKNESS, grid_step};
use super::motion::{Motion, Path};
use super::scenery::Part;
use super::shadows::CastsShadow;
use crate::app::audio::Sound;
use crate::app::platform::Pace;
use crate::app::play::{Attention, Play};

const LYING_TIME: Duration = Duration::from_millis(2500);
const OFF_THE_TABLE: Transform = Transform::from_xyz(0.05, COIN_HALF, 0.6);

pub fn plugin(app: &mut App) {
    app.init_resource::<Coin>()
        .add_systems(Startup, spawn)
        .add_systems(Update, toss.in_set(SceneStep::SetOff));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Coin {
    #[default]
    Away,
    /// About to be thrown, and to fall with this side up.
    Thrown(Side),
    InTheAir,
    LyingUntil(Duration),
    Leaving,
}

impl Coin {
    pub fn is_undecided(self) -> bool {
        matches!(self, Coin::Thrown(_) | Coin::InTheAir)
    }
}

#[derive(Component)]
struct Piece;

fn spawn(mut commands: Commands) {
    commands.spawn((Piece, Part::Coin, CastsShadow::Coin, OFF_THE_TABLE, Visibility::Hidden));
}

fn toss(
    mut coin: ResMut<Coin>,
    piece: Single<(Entity, &Transform, &mut Visibility, Has<Motion>), With<Piece>>,
    (play, attention): (Res<Play>, Res<Attention>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut commands: Commands,
) {
    let (entity, &pose, mut visibility, is_moving) = piece.into_inner();
    let rules = play.game().rules();
    *coin = match *coin {
        Coin::Thrown(side) => {
            // Clear of the middle where a point or the dice need it.
            let is_middle_used = rules.options().shape == Shape::Three || rules.options().dice;
            let aside = if is_middle_used { grid_step(rules.board()).max(0.1) * 0.6 } else { 0.0 };
            let landed = Transform::from_xyz(aside, BOARD_THICKNESS + COIN_HALF, aside / 2.0)
                .with_rotation(Quat::from_rotation_x(PI * f32::from(side == Side::Dark)));
            let flip = Motion::new(OFF_THE_TABLE, landed, Path::Flip, Some(Sound::Die));
            commands.entity(entity).insert(flip);
            Coin::InTheAir
        }
        _ if is_moving => return,
        Coin::InTheAir => Coin::LyingUntil(time.elapsed() + LYING_TIME),
        Coin::LyingUntil(moment) if attention.on_the_board && pace.waits_until(moment, &time) => {
            return;
        }
        Coin::LyingUntil(_) => {
            let away = OFF_THE_TABLE.with_rotation(pose.rotation);
            commands.entity(entity).insert(Motion::new(pose, away, Path::Carry(0.02), None));
            Coin::Leaving
        }
        Coin::Leaving => Coin::Away,
        Coin::Away => return,
    };
    *visibility = if *coin == Coin::Away { Visibility::Hidden } else { Visibility::Inherited };
    pace.keep_awake();
}
