//! A damped orbit that keeps the board and both hands in the part of the window that panels leave free.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::camera::SubCameraView;
use bevy::prelude::*;

use super::beats::Beats;
use super::company::Company;
use super::craft::ramp;
use super::layout::Layout;
use super::moments::Moments;
use super::orbit::{
    CLOSEST_ZOOM, GAZE_GEARING, LOWEST_PITCH, Orbit, View, Viewpoint, before_the_wall,
};
use super::sawing::Sawing;
use super::scenery::Scenery;
use super::seat::Seat;
use super::shot::{Fit, HOME_PITCH, Shot, Stage, TARGET};
use super::vantage::Vantage;
use super::{SceneStep, keepsakes};
use crate::app::navigation::Drift;
use crate::app::platform::Pace;
use crate::app::settings::{Set, Tempo};
use crate::app::viewport::Viewport;

/// Behind a menu the lens takes in the room.
const WIDE_LENS: f32 = 0.4;
const DAMPING_RATE: f32 = 11.0;
const TRAVEL_RATE: f32 = 4.0;
/// Across a flat screen, the view leans only this far towards the player on move.
const SHARED_PITCH: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Orbit>()
        .init_resource::<Framing>()
        .insert_resource(ClearColor(Color::BLACK))
        .add_observer(|viewpoint: On<Viewpoint>, mut orbit: ResMut<Orbit>| {
            orbit.look_from(*viewpoint)
        })
        .add_systems(PreStartup, spawn)
        .add_systems(Update, aim.in_set(SceneStep::Travel));
}

/// What the panels tell the camera.
#[derive(Resource, Default, PartialEq)]
pub struct Framing {
    /// The free part of the window, in logical pixels.
    pub free: Rect,
    /// How far above it a figure's head can be seen.
    pub sky: f32,
    /// How much of its height it owes to the page making room for a figure.
    pub spared: f32,
    pub drift: Drift,
    /// Whether there are panels for two, face to face.
    pub is_shared: bool,
    /// Whether the page faces the far edge of the screen.
    pub is_turned: bool,
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        Camera3d::default(),
        Projection::from(PerspectiveProjection { near: 0.02, far: 80.0, ..default() }),
        Msaa::Off,
        IsDefaultUiCamera,
    ));
}

fn aim(
    camera: Single<(&mut Camera, &mut Transform, &mut Projection)>,
    mut orbit: ResMut<Orbit>,
    (framing, layout, sawing): (Res<Framing>, Res<Layout>, Res<Sawing>),
    (vantage, moments, viewport): (Res<Vantage>, Res<Moments>, Res<Viewport>),
    (seat, company, beats): (Res<Seat>, Res<Company>, Res<Beats>),
    (scenery, tempo): (Res<Scenery>, Tempo),
    mut pace: ResMut<Pace>,
) {
    let (mut camera, mut transform, mut projection) = camera.into_inner();
    let Some(window) =
        camera.logical_target_size().filter(|_| framing.free.size().min_element() > 1.0)
    else {
        return;
    };

    let has_a_hat = company.figures[!company.near].is_some_and(|it| it.appearance.role.is_some());
    let stage = Stage {
        layout: *layout,
        has_a_hat,
        window,
        free: framing.free.size(),
        sky: framing.sky,
        spared: framing.spared,
    };
    let usual = Shot::suiting(&viewport, window);
    let seated = seat.is_taken.then(|| usual.seat(&stage, beats.aim.rules.board(), seat.ample));
    orbit.confine(seated);
    if vantage.is_shared {
        orbit.look_from(Viewpoint::Home);
    }
    orbit.is_far = vantage.farness() > 0.5;
    let shot = match seated {
        _ if vantage.is_shared => Shot { filled: 1.0, ..usual },
        // The higher the player goes, the more the figure makes way for the board.
        Some(seated) => seated.blend(usual, ramp(HOME_PITCH, FRAC_PI_2, orbit.goal.pitch)),
        None => Shot { headroom: 1.0, ..usual },
    };
    let drift = match framing.drift {
        // Until the bench is there, it has nothing to go close to.
        Drift::Examine(_) if scenery.set() != Some(Set::Workshop) => Drift::Sway,
        drift => drift,
    };
    orbit.drift_on(drift, company.is_in_sight, &tempo, &mut pace);
    let mut goal = orbit.drifting_goal(sawing.closeness(), !tempo.is_instant());
    if vantage.is_shared {
        goal.pitch = if vantage.is_level { FRAC_PI_2 } else { SHARED_PITCH };
    } else {
        // A seated player keeps the figure in view.
        let sway =
            moments.sway() * if seated.is_some() { Vec3::new(0.7, 0.2, 0.7) } else { Vec3::ONE };
        let pitch = goal.pitch + shot.steeper * (1.0 - goal.roaming);
        let lowest = if seated.is_some() { LOWEST_PITCH } else { goal.pitch.min(LOWEST_PITCH) };
        (goal.pitch, goal.gaze) =
            ((pitch + sway.y).clamp(lowest, FRAC_PI_2), (lowest - pitch).max(0.0) / GAZE_GEARING);
        (goal.yaw, goal.zoom) = (goal.yaw + sway.x, goal.zoom + sway.z);
    }
    if scenery.set().is_some_and(|set| set.style().has_a_wall_to_the_left) {
        let turned = PI * vantage.half_turn();
        orbit.goal.yaw = before_the_wall(orbit.goal.yaw, turned);
        goal.yaw = before_the_wall(goal.yaw, turned);
    }
    let free =
        Vec4::new(framing.free.min.x, framing.free.min.y, framing.free.max.x, framing.free.max.y)
            / window.xyxy();
    let is_far = goal.as_vector().distance(orbit.now.as_vector()) > 0.002
        || (goal.gaze - orbit.now.gaze).abs() > 0.002
        || orbit.shot.is_some_and(|now| now.as_vector().distance(shot.as_vector()) > 0.002)
        || goal.centre.distance(orbit.now.centre) > 0.0003
        || orbit.framed.is_some_and(|framed| framed.distance(free) > 0.001);
    // An arrival begins in the dark, so nobody sees the view jump there.
    let is_cut = matches!(orbit.drift, Drift::Arrive(_)) && orbit.drifted < 0.3;
    let share = if is_far && orbit.framed.is_some() && !is_cut {
        // The way down into the place or to a keepsake, and back over the board, is a slow one.
        let is_travelling = (goal.roaming - orbit.now.roaming).abs() > 0.02
            || goal.zoom.max(orbit.now.zoom) > CLOSEST_ZOOM + 0.5;
        pace.damping(
            if is_travelling { TRAVEL_RATE } else { DAMPING_RATE } * tempo.factor().max(1.0),
        )
    } else {
        1.0
    };
    let [yaw, pitch, zoom, roaming] =
        orbit.now.as_vector().lerp(goal.as_vector(), share).to_array();
    let framed = orbit.framed.unwrap_or(free).lerp(free, share);
    if is_far || orbit.framed.is_none() {
        pace.keep_awake();
    }
    let centre = orbit.now.centre.lerp(goal.centre, share);
    let (gaze, shot) =
        (orbit.now.gaze.lerp(goal.gaze, share), orbit.shot.unwrap_or(shot).blend(shot, share));
    orbit.now = View { yaw, pitch, zoom, centre, roaming, gaze };
    (orbit.framed, orbit.shot) = (Some(framed), Some(shot));

    // For the far edge the camera goes on over the top, so that the board itself stays as it lies.
    let pitch = pitch.lerp(PI - pitch, vantage.farness());
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw + PI * vantage.half_turn(), -pitch, 0.0);
    let free = Rect::from_corners(framed.xy() * window, framed.zw() * window);
    let stage = Stage { free: free.size(), ..stage };
    // From the far edge the picture is fitted as its reader sees it, and then turned back.
    let (upright, way_up) =
        if orbit.is_far { (rotation * Quat::from_rotation_z(PI), -1.0) } else { (rotation, 1.0) };
    let Fit { distance, seen, overflow, pixels_per_slope } =
        Shot { lens: shot.lens.lerp(WIDE_LENS, roaming), ..shot }.fit(&stage, upright);
    let fov = 2.0 * (window.y / (2.0 * pixels_per_slope)).atan();
    if let Projection::Perspective(lens) = &*projection
        && lens.fov != fov
    {
        *projection = PerspectiveProjection { fov, ..lens.clone() }.into();
    }
    let room = free.size() / pixels_per_slope;
    // Height that the set does not need goes to the place behind it.
    let most_raised = 0.03 * ramp(1.0, 0.9, shot.filled) + 0.13 * roaming;
    let spare = room.y - seen.height();
    let raised = (0.4 * spare).min(most_raised).max(overflow.min(0.5 * spare));
    let middle = way_up
        * (seen.center() + Vec2::Y * raised)
        * ramp(keepsakes::CLOSENESS, CLOSEST_ZOOM, zoom);
    let (right, up) = ((rotation * Vec3::X).xz(), (rotation * Vec3::Y).xz());
    orbit.to_table =
        Mat2::from_cols(right, -up / up.length_squared()) * (distance / zoom / pixels_per_slope);
    let target = TARGET + Vec3::new(centre.x, 0.0, centre.y);
    transform.set_if_neq(
        Transform::from_translation(target + rotation * Vec3::Z * distance / zoom)
            .with_rotation(rotation * Quat::from_rotation_x(way_up * gaze)),
    );

    // Shifting the lens moves the picture aside without skewing the board.
    let offset =
        (window / 2.0 - free.center() + middle * Vec2::new(1.0, -1.0) * pixels_per_slope).round();
    let lens =
        Some(SubCameraView { full_size: window.as_uvec2(), offset, size: window.as_uvec2() });
    if camera.sub_camera_view != lens {
        camera.sub_camera_view = lens;
    }
}
