//! Whether the player is seated opposite a figure, and how far apart the points must then be.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::SceneStep;
use super::company::Company;
use super::orbit::{Orbit, Viewpoint};
use crate::app::navigation::{Drift, Navigation};
use crate::app::play::{Attention, Play};
use crate::app::settings::Settings;
use crate::app::viewport::Viewport;

/// In pixels. Points that are this far apart are as easy to hit as any.
const AMPLE_FOR_A_FINGER: f32 = 44.0;
const AMPLE_FOR_A_MOUSE: f32 = 30.0;
/// A point can be hit over this much of the way between its neighbours.
const PAD_IN_ITS_STEP: f32 = 0.97;
/// A window whose shorter side is less is taken for a phone's.
const PHONE: f32 = 500.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Seat>()
        .add_observer(remember)
        .add_systems(Update, sit.in_set(SceneStep::SetOff));
}

#[derive(Resource, Default)]
pub struct Seat {
    pub is_taken: bool,
    /// The spacing of the points, in pixels, beyond which the seat need not rise.
    pub ample: f32,
    has_been_touched: bool,
}

fn remember(viewpoint: On<Viewpoint>, seat: Res<Seat>, mut settings: ResMut<Settings>) {
    let from_above = *viewpoint == Viewpoint::Above;
    if seat.is_taken && settings.from_above != from_above {
        settings.from_above = from_above;
    }
}

fn sit(
    (mut seat, mut orbit): (ResMut<Seat>, ResMut<Orbit>),
    (company, navigation, settings): (Res<Company>, Res<Navigation>, Res<Settings>),
    (play, attention): (Res<Play>, Res<Attention>),
    (viewport, scale): (Res<Viewport>, Res<UiScale>),
    mut touches: MessageReader<TouchInput>,
) {
    let is_steady = navigation.shown().is_some_and(|it| it.page.backdrop().drift == Drift::None);
    let is_taken = company.is_opposite() && is_steady;
    if std::mem::replace(&mut seat.is_taken, is_taken) != is_taken
        && settings.from_above
        && (is_taken || !is_steady)
    {
        orbit.look_from(if is_taken { Viewpoint::Above } else { Viewpoint::Home });
    }
    // It waits for the finger to lift, so that nothing moves under it.
    seat.has_been_touched |= touches.read().filter(|it| it.phase == TouchPhase::Ended).count() > 0;
    let is_over = play.game().outcome().is_some() && attention.scene_at_rest;
    seat.ample = match viewport.smallest_target * scale.0 {
        _ if is_over || !is_taken => 0.0,
        asked if asked > 0.0 => (asked / PAD_IN_ITS_STEP).max(AMPLE_FOR_A_FINGER),
        _ if seat.has_been_touched || viewport.window().min_element() * scale.0 < PHONE => {
            AMPLE_FOR_A_FINGER
        }
        _ => AMPLE_FOR_A_MOUSE,
    };
}
