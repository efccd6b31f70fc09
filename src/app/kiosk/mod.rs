//! `--kiosk`: the game for visitors, with nobody watching over it.
//!
//! Each part imports only from those before it in this order: `config`, `presence`, `opening`,
//! `volume`, `sign`, `upkeep`, `attract`, `visit`, `counts`, `resume` and `staff`.

mod attract;
mod config;
mod counts;
mod opening;
mod presence;
mod resume;
mod sign;
mod staff;
#[cfg(test)]
mod tests;
mod upkeep;
mod visit;
mod volume;

use bevy::prelude::*;
pub use config::{Kiosk, check_config};

/// Needs a [`Kiosk`], and comes after the features that visitors may use.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        config::plugin,
        opening::plugin,
        volume::plugin,
        sign::plugin,
        upkeep::plugin,
        attract::plugin,
        visit::plugin,
        counts::plugin,
        resume::plugin,
        staff::plugin,
    ));
}
