//! The light of a place, as `places` measured it, and what changes in it from frame to frame.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use serde::Deserialize;

use super::SceneStep;
use super::craft::ramp;
use super::layout::MOST_MEN;
use super::materials::Surface;
use super::moments::Moments;
use super::render::Multisampled;
use super::scenery::{Footprint, Part, Scenery};
use crate::app::platform::Pace;
use crate::app::settings::{Policy, Quality, Set, Settings};

/// Where a man who is not there casts no shade.
const NOWHERE: Vec4 = Vec4::NEG_Y;

/// Leaves and candles come to rest this long after the last thing moved, so that the machine can too.
const DRAUGHT_SECONDS: f32 = 15.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (smooth_edges, waver, shade_men).in_set(SceneStep::Light));
}

/// Light is in units of the screen: a white surface that gets 1 shows as white.
#[derive(ShaderType, Clone, Copy, PartialEq)]
pub struct Light {
    pub key_position: Vec3,
    /// The key's radius over its distance.
    pub key_size: f32,
    /// What a surface gets that faces the key in the middle of the board.
    pub key: Vec3,
    /// How much a fire makes the light waver.
    pub flicker: f32,
    /// By how much the logarithm of that rises in a metre.
    pub gradient: Vec2,
    /// Where shadows on the board end.
    pub board_half: f32,
    /// How far to either side the ground is cloth, which has no sheen.
    pub cloth_half: f32,
    /// A factor on all light.
    pub mood: Vec3,
    /// How much the leaves move, from 0 to 1.
    pub breeze: f32,
    /// The corners of the part of the panorama in which flames move.
    pub flames: Vec4,
    /// What a surface gets from all else if it faces +x, -x, +y, -y, +z or -z.
    pub fill: [Vec4; 6],
}

/// A place's `light.toml`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Measured {
    key_position: [f32; 3],
    key_size: f32,
    key: [f32; 3],
    gradient: [f32; 2],
    fill: [[f32; 3]; 6],
}

impl Light {
    pub fn of(set: Set) -> Light {
        let style = set.style();
        let measured: Measured = toml::from_str(style.place.light).unwrap_or_default();
        Light {
            key_position: measured.key_position.into(),
            key_size: measured.key_size,
            key: measured.key.into(),
            flicker: 0.0,
            gradient: measured.gradient.into(),
            board_half: style.board_half(),
            cloth_half: style.cloth_half,
            mood: Vec3::ONE,
            breeze: 0.0,
            flames: Vec4::ZERO,
            fill: measured.fill.map(|fill| Vec3::from(fill).extend(0.0)),
        }
    }

    /// How far a point's shadow falls for each metre of its height.
    pub fn slant(&self, at: Vec3) -> Vec2 {
        let to_key = self.key_position - at;
        -to_key.xz() / to_key.y
    }
}

fn smooth_edges(scenery: Res<Scenery>, mut multisampled: ResMut<Multisampled>) {
    let is_low = scenery.look().is_none_or(|(_, quality)| quality == Quality::Low);
    multisampled.set_if_neq(Multisampled(!is_low));
}

/// Firelight needs frames to waver in. On `low`, behind other windows and with reduced motion, it
/// burns steadily, and no leaf moves.
fn waver(
    (scenery, settings, policy): (Res<Scenery>, Res<Settings>, Res<Policy>),
    moments: Res<Moments>,
    window: Option<Single<&Window>>,
    mut surfaces: ResMut<Assets<Surface>>,
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut last_astir: Local<Duration>,
) {
    let Some((set, quality)) = scenery.look() else { return };
    let is_watched = window.is_some_and(|window| window.focused) && !policy.saves_power;
    let wavers = is_watched && quality != Quality::Low && !settings.reduced_motion;
    if !pace.is_still() {
        *last_astir = time.elapsed();
    }
    let calm = (time.elapsed() - *last_astir).as_secs_f32();
    let style = set.style();
    let flicker = if wavers { style.flicker } else { 0.0 };
    let draught = if wavers { ramp(DRAUGHT_SECONDS, DRAUGHT_SECONDS - 4.0, calm) } else { 0.0 };
    let breeze = if style.has_leaves { draught } else { 0.0 };
    let flames = style.flames.filter(|_| flicker > 0.0 || draught > 0.0);
    let now = (flicker, breeze, flames.unwrap_or_default(), moments.mood());
    let shown = |light: &Light| (light.flicker, light.breeze, light.flames, light.mood);
    if surfaces.iter().any(|(_, surface)| shown(&surface.light) != now) {
        for (_, Surface { light, .. }) in surfaces.iter_mut() {
            (light.flicker, light.breeze, light.flames, light.mood) = now;
        }
    }
    if flames.is_some() || breeze > 0.0 {
        pace.wake_in(Duration::from_millis(50));
    }
}

/// Tells the pieces where each man stands.
fn shade_men(
    parts: Query<(&Part, &Transform, &Visibility, &Footprint)>,
    mut surfaces: ResMut<Assets<Surface>>,
) {
    let mut men = [NOWHERE; 2 * MOST_MEN];
    for (part, at, visibility, footprint) in &parts {
        // One that rolls on its rim is no upright cylinder.
        if let (&Part::Counter(number), true) =
            (part, visibility != Visibility::Hidden && at.up().y > 0.9)
        {
            men[number] = at.translation.extend(footprint.element_sum() / 2.0);
        }
    }
    let is_stale = |surface: &Surface| surface.kind.is_among_men() && surface.casters != men;
    let stale: Vec<_> =
        surfaces.iter().filter(|(_, surface)| is_stale(surface)).map(|(id, _)| id).collect();
    for id in stale {
        surfaces.get_mut(id).into_iter().for_each(|mut surface| surface.casters = men);
    }
}

#[cfg(test)]
#[test]
fn every_place_is_lit_from_above_about_as_brightly_as_the_screen_shows() {
    for light in Set::ALL.map(Light::of) {
        let level = light.key * light.key_position.normalize().y + light.fill[2].xyz();
        assert!(light.slant(Vec3::ZERO).length() < 2.0 && (0.7..1.3).contains(&level.y), "{level}");
    }
}
