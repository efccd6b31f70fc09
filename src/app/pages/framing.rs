//! Tells the camera and the focus ring how the page lies.

use bevy::ui::UiSystems;

use super::prelude::*;
use super::seating::{active_edge, is_shared};
use crate::app::platform::Pace;
use crate::app::scene::Framing;
use crate::app::ui::{Placement, ReaderEdge, bounds};
use crate::app::viewport::Viewport;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, report.after(UiSystems::PostLayout));
}

fn report(
    nodes: Query<(&Role, Placement)>,
    (navigation, play, settings): (Res<Navigation>, Res<Play>, Res<Settings>),
    (scale, viewport): (Res<UiScale>, Res<Viewport>),
    (mut framing, mut reader): (ResMut<Framing>, ResMut<ReaderEdge>),
    mut pace: ResMut<Pace>,
) {
    reader.0 = active_edge(&navigation, &play, &settings);
    let Some((_, placement)) = nodes.iter().find(|(role, _)| **role == Role::Scene) else { return };
    let (physical, to_logical) = (bounds(placement), placement.0.inverse_scale_factor * scale.0);
    let free = Rect::from_corners(physical.min * to_logical, physical.max * to_logical);
    let drift = navigation.shown().map_or(Drift::None, |shown| shown.page.backdrop().drift);
    let is_shared = is_shared(&navigation, &play, &settings);
    // On a tall page, a plate with a clock is too wide for a head to pass.
    let sky = if viewport.is_tall() && play.session().clock().is_some() { 0.0 } else { free.min.y };
    let is_turned = !is_shared && navigation.edge() == Edge::Far;
    if framing.set_if_neq(Framing { free, sky, drift, is_shared, is_turned }) {
        pace.keep_awake();
    }
}
