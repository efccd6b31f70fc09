//! Dresses the table, the board and the pieces in the chosen set.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::SceneStep;
use super::beats::Beats;
use super::craft::{self, Batch};
use super::layout::{grid_step, point_position};
use super::materials::{Lighting, Ruling, Surface, SurfaceKind};
use crate::app::platform::{Graphics, RendererRenewed};
use crate::app::platform::{Pace, Task, Waker};
use crate::app::play::Play;
use crate::app::settings::{Quality, Set};
use crate::app::step::Step;
use crate::rules::{Diagonals, Point, Rules, Shape, Side};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_observer(|_: On<RendererRenewed>, mut scenery: ResMut<Scenery>| *scenery = default())
        .add_systems(Startup, spawn)
        .add_systems(Update, lay_pads.in_set(Step::React))
        .add_systems(Update, (order, dress, rule).chain().in_set(SceneStep::Follow));
}

/// A solid thing, which gets its mesh and material from the set.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub enum Part {
    Ground,
    Board,
    Counter(usize),
    Die,
    Coin,
    Saw,
    Rod(Side),
}

/// An unseen disc on a point, far larger than its dot, for ray casts to hit.
#[derive(Component)]
pub struct Pad(pub Point);

#[derive(Resource, Default)]
pub struct Scenery {
    making: Option<(Dressing, Task<Vec<Batch>>)>,
    shown: Option<(Dressing, Handle<Surface>)>,
}

pub type Dressing = (Set, Quality);

impl Scenery {
    pub fn is_ready(&self) -> bool {
        self.making.is_none() && self.shown.is_some()
    }

    /// What is on the table. It follows the settings as soon as the textures have been made.
    pub fn look(&self) -> Option<Dressing> {
        self.shown.as_ref().map(|&(look, _)| look)
    }

    pub fn set(&self) -> Option<Set> {
        self.look().map(|(set, _)| set)
    }
}

fn spawn(mut commands: Commands) {
    commands.spawn(Part::Ground);
    commands.spawn(Part::Board);
}

fn order(
    mut scenery: ResMut<Scenery>,
    set: Res<Set>,
    quality: Res<Quality>,
    graphics: Option<Res<Graphics>>,
    waker: Waker,
) {
    let (set, quality, is_drawn) = (*set, *quality, graphics.is_some());
    if scenery.making.is_none() && scenery.look() != Some((set, quality)) {
        let task = Task::start(&waker, craft::make(set, quality, is_drawn));
        scenery.making = Some(((set, quality), task));
    }
}

#[derive(SystemParam)]
struct Stores<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    surfaces: ResMut<'w, Assets<Surface>>,
}

fn dress(
    mut scenery: ResMut<Scenery>,
    parts: Query<(Entity, &Part)>,
    mut stores: Stores,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let made = scenery.making.as_ref().and_then(|(look, task)| Some((*look, task.take()?)));
    let Some(((set, quality), batches)) = made else { return };
    let light = set.style().light;
    let (lighting, ruling) = (
        Lighting { to_key: light.to_key(), ..light },
        Ruling { board_half: set.style().board_half(), ..set.style().ruling },
    );
    for Batch { skin, parts: meshes } in batches {
        let has = |wanted: Part| meshes.iter().any(|(part, _)| *part == wanted);
        let kind = SurfaceKind {
            is_low: quality == Quality::Low,
            is_ruled: has(Part::Board),
            is_ground: has(Part::Ground),
        };
        let (finish, skin) =
            (skin.finish.padded(), skin.image.map(|image| stores.images.add(image)));
        let material = stores.surfaces.add(Surface { lighting, finish, ruling, skin, kind });
        if kind.is_ruled {
            scenery.shown = Some(((set, quality), material.clone()));
        }
        for (part, mesh) in meshes {
            let looks = (Mesh3d(stores.meshes.add(mesh)), MeshMaterial3d(material.clone()));
            for (entity, _) in parts.iter().filter(|(_, other)| **other == part) {
                commands.entity(entity).insert(looks.clone());
            }
        }
    }
    scenery.making = None;
    pace.keep_awake();
}

fn ruling(rules: &Rules, style: Ruling) -> Ruling {
    let step = grid_step(rules.board());
    Ruling {
        step,
        squares: f32::from(rules.board().span() / 2),
        innermost: if rules.options().shape == Shape::Three { 0.0 } else { step },
        diagonals: match rules.options().diagonals {
            Diagonals::None => 0.0,
            Diagonals::Moves => 0.2,
            Diagonals::Mills => 0.5,
        },
        ..style
    }
}

fn rule(scenery: Res<Scenery>, beats: Res<Beats>, mut surfaces: ResMut<Assets<Surface>>) {
    let Some(((set, _), board)) = &scenery.shown else { return };
    let ruling = ruling(&beats.aim.rules, set.style().ruling);
    if surfaces.get(board).is_some_and(|surface| surface.ruling != ruling)
        && let Some(mut surface) = surfaces.get_mut(board)
    {
        surface.ruling = ruling;
    }
}

fn lay_pads(
    play: Res<Play>,
    pads: Query<Entity, With<Pad>>,
    mut laid: Local<Option<Shape>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let (board, shape) = (play.game().rules().board(), play.game().rules().options().shape);
    if laid.replace(shape) == Some(shape) {
        return;
    }
    pads.iter().for_each(|pad| commands.entity(pad).despawn());
    let disc = meshes.add(Cylinder::new(0.49 * grid_step(board), 0.0002).mesh().resolution(16));
    for point in board.points.iter() {
        let place = Transform::from_translation(point_position(board, point));
        commands.spawn((Pad(point), Mesh3d(disc.clone()), place, Visibility::Inherited));
    }
}
