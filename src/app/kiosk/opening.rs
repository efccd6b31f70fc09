//! Whether the kiosk is open: by its hours, unless the staff have said otherwise.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::DateTime;
use merels_rules::as_text;
use merels_venue::Hours;
use serde::{Deserialize, Serialize};

use super::config::Kiosk;
use crate::app::platform::Calendar;
use crate::app::stored::{self, Document, Stored};

pub fn plugin(app: &mut App) {
    let storage = app.world().resource::<Kiosk>().storage.clone();
    stored::keep_in::<StaffOrder>(app, storage);
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct StaffOrder {
    is_open: bool,
    #[serde(with = "as_text::optional")]
    until: Option<DateTime>,
}

impl Document for StaffOrder {
    const KEY: &'static str = "kiosk/opening.toml";
    const VERSION: u32 = 1;
}

impl StaffOrder {
    /// It holds until the hours say the same, and at the latest until midnight.
    pub fn given(is_open: bool, now: DateTime, hours: &Hours) -> StaffOrder {
        let mut minutes = now.date().at(now.hour(), now.minute(), 0, 0).series(1.minute());
        let until =
            minutes.find(|&then| then.date() != now.date() || hours.include(then) == is_open);
        StaffOrder { is_open, until }
    }

    fn at(&self, now: DateTime) -> Option<bool> {
        self.until.filter(|&until| now < until).map(|_| self.is_open)
    }

    pub fn is_open_at(&self, now: DateTime, hours: &Hours) -> bool {
        self.at(now).unwrap_or_else(|| hours.include(now))
    }
}

#[derive(SystemParam)]
pub struct Opening<'w> {
    kiosk: Res<'w, Kiosk>,
    calendar: Res<'w, Calendar>,
    order: Res<'w, Stored<StaffOrder>>,
}

impl Opening<'_> {
    /// Whether the staff have opened or closed the kiosk, if they have.
    pub fn by_staff(&self) -> Option<bool> {
        self.order.at(self.calendar.now)
    }

    pub fn is_open(&self) -> bool {
        self.order.is_open_at(self.calendar.now, &self.kiosk.venue.hours)
    }
}
