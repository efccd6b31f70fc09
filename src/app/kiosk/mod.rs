//! `--kiosk`: the game for visitors, with nobody watching over it.

mod attract;
mod attract_page;
mod card_pictures;
mod choices;
mod counts;
mod counts_file;
mod doors;
mod ending;
mod figures;
mod figures_page;
mod first_game;
mod game_panel;
mod install;
mod languages;
mod resume;
mod sign;
mod staff;
mod staff_pages;
#[cfg(test)]
mod tests;
mod upkeep;
mod venue;
mod visit;
mod welcome;

use std::path::PathBuf;

use bevy::prelude::*;
pub use install::check_config;
use merels_engine::opponent::Level;
use venue::Venue;

use crate::app::pages::diagram;
use crate::app::pages::prelude::AddPage;
use crate::app::platform::Storage;
use crate::app::settings::{Colour, Help, Policy, Quality, Reach, Seating, Settings, Setup};
use crate::app::text::Phrase;

const SMALLEST_TARGET_MM: f32 = 20.0;

/// Needs a [`Kiosk`], and comes after the features that visitors may use.
pub fn plugin(app: &mut App) {
    let Some(mut kiosk) = app.world_mut().remove_resource::<Kiosk>() else { return };
    kiosk.logo = kiosk.venue.logo.take().map(|logo| {
        let image = diagram::image(logo);
        let size = image.size_f32();
        (app.world_mut().add_asset(image), size)
    });
    let deck = venue::deck(&kiosk.venue);
    let reach = Some(kiosk.reach());
    app.insert_resource(deck)
        .add_page(choices::page)
        .insert_resource(Policy {
            reach,
            ignores_held_keys: true,
            owns_gamepads: true,
            ..default()
        })
        .insert_resource(kiosk.settings())
        .insert_resource(kiosk)
        .add_plugins((
            attract::plugin,
            card_pictures::plugin,
            welcome::plugin,
            languages::plugin,
            first_game::plugin,
            game_panel::plugin,
            ending::plugin,
            sign::plugin,
            visit::plugin,
            counts::plugin,
            resume::plugin,
            staff::plugin,
            upkeep::plugin,
        ));
}

#[derive(Resource)]
pub struct Kiosk {
    pub venue: Venue,
    file: PathBuf,
    /// What was wrong with the venue's file, and what runs instead.
    pub mistake: Option<[Phrase; 2]>,
    /// With its size in pixels.
    pub logo: Option<(Handle<Image>, Vec2)>,
    /// What the flags ask for.
    pub quality: Option<Quality>,
    pub is_windowed: bool,
    /// For the kiosk's own files. All that visitors do is stored in memory.
    storage: Storage,
    /// For the game in progress, if that is to outlast the process.
    pub resume_storage: Option<Storage>,
}

impl Kiosk {
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.venue.levels.iter().filter_map(|&number| Level::new(number))
    }

    pub fn reach(&self) -> Reach {
        Reach {
            screen_width: self.venue.screen_width_mm(),
            depth: self.venue.reach_mm(),
            smallest_target: SMALLEST_TARGET_MM,
        }
    }

    /// What each visitor starts with.
    pub fn settings(&self) -> Settings {
        let (venue, is_table) = (&self.venue, self.venue.is_table());
        Settings {
            volume: 0,
            ambience: 0,
            set: venue.sets[0],
            quality: self.quality,
            full_screen: !self.is_windowed,
            coordinates: venue.coordinates,
            reduced_motion: venue.reduced_motion,
            language: Some(venue.languages[0]),
            seating: if is_table { Seating::FaceToFace } else { Seating::SideBySide },
            setup: Setup {
                level: venue.levels[0],
                rules: venue.variants[0],
                first_player: if is_table { Colour::Toss } else { Colour::Light },
                help: Help::None,
                ..default()
            },
            ..default()
        }
    }
}
