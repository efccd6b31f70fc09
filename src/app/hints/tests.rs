use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::scene::Sign;
use crate::app::testing::{Home, User};

#[test]
fn a_hint_shows_a_move_and_its_reason_until_the_game_moves_on() {
    let mut user = User::with_record("a1,a4,e3,f4/b6,d6,f2,g7,c5/0,0/light\nf4-e4 f2-f4", "");
    user.keys(&[Key::Character("i".into())]);
    user.await_hint();
    assert!(user.sees("Try ") && !user.marked(Sign::Advice).is_empty());
    user.press("Undo");
    user.press("Allow");
    user.settle();
    assert!(!user.sees("Try ") && user.marked(Sign::Advice).is_empty());

    let mut user = User::with_record("a1,d2,e3/b6,d6,g4/0,0/light", "");
    user.pad(GamepadButton::Select);
    user.await_hint();
    user.must_see("-f6. It blocks the mill b6–d6–f6.");
    assert_eq!([Sign::Advice, Sign::BecauseLine].map(|sign| user.marked(sign)), ["f6", "b6"]);
}

#[test]
fn the_switch_shows_both_sides_threats_and_is_remembered() {
    let home = Home::new();
    home.write("record.txt", "a1,a4/b6,d6/7,7/light");
    let mut user = home.launch("RECORD");
    let signs = [Sign::AdviceStroke, Sign::MistakeStroke];
    assert_eq!(signs.map(|sign| user.marked(sign)), ["", ""]);
    user.press("Threats");
    assert_eq!(signs.map(|sign| user.marked(sign)), ["a7", "f6"]);
    home.launch("RECORD").node_named("f6, empty, enemy mill threatened");
}

#[test]
fn a_hint_or_the_threats_make_a_game_unrated() {
    for help in ["Hint", "Threats"] {
        let home = Home::new();
        home.write("settings.toml", "names = ['Åsa', '']");
        let mut user = home.launch("");
        user.press_all(&["Play the computer", "Start"]);
        user.enter("d2");
        user.settle();
        user.press(help);
        user.must_see("no longer rated");
        let mut user = home.launch("");
        user.press_all(&["Continue", "Resign", "Yes, resign"]);
        assert!(user.game().outcome().is_some() && !home.path("players.toml").exists());
    }
}
