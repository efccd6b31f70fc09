//! Lessons and puzzles.

use bevy::input::keyboard::Key;

use super::access::Device;
use super::devices::touches;
use super::kiosk::kiosk;
use super::layout::assert_nothing_is_clipped;
use super::user::{Home, User};
use crate::app::play::Attention;
use crate::app::screens::{Action, Screen};
use crate::app::study::Course;
use crate::app::table::Sign;
use crate::app::text::Language;
use crate::coach::{Difficulty, SCENES, Stage, puzzles};

fn stage(user: &User) -> Stage {
    user.screen().exercise().unwrap().stage(user.game())
}

fn await_turn(user: &mut User) {
    user.frames(2);
    user.wait_until(|user| {
        matches!(stage(user), Stage::Asking | Stage::Solved)
            && user.get::<Attention>().table_at_rest
    });
    user.frames(2);
}

/// Plays the open lesson or puzzle to its end, and has `check` look at each step.
pub fn solve(user: &mut User, device: Device, check: &dyn Fn(&mut User)) {
    await_turn(user);
    // Until the camera has found the new page's room for the board.
    user.settle();
    while stage(user) == Stage::Asking {
        check(user);
        let (ply, mv) =
            (user.game().ply(), user.screen().exercise().unwrap().right_moves(user.game())[0]);
        device.touch_all(user, &touches(mv));
        assert_eq!(user.game().moves().nth(ply), Some(mv), "{device:?} on {:?}", user.screen());
        check(user);
        await_turn(user);
    }
    check(user);
}

fn next(user: &mut User, device: Device) {
    let Screen::Lesson(scene) = user.screen() else { panic!() };
    device.choose(user, |action| *action == Action::Leaf(Screen::Lesson(scene + 1)));
}

#[test]
fn every_lesson_is_played_to_its_end_by_each_device_and_in_each_language() {
    let sizes = ["1280x720", "720x1280", "800x600"].into_iter().cycle();
    for ((language, device), size) in
        Language::ALL.into_iter().zip(Device::ALL.into_iter().cycle()).zip(sizes)
    {
        let home = Home::new();
        home.write("settings.toml", "larger-text = true");
        let mut user = home.launch(&format!("--lang {language} --size {size}"));
        device.choose(&mut user, |action| *action == Action::Open(Screen::Lesson(0)));
        for scene in 0..SCENES.len() {
            solve(&mut user, device, &|user| assert_nothing_is_clipped(user));
            if scene + 1 < SCENES.len() {
                next(&mut user, device);
            }
        }
        let mut user = home.launch("");
        user.press("How to play");
        assert_eq!(user.texts().iter().filter(|text| *text == "Learnt").count(), 8);
        assert!(home.games().is_empty());
    }
}

#[test]
fn lessons_are_offered_until_they_are_taken_or_skipped() {
    for answer in ["Skip", "Teach me"] {
        let home = Home::new();
        home.launch("").must_see("New to the game?");
        let mut user = home.launch("");
        user.press(answer);
        assert!(!user.sees("New to the game?") && !home.launch("").sees("New to the game?"));
    }
}

#[test]
fn a_wrong_move_is_taken_back_and_the_real_game_waits() {
    let mut user = User::with_record("d2 f4", "");
    user.press_all(&["Menu", "How to play", "A mill"]);
    await_turn(&mut user);
    user.settle();
    assert_eq!(user.marked(Sign::Advice), "f2");
    user.click("a1");
    user.must_see("Not that one.");
    user.click("a7");
    await_turn(&mut user);
    assert!(user.moves().is_empty() && user.sees("Follow the green mark."));
    user.enter("f2xd6");
    user.must_see("Take seven men");
    user.click("a1");
    user.keys(&[Key::Enter]);
    user.must_see("Protected men");
    user.press_all(&["Back", "Back", "Continue"]);
    assert_eq!(user.moves(), "d2 f4");
}

#[test]
fn every_puzzle_is_played_to_its_end_and_remembered() {
    let home = Home::new();
    home.write("settings.toml", "reduced-motion = true");
    let mut user = home.launch("");
    user.press("Puzzles");
    for difficulty in Difficulty::ALL {
        user.press("Start");
        for number in Course::Difficulty(difficulty).numbers() {
            assert_eq!(user.screen(), Screen::Puzzle(Course::Difficulty(difficulty), number));
            solve(&mut user, Device::Mouse, &|_| {});
            user.must_see("Solved!");
            user.press("Next");
        }
        user.press("Back");
    }
    assert_eq!(home.read("progress.toml").matches('/').count(), 3 * puzzles().len());
    assert!(!home.path("tables").exists());
}

#[test]
fn a_puzzle_refuses_a_wrong_move_and_gives_a_hint_to_each_device() {
    for (device, language) in Device::ALL.into_iter().zip(&Language::ALL[1..]) {
        let mut user = User::launch(&format!("--lang {language}"));
        device.choose(&mut user, |action| *action == Action::Open(Screen::Puzzles));
        device.choose(&mut user, |action| {
            matches!(action, Action::Open(Screen::Puzzle(Course::Difficulty(Difficulty::Hard), _)))
        });
        await_turn(&mut user);
        user.settle();
        let right = user.screen().exercise().unwrap().right_moves(user.game())[0];
        let wrong = user.game().legal_moves().into_iter().find(|&mv| mv != right).unwrap();
        device.touch_all(&mut user, &touches(wrong));
        assert_eq!(stage(&user), Stage::Wrong);
        await_turn(&mut user);
        assert!(user.moves().is_empty() && user.marked(Sign::Advice).is_empty());
        device.choose(&mut user, |action| *action == Action::Hint);
        assert_eq!(user.marked(Sign::Advice), right.to.joined(" "));
        solve(&mut user, device, &|user| assert_nothing_is_clipped(user));
    }
}

#[test]
fn stored_progress_is_read_merged_set_aside_or_left_alone() {
    let home = Home::new();
    home.write("progress.toml", include_str!("../../../tests/data/format-1/progress.toml"));
    let (mut one, mut other) = (home.launch(""), home.launch(""));
    one.press("Puzzles");
    one.must_see("1 of ");
    one.press("Start");
    other.press_all(&["How to play", "Flying"]);
    [&mut one, &mut other].into_iter().for_each(|user| solve(user, Device::Mouse, &|_| {}));
    let mut user = home.launch("");
    user.press("Puzzles");
    user.must_see("2 of ");
    user.press_all(&["Back", "How to play"]);
    assert_eq!(user.texts().iter().filter(|text| *text == "Learnt").count(), 3);

    home.write("progress.toml", "version = 2");
    let mut user = home.launch("");
    user.press("Skip");
    user.must_see("progress.toml was not saved: it is from a newer Merels.");
    assert_eq!(home.read("progress.toml"), "version = 2");

    home.write("progress.toml", "lessons = ['mill'");
    home.launch("").must_see("Your progress was damaged (line 1");
    assert_eq!(home.read("progress.toml.damaged"), "lessons = ['mill'");
}

#[test]
fn a_kiosk_teaches_the_basics_and_offers_easy_puzzles_and_forgets_both() {
    let mut user = kiosk("");
    user.walk_up();
    user.tap_all(&["Puzzles"]);
    solve(&mut user, Device::Touch, &|_| {});
    user.must_see("Easy");
    user.tap_all(&["Back", "How to play"]);
    while !user.sees("Play a game") {
        solve(&mut user, Device::Touch, &|_| {});
        if user.sees("Next") {
            user.tap_all(&["Next"]);
        }
    }
    user.must_see("now you are ready to play");
    user.tap_all(&["Play a game"]);
    user.settle();
    user.must_see("Your turn");
    user.pass(90);
    user.walk_up();
    user.tap_all(&["Puzzles"]);
    assert_eq!(user.screen(), Screen::Puzzle(Course::FOR_VISITORS, 0));
    assert!(!user.home.path("progress.toml").exists());
}
