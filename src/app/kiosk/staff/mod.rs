//! What the staff can do, behind their PIN.

mod access;
mod chart;
mod dressing;
pub mod export;
mod figures;
mod marking;
mod menu;

use bevy::prelude::*;

use crate::app::kiosk::config::Kiosk;

pub fn plugin(app: &mut App) {
    let venue = &app.world().resource::<Kiosk>().venue;
    let (has_a_pin, has_a_board) = (venue.pin.is_some(), venue.own_board.is_some());
    if has_a_pin && has_a_board {
        app.add_plugins((marking::plugin, dressing::plugin));
    }
    if has_a_pin {
        app.add_plugins((
            access::plugin,
            menu::plugin,
            figures::plugin,
            chart::plugin,
            export::plugin,
        ));
    }
}
