use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::scene::Sign;
use crate::app::settings::Settings;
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
    user.press_all(&["Menu", "Threats"]);
    assert_eq!(signs.map(|sign| user.marked(sign)), ["a7", "f6"]);
    home.launch("RECORD").node_named("f6, empty, enemy mill threatened");
}

#[test]
fn help_costs_a_game_its_rating_only_by_consent_and_never_the_next_game() {
    for help in [&["Hint"][..], &["Menu", "Threats"]] {
        let home = Home::new();
        home.write("settings.toml", "names = ['Åsa', '']");
        let mut user = home.launch("");
        user.press_all(&["Play the computer", "Start"]);
        user.enter("d2");
        user.settle();
        user.press_all(&[help, &["Play on"]].concat());
        assert!(user.session().is_rated() && user.marked(Sign::Advice).is_empty());
        user.press_all(&[help, &["Help me anyway"]].concat());
        user.must_see("no longer rated");
        user.await_hint();
        assert_eq!(user.sees("Try "), help == ["Hint"]);
        let mut user = home.launch("");
        user.press_all(&["Continue", "Menu", "Resign", "Yes, resign"]);
        assert!(user.game().outcome().is_some() && !home.path("players.toml").exists());
        user.press("Rematch");
        user.settle();
        assert!(user.session().is_rated() && !user.get::<Settings>().threats);
    }
}

#[test]
fn with_a_capture_due_a_hint_names_the_man_to_take() {
    // Left with b2 and d2, dark flies to f2 and wins.
    let mut user = User::with_record("a1,a4,g7/b2,d2,e5,c4/0,0/light", "");
    user.click("g7 a7");
    user.press("Hint");
    user.await_hint();
    let man = user.marked(Sign::AdviceTakes);
    assert!(["b2", "d2"].contains(&man.as_str()), "{man}");
    user.must_see(&format!("Take the man on {man}."));
    user.click(&man);
    assert_eq!(user.game().ply(), 1);
}
