use merels_engine::coach::DRILLS;
use merels_engine::opponent::{Engine, Request};
use merels_engine::solution::testing::solved;

use crate::app::play::Attention;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};

fn await_reply(user: &mut User) {
    user.frames(2);
    user.wait_until(|user| {
        let is_answered = user.game().ply().is_multiple_of(2) || user.game().outcome().is_some();
        is_answered && user.get::<Attention>().scene_at_rest
    });
    user.frames(2);
}

#[test]
fn every_drill_is_passed_by_perfect_play_and_remembered() {
    let (home, (_folder, _, solution)) = (Home::new(), solved("nine", Some(5)));
    let mut user = home.launch("--size 360x740");
    user.press_all(&["Training", "Drills", "Start"]);
    for number in 0..DRILLS.len() {
        while !user.sees("You have") {
            let request = Request {
                limits: merels_engine::opponent::Limits::move_time(Default::default()),
                ..Request::look(user.game(), 0)
            };
            let best =
                Engine::small().choose_perfectly(&solution, &request, &false.into(), &|| false);
            user.enter(&best.unwrap().unwrap().0.to_string());
            await_reply(&mut user);
            assert_nothing_is_clipped(&mut user);
        }
        user.press(if number + 1 < DRILLS.len() { "Back/Next" } else { "Done" });
    }
    let mut user = home.launch("");
    user.press("Training");
    user.must_see("6 of 6");
}

#[test]
fn a_move_that_loses_is_named_at_once_and_can_be_shown_and_tried_again() {
    let mut user = User::launch("");
    user.press_all(&["Training", "Drills", "Hold with 3 against 4"]);
    user.enter("d7-d2xb2");
    user.wait_to_see("d7-d2xb2 loses. This is exact.");
    await_reply(&mut user);
    assert!(user.watch().starts_with("d7-d2xb2 "));
    user.press("Try again");
    user.enter("d7-b4");
    await_reply(&mut user);
    user.must_see("Moves still to hold out: 11.");
}
