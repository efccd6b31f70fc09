//! Ending a visit, and leaving nothing of it for the next.

use crate::app::hud::game::OpenMenu;
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::presence::AttractPage;
use crate::app::pages::prelude::*;
use crate::app::platform::Storage;
use crate::app::scene::Viewpoint;
use crate::app::stored::StartAfresh;

pub fn plugin(app: &mut App) {
    app.add_observer(forget_the_visitor).add_observer(begin_anew);
}

/// Ends the visit.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Finish;

impl Action for Finish {}

/// Ends the visit, and begins one for whoever is at this edge.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct BeginAnew(pub Edge);

impl Action for BeginAnew {}

fn forget_the_visitor(
    _: On<Finish>,
    (kiosk, mut navigator): (Res<Kiosk>, Navigator),
    (mut settings, mut notices, mut storage): (ResMut<Settings>, ResMut<Notices>, ResMut<Storage>),
    mut commands: Commands,
) {
    navigator.clear();
    navigator.face(Edge::Near);
    navigator.open(AttractPage);
    (*settings, *notices, *storage) = (kiosk.fresh_settings(), default(), Storage::in_memory());
    commands.trigger(StartAfresh);
    commands.trigger(Viewpoint::Home);
}

fn begin_anew(asked: On<BeginAnew>, mut commands: Commands) {
    commands.trigger(Finish);
    commands.trigger(OpenMenu(Some(asked.0)));
}
