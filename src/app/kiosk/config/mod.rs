//! From a venue's file to the [`Kiosk`], which every other part reads.

mod card_pictures;
mod check;
mod kiosk;
mod last_good;
mod loading;
mod pictures;
mod venue;

use bevy::prelude::*;
pub use check::check_config;
pub use kiosk::Kiosk;

use crate::app::pages::sketch;
use crate::app::settings::Policy;

pub fn plugin(app: &mut App) {
    let Some(mut kiosk) = app.world_mut().remove_resource::<Kiosk>() else { return };
    kiosk.logo = kiosk.venue.logo.take().map(|logo| {
        let image = sketch::image(logo);
        let size = image.size_f32();
        (app.world_mut().add_asset(image), size)
    });
    let reach = Some(kiosk.reach());
    app.insert_resource(venue::deck(&kiosk.venue))
        .insert_resource(Policy {
            reach,
            ignores_held_keys: true,
            owns_gamepads: true,
            ..default()
        })
        .insert_resource(kiosk.fresh_settings())
        .insert_resource(kiosk)
        .add_plugins(card_pictures::plugin);
}
