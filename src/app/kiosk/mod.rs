//! `--kiosk`: the game for visitors, with nobody watching over it.

mod attract;
mod counts;
mod hours;
mod install;
mod staff;
mod upkeep;
mod venue;
mod visit;

use std::path::PathBuf;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use jiff::civil::DateTime;

use super::Step;
use super::play::{Colour, Setup};
use super::settings::{Seating, Settings};
use super::text::Phrase;
pub use attract::Attract;
pub use counts::Counts;
pub use install::check_config;
pub use upkeep::Restart;
#[cfg(test)]
pub use upkeep::vital_signs;
pub use venue::OwnCard;
use venue::Venue;

pub fn plugin(app: &mut App) {
    app.add_message::<Restart>();
    let Some(mut kiosk) = app.world_mut().remove_resource::<Kiosk>() else { return };
    kiosk.logo = kiosk.venue.logo.take().map(|logo| {
        let image = Image::from_dynamic(logo, true, RenderAssetUsages::default());
        let size = image.size_f32();
        (app.world_mut().add_asset(image), size)
    });
    app.insert_resource(Counts::new(kiosk.folder.join("counts.csv")))
        .insert_resource(kiosk)
        .insert_resource(Calendar { now: jiff::Zoned::now().datetime(), is_simulated: false })
        .add_systems(Update, read_the_calendar.before(Step::Input))
        .add_plugins((
            attract::plugin,
            visit::plugin,
            counts::plugin,
            staff::plugin,
            upkeep::plugin,
        ));
}

#[derive(Resource)]
pub struct Kiosk {
    pub venue: Venue,
    /// What was wrong with the venue's file, and what runs instead.
    pub mistake: Option<[Phrase; 2]>,
    /// With its size in pixels.
    pub logo: Option<(Handle<Image>, Vec2)>,
    /// The venue's, unless the staff have changed it.
    pub volume: u8,
    /// For the kiosk's own files.
    folder: PathBuf,
}

/// What only a kiosk can be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Ends the visit.
    Finish,
    AskForPin,
    TryPin,
    Volume(u8),
    Restart,
    Quit,
}

impl Kiosk {
    /// What each visitor starts with.
    pub fn settings(&self) -> Settings {
        let (venue, is_table) = (&self.venue, self.venue.is_table());
        Settings {
            volume: 0,
            set: venue.sets[0],
            full_screen: true,
            coordinates: venue.coordinates,
            reduced_motion: venue.reduced_motion,
            language: Some(venue.languages[0]),
            seating: if is_table { Seating::FaceToFace } else { Seating::SideBySide },
            setup: Setup {
                level: venue.levels[0].number(),
                rules: venue.variants[0],
                first_player: if is_table { Colour::Toss } else { Colour::Light },
                ..default()
            },
            ..default()
        }
    }
}

/// The local date and time.
#[derive(Resource)]
pub struct Calendar {
    pub now: DateTime,
    /// Then it follows the app's own time, so that a month can pass in minutes.
    pub is_simulated: bool,
}

fn read_the_calendar(mut calendar: ResMut<Calendar>, time: Res<Time<Real>>) {
    calendar.now = match calendar.is_simulated {
        true => calendar.now.saturating_add(time.delta()),
        false => jiff::Zoned::now().datetime(),
    };
}
