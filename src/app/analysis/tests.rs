use bevy::input::keyboard::Key;

use super::Analysis;
use crate::app::scene::Spot;
use crate::app::testing::User;

#[test]
fn an_analysis_keeps_the_throw_of_the_game_under_review() {
    let mut user = User::with_record("654:d2 321:d6 0-1", "--rules alfonso-dice");
    user.press("Review");
    user.keys(&[Key::Home]);
    user.press("Analyse");
    user.await_values();
    assert!(user.get::<Analysis>().values.iter().any(|(mv, _)| mv.to.has_several()));
}

#[test]
fn a_certain_draw_among_estimates_is_no_exact_verdict() {
    let moves = "a1-d1 g7-d7 d1-a1 d7-g7 a1-d1 g7-d7 d1-a1";
    let position = "a1,b2,b6,c3,c5,d3,e4,f2,a4/g7,f6,g4,e5/0,0/light";
    let mut user = User::with_record(&format!("{position}\n{moves} 1-0"), "--rules lasker");
    user.press_all(&["Review", "Analyse"]);
    user.await_values();
    assert!(user.get::<Analysis>().values[0].1.is_exact());
    user.must_see("This is an estimate.");
}

#[test]
fn analysis_values_each_move_of_a_position_that_was_set_up_by_hand() {
    let mut user = User::launch("");
    user.press("Analysis");
    user.await_values();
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
    user.press_all(&["Put down/Dark", "Light’s hand/Far back", "Dark’s hand/Far back"]);
    user.must_see("at least three men");
    user.click("b2 d2 c5 c5 e5");
    user.press("Done");
    assert_eq!(user.game().position().to_string(), "a1,a4,g7/b2,d2,e5/0,0/light");
    user.await_values();
    user.must_see("With perfect play, light wins. This is exact.");
    user.click("g7");
    // It wins on a7, and loses anywhere else but in the way of dark's mill.
    assert!(user.count("+") >= 1 && user.count("−") == 16);
    user.click("g4");
    user.await_values();
    user.must_see("With perfect play, dark wins.");
    user.press("e5-f2xa1");
    user.must_see("Dark wins");
    user.keys(&[Key::Character("u".into())]);
    assert!(user.moves() == "g7-g4" && user.home.games().is_empty());
}

#[test]
fn a_phone_lists_the_moves_too() {
    let mut user = User::launch("--size 360x740");
    user.tap_all(&["Analysis"]);
    user.await_values();
    let (best, standing) = user.get::<Analysis>().values[0];
    user.tap_all(&[&format!("{best}, about {}", super::badges::sign(standing))]);
    assert_eq!(user.moves(), best.to_string());
}
