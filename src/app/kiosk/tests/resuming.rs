use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::counting::totals;
use crate::app::kiosk::presence::AttractPage;
use crate::app::settings::Set;
use crate::app::testing::{Home, User, facings};

fn start(home: &Home, lines: &str) -> User {
    home.kiosk(lines, &format!("--resume-dir {}", home.path("run").display()))
}

fn after_two_moves(lines: &str) -> User {
    let mut user = start(&Home::new(), lines);
    user.walk_up();
    user.tap_all(&["Two players"]);
    user.settle();
    user.tap_points("d2 f4");
    user
}

#[test]
fn a_restart_takes_up_the_game_as_it_was_and_counts_it_once() {
    let lines = "layout = 'table'\nlanguages = ['en', 'de']\ncard-seconds = 5";
    let mut user = start(&Home::new(), lines);
    user.wait_until(|user| *user.get::<Set>() != Set::Workshop);
    user.tap(Vec2::new(640.0, 100.0));
    user.tap_all(&["Deutsch"]);
    user.tap_all(&[&user.words("kiosk-one-player")]);
    user.settle();
    user.tap_points("d2");
    user.wait_until(|user| user.game().ply() == 2);
    let (moves, set) = (user.moves(), *user.get::<Set>());

    let mut user = start(&user.home, lines);
    user.settle();
    assert_eq!((user.moves(), *user.get::<Set>()), (moves, set));
    assert_eq!(facings(&user, "Dein Zug"), [true]);
    user.tap_points(&user.game().legal_moves()[0].to_string());
    user.wait_until(|user| user.game().ply() == 4);
    assert_eq!(totals(&user.home), ["2027-01-04,1,1,0,0"]);
}

#[test]
fn a_visit_that_has_ended_in_any_way_is_not_taken_up() {
    let lines = "pin = 2468";
    let endings: [fn(&mut User); 4] = [
        |user| user.pass(90),
        User::agree_a_draw,
        |user| user.tap_all(&["Menu", "Finish"]),
        |user| {
            user.keys(&[Key::F12]);
            user.enter("2468");
        },
    ];
    for end in endings {
        let mut user = after_two_moves(lines);
        assert!(user.home.read("run/visit.toml").contains("d2 f4"));
        end(&mut user);
        assert!(!user.home.read("run/visit.toml").contains("d2"));
        assert!(start(&user.home, lines).is_at::<AttractPage>());
    }
}

#[test]
fn a_game_waits_ten_minutes_and_taking_it_up_does_not_prolong_that() {
    let home = after_two_moves("").home;
    let now = home.read("run/visit.toml");
    let earlier = now.replace("T12:00:", "T11:51:");
    home.write("run/visit.toml", &earlier);
    assert_eq!(start(&home, "").moves(), "d2 f4");
    assert!(home.read("run/visit.toml") == earlier && earlier != now);
    for unusable in [now.replace("T12:00:", "T11:49:"), now.replace("f4", "d2")] {
        home.write("run/visit.toml", unusable);
        assert!(start(&home, "").is_at::<AttractPage>());
    }
}

#[test]
fn a_visits_length_goes_on_after_a_restart() {
    let mut user = after_two_moves("");
    user.pass(50);
    user.tap_points("d6");
    let mut user = start(&user.home, "");
    user.pass(20);
    user.tap_all(&["Menu", "Finish"]);
    let counts = user.home.read("kiosk/counts.csv");
    let row = Vec::from_iter(counts.lines().nth(1).unwrap().split(',').skip(6).take(3));
    assert!((70..80).contains(&row[0].parse().unwrap()) && row[1..] == ["0", "1"], "{counts}");
}
