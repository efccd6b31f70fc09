use bevy::input::keyboard::Key;

use super::LinePage;
use crate::app::scene::Sign;
use crate::app::testing::{BLUNDER, User, assert_nothing_is_clipped};

impl User {
    /// Presses "Show me", and returns the moves of the game as it stood when the line had been played.
    pub fn watch(&mut self) -> String {
        let before = self.moves();
        self.press("Show me");
        assert!(self.is_at::<LinePage>());
        let shown = std::cell::RefCell::new(String::new());
        self.wait_until(|user| {
            if user.is_at::<LinePage>() {
                assert_nothing_is_clipped(user);
                shown.replace(user.moves());
            }
            !user.is_at::<LinePage>()
        });
        self.settle();
        assert_eq!(self.moves(), before);
        shown.into_inner()
    }
}

#[test]
fn a_hint_is_played_out_to_the_win_and_the_game_stays_as_it_was() {
    let mut user = User::with_record("a4,b2,e4/c3,d3,e3/0,0/light", "--size 360x740");
    user.press("Hint");
    user.await_hint();
    let shown = user.watch();
    assert!(
        shown.starts_with("e4-b4 ") && shown.split(' ').count() == 3 && shown.contains('x'),
        "{shown}"
    );
    assert!(user.marked(Sign::Advice) == "b4" && user.home.games().is_empty());
    user.keys(&[Key::Character("s".into())]);
    user.wait_to_see("With perfect play, light wins. This is exact.");
    user.wait_to_see("Light plays e4-b4. It makes a double threat");
    user.press("Stop");
    assert_eq!(user.moves(), "");
}

#[test]
fn a_review_shows_the_win_that_was_missed_or_the_refutation() {
    let mut user = User::with_record(BLUNDER, "");
    user.press("Review");
    user.await_review();
    assert!(user.watch().starts_with("g7-a7x"));

    let mut user = User::with_record("a7,b2,e4/c3,d3,e3/0,0/light\na7-g7 0-1", "");
    user.press("Review");
    user.await_review();
    user.must_see("a7-g7 threw away the draw");
    let shown = user.watch();
    assert!(shown.starts_with("a7-g7 ") && shown.contains('x'), "{shown}");
}
