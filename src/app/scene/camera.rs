//! A damped orbit that keeps the board and both hands in the part of the window that panels leave free.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::camera::SubCameraView;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;

use super::beats::Beats;
use super::company::Company;
use super::craft::ramp;
use super::layout::Layout;
use super::moments::Moments;
use super::sawing::Sawing;
use super::scenery::Scenery;
use super::seat::Seat;
use super::shot::{Fit, HOME_PITCH, Shot, Stage, TARGET};
use super::vantage::Vantage;
use super::{SceneStep, keepsakes};
use crate::app::navigation::{Action, Drift};
use crate::app::platform::Pace;
use crate::app::settings::{Set, Tempo};
use crate::app::viewport::Viewport;

/// Behind a menu the lens takes in the room.
const WIDE_LENS: f32 = 0.4;
const LOWEST_PITCH: f32 = 0.4;
const CLOSEST_ZOOM: f32 = 3.0;
const FARTHEST_ZOOM: f32 = 0.75;
/// How far from the middle a close view may look, if it were infinitely close.
const PAN_REACH: f32 = 0.22;
const DAMPING_RATE: f32 = 11.0;
const TRAVEL_RATE: f32 = 4.0;
/// A seated player looks up by as much as this, and goes no further round the table than this.
const HIGHEST_GAZE: f32 = 0.42;
const WIDEST_YAW: f32 = 1.2;
/// The eye rises this much more slowly than the table turns, or a slip would lose the board.
const GAZE_GEARING: f32 = 2.5;
/// Behind a menu the view sways for this many seconds, and then lets the machine rest.
const SWAY_SECONDS: f32 = 48.0;
const WANDER_SECONDS: f32 = 90.0;
const ARRIVAL_SECONDS: f32 = 9.0;
/// A factor on its speed, however quick the animations are. Its words must still be read.
const QUICKEST_ARRIVAL: f32 = 1.5;
/// The share of an arrival after which the view has all but come to rest, and the figure greets.
const ARRIVED: f32 = 0.4;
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

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    Home,
    Above,
}

impl Action for Viewpoint {}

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

#[derive(Clone, Copy, Debug, PartialEq)]
struct View {
    yaw: f32,
    pitch: f32,
    zoom: f32,
    /// The place on the table that is looked at, from its middle.
    centre: Vec2,
    /// From 0 over the board to 1 low in the place.
    roaming: f32,
    /// How far the eye is raised from the board.
    gaze: f32,
}

impl View {
    const HOME: View = View {
        yaw: 0.0,
        pitch: HOME_PITCH,
        zoom: 1.0,
        centre: Vec2::ZERO,
        roaming: 0.0,
        gaze: 0.0,
    };

    fn as_vector(self) -> Vec4 {
        Vec4::new(self.yaw, self.pitch, self.zoom, self.roaming)
    }
}

#[derive(Resource)]
pub struct Orbit {
    goal: View,
    now: View,
    /// The free part of the window as the camera has followed it so far.
    framed: Option<Vec4>,
    /// The same for the shot.
    shot: Option<Shot>,
    /// A lower goal would change nothing more.
    lowest_pitch: f32,
    drift: Drift,
    /// Seconds into it.
    drifted: f32,
    /// Whether it is seen from the far edge of the screen, where a drag goes the other way.
    is_far: bool,
    /// From pixels on the screen to metres on the table.
    to_table: Mat2,
}

impl Default for Orbit {
    fn default() -> Orbit {
        Orbit {
            goal: View::HOME,
            now: View::HOME,
            framed: None,
            shot: None,
            lowest_pitch: LOWEST_PITCH - GAZE_GEARING * HIGHEST_GAZE,
            drift: Drift::None,
            drifted: 0.0,
            is_far: false,
            to_table: Mat2::ZERO,
        }
    }
}

impl Orbit {
    /// Turns the table as if it were dragged this way on the screen.
    pub fn turn(&mut self, by: Vec2) {
        let by = if self.is_far { -by } else { by };
        self.goal.yaw -= by.x;
        self.goal.pitch = (self.goal.pitch + by.y).clamp(self.lowest_pitch, FRAC_PI_2);
    }

    pub fn zoom(&mut self, factor: f32) {
        self.goal.zoom = (self.goal.zoom * factor).clamp(FARTHEST_ZOOM, CLOSEST_ZOOM);
        self.look_at(self.goal.centre);
    }

    pub fn is_home(&self) -> bool {
        self.goal == View::HOME
    }

    pub fn is_close(&self) -> bool {
        self.goal.zoom > 1.05
    }

    /// How much of the arrival at this place has been seen, from 0 to 1.
    pub fn arrival(&self, set: Set) -> f32 {
        if self.drift == Drift::Arrive(set) {
            (self.drifted / ARRIVAL_SECONDS).min(1.0)
        } else {
            0.0
        }
    }

    /// Whether it is on its way to a figure, and still too far to be greeted.
    pub fn is_approaching(&self) -> bool {
        matches!(self.drift, Drift::Arrive(set) if self.arrival(set) < ARRIVED)
    }

    /// Slides the table by so many pixels on the screen.
    pub fn pan(&mut self, by: Vec2) {
        self.look_at(self.goal.centre - self.to_table * by);
    }

    /// As nearly as the zoom allows: a view of the whole set stays on its middle.
    pub fn look_at(&mut self, place: Vec2) {
        let reach = Vec2::splat(PAN_REACH * (1.0 - 1.0 / self.goal.zoom).max(0.0));
        self.goal.centre = place.clamp(-reach, reach);
    }

    pub fn look_from(&mut self, viewpoint: Viewpoint) {
        // The short way round, however often the table has been spun.
        self.now.yaw = (self.now.yaw + PI).rem_euclid(TAU) - PI;
        self.goal = match viewpoint {
            Viewpoint::Home => View::HOME,
            Viewpoint::Above => View { pitch: FRAC_PI_2, ..View::HOME },
        };
    }

    /// Keeps the goal to what can be done from a seat, or from none.
    fn confine(&mut self, seat: Option<Shot>) {
        self.lowest_pitch =
            LOWEST_PITCH - seat.map_or(0.0, |seat| seat.steeper + GAZE_GEARING * HIGHEST_GAZE);
        self.goal.pitch = self.goal.pitch.max(self.lowest_pitch);
        if seat.is_some() {
            let laps = (self.now.yaw / TAU).round() * TAU;
            self.now.yaw -= laps;
            self.goal.yaw = (self.goal.yaw - laps).clamp(-WIDEST_YAW, WIDEST_YAW);
        }
    }

    fn drift_on(&mut self, drift: Drift, is_in_sight: bool, tempo: &Tempo, pace: &mut Pace) {
        let before = std::mem::replace(&mut self.drift, drift);
        if before != drift {
            self.drifted = 0.0;
            let is_staged = |drift| matches!(drift, Drift::Examine(_) | Drift::Arrive(_));
            // A game chooses its own view.
            if is_staged(drift) || (is_staged(before) && drift != Drift::None) {
                self.look_from(Viewpoint::Home);
            }
        }
        let speed = match drift {
            Drift::Arrive(_) if is_in_sight => tempo.chosen_factor().clamp(1.0, QUICKEST_ARRIVAL),
            _ if tempo.is_instant() => return,
            Drift::Sway if self.drifted < SWAY_SECONDS => 1.0,
            Drift::Wander => 1.0,
            _ => return,
        };
        self.drifted += speed * pace.step();
        if drift == Drift::Wander {
            self.drifted %= WANDER_SECONDS;
        }
        pace.keep_awake();
    }

    /// The goal, with what the view adds by itself.
    fn drifting_goal(&self, closeness: f32, moves: bool) -> View {
        let View { yaw, pitch, zoom, centre, .. } = self.goal;
        match self.drift {
            Drift::None => self.goal,
            Drift::Arrive(set) => {
                let way_left = if moves { (1.0 - self.arrival(set)).powi(3) } else { 0.0 };
                let (yaw, pitch) = (0.2 + 1.3 * way_left, 0.3);
                View { yaw, pitch, zoom: 1.04 - 0.38 * way_left, roaming: 1.0, ..View::HOME }
            }
            Drift::Examine(set) => View {
                yaw: yaw + 0.3,
                pitch: (pitch - 0.25).max(LOWEST_PITCH),
                zoom: set.map_or(keepsakes::OVERVIEW, |_| keepsakes::CLOSENESS) * zoom.min(1.4),
                centre: set.map_or(keepsakes::MIDDLE, keepsakes::spot).xz(),
                ..View::HOME
            },
            Drift::Sway => {
                let phase = TAU * self.drifted / SWAY_SECONDS;
                let low = pitch - View::HOME.pitch + 0.34 - 0.05 * (2.0 * phase).sin();
                View {
                    yaw: yaw + 0.42 * phase.cos() - 1.2 * closeness,
                    pitch: low.max(0.28) + 0.25 * closeness,
                    zoom: zoom * (1.0 + 0.55 * closeness),
                    centre,
                    roaming: 1.0 - closeness,
                    gaze: 0.0,
                }
            }
            Drift::Wander => {
                let phase = TAU * self.drifted / WANDER_SECONDS;
                // From the side, so that neither figure hides the other or the board.
                let pitch = 0.5 + 0.1 * (2.0 * phase).sin();
                View { yaw: 1.15 + 0.25 * phase.cos(), pitch, centre, roaming: 1.0, ..View::HOME }
            }
        }
    }
}

fn spawn(clusters: Option<ResMut<GlobalClusterSettings>>, mut commands: Commands) {
    // Sorting lamps and culling meshes on the GPU serve far larger scenes, and cost time in this one.
    if let Some(mut clusters) = clusters {
        clusters.gpu_clustering = None;
    }
    commands.spawn((
        Camera3d::default(),
        Projection::from(PerspectiveProjection { near: 0.02, far: 80.0, ..default() }),
        // The surface shader rolls its own highlights off.
        Tonemapping::None,
        DebandDither::Disabled,
        Msaa::Off,
        (NoIndirectDrawing, ClusterConfig::Single),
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
