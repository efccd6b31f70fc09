//! The keys for the PIN, and the menu behind it.

use merels_venue::counts::Measure;

use super::Kiosk;
use super::choices::PANEL_WIDTH;
use super::counts::Counts;
use super::doors::StaffOrder;
use super::figures::{ChartPage, Figures, Period};
use super::sign::mistake_card;
use super::staff::{OpenNow, PinPage, StaffAction, StaffPage, StaffVolume};
use super::visit::Finish;
use crate::app::input::{EditText, TextEntry};
use crate::app::pages::forms::volume;
use crate::app::pages::keypad::{keys, shown};
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::stored::Stored;

pub fn pin(_: &PinPage, view: &View) -> Widget {
    let rows = ["123", "456", "789"].map(|digits| shares(keys(digits.chars())));
    let erase = button(phrase!("name-erase"), EditText::Erase);
    let confirm = primary(phrase!("dismiss"), StaffAction::TryPin);
    let last = shares([erase].into_iter().chain(keys("0".chars())).chain([confirm]));
    let top = row(ROOMY, [heading(phrase!("staff-pin")).grow(), back()]);
    let parts = [top, shown("•".repeat(view.get::<TextEntry>().len()))];
    beside_table(view, SHEET_WIDTH, column(SNUG, parts.into_iter().chain(rows).chain([last])))
}

pub fn menu(_: &StaffPage, view: &View) -> Widget {
    let counts = view.get::<Counts>();
    let loudness = view.get::<Stored<StaffVolume>>().or(view.get::<Kiosk>().venue.volume);
    let now = view.get::<Calendar>().now;
    let today = view.get::<Figures>().within(Period::Day.days(now.date(), 0));
    let is_open =
        view.get::<Stored<StaffOrder>>().is_open_at(now, &view.get::<Kiosk>().venue.hours);
    let figures = view.get::<Figures>();
    let (unread, set_aside) = (figures.fault.clone(), figures.set_aside.clone());
    let chart = unread.is_none().then(|| Go::to(ChartPage { period: Period::Day, back: 0 }));
    let today = phrase!("staff-today", visits = today.of(Measure::Visits), games = today.games());
    let news = [body(unread.unwrap_or(today)).breakable()]
        .into_iter()
        .chain(counts.fault().map(|why| note(phrase!("staff-unsaved", why = why)).breakable()))
        .chain(set_aside.map(|file| note(phrase!("staff-set-aside", file = file)).breakable()))
        .chain(mistake_card(view));
    let parts = [
        heading(phrase!("staff-title")),
        column(SNUG, news),
        volume(phrase!("settings-volume"), loudness, StaffAction::Volume),
        shares([
            button(phrase!("staff-visits"), chart),
            button(phrase!(if is_open { "staff-close" } else { "staff-open" }), OpenNow(!is_open)),
        ]),
        shares([
            button(phrase!("staff-restart"), StaffAction::Restart),
            button(phrase!("menu-quit"), StaffAction::Quit),
            primary(phrase!("done"), Finish),
        ]),
    ];
    beside_table(view, PANEL_WIDTH, column(EASY, parts))
}
