//! `--kiosk`: the game for visitors, with nobody watching over it.
//!
//! Each part imports only from those before it in this order: `config`, `presence`, `opening`,
//! `volume`, `sign`, `site`, `upkeep`, `own_board`, `attract`, `visit`, `counts`, `resume` and `staff`.

mod attract;
mod config;
mod counts;
mod opening;
mod own_board;
mod presence;
mod resume;
mod sign;
mod site;
mod staff;
#[cfg(test)]
mod tests;
mod upkeep;
mod visit;
mod volume;

use bevy::prelude::*;
pub use config::{Kiosk, check_config, export_texts, hash_pin};

/// Needs a [`Kiosk`], and comes after the features that visitors may use.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        config::plugin,
        opening::plugin,
        volume::plugin,
        sign::plugin,
        site::plugin,
        upkeep::plugin,
        own_board::plugin,
        attract::plugin,
        visit::plugin,
        counts::plugin,
        resume::plugin,
        staff::plugin,
    ));
}
