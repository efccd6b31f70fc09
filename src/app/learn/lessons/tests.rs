use bevy::input::keyboard::Key;
use merels_engine::coach::SCENES;

use crate::app::scene::Sign;
use crate::app::testing::{Device, Home, User, assert_nothing_is_clipped};
use crate::app::text::Language;

#[test]
fn every_lesson_is_played_to_its_end_by_each_device_and_in_each_language() {
    let sizes = ["1280x720", "720x1280", "800x600"].into_iter().cycle();
    for ((language, device), size) in
        Language::ALL.into_iter().zip(Device::ALL.into_iter().cycle()).zip(sizes)
    {
        let home = Home::new();
        home.write("settings.toml", "larger-text = true");
        let mut user = home.launch(&format!("--lang {language} --size {size}"));
        device.choose(&mut user, "offer-take");
        for scene in 0..SCENES.len() {
            user.solve(device, &|user| assert_nothing_is_clipped(user));
            if scene + 1 < SCENES.len() {
                let ends_a_chapter = SCENES[scene].chapter != SCENES[scene + 1].chapter;
                device.choose(
                    &mut user,
                    if ends_a_chapter { "learn-more" } else { "back/learn-next" },
                );
            }
        }
        let mut user = home.launch("");
        user.press("How to play");
        assert_eq!(user.count("Learnt"), 24);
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
    user.press_all(&["Menu", "Main menu", "How to play", "A mill"]);
    user.await_turn();
    user.settle();
    assert_eq!(user.marked(Sign::Advice), "");
    user.click("a1");
    assert!(user.sees("Not that one.") && !user.sees("green mark"));
    user.click("a7");
    user.await_turn();
    assert!(user.moves().is_empty() && user.sees("Follow the green mark."));
    assert_eq!(user.marked(Sign::Advice), "f2");
    user.enter("f2xd6");
    user.must_see("Take seven men");
    user.click("a1");
    user.keys(&[Key::Enter]);
    user.must_see("Protected men");
    user.press_all(&["Back", "Back", "Continue"]);
    assert_eq!(user.moves(), "d2 f4");
}

#[test]
fn a_lesson_is_learnt_only_once_all_its_scenes_are_played() {
    let mut user = User::launch("");
    user.press_all(&["How to play", "Protected men", "Next"]);
    user.solve(Device::Mouse, &|_| {});
    user.press("Back");
    assert_eq!(user.count("Learnt"), 0);
    user.press("Protected men");
    user.solve(Device::Mouse, &|_| {});
    user.press("Back");
    assert_eq!(user.count("Learnt"), 1);
}

#[test]
fn a_learner_with_red_men_is_told_that_they_are_lights() {
    for set in ["workshop", "amluk-dara"] {
        let mut user = User::launch(&format!("--set {set}"));
        user.press("Teach me");
        assert_eq!(
            user.sees("You play light, and begin. Light’s men are red."),
            set == "amluk-dara"
        );
    }
}

#[test]
fn the_basics_are_counted_by_themselves() {
    let mut user = Home::new().launch("");
    user.press_all(&["How to play", "Start"]);
    user.must_see("1 of 9");
}
