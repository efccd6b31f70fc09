use bevy::input::keyboard::Key;

use crate::app::hud::game::GamePage;
use crate::app::play::Play;
use crate::app::scene::Sign;
use crate::app::testing::{BLUNDER, User};

#[test]
fn a_review_finds_the_mistake_shows_the_better_move_and_lets_it_be_tried() {
    let mut user = User::with_record(BLUNDER, "");
    user.press("Review");
    user.await_review();
    user.node_named("Mistakes: light 1, dark 0");
    user.must_see("g7-g4 ??");
    user.keys(&[Key::End]);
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
    let mut user = User::with_record("d2 d6 f4 b4 f2 f6 b2xf6 f6 g4 0-1", "");
    user.press("Review");
    user.await_review();
    user.must_see("Estimated");
    user.keys(&[Key::End]);
    user.keys(&[Key::ArrowLeft]);
    user.must_see("This is an estimate.");
    user.keys(&[Key::Home]);
    user.must_see("With perfect play it is a draw. This is exact.");
    // The last bar of the graph.
    let (bar, _) = user
        .controls()
        .into_iter()
        .find(|(_, action)| action.get() == Some(&user.get::<Play>().intent_to_go_to(9)))
        .unwrap();
    user.queue_click(user.bounds(bar).center());
    user.frames(3);
    assert_eq!(user.game().ply(), 9);
    user.press("Back");
    assert!(user.is_at::<GamePage>() && user.game().ply() == 9);
}

#[test]
fn a_review_opens_on_the_turning_point_and_praises_an_only_move() {
    let mut user = User::launch("--size 360x740");
    user.drop_file(
        user.home.write("game.txt", "a7,b2,e4/c3,d3,e3/0,0/light\na7-d2 c3-g7 e4-f2xg7"),
    );
    user.wait_to_see("Accuracy");
    user.settle();
    assert_eq!(user.game().ply(), 1);
    ["a7-d2 !", "c3-g7 threw away the draw", "Exact", "Draw", "Move 1"]
        .iter()
        .for_each(|words| user.must_see(words));
    user.node_named("Accuracy: light 100%, dark 0%");
    user.node_named("Only moves: light 1, dark 0");
    crate::app::testing::assert_nothing_is_clipped(&mut user);
}
