//! Tells the camera and the focus ring how the page lies.

use bevy::ui::UiSystems;

use super::prelude::*;
use super::seating::{active_edge, is_shared};
use crate::app::platform::Pace;
use crate::app::scene::{Company, Framing};
use crate::app::ui::{Placement, ReaderEdge, bounds};
use crate::app::viewport::Viewport;

/// The height of a line for the prompt.
const SPARED_FOR_A_FIGURE: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, report.after(UiSystems::PostLayout));
}

/// Whether the game's page does without its line for the prompt, to give a figure the height.
pub fn is_tight(viewport: &Viewport, session: &Session, company: &Company) -> bool {
    viewport.is_tall()
        && !viewport.is_narrow()
        && company.is_opposite()
        && session.clock().is_none()
}

/// Whether the figure's head shows between its name and its clock.
pub fn parts_a_plate(viewport: &Viewport, session: &Session, company: &Company) -> bool {
    viewport.is_tall()
        && !viewport.is_narrow()
        && company.is_opposite()
        && session.clock().is_some()
}

fn report(
    nodes: Query<(&Role, Placement)>,
    (navigation, play, settings): (Res<Navigation>, Res<Play>, Res<Settings>),
    (scale, viewport, company): (Res<UiScale>, Res<Viewport>, Res<Company>),
    (mut framing, mut reader): (ResMut<Framing>, ResMut<ReaderEdge>),
    mut pace: ResMut<Pace>,
) {
    reader.0 = active_edge(&navigation, &play, &settings);
    let Some((_, placement)) = nodes.iter().find(|(role, _)| **role == Role::Scene) else { return };
    let (physical, to_logical) = (bounds(placement), placement.0.inverse_scale_factor * scale.0);
    let free = Rect::from_corners(physical.min * to_logical, physical.max * to_logical);
    let drift = navigation.shown().map_or(Drift::None, |shown| shown.page.backdrop().drift);
    let is_shared = is_shared(&navigation, &play, &settings);
    let is_tight = is_tight(&viewport, play.session(), &company);
    let spared = if is_tight { SPARED_FOR_A_FIGURE * scale.0 } else { 0.0 };
    let is_turned = !is_shared && navigation.edge() == Edge::Far;
    let sky = match is_turned {
        // On a tall page, a plate with a clock is too wide for a head to pass.
        _ if viewport.is_tall()
            && play.session().clock().is_some()
            && !parts_a_plate(&viewport, play.session(), &company) =>
        {
            0.0
        }
        true => viewport.window().y * scale.0 - free.max.y,
        false => free.min.y,
    };
    if framing.set_if_neq(Framing { free, sky, spared, drift, is_shared, is_turned }) {
        pace.keep_awake();
    }
}
