use bevy::input::keyboard::Key;

use crate::app::hud::game::GamePage;
use crate::app::play::{Intent, Play};
use crate::app::scene::Sign;
use crate::app::testing::{BLUNDER, User};

#[test]
fn a_review_finds_the_mistake_shows_the_better_move_and_lets_it_be_tried() {
    let mut user = User::with_record(BLUNDER, "");
    user.press("Review");
    user.await_review();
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
    user.await_review();
    user.keys(&[Key::Home]);
    user.must_see("This is an estimate.");
    // The last bar of the graph.

    let (bar, _) = user
        .controls()
        .into_iter()
        .find(|(_, action)| action.get() == Some(&Intent::GoTo(6)))
        .unwrap();
    user.queue_click(user.bounds(bar).center());
    user.frames(3);
    assert_eq!(user.game().ply(), 6);
    user.press("Back");
    assert!(user.is_at::<GamePage>() && user.game().ply() == 6);
}
