use super::{Course, Puzzle};
use crate::app::scene::Sign;
use crate::app::testing::{Device, Home, User, assert_nothing_is_clipped, touches};
use crate::app::text::Language;
use crate::coach::{Difficulty, Stage, puzzles};

#[test]
fn every_puzzle_is_played_to_its_end_and_remembered() {
    let home = Home::new();
    home.write("settings.toml", "reduced-motion = true");
    let mut user = home.launch("");
    user.press("Puzzles");
    for difficulty in Difficulty::ALL {
        user.press("Start");
        for number in Course::Difficulty(difficulty).numbers() {
            assert_eq!(
                user.page().get(),
                Some(&Puzzle { course: Course::Difficulty(difficulty), number })
            );
            user.solve(Device::Mouse, &|_| {});
            user.must_see("Solved!");
            user.press("Back/Next");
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
        device.choose(&mut user, "menu-puzzles puzzles-hard");
        user.await_turn();
        user.settle();
        let right = user.session().right_moves()[0];
        let wrong = user.game().legal_moves().into_iter().find(|&mv| mv != right).unwrap();
        device.touch_all(&mut user, &touches(wrong));
        assert_eq!(user.session().stage(), Some(Stage::Wrong));
        user.await_turn();
        assert!(user.moves().is_empty() && user.marked(Sign::Advice).is_empty());
        device.choose(&mut user, "play-hint");
        assert_eq!(user.marked(Sign::Advice), right.to.joined(" "));
        user.solve(device, &|user| assert_nothing_is_clipped(user));
    }
}
