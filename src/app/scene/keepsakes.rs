//! The men that a player has been given on the journey. They lie on the workshop's bench, and the one
//! that is looked at is held up.

use bevy::camera::primitives::MeshAabb;
use bevy::prelude::*;
use merels_engine::journey::STOPS;
use merels_rules::Side;

use super::SceneStep;
use super::camera::Framing;
use super::craft::{self, Skin, random};
use super::layout::COUNTER_THICKNESS;
use super::materials::Surface;
use super::render::Coat;
use super::scenery::{Dressing, Footprint, Part, Scenery};
use super::shadows::CastsShadow;
use crate::app::navigation::Drift;
use crate::app::platform::{Graphics, Pace, Task, Textures, Waker};
use crate::app::settings::{Set, Tempo};

/// The zooms at which one is looked at, and all.
pub const CLOSENESS: f32 = 6.0;
pub const OVERVIEW: f32 = 2.4;

/// On a bare part of the bench, clear of the men in play.
pub const MIDDLE: Vec3 = Vec3::new(0.22, 0.0, 0.21);
const APART: f32 = 0.035;
const IN_A_ROW: usize = 4;
const HELD_UP: f32 = 0.011;
const LIFT_RATE: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Keepsakes>()
        .add_systems(Update, (lay_out, dress, hold_up).chain().in_set(SceneStep::Follow));
}

/// The places that the player has one from.
#[derive(Resource, Default, PartialEq)]
pub struct Keepsakes(pub Vec<Set>);

#[derive(Component)]
pub struct Keepsake {
    pub from: Set,
    /// That of the bench which it was made to lie on.
    look: Dressing,
}

#[derive(Component)]
struct Making(Task<(Skin, Mesh)>);

/// Each has its own, in the order of the journey.
pub fn spot(from: Set) -> Vec3 {
    let number = STOPS.iter().position(|stop| Set::named(stop.set) == Some(from)).unwrap_or(0);
    MIDDLE
        + APART * Vec3::new((number % IN_A_ROW) as f32 - 1.5, 0.0, (number / IN_A_ROW) as f32 - 0.5)
}

fn at_rest(from: Set) -> Transform {
    Transform::from_translation(spot(from))
        .with_rotation(Quat::from_rotation_y(6.0 * random(from as u32, 1)))
}

fn lay_out(
    (owned, scenery, graphics): (Res<Keepsakes>, Res<Scenery>, Option<Res<Graphics>>),
    laid: Query<(Entity, &Keepsake)>,
    (waker, mut commands): (Waker, Commands),
) {
    let bench = scenery.look().filter(|&(set, _)| set == Set::Workshop);
    for (entity, keepsake) in &laid {
        if bench != Some(keepsake.look) || !owned.0.contains(&keepsake.from) {
            commands.entity(entity).despawn();
        }
    }
    let Some(look @ (_, quality)) = bench else { return };
    for &from in owned.0.iter().filter(|&&from| laid.iter().all(|(_, laid)| laid.from != from)) {
        let is_drawn = graphics.is_some();
        let task =
            Task::start(&waker, async move { craft::keepsake(from, quality, is_drawn).await });
        commands.spawn((Keepsake { from, look }, Making(task), at_rest(from)));
    }
}

fn dress(
    waiting: Query<(Entity, &Making)>,
    parts: Query<(&Part, &Coat<Surface>)>,
    (mut meshes, mut textures): (ResMut<Assets<Mesh>>, Textures),
    mut surfaces: ResMut<Assets<Surface>>,
    (mut pace, mut commands): (ResMut<Pace>, Commands),
) {
    for (entity, Making(task)) in &waiting {
        // It is lit as the men in play are.
        let man = parts.iter().find(|(part, _)| matches!(part, Part::Counter(_)));
        let Some(lit) = man.and_then(|(_, material)| surfaces.get(material)).cloned() else {
            return;
        };
        let Some((Skin { texture, finish }, mesh)) = task.take() else { continue };
        let skin = texture.map(|texture| textures.add(texture));
        commands.entity(entity).remove::<Making>().insert((
            Footprint(mesh.compute_aabb().unwrap_or_default().half_extents.xz()),
            Mesh3d(meshes.add(mesh)),
            Coat(surfaces.add(Surface { skin, finish: finish.padded(), ..lit })),
            (CastsShadow::Counter(Side::Dark), Visibility::Inherited),
        ));
        pace.keep_awake();
    }
}

fn hold_up(
    mut keepsakes: Query<(&Keepsake, &mut Transform)>,
    (framing, tempo, mut pace): (Res<Framing>, Tempo, ResMut<Pace>),
) {
    for (&Keepsake { from, .. }, mut transform) in &mut keepsakes {
        let mut goal = at_rest(from);
        if framing.drift == Drift::Examine(Some(from)) {
            // It turns as it rises, and tips its face to the viewer.
            goal.rotation =
                Quat::from_rotation_x(0.55) * Quat::from_rotation_y(2.0) * goal.rotation;
            goal.translation += Vec3::Y * HELD_UP - goal.up() * COUNTER_THICKNESS / 2.0;
        }
        if transform.translation.distance(goal.translation) > 5e-5 {
            let share = pace.damping(LIFT_RATE * tempo.factor());
            transform.translation = transform.translation.lerp(goal.translation, share);
            transform.rotation = transform.rotation.slerp(goal.rotation, share);
            pace.keep_awake();
        }
    }
}
