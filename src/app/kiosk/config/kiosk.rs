//! This kiosk: what its venue and its flags ask for, and where it keeps its files.

use std::path::PathBuf;

use bevy::prelude::*;
use merels_engine::opponent::Level;
use merels_venue::Origin;

use super::pictures::Pixels;
use super::venue::Venue;
use crate::app::platform::Storage;
use crate::app::settings::{Colour, Help, Quality, Reach, Seating, Settings, Setup};
use crate::app::text::{Phrase, Translations};

#[derive(Resource)]
pub struct Kiosk {
    pub venue: Venue,
    /// The venue's, to name beside a mistake.
    pub(super) file: PathBuf,
    pub origin: Origin,
    pub translations: Translations,
    /// What was wrong with the venue's file, and what runs instead.
    pub mistake: Option<[Phrase; 2]>,
    /// Until the app is built.
    pub(super) logo_pixels: Option<Pixels>,
    /// With its size in pixels.
    pub logo: Option<(Handle<Image>, Vec2)>,
    /// What the flags ask for.
    pub quality: Option<Quality>,
    pub is_windowed: bool,
    /// For the kiosk's own files. All that visitors do is stored in memory.
    pub storage: Storage,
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
            smallest_target: self.venue.target_mm(),
        }
    }

    /// What each visitor starts with.
    pub fn fresh_settings(&self) -> Settings {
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
