//! What the staff can do, behind their PIN.

mod access;
mod chart;
pub mod export;
mod figures;
mod menu;

use bevy::prelude::*;

use crate::app::kiosk::config::Kiosk;

pub fn plugin(app: &mut App) {
    if app.world().resource::<Kiosk>().venue.pin.is_some() {
        app.add_plugins((
            access::plugin,
            menu::plugin,
            figures::plugin,
            chart::plugin,
            export::plugin,
        ));
    }
}
