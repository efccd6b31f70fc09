//! Hints, threats, review and analysis.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::access::Device;
use super::layout::assert_nothing_is_clipped;
use super::user::{Home, User};
use crate::app::play::{Intent, Play};
use crate::app::screens::{Action, Screen};
use crate::app::study::{Analysis, Hint, Review};
use crate::app::table::{Sign, Spot};
use crate::app::text::Language;
use crate::rules::Side;

/// Light could win at once, lets it go, and loses.
const BLUNDER: &str = "a1,a4,g7/b2,d2,e5/0,0/light\ng7-g4 e5-f2xa1";

fn await_hint(user: &mut User) {
    user.wait_until(|user| !user.get::<Hint>().is_sought());
    user.settle();
}

fn await_review(user: &mut User) {
    user.wait_until(|user| user.get::<Review>().share_done().is_none());
    user.settle();
}

fn await_values(user: &mut User) {
    user.wait_until(|user| !user.get::<Analysis>().values.is_empty());
    user.settle();
}

fn count(user: &User, text: &str) -> usize {
    user.texts().iter().filter(|shown| *shown == text).count()
}

#[test]
fn a_hint_shows_a_move_and_its_reason_until_the_game_moves_on() {
    let mut user = User::with_record("a1,a4,e3,f4/b6,d6,f2,g7,c5/0,0/light\nf4-e4 f2-f4", "");
    user.keys(&[Key::Character("i".into())]);
    await_hint(&mut user);
    assert!(user.sees("Try ") && !user.marked(Sign::Advice).is_empty());
    user.press("Undo");
    user.press("Allow");
    user.settle();
    assert!(!user.sees("Try ") && user.marked(Sign::Advice).is_empty());

    let mut user = User::with_record("a1,d2,e3/b6,d6,g4/0,0/light", "");
    user.pad(GamepadButton::Select);
    await_hint(&mut user);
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

#[test]
fn study_costs_a_game_its_rating_only_if_it_is_about_that_game() {
    for is_about_it in [false, true] {
        let home = Home::new();
        home.write("settings.toml", "names = ['Åsa', '']");
        let mut user = home.launch("");
        user.press_all(&["Play the computer", "Start"]);
        user.enter("d2");
        user.settle();
        let moves = user.moves();
        user.press_all(&["Menu", "Analysis", "Threats"]);
        if is_about_it {
            user.enter(&moves);
            user.must_see("no longer rated");
        }
        user.press_all(&["Back", "Continue", "Resign", "Yes, resign"]);
        assert_eq!(home.path("players.toml").exists(), !is_about_it);
    }
}

#[test]
fn an_analysis_keeps_the_throw_of_the_game_under_review() {
    let mut user = User::with_record("654:d2 321:d6 0-1", "--rules alfonso-dice");
    user.press("Review");
    user.keys(&[Key::Home]);
    user.press("Analyse");
    await_values(&mut user);
    assert!(user.get::<Analysis>().values.iter().any(|(mv, _)| mv.to.has_several()));
}

#[test]
fn a_certain_draw_among_estimates_is_no_exact_verdict() {
    let moves = "a1-d1 g7-d7 d1-a1 d7-g7 a1-d1 g7-d7 d1-a1";
    let position = "a1,b2,b6,c3,c5,d3,e4,f2,a4/g7,f6,g4,e5/0,0/light";
    let mut user = User::with_record(&format!("{position}\n{moves} 1-0"), "--rules lasker");
    user.press_all(&["Review", "Analyse"]);
    await_values(&mut user);
    assert!(user.get::<Analysis>().values[0].1.is_exact());
    user.must_see("This is an estimate.");
}

#[test]
fn a_review_finds_the_mistake_shows_the_better_move_and_lets_it_be_tried() {
    let mut user = User::with_record(BLUNDER, "");
    user.press("Review");
    await_review(&mut user);
    user.must_see("Mistakes: light 1, dark 0");
    user.must_see("g7-g4 ??");
    user.press("Next mistake");
    user.settle();
    for words in ["g7-g4 threw away the win", "This is exact.", "It wins the game."] {
        user.must_see(words);
    }
    assert_eq!([Sign::Advice, Sign::Mistake].map(|sign| user.marked(sign)), ["a7", "g4"]);
    user.press_all(&["Analyse", "Back"]);
    assert_eq!((user.game().ply(), user.get::<Play>().session().length()), (0, 2));
    user.press("Try again from here");
    user.enter("g7-a7xb2");
    user.must_see("Light wins");
}

#[test]
fn where_no_table_reaches_a_review_says_that_it_estimates() {
    let mut user = User::with_record("d2 a7 f4 d7 c3 g7xf4 0-1", "");
    user.press("Review");
    await_review(&mut user);
    user.keys(&[Key::Home]);
    user.must_see("This is an estimate.");
    // The last bar of the graph.
    let is_last = |(_, action): &(Entity, Action)| *action == Action::Intend(Intent::GoTo(6));
    let (bar, _) = user.controls().into_iter().find(is_last).unwrap();
    user.queue_click(user.bounds(bar).center());
    user.frames(3);
    assert_eq!(user.game().ply(), 6);
    user.press("Back");
    assert_eq!((user.screen(), user.game().ply()), (Screen::Play, 6));
}

#[test]
fn analysis_values_each_move_of_a_position_that_was_set_up_by_hand() {
    let mut user = User::launch("");
    user.press("Analysis");
    await_values(&mut user);
    user.must_see("This is an estimate.");
    user.press("Set up");
    user.settle();
    user.click("g7 a4");
    user.settle();
    let placed = |user: &mut User| {
        let on_board =
            user.counters().into_iter().filter(|(_, spot, _)| matches!(spot, Spot::Board(_)));
        on_board.collect::<Vec<_>>()
    };
    let before = placed(&mut user);
    user.click("a1");
    user.settle();
    assert!(
        before.iter().all(|man| placed(&mut user).contains(man)),
        "the others stay where they are"
    );
    user.press_all(&["Put down/Dark", "Light’s hand/«", "Dark’s hand/«"]);
    user.must_see("at least three men");
    user.click("b2 d2 c5 c5 e5");
    user.press("Done");
    assert_eq!(user.game().position().to_string(), "a1,a4,g7/b2,d2,e5/0,0/light");
    await_values(&mut user);
    user.must_see("With perfect play, light wins. This is exact.");
    user.click("g7");
    // It wins on a7, and loses anywhere else but in the way of dark's mill.
    assert!(count(&user, "+") >= 1 && count(&user, "−") == 16);
    user.click("g4");
    await_values(&mut user);
    user.must_see("With perfect play, dark wins.");
    user.press("e5-f2xa1");
    user.must_see("Dark wins");
    user.keys(&[Key::Character("u".into())]);
    assert!(user.moves() == "g7-g4" && user.home.games().is_empty());
}

#[test]
fn all_of_it_works_by_each_device_and_in_each_language() {
    let sizes = ["720x1280", "1280x720", "800x600"].into_iter().cycle();
    for ((language, device), size) in
        Language::ALL.into_iter().zip(Device::ALL.into_iter().cycle()).zip(sizes)
    {
        let user = &mut User::with_record(BLUNDER, &format!("--lang {language} --size {size}"));
        let choose = |user: &mut User, wanted: Action, wait: fn(&mut User)| {
            device.choose(user, |action| *action == wanted);
            wait(user);
            assert_nothing_is_clipped(user);
        };
        choose(user, Action::ReviewGame, await_review);
        choose(user, Action::NextMistake, User::settle);
        choose(user, Action::Analyse, await_values);
        choose(user, Action::Open(Screen::Arrange(Side::Light)), User::settle);
        device.touch_all(user, "d6");
        choose(user, Action::KeepArrangement, await_values);
        device.touch_all(user, "d6 d7");
        assert_eq!(user.moves(), "d6-d7", "{device:?}");
        choose(user, Action::Back, User::settle);
        choose(user, Action::PlayOn, User::settle);
        choose(user, Action::ToggleThreats, User::settle);
        choose(user, Action::Hint, await_hint);
        assert_eq!(user.marked(Sign::Advice), "a7");
        choose(user, Action::Open(Screen::Menu), User::settle);
        device.choose(user, |action| matches!(action, Action::Open(Screen::OwnSet(..))));
        device.choose(user, |action| matches!(action, Action::Leaf(Screen::OwnSet(rules, _)) if *rules != default()));
        assert_ne!(*user.game().rules(), default());
        assert_nothing_is_clipped(user);
    }
}
