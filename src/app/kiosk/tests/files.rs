use std::fs;

use crate::app::kiosk::Kiosk;
use crate::app::kiosk::attract::ClosedPage;
use crate::app::kiosk::welcome::WelcomePage;
use crate::app::testing::{Home, User, kiosk};

const HEADER: &str = "date,visits,one-player games,two-player games,finished games,format\n";

fn play_a_draw(user: &mut User) {
    user.walk_up();
    user.tap_all(&["Two players"]);
    user.agree_a_draw();
    user.tap_all(&["New game", "Finish"]);
}

#[test]
fn the_example_has_no_mistake_even_with_every_line_in_use() {
    let example = include_str!("../../../../packaging/kiosk/kiosk.toml");
    let is_setting = |line: &str| line.contains(" = ") || line.starts_with("[[");
    let lines = example
        .lines()
        .map(|line| line.strip_prefix("# ").filter(|line| is_setting(line)).unwrap_or(line));
    let home = Home::new();
    image::RgbImage::new(2000, 100).save(home.path("logo.png")).unwrap();
    image::RgbImage::new(30, 20).save(home.path("case-4.jpg")).unwrap();
    assert!(home.kiosk(example, "").get::<Kiosk>().mistake.is_none());
    let mut user = home.kiosk(&lines.collect::<Vec<_>>().join("\n"), "");
    assert!(user.get::<Kiosk>().mistake.is_none() && user.get::<Kiosk>().logo.is_some());
    user.walk_up();
    user.must_see("Games of the Viking Age");
    user.tap_all(&["History"]);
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
        ("\n\nlayout = 'ceiling'", 3, "not one of landscape, portrait, table"),
        ("sets = [\n'workshop',\n'oak']", 3, "`oak` is not one of"),
        ("variants = ['nine,men=40']", 1, "`men` must be"),
        ("rotation = 45", 1, "0, 90, 180 or 270"),
        ("keyboard = '../de'", 1, "no name of a keyboard layout"),
        ("sound-device = 'hw\" }'", 1, "no name of a sound device"),
        ("levels = []", 1, "1 to 100 entries"),
        ("warning-seconds = 19", 1, "from 20 to 3600"),
        ("screen-width-mm = nan", 1, "from 340 to 5000"),
        ("pin = '12'", 1, "4 to 12 digits"),
        ("title = { nl = 'Molen' }", 1, "not one of the languages"),
        ("volume = 1\nlogo = 'none.png'", 2, "cannot be read as PNG or JPEG"),
        ("[hours]\nmonday = '10-5'", 2, "morning or afternoon"),
        ("[hours]\n'05/06/2027' = 'closed'", 2, "could mean 5 June 2027 or 6 May 2027"),
        ("web-address = 'our shop'", 1, "must be a web address"),
        ("[[cards]]\nours = 'vikings'", 2, "not one of kurna, ovid"),
        ("[[cards]]\nours = 'ovid'\ntitle = 'Mine'", 3, "unknown field `title`"),
        ("[[cards]]\ntitle = 'No text'", 1, "missing field `text`"),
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
fn counts_add_up_across_restarts_and_survive_a_spreadsheet() {
    let home = Home::new();
    play_a_draw(&mut home.kiosk("", ""));
    let mut user = home.kiosk("", "");
    user.walk_up();
    user.tap_all(&["One player"]);
    assert_eq!(home.read("kiosk/counts.csv"), format!("{HEADER}2027-01-04,2,1,1,1,1\n"));

    let resaved = format!(
        "\u{feff}Our figures\n{}02.01.2027;7;1;2;3;1\r\n;;;;;\r\n2027-01-04; 2;1;1;1;1\r\n",
        HEADER.to_uppercase().replace(',', ";")
    );
    home.write("kiosk/counts.csv", resaved);
    play_a_draw(&mut home.kiosk("", ""));
    assert_eq!(
        home.read("kiosk/counts.csv"),
        format!("{HEADER}02.01.2027,7,1,2,3,1\n2027-01-04,3,1,2,2,1\n")
    );

    home.write("kiosk/counts.csv", "format,visits,date,\n  \n1.0,2.0,2027-01-04,\n");
    play_a_draw(&mut home.kiosk("", ""));
    assert_eq!(home.read("kiosk/counts.csv"), format!("{HEADER}2027-01-04,3,0,1,1,1\n"));

    home.write("kiosk/counts.csv", format!("{HEADER}2027-01-04,many"));
    let mut user = home.kiosk("pin = 2468", "");
    play_a_draw(&mut user);
    user.keys(&[bevy::input::keyboard::Key::F12]);
    user.enter("2468");
    user.must_see("counts.csv.damaged could not be read");
    assert!(home.read("kiosk/counts.csv.damaged").ends_with("many"));
    assert_eq!(home.read("kiosk/counts.csv"), format!("{HEADER}2027-01-04,1,0,1,1,1\n"));
}

#[test]
fn counts_wait_in_memory_while_they_cannot_be_written() {
    let home = Home::new();
    home.write("kiosk", "a file where the folder belongs");
    let mut user = home.kiosk("pin = 2468", "");
    play_a_draw(&mut user);
    play_a_draw(&mut user);
    user.keys(&[bevy::input::keyboard::Key::F12]);
    user.enter("2468");
    user.must_see("The daily counts cannot be saved");
    fs::remove_file(home.path("kiosk")).unwrap();
    user.pass(61);
    assert_eq!(home.read("kiosk/counts.csv"), format!("{HEADER}2027-01-04,2,0,2,2,1\n"));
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
fn a_wall_and_a_list_with_no_brackets_are_understood() {
    let user = kiosk(
        "layout = 'wall'\nlanguages = 'de'\nlevels = 3\nsets = 'gokstad, workshop'\nvariants = 'nine,flying=0'",
    );
    let Kiosk { venue, mistake, .. } = user.get();
    assert!(mistake.is_none() && !venue.is_table() && !venue.is_portrait());
    assert_eq!(
        [venue.languages.len(), venue.levels.len(), venue.sets.len(), venue.variants.len()],
        [1, 1, 2, 1]
    );
    assert_eq!(venue.variants[0].to_string(), "nine,flying=0");
}

#[test]
fn hours_mean_what_a_venue_would_mean_by_them() {
    // The third of January 2027 is a Sunday.
    for (line, open, closed, is_doubted) in [
        ("monday = 'closed'", "05 12:00", "04 12:00", false),
        ("tuesday = '10:00-17:00'", "05 12:00", "06 12:00", false),
        ("sunday = '02:00-05:00'", "03 03:00", "03 15:00", false),
        ("sunday = '2:00-5:00'", "03 15:00", "03 03:00", true),
        ("sunday = '1-17'", "03 15:00", "03 03:00", true),
        ("sunday = '9:00-11:00'", "03 10:00", "03 22:00", false),
    ] {
        let user = kiosk(&format!("[hours]\n{line}"));
        let hours = &user.get::<Kiosk>().venue.hours;
        let is_open = |moment| hours.include(format!("2027-01-{moment}").parse().unwrap());
        assert!(is_open(open) && !is_open(closed), "{line}");
        assert_eq!(user.sees("taken to mean the afternoon"), is_doubted, "{line}");
    }
}
