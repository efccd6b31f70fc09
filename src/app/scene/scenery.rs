//! Dresses the place, the board and the pieces in the chosen set.

use std::collections::HashMap;
use std::io;

use bevy::camera::primitives::MeshAabb;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use merels_rules::{Diagonals, Point, Rules, Shape, Side};

use super::SceneStep;
use super::beats::Beats;
use super::craft::{self, Batch, Canvas, Exhibit, Outfit, Skin};
use super::layout::{BOARD_HALF, MOST_MEN, grid_step, point_position};
use super::light::Light;
use super::materials::{Finish, Layer, Ruling, Surface, SurfaceKind};
use super::render::Coat;
use crate::app::notices::Notices;
use crate::app::platform::{Graphics, Pace, RendererRenewed, Task, Texels, Textures, Waker};
use crate::app::play::Play;
use crate::app::settings::{Men, Quality, Set};
use crate::app::step::Step;
use crate::app::text::phrase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .init_resource::<OnExhibit>()
        .add_observer(|_: On<RendererRenewed>, mut scenery: ResMut<Scenery>| *scenery = default())
        .add_systems(Startup, (spawn, order))
        .add_systems(Update, lay_pads.in_set(Step::React))
        .add_systems(Update, (dress, order, rule).chain().in_set(SceneStep::Follow));
}

/// A solid thing, which gets its mesh and material from the set.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub enum Part {
    Ground,
    /// What stands on the ground and never moves.
    Things,
    /// All that is further off.
    Room,
    Board,
    Counter(usize),
    Die,
    Coin,
    Saw,
    Rod(Side),
}

impl Part {
    pub(super) const OF_THE_PLACE: [Part; 3] = [Part::Ground, Part::Things, Part::Room];

    fn layer(self, set: Set) -> Layer {
        match self {
            Part::Ground => Layer::Ground,
            Part::Things => Layer::Things,
            Part::Room => Layer::Room,
            Part::Board if set.style().is_cut_in_the_ground() => Layer::CutGround,
            Part::Board => Layer::Board,
            Part::Counter(_) | Part::Die | Part::Coin | Part::Saw | Part::Rod(_) => Layer::Pieces,
        }
    }
}

/// Half the length and half the width of a part's mesh.
#[derive(Component, Default, Deref)]
pub struct Footprint(pub Vec2);

/// An unseen disc on a point, far larger than its dot, for ray casts to hit.
#[derive(Component)]
pub struct Pad(pub Point);

/// The photograph that takes the place of the set's board.
#[derive(Resource, Default, PartialEq)]
pub struct OnExhibit(pub Option<Exhibit>);

#[derive(Resource, Default)]
pub struct Scenery {
    making: Option<(Outfit, Task<Made>)>,
    shown: Option<Shown>,
}

/// A set, the figure's skin, and the place if that could be had.
type Made = (Vec<Batch>, Skin, io::Result<Vec<Batch>>);

pub(super) struct Shown {
    outfit: Outfit,
    ruling: Ruling,
    pub marked_like: Set,
    pub light: Light,
    pub shadow: Handle<Surface>,
    /// For each of two figures, its skin and its shadow.
    pub figures: [[Handle<Surface>; 2]; 2],
}

pub type Dressing = (Set, Quality);

impl Scenery {
    pub fn is_ready(&self) -> bool {
        self.making.is_none() && self.shown.is_some()
    }

    /// What is on the table. It follows the settings as soon as the textures have been made.
    pub fn look(&self) -> Option<Dressing> {
        self.shown().map(|shown| (shown.outfit.set, shown.outfit.quality))
    }

    #[cfg(test)]
    pub fn exhibit(&self) -> Option<&Exhibit> {
        self.shown()?.outfit.exhibit.as_ref()
    }

    pub(super) fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref()
    }

    pub fn set(&self) -> Option<Set> {
        self.look().map(|(set, _)| set)
    }
}

fn spawn(mut commands: Commands) {
    commands.spawn_batch(Part::OF_THE_PLACE);
    commands.spawn(Part::Board);
}

fn order(
    mut scenery: ResMut<Scenery>,
    (set, men, exhibit): (Res<Set>, Res<Men>, Res<OnExhibit>),
    quality: Res<Quality>,
    graphics: Option<Res<Graphics>>,
    waker: Waker,
) {
    let (set, quality, is_drawn) = (*set, *quality, graphics.is_some());
    let outfit = Outfit { set, men: men.0, exhibit: exhibit.0.clone(), quality };
    if scenery.making.is_none() && scenery.shown().is_none_or(|shown| shown.outfit != outfit) {
        // They begin here, and not when the task does, which in a browser is after this frame.
        let place = is_drawn.then(|| set.style().place.load(quality));
        let (things, figure) =
            (craft::make(&outfit, is_drawn), craft::figure_skin(set, quality, is_drawn));
        let make = async move {
            (
                things.await,
                figure.await,
                if let Some(place) = place { place.await } else { Ok(Vec::new()) },
            )
        };
        let task = Task::start(&waker, make);
        scenery.making = Some((outfit, task));
    }
}

#[derive(SystemParam)]
struct Stores<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    textures: Textures<'w>,
    surfaces: ResMut<'w, Assets<Surface>>,
}

fn dress(
    mut scenery: ResMut<Scenery>,
    parts: Query<(Entity, &Part)>,
    mut stores: Stores,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let made =
        scenery.making.as_ref().and_then(|(outfit, task)| Some((task.take()?, outfit.clone())));
    let Some(((batches, figure, place), outfit)) = made else { return };
    let Outfit { set, quality, .. } = outfit;
    let ruling = outfit.exhibit.as_ref().map_or(set.style().ruling, |_| Exhibit::RULING);
    let place = place.unwrap_or_else(|why| {
        warn!("the place cannot be loaded: {why}");
        notices.report(phrase!("place-missing"));
        let bare = parts.iter().filter(|(_, part)| Part::OF_THE_PLACE.contains(part));
        bare.for_each(|(entity, _)| _ = commands.entity(entity).remove::<Mesh3d>());
        Vec::from_iter(set.style().is_cut_in_the_ground().then(plain_ground))
    });
    let ground = Transform::from_xyz(0.0, set.style().ground_height(), 0.0);
    let still = parts.iter().filter(|(_, part)| part.layer(set) != Layer::Pieces);
    still.for_each(|(entity, _)| _ = commands.entity(entity).insert(ground));
    let (light, mut room) = (Light::of(set), None);
    let plain = |layer: Layer| Surface {
        light,
        finish: Vec4::ZERO,
        ruling,
        skin: None,
        room: None,
        casters: [Vec4::ZERO; 2 * MOST_MEN],
        kind: SurfaceKind {
            is_low: quality == Quality::Low,
            is_in_grass: ruling.blades > 0.0,
            layer,
        },
    };
    // The room comes before the set, which mirrors it.
    for Batch { skin: Skin { texture, finish }, parts: meshes } in place.into_iter().chain(batches)
    {
        let (skin, mut materials) = (texture.map(|it| stores.textures.add(it)), HashMap::new());
        for (part, mesh) in meshes {
            let layer = part.layer(set);
            if layer == Layer::Room {
                room.clone_from(&skin);
            }
            let material = materials.entry(layer).or_insert_with(|| {
                let (finish, skin, room) = (finish.padded(), skin.clone(), room.clone());
                Coat(stores.surfaces.add(Surface { finish, skin, room, ..plain(layer) }))
            });
            let half = mesh.compute_aabb().unwrap_or_default().half_extents.xz();
            let mesh = Mesh3d(stores.meshes.add(mesh));
            for (entity, _) in parts.iter().filter(|(_, other)| **other == part) {
                commands.entity(entity).insert((mesh.clone(), material.clone(), Footprint(half)));
            }
        }
    }
    let shadow = stores.surfaces.add(plain(Layer::Shadows));
    let (skin, finish) = (figure.texture.map(|it| stores.textures.add(it)), figure.finish.padded());
    let figure =
        [Surface { finish, skin, room, ..plain(Layer::Figure) }, plain(Layer::FigureShadow)];
    let figures = [figure.clone(), figure].map(|both| both.map(|it| stores.surfaces.add(it)));
    let marked_like = outfit.exhibit.as_ref().map_or(set, Exhibit::marked_like);
    let shown = Shown { outfit, ruling, marked_like, light, shadow, figures };
    *scenery = Scenery { making: None, shown: Some(shown) };
    pace.keep_awake();
}

/// Something for the lines to be cut in, if the place cannot be had.
fn plain_ground() -> Batch {
    let grey =
        Canvas::exactly(UVec2::ONE, Quality::Low).texture(Texels::new(UVec2::ONE, vec![110; 4]));
    let finish = Finish { roughness: 1.0, relief: 0.0, reflectance: 0.0 };
    let square = Plane3d::new(Vec3::Y, Vec2::splat(BOARD_HALF)).mesh().build();
    Batch { skin: Skin { texture: Some(grey), finish }, parts: vec![(Part::Board, square)] }
}

pub(super) fn ruling(rules: &Rules, style: Ruling) -> Ruling {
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

fn rule(
    (scenery, beats): (Res<Scenery>, Res<Beats>),
    parts: Query<(&Part, &Coat<Surface>)>,
    mut surfaces: ResMut<Assets<Surface>>,
) {
    let board = parts.iter().find(|(part, _)| **part == Part::Board);
    let Some((shown, (_, board))) = scenery.shown().zip(board) else { return };
    let ruling = ruling(&beats.aim.rules, shown.ruling);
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
