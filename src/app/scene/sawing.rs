//! The first sight of the workshop set: the dowel is sawn into counters, which roll to their places.
//! Afterwards the saw and the dowel's end are taken away.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use merels_rules::Side;

use super::SceneStep;
use super::beats::Beats;
use super::counters::Counter;
use super::craft::{SAW_HEIGHT, SAW_REACH, ramp};
use super::layout::{
    BOARD_THICKNESS, COUNTER_RADIUS, COUNTER_THICKNESS, Layout, OUT_OF_SIGHT, Spot,
};
use super::scenery::{Part, Scenery};
use super::shadows::CastsShadow;
use crate::app::audio::{Noise, Sound};
use crate::app::platform::Pace;
use crate::app::settings::{Set, Tempo};
use crate::app::step::Step;

/// A slice and its kerf.
const PITCH: f32 = COUNTER_THICKNESS + 0.001;
const STUB: f32 = 0.05;
const DOWEL_AXIS: Vec3 = Vec3::new(0.0, BOARD_THICKNESS + COUNTER_RADIUS, -0.068);
/// In seconds. The first cut is slow enough to follow, and the others hurry.
const FIRST_CUT: f32 = 1.1;
const LATER_CUTS: f32 = 0.17;
const ROLL: f32 = 1.05;
/// The share of its roll after which a counter hops on to its stack.
const HOP: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sawing>()
        .add_systems(Startup, spawn)
        .add_systems(Update, skip.in_set(Step::Input))
        .add_systems(
            Update,
            (advance, place_props, roll.run_if(resource_changed::<Sawing>))
                .chain()
                .after(SceneStep::NextBeat)
                .before(SceneStep::SetOff)
                .in_set(Step::Animate),
        );
}

/// How many seconds the scene has run, or `None` once it is over.
#[derive(Resource, Default, PartialEq)]
pub struct Sawing(Option<f32>);

impl Sawing {
    pub const FROM_THE_START: Sawing = Sawing(Some(0.0));

    pub fn is_over(&self) -> bool {
        self.0.is_none()
    }

    /// How far the camera leans in to watch, from 0 to 1.
    pub fn closeness(&self) -> f32 {
        self.0.map_or(0.0, |time| ramp(FIRST_CUT + 2.0, FIRST_CUT + 0.2, time))
    }
}

#[derive(Component, Clone, Copy)]
enum Prop {
    Saw,
    /// Unseen; it casts the shadow of the saw's handle.
    Handle,
    /// The pale half of the dowel, and the stained one.
    Dowel(Side),
}

fn spawn(mut commands: Commands) {
    commands.spawn((Prop::Saw, Part::Saw));
    commands.spawn((Prop::Handle, CastsShadow::Rod, Transform::IDENTITY, Visibility::Hidden));
    for side in Side::BOTH {
        commands.spawn((Prop::Dowel(side), Part::Rod(side), CastsShadow::Rod));
    }
}

fn skip(
    mut pointers: MessageReader<PointerInput>,
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut sawing: ResMut<Sawing>,
) {
    let presses =
        pointers.read().filter(|input| !matches!(input.action, PointerAction::Move { .. })).count();
    if presses + buttons.read().count() + keys.read().filter(|key| key.state.is_pressed()).count()
        > 0
    {
        sawing.set_if_neq(Sawing(None));
    }
}

/// When this many slices have come off.
fn time_of_cut(slices: usize) -> f32 {
    if slices == 0 { 0.0 } else { FIRST_CUT + LATER_CUTS * (slices - 1) as f32 }
}

/// Where the next cut is made when this many slices have come off.
fn dowel_end(slices: usize, men: usize) -> Vec3 {
    DOWEL_AXIS + Vec3::X * ((slices as f32 - men as f32) * PITCH - STUB / 2.0)
}

fn men(beats: &Beats) -> usize {
    beats.aim.rules.options().men.into()
}

fn advance(
    mut sawing: ResMut<Sawing>,
    (scenery, set, beats): (Res<Scenery>, Res<Set>, Res<Beats>),
    (tempo, mut pace): (Tempo, ResMut<Pace>),
    mut noises: MessageWriter<Noise>,
) {
    let Some(before) = sawing.0 else { return };
    // It starts once there is a picture to see it in.
    let is_seen =
        before > 0.0 || (scenery.is_ready() && !scenery.is_changed() && !pace.is_compiling());
    let now = before + if is_seen { pace.step() * tempo.factor() } else { 0.0 };
    let slices = 2 * men(&beats);
    let goes_on =
        *set == Set::Workshop && beats.aim == beats.settled && now < time_of_cut(slices) + ROLL;
    sawing.0 = goes_on.then_some(now);
    if !is_seen {
        return;
    }
    pace.keep_awake();
    let first_strokes = [0.0, 0.27, 0.54, 0.81].map(|time| (time, Sound::Saw));
    let others = (1..=slices).flat_map(|slice| {
        [
            (time_of_cut(slice).min(time_of_cut(slices - 1)), Sound::Saw),
            (time_of_cut(slice) + ROLL - 0.02, Sound::Stack),
        ]
    });
    let mut heard: Vec<Sound> = first_strokes
        .into_iter()
        .chain(others)
        .filter(|(time, _)| goes_on && (before..now).contains(time))
        .map(|(_, sound)| sound)
        .collect();
    heard.dedup();
    noises.write_batch(heard.into_iter().map(|sound| Noise { sound, at: Vec3::ZERO }));
}

fn roll(
    sawing: Res<Sawing>,
    mut counters: Query<(&Counter, &mut Transform, &mut Visibility)>,
    beats: Res<Beats>,
    layout: Res<Layout>,
) {
    for (counter, mut transform, mut visibility) in &mut counters {
        let home = counter.home(*layout, &beats);
        let (Some(time), Some(Spot::Hand(slot))) = (sawing.0, counter.resting_spot()) else {
            *transform = home;
            continue;
        };
        let slice = counter.side as usize * men(&beats) + usize::from(slot);
        let share = (time - time_of_cut(slice + 1)) / ROLL;
        *visibility = if share < 0.0 { Visibility::Hidden } else { Visibility::Inherited };
        *transform = rolling(
            dowel_end(slice, men(&beats)) + Vec3::X * COUNTER_THICKNESS / 2.0,
            home,
            share.clamp(0.0, 1.0),
        );
    }
}

/// A counter that rolls on its rim from `start` in a curve across the board, and tips on to its stack.
fn rolling(start: Vec3, home: Transform, share: f32) -> Transform {
    let end = home.translation + Vec3::Y * COUNTER_THICKNESS / 2.0;
    let bend = Vec3::new(start.x, 0.0, end.z.clamp(0.02, 0.12));
    let gone = share * (1.25 - 0.25 * share);
    let (leaving, arriving) = (start.lerp(bend, gone), bend.lerp(end, gone));
    let tipped = ramp(HOP, 0.95, share);
    let height = start.y.lerp(end.y, ramp(0.88, 1.0, share))
        + 0.024 * (PI * ramp(HOP - 0.1, 1.0, share)).sin();
    let heading = (arriving - leaving).xz();
    let turns = gone * (start.xz().distance(bend.xz()) + bend.xz().distance(end.xz())) * 0.8
        / COUNTER_RADIUS;
    let on_rim =
        Quat::from_rotation_y(heading.x.atan2(heading.y)) * Quat::from_rotation_z(FRAC_PI_2);
    let flat = Quat::from_rotation_y(heading.x.atan2(heading.y));
    let spin = Quat::from_rotation_y(-turns);
    let rotation = (on_rim.slerp(flat, tipped) * spin).slerp(home.rotation, ramp(0.9, 1.0, share));
    let middle = leaving.lerp(arriving, gone).with_y(height);
    Transform::from_translation(middle - rotation * Vec3::Y * COUNTER_THICKNESS / 2.0)
        .with_rotation(rotation)
}

fn place_props(
    sawing: Res<Sawing>,
    mut props: Query<(&Prop, &mut Transform, &mut Visibility)>,
    (beats, scenery): (Res<Beats>, Res<Scenery>),
) {
    let (men, time) = (men(&beats), sawing.0.unwrap_or(f32::MAX));
    let cut = (1..=2 * men).take_while(|&slices| time_of_cut(slices) <= time).count();
    let put_away = ((time - time_of_cut(2 * men)) / (0.9 * ROLL)).clamp(0.0, 1.0);
    let away = Vec3::new(0.6, OUT_OF_SIGHT, -0.2) * put_away * put_away;
    let saw = Transform::from_translation(blade_position(time, cut.min(2 * men - 1), men) + away);
    for (prop, mut transform, mut visibility) in &mut props {
        let placed = match *prop {
            Prop::Saw => saw,
            Prop::Handle => {
                saw * Transform::from_xyz(0.0, SAW_HEIGHT * 0.001, -(SAW_REACH + 22.0) * 0.001)
                    .looking_to(Vec3::NEG_Y, Vec3::NEG_Z)
                    .with_scale(Vec3::new(1.0, 0.078, 1.0))
            }
            Prop::Dowel(side) => {
                let (first, last) = (cut.max(side as usize * men), (side as usize + 1) * men);
                let length = last.saturating_sub(first) as f32 * PITCH
                    + if side == Side::Dark { STUB } else { 0.0 };
                Transform {
                    translation: dowel_end(first, men) + away,
                    rotation: Quat::from_rotation_z(-FRAC_PI_2),
                    scale: Vec3::new(1.0, length, 1.0),
                }
            }
        };
        let is_shown =
            scenery.set() == Some(Set::Workshop) && placed.scale.y > 0.0 && put_away < 1.0;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        if is_shown {
            transform.set_if_neq(placed);
        }
    }
}

/// The teeth sink through the dowel stroke by stroke, and then lift to the next cut.
fn blade_position(time: f32, cut: usize, men: usize) -> Vec3 {
    let share = ((time - time_of_cut(cut)) / (time_of_cut(cut + 1) - time_of_cut(cut))).min(1.0);
    let (lifting, strokes) = if cut == 0 { (0.0, 2.0) } else { (0.3, 0.5) };
    let sunk =
        if share < lifting { 1.0 - share / lifting } else { (share - lifting) / (1.0 - lifting) };
    let step = if cut == 0 { 1.0 } else { ramp(0.0, lifting, share) };
    let stroke = 0.028 * (TAU * strokes * share + PI * cut.saturating_sub(1) as f32).cos();
    dowel_end(cut, men)
        + Vec3::new(PITCH * step - 0.0005, COUNTER_RADIUS * (1.0 - 2.0 * sunk), stroke - 0.012)
}
