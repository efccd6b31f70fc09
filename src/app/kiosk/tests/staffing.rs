//! What the staff see and do: hours, and the figures.

use std::fs;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::first_minutes::visitors;
use crate::app::kiosk::presence::{AttractPage, ClosedPage};
use crate::app::kiosk::staff::export::CodePage;
use crate::app::pages::diagram;
use crate::app::platform::Calendar;
use crate::app::testing::{Home, User, kiosk};

const COUNTS: &str = "date,visits,one-player games,two-player games,finished games,format\n";

impl User {
    pub(super) fn come_in_as_staff(&mut self) {
        self.keys(&[Key::F12]);
        self.enter("2468");
    }

    fn is_open_at(&mut self, moment: &str) -> bool {
        self.app.world_mut().resource_mut::<Calendar>().now =
            format!("2027-01-{moment}").parse().unwrap();
        self.frames(3);
        assert!(self.is_at::<AttractPage>() || self.is_at::<ClosedPage>());
        self.is_at::<AttractPage>()
    }
}

#[test]
fn a_season_alone_closes_the_rest_of_the_year_and_a_holiday_alone_opens_it() {
    for (line, is_open) in
        [("'1 June to 31 August' = '10:00-17:00'", false), ("'1 May' = 'closed'", true)]
    {
        assert_eq!(kiosk(&format!("[hours]\n{line}")).is_open_at("05 12:00"), is_open);
    }
}

#[test]
fn a_visit_goes_on_after_a_look_at_the_keys_for_the_pin() {
    let mut user = kiosk("pin = 2468\nidle-seconds = 300");
    user.walk_up();
    user.keys(&[Key::F12, Key::Escape]);
    user.pass(100);
    user.tap_all(&["Puzzles", "Back", "Finish"]);
    user.come_in_as_staff();
    user.tap_all(&["Visits"]);
    user.must_see("1–3 min: 1");
}

#[test]
fn staff_close_or_open_until_the_hours_agree_or_midnight_and_a_restart_keeps_that() {
    let lines = "pin = 2468\n[hours]\nmonday = '10:00-17:00, 19:00-21:00'";
    for mut user in visitors(lines) {
        user.come_in_as_staff();
        user.tap_all(&["Close now"]);
        assert!(user.is_at::<ClosedPage>());
        let mut user = user.home.kiosk(lines, "");
        assert!(
            !user.is_open_at("04 16:59")
                && user.is_open_at("04 19:00")
                && !user.is_open_at("05 09:00")
        );
        user.come_in_as_staff();
        user.tap_all(&["Open now"]);
        assert!(user.is_open_at("05 23:59") && !user.is_open_at("06 00:00"));
    }
}

#[test]
fn staff_see_the_length_the_language_and_the_pastimes_of_visits_and_export_them() {
    for mut user in visitors("pin = 2468\nexport-folder = 'stick'\nidle-seconds = 300") {
        user.tap_all(&["Your first mill"]);
        user.pass(100);
        user.tap_all(&["Menu", "Puzzles", "Back", "Deutsch"]);
        // The wait for an answer is no part of a visit.
        user.pass(330);
        user.walk_up();
        user.tap_all(&["Two players"]);
        user.agree_a_draw();
        user.tap_all(&["New game", "Finish"]);

        user.come_in_as_staff();
        user.tap_all(&["Visits"]);
        for text in [
            "Visits: 2 · games: 2 · for two: 1 · finished: 1",
            "on average · 0–1 min: 1 · 1–3 min: 1 · 3–10 min: 0",
            "English: 1 · Deutsch: 1",
            "Your first mill: 1 · Nine men’s morris: 1 · Puzzles: 1",
            "0:5",
        ] {
            user.must_see(text);
        }
        user.tap_all(&["Export"]);
        user.must_see("Plug the USB stick in");
        fs::create_dir(user.home.path("stick")).unwrap();
        user.tap_all(&["Export"]);
        let exported = user.home.read("stick/merels-visits-2027-01-04.csv");
        let [names, row] = [0, 1].map(|line| exported.lines().nth(line).unwrap().split(','));
        let used = Vec::from_iter(
            names.zip(row).filter(|&(name, count)| count != "0" && name != "seconds"),
        );
        assert_eq!(
            Vec::from_iter(used.iter().map(|(name, count)| format!("{name}={count}"))).join(","),
            "date=2027-01-04,visits=2,one-player games=1,two-player games=1,finished games=1,under 1 min=1,\
            1 to 3 min=1,en=1,de=1,first games=1,nine=1,puzzles=1"
        );
    }
}

#[test]
fn counts_from_before_and_from_a_spreadsheet_add_up_by_day_week_and_month() {
    let home = Home::new();
    let rows = "20/12/2026,\"1,100\",0,0,0,1\n31/12/2026,20.0,,0,0,1\n02/01/2027,3,0,0,0,\n2027-01-04,4,0,0,0,1\nTotal,1 127,0,0,0,3\n";
    home.write("kiosk/counts.csv", format!("{COUNTS}{rows}"));
    let mut user = home.kiosk("pin = 2468", "");
    user.come_in_as_staff();
    for (taps, period, visits) in [
        (&["Visits"][..], "2027-01-04", 4),
        (&["Previous", "Previous"], "2027-01-02", 3),
        (&["Week", "Previous"], "Week of 2026-12-28", 23),
        (&["Month"], "2027-01", 7),
        (&["Previous"], "2026-12", 1120),
    ] {
        user.tap_all(taps);
        user.must_see(period);
        user.must_see(&format!("Visits: {visits} ·"));
    }
    user.must_see("their date is unclear: 1");

    user.tap_all(&["To a phone"]);
    let months = String::from_iter((2..12).map(|month| format!("2026-{month:02}-01,0\n")));
    let code =
        diagram::qr_code(&format!("date,visits\n{months}2026-12-01,1120\n2027-01-01,7\n")).unwrap();
    let CodePage(shown) = user.page().get().unwrap();
    assert!(user.get::<Assets<Image>>().get(shown).unwrap().data == code.data);
    user.pass(61);
    assert!(user.is_at::<AttractPage>());
    assert_eq!(home.read("kiosk/counts.csv"), format!("{COUNTS}{rows}"));
}
