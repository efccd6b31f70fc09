//! The key light and the room, for the qualities that Bevy lights. Shadows are in `shadows`.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::camera::Exposure;
use bevy::prelude::*;

use super::SceneStep;
use super::craft::{ROOM_PEAK, room};
use super::materials::Surface;
use super::scenery::{Dressing, Scenery};
use crate::app::platform::Pace;
use crate::app::settings::{Policy, Quality, Settings};

pub fn plugin(app: &mut App) {
    app.insert_resource(GlobalAmbientLight::NONE)
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn(DirectionalLight::default())
        })
        .add_systems(Update, (relight, flicker).in_set(SceneStep::Light));
}

fn relight(
    scenery: Res<Scenery>,
    mut lit: Local<Option<Dressing>>,
    key: Single<Entity, With<DirectionalLight>>,
    camera: Single<Entity, With<Camera3d>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *lit, scenery.look());
    let Some((set, quality)) = lit.filter(|&look| before != Some(look)) else { return };
    let (light, is_lit) = (set.style().light, quality != Quality::Low);
    commands.entity(*key).insert((
        DirectionalLight {
            color: LinearRgba::from_vec3(light.key).into(),
            illuminance: PI,
            ..default()
        },
        Transform::IDENTITY.looking_to(-light.to_key(), Vec3::Y),
    ));
    let mut camera = commands.entity(*camera);
    // This makes Bevy's exposure factor exactly 1, which puts its light in the units of `Lighting`.
    camera.insert((
        Exposure { ev100: -f32::log2(1.2) },
        if is_lit { Msaa::Sample4 } else { Msaa::Off },
    ));
    if is_lit {
        let [diffuse_map, specular_map] = room(&light).map(|cube| images.add(cube));
        camera.insert(EnvironmentMapLight {
            diffuse_map,
            specular_map,
            intensity: ROOM_PEAK,
            ..default()
        });
    } else {
        camera.remove::<EnvironmentMapLight>();
    }
}

/// Firelight needs frames to waver in. On `low`, behind other windows and with reduced motion, it
/// burns steadily.
fn flicker(
    (scenery, settings, policy): (Res<Scenery>, Res<Settings>, Res<Policy>),
    window: Option<Single<&Window>>,
    mut surfaces: ResMut<Assets<Surface>>,
    mut pace: ResMut<Pace>,
) {
    let Some((set, quality)) = scenery.look() else { return };
    let flicker = if settings.reduced_motion { 0.0 } else { set.style().light.flicker };
    if surfaces.iter().any(|(_, surface)| surface.lighting.flicker != flicker) {
        surfaces.iter_mut().for_each(|(_, surface)| surface.lighting.flicker = flicker);
    }
    let is_watched = window.is_some_and(|window| window.focused) && !policy.saves_power;
    if flicker > 0.0 && quality != Quality::Low && is_watched {
        pace.wake_in(Duration::from_millis(50));
    }
}
