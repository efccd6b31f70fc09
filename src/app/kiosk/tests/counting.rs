//! `counts.csv`, and the `visits.csv` that is folded into it.

use std::fs;

use crate::app::testing::{Home, User};

const OLD_COUNTS: &str = include_str!("../../../../tests/data/format-2/kiosk/counts.csv");
const OLD_VISITS: &str = include_str!("../../../../tests/data/format-2/kiosk/visits.csv");
const HEADER: &str = "date,visits,one-player games,two-player games,finished games,format\n";

fn play_a_draw(user: &mut User) {
    user.walk_up();
    user.tap_all(&["Two players"]);
    user.agree_a_draw();
    user.tap_all(&["New game", "Finish"]);
}

/// Each row's date, visits, games for one and for two, and finished games.
pub fn totals(home: &Home) -> Vec<String> {
    let first_columns = |row: &str| Vec::from_iter(row.split(',').take(5)).join(",");
    home.read("kiosk/counts.csv").lines().skip(1).map(first_columns).collect()
}

fn home_of_an_older_kiosk() -> Home {
    let home = Home::new();
    home.write("kiosk/counts.csv", OLD_COUNTS);
    home.write("kiosk/visits.csv", OLD_VISITS);
    home
}

#[test]
fn counts_add_up_across_restarts_and_survive_a_spreadsheet() {
    let home = Home::new();
    play_a_draw(&mut home.kiosk("", ""));
    let mut user = home.kiosk("", "");
    user.walk_up();
    user.tap_all(&["One player"]);
    assert_eq!(totals(&home), ["2027-01-04,2,1,1,1"]);

    let resaved = format!(
        "\u{feff}Our figures\n{}02.01.2027;7;1;2;3;1\r\n;;;;;\r\n2027-01-04; 2;1;1;1;1\r\n",
        HEADER.to_uppercase().replace(',', ";")
    );
    home.write("kiosk/counts.csv", resaved);
    play_a_draw(&mut home.kiosk("", ""));
    assert_eq!(totals(&home), ["02.01.2027,7,1,2,3", "2027-01-04,3,1,2,2"]);

    home.write("kiosk/counts.csv", "format,visits,date,\n  \n1.0,2.0,2027-01-04,\n");
    play_a_draw(&mut home.kiosk("", ""));
    assert_eq!(totals(&home), ["2027-01-04,3,0,1,1"]);

    home.write("kiosk/counts.csv", format!("{HEADER}2027-01-04,many"));
    let mut user = home.kiosk("pin = 2468", "");
    play_a_draw(&mut user);
    user.come_in_as_staff();
    user.must_see("counts.csv.damaged could not be read");
    assert!(home.read("kiosk/counts.csv.damaged").ends_with("many"));
    assert_eq!(totals(&home), ["2027-01-04,1,0,1,1"]);
}

#[test]
fn counts_wait_in_memory_while_they_cannot_be_written() {
    let home = Home::new();
    home.write("kiosk", "a file where the folder belongs");
    let mut user = home.kiosk("pin = 2468", "");
    play_a_draw(&mut user);
    play_a_draw(&mut user);
    user.come_in_as_staff();
    user.must_see("The daily counts cannot be saved");
    fs::remove_file(home.path("kiosk")).unwrap();
    user.pass(61);
    assert_eq!(totals(&home), ["2027-01-04,2,0,2,2"]);
}

#[test]
fn the_staff_see_and_export_all_that_an_older_kiosk_counted_in_its_two_files() {
    let home = home_of_an_older_kiosk();
    let mut user = home.kiosk("pin = 2468\nexport-folder = '.'", "");
    assert!(!home.path("kiosk/visits.csv").exists());
    user.come_in_as_staff();
    user.tap_all(&["Visits"]);
    user.must_see("Visits: 2 · games: 1 · for two: 0 · finished: 1");
    user.must_see("2:30 on average");
    user.must_see("Français: 2");
    user.tap_all(&["Export"]);
    let exported = home.read("merels-visits-2027-01-04.csv");
    for row in OLD_COUNTS.lines().chain(OLD_VISITS.lines()) {
        let (date, counts) = row.rsplit_once(',').unwrap().0.split_once(',').unwrap();
        let same_day = exported.lines().find(|line| line.starts_with(date));
        assert!(same_day.is_some_and(|line| line.contains(counts)), "{row}");
    }
}

#[test]
fn a_kill_between_writing_the_counts_and_removing_the_visits_counts_nothing_twice() {
    let home = home_of_an_older_kiosk();
    play_a_draw(&mut home.kiosk("", ""));
    let once = home.read("kiosk/counts.csv");
    home.write("kiosk/visits.csv", OLD_VISITS);
    home.kiosk("", "");
    assert_eq!(home.read("kiosk/counts.csv"), once);
    assert!(once.contains(",7412,") && !home.path("kiosk/visits.csv").exists());
}

#[test]
fn the_old_visits_stay_until_the_counts_can_be_written() {
    let home = Home::new();
    home.write("kiosk/visits.csv", OLD_VISITS);
    fs::create_dir(home.path("kiosk/counts.csv")).unwrap();
    let mut user = home.kiosk("", "");
    assert_eq!(home.read("kiosk/visits.csv"), OLD_VISITS);
    fs::remove_dir(home.path("kiosk/counts.csv")).unwrap();
    user.pass(61);
    assert!(home.read("kiosk/counts.csv").contains(",7412,"));
    assert!(!home.path("kiosk/visits.csv").exists());
}

#[test]
fn damaged_old_visits_are_set_aside_and_are_folded_in_once_they_are_mended() {
    let (home, damaged) = (home_of_an_older_kiosk(), OLD_VISITS.replace("1260", "many"));
    home.write("kiosk/visits.csv.damaged", "an earlier one");
    home.write("kiosk/visits.csv", &damaged);
    let mut user = home.kiosk("pin = 2468", "");
    user.come_in_as_staff();
    user.must_see("could not be read, so they are set aside");
    user.must_see("Visits today: 2.");
    assert_eq!(home.read("kiosk/visits.csv.damaged"), "an earlier one");
    assert_eq!(home.read("kiosk/visits.csv.damaged-2"), damaged);
    assert!(!home.read("kiosk/counts.csv").contains(",7412,"));

    home.write("kiosk/visits.csv", OLD_VISITS);
    home.kiosk("", "");
    assert!(home.read("kiosk/counts.csv").contains("2026-12-30,31,22,9,17,2,7412,"));
}
