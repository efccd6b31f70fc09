//! The card on which a game ends.

use bevy::input::keyboard::Key;
use merels_engine::opponent::{Level, Strength};
use merels_rules::Side;

use crate::app::play::{Attention, Seat};
use crate::app::scene::Sign;
use crate::app::settings::Settings;
use crate::app::study::review::ReviewPage;
use crate::app::testing::{BLUNDER, User};

const WON: &str = "a1,a4,g1/b2,d2,e5/0,0/light";

#[test]
fn a_win_leads_to_the_next_level_once_the_last_move_has_been_seen() {
    let mut user = User::with_record(WON, "--dark 3");
    user.click("g1 a7 e5");
    assert!(!user.get::<Attention>().scene_at_rest && !user.sees("Rematch"));
    user.settle();
    ["You win!", "On to level 4", "Rematch"].iter().for_each(|words| user.must_see(words));
    user.keys(&[Key::Enter]);
    let next = Strength::Level(Level::new(4).unwrap());
    assert_eq!(user.session().seats[Side::Light], Seat::Computer(next));
    assert_eq!(user.get::<Settings>().setup.strength(), next);
}

#[test]
fn after_a_loss_or_the_last_level_the_main_action_is_a_rematch() {
    for (level, has_won) in [(3, false), (10, true)] {
        let mut user = User::with_record(WON, &format!("--dark {level}"));
        match has_won {
            true => user.click("g1 a7 e5"),
            false => user.press_all(&["Menu", "Resign", "Yes, resign"]),
        }
        user.settle();
        assert!(user.sees("Rematch") && !user.sees("On to level"));
        user.keys(&[Key::Enter]);
        assert_eq!(
            user.session().seats[Side::Light],
            Seat::Computer(Strength::Level(Level::new(level).unwrap()))
        );
    }
}

#[test]
fn the_move_on_which_it_turned_opens_the_review_there() {
    let mut user = User::with_record(BLUNDER, "");
    user.settle();
    let rematch = user.find("Rematch");
    user.wait_to_see("It turned on move 1, g7-g4");
    assert_eq!(user.find("Rematch"), rematch);
    user.press("It turned on move 1");
    user.settle();
    assert!(user.is_at::<ReviewPage>() && user.sees("g7-g4 threw away the win"));
    assert_eq!(user.marked(Sign::Advice), "a7");

    let mut user = User::with_record("d2 f4 0-1", "");
    user.wait_to_see("The position was not yet lost.");
}
