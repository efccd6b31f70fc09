use jiff::ToSpan;
use merels_engine::coach::{Difficulty, Stage, number_of_the_day, puzzles};

use super::{Course, Puzzle};
use crate::app::coaching::exercises::Learning;
use crate::app::platform::Calendar;
use crate::app::scene::Sign;
use crate::app::stored::Stored;
use crate::app::testing::{Device, Home, User, assert_nothing_is_clipped, touches};
use crate::app::text::Language;

fn open(user: &User) -> &'static merels_engine::coach::Puzzle {
    &puzzles()[user.page().get::<Puzzle>().unwrap().number]
}

#[test]
fn every_puzzle_is_played_to_its_end_and_remembered() {
    let home = Home::new();
    home.write("settings.toml", "reduced-motion = true");
    let mut user = home.launch("");
    user.press_all(&["Training", "Puzzles"]);
    let others = ["twelve", "lasker"].map(Course::Rated);
    for course in Difficulty::ALL.map(Course::Difficulty).into_iter().chain(others) {
        user.press(&user.say(course.name()));
        for _ in course.numbers() {
            user.solve(Device::Mouse, &|_| {});
            user.must_see("Solved!");
            user.press("Back/Next");
        }
        user.press("Back");
    }
    let user = home.launch("");
    let learner = user.get::<Stored<Learning>>().learner(&Default::default());
    assert!(puzzles().iter().all(|puzzle| learner.has_solved(&puzzle.id)));
    assert!(!home.path("tables").exists());
}

#[test]
fn a_wrong_move_is_punished_and_hints_come_in_steps_on_each_device() {
    for (device, language) in Device::ALL.into_iter().zip(&Language::ALL[1..]) {
        let mut user = User::launch(&format!("--lang {language}"));
        device.choose(&mut user, "menu-training menu-puzzles puzzles-hard");
        user.await_turn();
        user.settle();
        let right = user.session().right_moves()[0];
        let wrong = user.game().legal_moves().into_iter().find(|&mv| mv != right).unwrap();
        device.touch_all(&mut user, &touches(wrong));
        assert_eq!(user.session().stage(), Some(Stage::Wrong));
        user.wait_until(|user| user.game().ply() == 2);
        user.frames(2);
        user.must_see(&user.game().turns()[1].mv.to_string());
        user.await_turn();
        assert!(user.moves().is_empty());
        for _ in 0..3 {
            assert!(user.marked(Sign::Advice).is_empty());
            let before = user.texts();
            device.choose(&mut user, "play-hint");
            assert_ne!(user.texts(), before);
        }
        assert_eq!(user.marked(Sign::Advice), right.to.joined(" "));
        user.solve(device, &|user| assert_nothing_is_clipped(user));
    }
}

#[test]
fn the_rating_follows_first_tries_and_picks_the_next_puzzle() {
    let home = Home::new();
    let mut user = home.launch("--size 360x740");
    user.tap_all(&["Training", "Puzzles", "Start"]);
    let (first, theme) = (open(&user), user.say(Course::Theme(open(&user).theme).name()));
    assert!(first.rating.abs_diff(750) <= 20 && !user.sees(&theme));
    user.solve(Device::Touch, &|user| assert_nothing_is_clipped(user));
    assert!(user.sees(&theme) && user.sees("(+"));
    user.tap_all(&["Back/Next"]);
    let second = open(&user);
    assert!(second.rating > first.rating + 60);
    user.tap_all(&["Hint"]);
    user.must_see("(−");
    user.solve(Device::Touch, &|_| {});
    user.must_see("(−");

    let mut user = home.launch("");
    user.press_all(&["Training", "Puzzles", "Start"]);
    assert!(
        open(&user).rating < second.rating && ![&first.id, &second.id].contains(&&open(&user).id)
    );
}

#[test]
fn a_puzzle_about_the_man_to_take_says_why_that_man_and_shows_what_another_costs() {
    let mut user = User::launch("");
    user.press_all(&["Training", "Puzzles", "The right man"]);
    assert_eq!(user.game().position().to_string(), "a4,a7,c4,d2,g4,g7/b4,d5,d7,e4,f4,g1/3,3/light");
    user.must_see("The right man");
    user.enter("a1xg1");
    user.await_turn();
    user.must_see("a1xg1 loses.");
    assert!(user.watch().starts_with("a1xg1 "));
    user.enter("a1xd7");
    user.must_see(
        "It closes the mill a1–a4–a7. The man who is taken threatened the mill d5–d6–d7.",
    );
}

#[test]
fn the_puzzle_of_the_day_keeps_a_streak_until_a_day_is_missed() {
    let home = Home::new();
    for (day, before, after) in [
        (0, "The same for everyone", "1 day"),
        (1, "Streak: 1 day", "2 days in a row"),
        (3, "The same", "1 day"),
        // A clock that was wrong for a day.
        (400, "The same", "1 day"),
        (5, "The same", "1 day"),
    ] {
        let mut user = home.launch("");
        user.app.world_mut().resource_mut::<Calendar>().now += day.days();
        user.press("Training");
        user.must_see(before);
        user.press("Puzzle of the day");
        assert_eq!(
            open(&user).id,
            puzzles()[number_of_the_day(user.get::<Calendar>().now.date())].id
        );
        user.solve(Device::Mouse, &|_| {});
        user.press("Back");
        user.must_see(&format!("Solved · {after}"));
    }
}

#[test]
fn a_clock_that_is_set_back_costs_no_streak() {
    let home = Home::new();
    home.write("training.toml", "[[players]]\nname = ''\nlast-day = '2027-01-04'\nstreak = 120");
    for (day, after) in [(-5, 120), (-200, 1), (1, 121)] {
        let mut user = home.launch("");
        user.app.world_mut().resource_mut::<Calendar>().now += day.days();
        user.press_all(&["Training", "Puzzle of the day"]);
        user.solve(Device::Mouse, &|_| {});
        user.press("Back");
        user.must_see(&format!("Solved · {after} day"));
    }
}

#[test]
fn a_puzzle_s_mark_and_its_result_are_one_write() {
    let home = Home::new();
    let (mut user, frailty) = home.visit_frail("");
    user.press_all(&["Training", "Puzzles", "Easy"]);
    frailty.die_after(1);
    user.solve(Device::Mouse, &|_| {});
    let mut user = home.launch("");
    user.press_all(&["Training", "Puzzles"]);
    assert!(user.sees("1 of ") && !user.sees("Puzzle rating 750"));
}

#[test]
fn a_sleeping_window_wakes_at_midnight_for_the_new_day_s_puzzle() {
    let mut user = User::launch("");
    user.press("Training");
    user.app.world_mut().resource_mut::<Calendar>().now = "2027-01-04 23:59:50".parse().unwrap();
    user.frames(5);
    assert!(user.get::<crate::app::platform::Pace>().sleep().as_secs() <= 10);
}
