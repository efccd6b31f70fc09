use std::fs;

use merels_engine::opponent::Level;

use crate::app::kiosk::Kiosk;
use crate::app::kiosk::presence::ClosedPage;
use crate::app::kiosk::visit::welcome::WelcomePage;
use crate::app::testing::{Home, kiosk};

#[test]
fn the_example_has_no_mistake_even_with_every_line_in_use() {
    let example = include_str!("../../../../packaging/kiosk/kiosk.toml");
    let is_setting = |line: &str| line.contains(" = ") || line.starts_with('[');
    let lines = example
        .lines()
        .map(|line| line.strip_prefix("# ").filter(|line| is_setting(line)).unwrap_or(line));
    let home = Home::new();
    image::RgbImage::new(2000, 100).save(home.path("logo.png")).unwrap();
    image::RgbImage::new(30, 20).save(home.path("case-4.jpg")).unwrap();
    image::RgbImage::new(30, 20).save(home.path("our-board.jpg")).unwrap();
    assert!(home.kiosk(example, "").get::<Kiosk>().mistake.is_none());
    let mut user = home.kiosk(&lines.collect::<Vec<_>>().join("\n"), "");
    assert!(user.get::<Kiosk>().mistake.is_none() && user.get::<Kiosk>().logo.is_some());
    user.walk_up();
    user.must_see("Games of the Viking Age");
    user.tap_all(&["History", "Next"]);
    user.must_see("Look for the board");
    user.tap_all(&["Done", "Deutsch"]);
    user.must_see("Spiele der Wikingerzeit");
}

#[test]
fn a_file_is_read_as_people_type_it() {
    let typed = "\u{feff}Layout = 'Table'\r\n\r\nScreen_Width_MM = \"700\"\r\nShowcase = FALSE\r\n\
        Sets = ['Amluk Dara']\r\nlanguages = ['German', 'en-GB']\r\nTitle = 'My HALL'\r\n[Hours]\r\nMon = '9am - 5pm'";
    let user = kiosk(typed);
    let venue = &user.get::<Kiosk>().venue;
    assert!(venue.is_table() && venue.sets == [crate::app::settings::Set::AmlukDara]);
    user.must_see("My HALL");
    assert_eq!(user.get::<crate::app::text::Texts>().language.code(), "de");
}

#[test]
fn each_mistake_is_shown_with_its_line() {
    for (lines, line, cause) in [
        ("volume = 50\nvolum = 3", 2, "unknown field `volum`"),
        ("sets = [\n'workshop',\n'oak']", 3, "`oak` is not one of workshop, gokstad"),
        ("volume = 1\nlogo = 'none.png'", 2, "cannot be read as PNG or JPEG"),
        ("[[cards]]\nours = 'vikings'", 2, "not one of kurna, ovid"),
        ("# new\nversion = 2\nsmell = true", 2, "newer Merels"),
        ("volume = 1\ntitle = \"open", 2, ""),
    ] {
        let user = Home::new().kiosk(lines, "");
        user.must_see(&format!("kiosk.toml has a mistake: line {line}: "));
        user.must_see(cause);
        user.must_see("The usual settings are in use.");
    }
}

#[test]
fn the_last_good_file_runs_with_its_logo() {
    let home = Home::new();
    image::RgbImage::new(20, 10).save(home.path("logo.jpg")).unwrap();
    home.kiosk("title = 'Hall Five'\nlogo = 'logo.jpg'", "");
    fs::remove_file(home.path("logo.jpg")).unwrap();
    for _ in 0..2 {
        let mut user = home.kiosk("title = 'Hall Six'\nlogo = 'logo.jpg'", "");
        user.must_see("The last good settings are in use.");
        user.must_see("Hall Five");
        assert!(user.get::<Kiosk>().logo.is_some());
        user.walk_up();
        assert!(user.is_at::<WelcomePage>());
    }
}

#[test]
fn a_file_of_the_first_format_is_still_read() {
    let mut user = kiosk(include_str!("../../../../tests/data/format-1/kiosk.toml"));
    assert!(user.is_at::<ClosedPage>());
    user.walk_up();
    user.must_see("Spiele für alle");
    assert_eq!(user.get::<crate::app::settings::Settings>().volume, 40);
}

#[test]
fn hours_that_had_to_be_guessed_are_used_and_the_screen_says_so() {
    for (times, is_doubted) in [("2:00-5:00", true), ("02:00-05:00", false)] {
        let user = kiosk(&format!("[hours]\nmonday = '{times}'"));
        let hours = &user.get::<Kiosk>().venue.hours;
        assert_eq!(hours.include("2027-01-04 15:00".parse().unwrap()), is_doubted);
        assert_eq!(user.sees("taken to mean the afternoon"), is_doubted, "{times}");
    }
}

#[test]
fn a_venue_may_offer_every_level_of_the_computer() {
    let levels = Vec::from_iter((0..=u8::MAX).filter_map(Level::new));
    let numbers = Vec::from_iter(levels.iter().map(|level| level.number()));
    assert!(kiosk(&format!("levels = {numbers:?}")).get::<Kiosk>().levels().eq(levels));
}

#[test]
fn a_file_in_latin_1_runs_and_the_staff_are_told_its_line() {
    let home = Home::new();
    home.write("kiosk.toml", b"pin = 2468\nvolume = 20\ntitle = 'M\xfchle'");
    let mut user = home.launch("--lang en --kiosk");
    user.pass(601);
    user.keys(&[bevy::input::keyboard::Key::F12]);
    user.enter("2468");
    user.must_see("line 3: some letters cannot be read; save the file as UTF-8");
    assert_eq!(user.get::<Kiosk>().venue.volume, 20);
}
