//! Shows a figure: a mesh on each bone, and its shadow on the ground and the board.

use std::collections::HashMap;

use bevy::prelude::*;
use merels_rules::Side;

use super::skeleton::Capsule;
use super::{Figure, Place};
use crate::app::scene::anatomy::Bone;
use crate::app::scene::craft::Appearance;
use crate::app::scene::layout::{BOARD_THICKNESS, Layout, MOST_MEN};
use crate::app::scene::light::Light;
use crate::app::scene::materials::Surface;
use crate::app::scene::render::Coat;
use crate::app::scene::scenery::{Footprint, Part, Scenery};
use crate::app::settings::Quality;

/// Above the men's shadows' own height, so that no two surfaces fight.
const ABOVE_GROUND: f32 = 0.00015;
/// How far from a limb its shade reaches. `limbs.wgsl` has the same.
const SHADE_REACH: f32 = 0.04;
/// On `low` its shadow is worked out on so many lines each way, and not at every pixel.
const SHADOW_GRID: u32 = 44;

/// The bone at this index of a figure's skeleton.
#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub struct Limb {
    pub(super) of: Place,
    index: usize,
    pub(super) bone: Bone,
}

#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub struct Shadow {
    of: Place,
    level: f32,
}

/// What the limbs of a place have on.
#[derive(Component, Default, PartialEq)]
pub struct Worn(Option<(Appearance, AssetId<Surface>)>);

pub fn spawn(mut commands: Commands) {
    let bones = Figure::new(Side::Dark, default()).skeleton.bones;
    for of in [Place::Far, Place::Near] {
        commands.spawn((of, Worn::default()));
        for (index, &(bone, _)) in bones.iter().enumerate() {
            commands.spawn(Limb { of, index, bone });
        }
        for level in [0.0, BOARD_THICKNESS] {
            commands.spawn(Shadow { of, level });
        }
    }
}

pub fn dress(
    mut places: Query<(&Place, Option<&Figure>, &mut Worn)>,
    limbs: Query<(Entity, &Limb)>,
    shadows: Query<(Entity, &Shadow)>,
    (scenery, mut meshes): (Res<Scenery>, ResMut<Assets<Mesh>>),
    mut commands: Commands,
) {
    let Some(shown) = scenery.shown() else { return };
    for (&place, figure, mut worn) in &mut places {
        let [skin, shade] = &shown.figures[place as usize];
        // An empty place keeps a plain figure ready, so that the count of assets shows only leaks.
        let appearance = figure.map_or_else(default, |figure| figure.character.appearance);
        if !worn.set_if_neq(Worn(Some((appearance, skin.id())))) {
            continue;
        }
        let mut made = HashMap::new();
        for (entity, limb) in limbs.iter().filter(|(_, limb)| limb.of == place) {
            let mesh =
                made.entry(limb.bone).or_insert_with(|| meshes.add(appearance.mesh(limb.bone)));
            commands.entity(entity).insert((Mesh3d(mesh.clone()), Coat(skin.clone())));
        }
        let is_low = scenery.look().is_some_and(|(_, quality)| quality == Quality::Low);
        let grid = Plane3d::default().mesh().subdivisions(if is_low { SHADOW_GRID } else { 0 });
        let grid = Mesh3d(meshes.add(grid));
        for (entity, _) in shadows.iter().filter(|(_, shadow)| shadow.of == place) {
            commands.entity(entity).insert((grid.clone(), Coat(shade.clone())));
        }
    }
}

/// The part of a level that these darken.
fn shaded(capsules: &[Capsule], light: &Light, level: f32) -> Rect {
    capsules.as_flattened().iter().fold(Rect::EMPTY, |all, end| {
        let (height, slant) = ((end.y - level).max(0.0), light.slant(end.xyz()));
        let stretch = 1.0 + slant.length_squared();
        let around =
            |middle: Vec2, reach: f32| Rect::from_center_half_size(middle, Vec2::splat(reach));
        let cast = around(
            end.xz() + slant * height,
            end.w * stretch.sqrt() + height * light.key_size * stretch,
        );
        let is_near = height < end.w + SHADE_REACH;
        all.union(cast).union(if is_near { around(end.xz(), end.w + SHADE_REACH) } else { cast })
    })
}

type Shown<'a> = (&'a mut Transform, &'a mut Visibility);

fn show_at(
    (mut transform, mut visibility): (Mut<Transform>, Mut<Visibility>),
    at: Option<Transform>,
) {
    visibility.set_if_neq(if at.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    at.into_iter().for_each(|at| _ = transform.set_if_neq(at));
}

pub fn show(
    places: Query<(&Place, Option<&Figure>)>,
    mut limbs: Query<(&Limb, Shown)>,
    mut shadows: Query<(&Shadow, Shown), Without<Limb>>,
    parts: Query<(&Part, &Footprint)>,
    (scenery, layout): (Res<Scenery>, Res<Layout>),
    mut surfaces: ResMut<Assets<Surface>>,
) {
    let Some(shown) = scenery.shown() else { return };
    let ground =
        parts.iter().find(|(part, _)| **part == Part::Ground).map_or(Vec2::ZERO, |it| **it.1);
    for (&place, figure) in &places {
        let frame = layout.frame_of(place.side(*layout));
        for (limb, parts) in limbs.iter_mut().filter(|(limb, _)| limb.of == place) {
            show_at(parts, figure.map(|figure| frame * figure.skeleton.bones[limb.index].1));
        }
        let capsules = figure.iter().flat_map(|figure| &figure.skeleton.capsules);
        let capsules =
            Vec::from_iter(capsules.map(|ends| ends.map(|end| (frame * end.xyz()).extend(end.w))));
        for (&Shadow { level, .. }, parts) in shadows.iter_mut().filter(|(it, _)| it.of == place) {
            let half =
                if level > layout.ground { Vec2::splat(shown.light.board_half) } else { ground };
            let area =
                shaded(&capsules, &shown.light, level).intersect(Rect::from_corners(-half, half));
            let falls = figure.is_some() && level >= layout.ground && !area.is_empty();
            let quad = || {
                Transform::from_xyz(area.center().x, level + ABOVE_GROUND, area.center().y)
                    .with_scale(Vec3::new(area.width(), 1.0, area.height()))
            };
            show_at(parts, falls.then(quad));
        }
        let ends = capsules.as_flattened();
        let limbs: [Vec4; 2 * MOST_MEN] =
            std::array::from_fn(|at| ends.get(at).copied().unwrap_or_default());
        for handle in shown.figures[place as usize].iter().filter(|_| figure.is_some()) {
            if surfaces.get(handle).is_some_and(|surface| surface.casters != limbs) {
                surfaces.get_mut(handle).into_iter().for_each(|mut it| it.casters = limbs);
            }
        }
    }
}
