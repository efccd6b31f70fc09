use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use merels_rules::Side;
use merels_rules::testing::point;

use crate::app::play::PartialMove;
use crate::app::scene::{Sign, Spot};
use crate::app::testing::{Home, User};

const SLIDING: &str = "a1,a4,d7,g4/b2,d2,f2,e5,c4/0,0/light";

#[test]
fn a_mill_is_marked_and_takes_a_man_that_is_not_protected() {
    let mut user = User::with_record(SLIDING, "");
    assert_eq!(user.marked(Sign::Ready), "a1 a4 d7 g4");
    user.click("d7");
    user.settle();
    assert_eq!(user.marked(Sign::Destination), "a7 d6 g7");
    user.click("a7");
    user.settle();
    assert_eq!(
        (user.marked(Sign::Takeable).as_str(), user.marked(Sign::Mill).as_str()),
        ("c4 e5", "a1")
    );
    user.click("d2");
    user.must_see("That man is in a mill, so it is safe.");
    assert_eq!(user.moves(), "");
    user.click("e5");
    user.settle();
    assert_eq!(user.moves(), "d7-a7xe5");
    assert_eq!(
        (user.marked(Sign::LastMove).as_str(), user.marked(Sign::Taken).as_str()),
        ("a7", "e5")
    );
}

#[test]
fn men_can_be_dragged_from_the_hand_and_across_the_board() {
    let mut user = User::launch("--light human");
    let (_, _, top) = user
        .counters()
        .into_iter()
        .find(|&(side, spot, _)| (side, spot) == (Side::Light, Spot::Hand(8)))
        .unwrap();
    let (from, to) = (user.on_screen(top + Vec3::Y * 0.008), user.at("d6"));
    user.start_drag(from, to);
    user.let_go();
    assert_eq!(user.moves(), "d6");

    let mut user = User::with_record(SLIDING, "");
    user.drag("g4", "a7");
    user.must_see("A man slides only to the next point");
    user.settle();
    user.drag("g4", "g1");
    assert_eq!(user.moves(), "g4-g1");
}

#[test]
fn moves_can_be_typed_whole_or_in_parts() {
    let mut user = User::with_record(SLIDING, "");
    let is_labelled = |user: &User| user.texts().contains(&"g".to_owned());
    assert!(!is_labelled(&user));
    user.keys(&[Key::Character("d".into())]);
    assert!(is_labelled(&user));
    user.enter("4 77");
    user.must_see("“77” is not a move");
    user.enter("D7-A7xe5 c4 c5 a7-d7 c5-c4 d7-a7 xc4");
    assert_eq!(user.moves(), "d7-a7xe5 c4-c5 a7-d7 c5-c4 d7-a7xc4");
}

#[test]
fn a_half_made_turn_can_be_cancelled_in_each_way() {
    let mut user = User::with_record(SLIDING, "");
    let cancels: [fn(&mut User); 4] = [
        |user| user.keys(&[Key::Escape]),
        |user| user.press("Cancel"),
        |user| user.press("Undo"),
        |user| {
            user.button(MouseButton::Right, ButtonState::Pressed);
            user.button(MouseButton::Right, ButtonState::Released);
        },
    ];
    for cancel in cancels {
        user.click("d7 a7");
        user.must_see("A mill!");
        cancel(&mut user);
        user.settle();
        user.must_see("Choose a man to slide.");
        assert!(user.counters().iter().any(|&(_, spot, _)| spot == Spot::Board(point("d7"))));
    }
}

#[test]
fn losing_focus_cancels_a_drag() {
    let mut user = User::with_record(SLIDING, "");
    let (from, to) = (user.at("g4"), user.at("g1"));
    user.start_drag(from, to);
    assert!(user.get::<PartialMove>().drag.is_some());
    user.app.world_mut().write_message(WindowFocused { window: user.window, focused: false });
    user.frames(1);
    user.let_go();
    assert!(user.get::<PartialMove>().is_idle() && user.moves().is_empty());
}

#[test]
fn taps_and_clicks_within_a_single_frame_all_count() {
    let mut user = User::launch("--light human");
    for (id, name) in (0..).zip(["a1", "b2", "a4"]) {
        let at = user.at(name);
        user.finger(id, TouchPhase::Started, at);
        user.finger(id, TouchPhase::Ended, at);
    }
    user.frames(1);
    for name in ["b4", "a7", "b2"] {
        let at = user.at(name);
        user.queue_click(at);
    }
    user.frames(8);
    assert_eq!(user.moves(), "a1 b2 a4 b4 a7xb2");
}

#[test]
fn turning_the_view_makes_no_move_and_home_undoes_it() {
    let mut user = User::launch("--light human");
    let home = user.at("a7");
    let turns: [fn(&mut User); 4] = [
        |user| user.drag("d2", "f2"),
        |user| user.keys(&[Key::Shift, Key::ArrowLeft]),
        |user| user.scroll(Vec2::new(400.0, 400.0), 3.0),
        |user| {
            let (one, other) = (user.at("b4"), user.at("f4"));
            user.finger(1, TouchPhase::Started, one);
            user.finger(2, TouchPhase::Started, other);
            user.finger(2, TouchPhase::Moved, other + Vec2::X * 90.0);
            user.finger(2, TouchPhase::Ended, other + Vec2::X * 90.0);
            user.finger(1, TouchPhase::Ended, one);
        },
    ];
    for turn in turns {
        turn(&mut user);
        user.settle();
        assert!(user.at("a7").distance(home) > 5.0 && user.moves().is_empty());
        user.press("Home view");
        user.settle();
        assert!(user.at("a7").distance(home) < 0.5);
    }
    user.drag("d2", "g4");
    user.settle();
    user.click("e5");
    assert_eq!(user.moves(), "e5");
}

#[test]
fn a_point_is_hovered_and_hit_from_well_off_its_dot() {
    let mut user = User::launch("--light human");
    let off_centre = user.at("d7").lerp(user.at("d6"), 0.42);
    user.point_at(off_centre);
    user.frames(1);
    assert_eq!(user.marked(Sign::Chosen), "d7");
    user.queue_click(off_centre);
    user.frames(1);
    assert_eq!(user.moves(), "d7");
}

#[test]
fn the_last_placement_takes_its_man_even_from_a_mill() {
    let mut user = User::with_record("b2,d2,f2,b4,b6/a1,a4,c5/0,1/dark", "");
    user.click("a7 f2");
    assert_eq!(user.moves(), "a7xf2");
    user.must_see("Choose a man to slide.");
}

#[test]
fn a_first_mill_slide_and_flight_are_each_explained_once() {
    let home = Home::new();
    home.write("record.txt", "a1,a4,d7,g4/b2,d2,e5,c4/0,0/light");
    for is_first_time in [true, false] {
        let mut user = home.launch("RECORD");
        assert_eq!(user.sees("Now slide one along a line"), is_first_time);
        user.click("d7 a7");
        assert_eq!(user.sees("Three in a line is a mill"), is_first_time);
        user.click("e5");
        assert_eq!(user.sees("you may fly"), is_first_time);
    }
}

#[test]
fn each_ending_is_told_with_its_reason() {
    let round = "a1-d1 g7-d7 d1-a1 d7-g7 ";
    let three_each = "a1,b4,c5/g7,f4,e3/0,0/light";
    for (position, flags, moves, result, reason) in [
        ("a1,a7,g1,g7/a4,d1,d7/0,1/dark", "", "g4", "Dark wins", "Light cannot move."),
        ("a1,a4,g1/b2,d2,e5/0,0/light", "", "g1-a7xe5", "Light wins", "Dark fell below three men."),
        (three_each, "", &round.repeat(2), "A draw", "The same position stood three times."),
        (three_each, "--rules nine,move-limit=2", round, "A draw", "2 moves each passed"),
    ] {
        let mut user = User::with_record(position, flags);
        user.enter(moves);
        user.must_see(result);
        user.must_see(reason);
        user.click("c3");
        user.must_see("The game is over.");
    }
}

#[test]
fn undo_and_redo_cross_a_capture_and_the_end() {
    let mut user = User::with_record("a1,a4,g1/b2,d2,e5/0,0/light", "--dark 1");
    let (game, counters) = (user.game().clone(), user.counters());
    user.click("g1 a7 e5");
    user.press("Undo");
    user.settle();
    assert_eq!(*user.game(), game);
    for (side, spot, at) in user.counters() {
        assert!(counters.iter().any(|before| (before.0, before.1) == (side, spot) && before.2.distance(at) < 0.002));
    }
    user.press_all(&["Menu", "Redo"]);
    user.must_see("You win!");
}
