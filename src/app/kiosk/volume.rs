//! How loud the kiosk is.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::config::Kiosk;
use super::presence::{AttractPage, ClosedPage};
use crate::app::navigation::{Action, Navigation};
use crate::app::settings::Settings;
use crate::app::step::Step;
use crate::app::stored::{self, Document, Stored};

pub fn plugin(app: &mut App) {
    let storage = app.world().resource::<Kiosk>().storage.clone();
    stored::keep_in::<StaffVolume>(app, storage);
    app.add_observer(keep_the_staffs_volume)
        .add_systems(Update, set_the_volume.in_set(Step::React));
}

/// The staff's volume lasts until the venue's file names another.
#[derive(Default, Serialize, Deserialize)]
pub struct StaffVolume {
    configured: Option<u8>,
    chosen: Option<u8>,
}

impl Document for StaffVolume {
    const KEY: &'static str = "kiosk/volume.toml";
    const VERSION: u32 = 1;
}

impl StaffVolume {
    pub fn or(&self, configured: u8) -> u8 {
        self.chosen.filter(|_| self.configured == Some(configured)).unwrap_or(configured).min(100)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChooseVolume(pub u8);

impl Action for ChooseVolume {}

fn keep_the_staffs_volume(
    choice: On<ChooseVolume>,
    kiosk: Res<Kiosk>,
    mut volume: ResMut<Stored<StaffVolume>>,
) {
    let (configured, chosen) = (Some(kiosk.venue.volume), Some(choice.0));
    volume.change(move |volume| *volume = StaffVolume { configured, chosen });
}

fn set_the_volume(
    (kiosk, staff): (Res<Kiosk>, Res<Stored<StaffVolume>>),
    navigation: Res<Navigation>,
    mut settings: ResMut<Settings>,
) {
    let is_silent = navigation.is_at::<ClosedPage>()
        || (navigation.is_at::<AttractPage>() && !kiosk.venue.attract_sound);
    let volume = if is_silent { 0 } else { staff.or(kiosk.venue.volume) };
    if (settings.volume, settings.ambience) != (volume, volume) {
        (settings.volume, settings.ambience) = (volume, volume);
    }
}
