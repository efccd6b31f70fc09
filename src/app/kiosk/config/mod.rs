//! From a venue's file to the [`Kiosk`], which every other part reads.

mod card_pictures;
mod commands;
mod folder;
mod kiosk;
mod loading;
pub mod pictures;
mod venue;

use bevy::prelude::*;
pub use commands::{check_config, export_texts, hash_pin};
pub use kiosk::Kiosk;

use crate::app::settings::Policy;

pub fn plugin(app: &mut App) {
    let Some(mut kiosk) = app.world_mut().remove_resource::<Kiosk>() else { return };
    kiosk.logo = kiosk.logo_pixels.take().map(|logo| {
        let image = logo.image();
        let size = image.size_f32();
        (app.world_mut().add_asset(image), size)
    });
    kiosk.translations.languages.clone_from(&kiosk.venue.languages);
    let reach = Some(kiosk.reach());
    app.insert_resource(venue::deck(&kiosk.venue))
        .insert_resource(Policy {
            reach,
            ignores_held_keys: true,
            owns_gamepads: true,
            ..default()
        })
        .insert_resource(kiosk.translations.clone())
        .insert_resource(kiosk.fresh_settings())
        .insert_resource(kiosk)
        .add_plugins(card_pictures::plugin);
}
