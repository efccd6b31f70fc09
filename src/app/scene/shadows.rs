//! Each piece's shadow, worked out on a quad beneath it: dark where it touches, and softer with
//! height. At this scale that looks truer than a shadow map, and costs almost nothing.

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::SceneStep;
use super::craft::{COIN_HALF, COIN_RADIUS, DIE_HALF};
use super::layout::{COUNTER_RADIUS, COUNTER_THICKNESS, ground_below};
use super::materials::{Decal, DecalShape, Quad};
use super::scenery::Scenery;
use crate::app::settings::Set;

const ABOVE_GROUND: f32 = 0.0001;

pub fn plugin(app: &mut App) {
    app.init_resource::<Inks>()
        .add_observer(spawn)
        .add_systems(Update, (mix_inks, follow).chain().in_set(SceneStep::Light));
}

#[derive(Component, Clone, Copy)]
pub enum CastsShadow {
    Counter,
    Die,
    /// A length of dowel along its own y axis, as long as it is scaled.
    Rod,
    Coin,
}

impl CastsShadow {
    fn radius(self) -> f32 {
        [COUNTER_RADIUS, DIE_HALF * 1.1, COUNTER_RADIUS * 0.85, COIN_RADIUS][self as usize]
    }

    fn middle(self, piece: &Transform) -> Vec3 {
        piece.transform_point(Vec3::Y * [COUNTER_THICKNESS / 2.0, 0.0, 0.5, 0.0][self as usize])
    }

    /// How far it reaches above and below its middle.
    fn half_height(self, piece: &Transform) -> f32 {
        match self {
            CastsShadow::Counter => {
                let upright = piece.up().y.abs().min(1.0);
                let half = upright * COUNTER_THICKNESS / 2.0
                    + (1.0 - upright * upright).sqrt() * COUNTER_RADIUS;
                // On its rim it touches at one spot only, which leaves little darkness beneath it.
                half - 0.007 * (1.0 - upright)
            }
            CastsShadow::Die => DIE_HALF,
            CastsShadow::Coin => COIN_HALF,
            CastsShadow::Rod => COUNTER_RADIUS,
        }
    }
}

#[derive(Component)]
struct ShadowOf(Entity);

/// The material for each kind of piece.
#[derive(Resource)]
struct Inks([Handle<Decal>; 4]);

impl FromWorld for Inks {
    fn from_world(world: &mut World) -> Inks {
        Inks([(); 4].map(|()| world.resource::<Assets<Decal>>().reserve_handle()))
    }
}

fn mix_inks(
    inks: Res<Inks>,
    scenery: Res<Scenery>,
    mut mixed: Local<Option<Set>>,
    mut decals: ResMut<Assets<Decal>>,
) -> Result {
    let Some(set) = scenery.set().filter(|&set| mixed.replace(set) != Some(set)) else {
        return Ok(());
    };
    let light = set.style().light;
    let key = light.key.y * light.to_key().y;
    for kind in [CastsShadow::Counter, CastsShadow::Die, CastsShadow::Rod, CastsShadow::Coin] {
        let shape = DecalShape {
            colour: Vec4::new(0.006, 0.003, 0.002, 1.0),
            slant: light.slant(),
            radius: kind.radius(),
            softness: 0.0005,
            cast_strength: key / (key + light.fill.y),
            ..default()
        };
        decals.insert(&inks.0[kind as usize], Decal { shape, is_shadow: true })?;
    }
    Ok(())
}

fn spawn(
    added: On<Add, CastsShadow>,
    kinds: Query<&CastsShadow>,
    inks: Res<Inks>,
    quad: Res<Quad>,
    mut commands: Commands,
) -> Result {
    let ink = inks.0[*kinds.get(added.entity)? as usize].clone();
    commands.spawn((ShadowOf(added.entity), quad.mesh(), MeshMaterial3d(ink), MeshTag(0)));
    Ok(())
}

fn follow(
    mut shadows: Query<
        (&ShadowOf, &mut Transform, &mut MeshTag, &mut Visibility),
        Without<CastsShadow>,
    >,
    pieces: Query<(&CastsShadow, &Transform, &Visibility)>,
    scenery: Res<Scenery>,
) {
    let Some(set) = scenery.set() else { return };
    let slant = set.style().light.slant().length();
    for (shadow_of, mut transform, mut tag, mut visibility) in &mut shadows {
        let Ok((kind, piece, &is_shown)) = pieces.get(shadow_of.0) else { continue };
        let stroke = match kind {
            CastsShadow::Rod => (piece.up() * (piece.scale.y - 0.012).max(0.0)).xz(),
            CastsShadow::Counter | CastsShadow::Die | CastsShadow::Coin => Vec2::ZERO,
        };
        let (middle, half) = (kind.middle(piece), kind.half_height(piece));
        let (ground, bottom, top) = (ground_below(middle), middle.y - half, middle.y + half);
        let width = 2.0 * (kind.radius() + (0.002 + (top - ground) * (slant + 0.22)).max(0.016));
        transform.set_if_neq(Transform {
            translation: middle.with_y(ground + ABOVE_GROUND),
            rotation: Quat::from_rotation_y(-stroke.to_angle()),
            scale: Vec3::new(width + stroke.length(), 1.0, width),
        });
        let tenths = |metres: f32| (metres * 1e4).round() as u16 as u32;
        tag.set_if_neq(MeshTag(tenths(bottom - ground) | tenths(top - bottom) << 16));
        visibility.set_if_neq(is_shown);
    }
}
