//! Dresses the table, the board and the pieces in the chosen set.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Act;
use super::beats::Beats;
use super::craft::{Made, Set, Skin};
use super::layout::{grid_step, point_position};
use super::materials::{Lighting, Ruling, Surface, SurfaceKind};
use crate::app::Step;
use crate::app::pace::{Errand, Pace, Waker};
use crate::app::platform::Graphics;
use crate::app::play::Play;
use crate::app::settings::Quality;
use crate::rules::{Diagonals, Point, Rules, Shape};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .init_resource::<Set>()
        .add_systems(Startup, spawn)
        .add_systems(Update, lay_pads.in_set(Step::React))
        .add_systems(Update, (order, dress, rule).chain().in_set(Act::Follow));
}

/// A solid thing, which gets its mesh and material from the set.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub enum Part {
    Ground,
    Board,
    Counter(usize),
    Die,
}

/// An unseen disc on a point, far larger than its dot, for ray casts to hit.
#[derive(Component)]
pub struct Pad(pub Point);

#[derive(Resource, Default)]
pub struct Scenery {
    ordered: Option<(Set, Quality)>,
    making: Option<Errand<Made>>,
    board: Option<Handle<Surface>>,
}

impl Scenery {
    /// Whether the set that was last asked for is on the table.
    pub fn is_ready(&self) -> bool {
        self.making.is_none() && self.board.is_some()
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
    if scenery.making.is_none() && scenery.ordered.replace((set, quality)) != Some((set, quality)) {
        scenery.making =
            Some(Errand::start(&waker, async move { Made::new(set, quality, is_drawn) }));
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
    let Some(made) = scenery.making.as_ref().and_then(Errand::take) else { return };
    let light = made.set.style().light;
    let lighting = Lighting { to_key: light.to_key(), ..light };
    let mut material = |skin: Skin, part: Part| {
        let kind = SurfaceKind {
            is_low: made.quality == Quality::Low,
            is_ruled: part == Part::Board,
            is_ground: part == Part::Ground,
        };
        let (finish, skin) = (skin.finish, skin.image.map(|image| stores.images.add(image)));
        stores.surfaces.add(Surface { lighting, finish, ruling: Ruling::UNMEASURED, skin, kind })
    };
    let (ground, board) =
        (material(made.ground.1, Part::Ground), material(made.board.1, Part::Board));
    let (counters, die) =
        (material(made.counters.1, Part::Counter(0)), material(made.die.1, Part::Die));
    let [ground_mesh, board_mesh, die_mesh] =
        [made.ground.0, made.board.0, made.die.0].map(|mesh| stores.meshes.add(mesh));
    let counter_meshes: Vec<_> =
        made.counters.0.into_iter().map(|mesh| stores.meshes.add(mesh)).collect();
    for (entity, part) in &parts {
        let (mesh, material) = match *part {
            Part::Ground => (&ground_mesh, &ground),
            Part::Board => (&board_mesh, &board),
            Part::Counter(number) => (&counter_meshes[number], &counters),
            Part::Die => (&die_mesh, &die),
        };
        commands.entity(entity).insert((Mesh3d(mesh.clone()), MeshMaterial3d(material.clone())));
    }
    (scenery.making, scenery.board) = (None, Some(board));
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
            Diagonals::Moves => 0.5,
            Diagonals::Mills => 1.0,
        },
        ..style
    }
}

fn rule(scenery: Res<Scenery>, beats: Res<Beats>, mut surfaces: ResMut<Assets<Surface>>) {
    let (Some(board), Some((set, _)), true) = (&scenery.board, scenery.ordered, scenery.is_ready())
    else {
        return;
    };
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
