use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::app::scene::{Coin, Part};
use crate::app::testing::{Home, User, facings};

fn match_with(settings: &str, flags: &str) -> User {
    let home = Home::new();
    home.write("settings.toml", format!("names = ['Åsa', 'Bo \"B\" O']\n{settings}"));
    let mut user = home.launch(flags);
    user.press_all(&["Two players", "Start"]);
    user.settle();
    user
}

#[test]
fn names_are_spelt_on_the_screen_or_typed_and_keep_their_case() {
    let mut user = User::launch("");
    user.tap_all(&[
        "Two players",
        "Player 1/Your name",
        "É",
        "v",
        "x",
        "Erase",
        "a",
        "Done",
        "Player 2/Your name",
    ]);
    user.enter("McCoy");
    let mut user = user.home.launch("");
    user.press_all(&["Two players", "Start"]);
    user.must_see("Éva to play");
    user.click("d2");
    user.must_see("McCoy to play");
    assert!(user.home.games()[0].contains("[White \"Éva\"]\n[Black \"McCoy\"]"));
}

#[test]
fn a_name_takes_what_an_input_method_composes() {
    let mut user = User::launch("");
    let is_invited = |user: &User| user.app.world().get::<Window>(user.window).unwrap().ime_enabled;
    user.press_all(&["Two players", "Player 1/Your name"]);
    assert!(is_invited(&user));
    user.app.world_mut().write_message(Ime::Commit { window: user.window, value: "Zoë".into() });
    user.frames(2);
    user.press_all(&["Done", "Start"]);
    user.must_see("Zoë to play");
    assert!(!is_invited(&user));
}

#[test]
fn a_rematch_swaps_colours_and_the_score_runs_on_across_a_restart() {
    let mut user = match_with("", "");
    user.press_all(&["Menu", "Resign", "Yes, resign"]);
    user.must_see("Bo \"B\" O wins");
    user.wait_to_see("Åsa 0–1 Bo \"B\" O · Game 1");
    user.press_all(&["Menu", "Main menu", "Continue"]);
    user.press("Rematch");
    user.must_see("Bo \"B\" O to play");
    user.press_all(&["Menu", "Offer draw", "Accept"]);
    user.wait_to_see("Åsa ½–1½ Bo \"B\" O · Game 2");
    user.press("Rematch");
    let mut user = user.home.launch("");
    user.press("Continue");
    user.must_see("Åsa to play");
    user.must_see("Åsa ½–1½ Bo \"B\" O · Game 3");
}

#[test]
fn the_coin_falls_on_the_board_and_shows_the_first_players_colour() {
    let mut user = match_with("[new-game]\nfirst-player = 'toss'", "");
    let mut starters = std::collections::HashSet::new();
    for _ in 0..8 {
        user.press_all(&["Menu", "Main menu", "Two players", "Start"]);
        user.must_see("The coin is in the air");
        user.wait_until(|user| matches!(user.get::<Coin>(), Coin::LyingUntil(_)));
        user.frames(1);
        let world = user.app.world_mut();
        let mut parts = world.query::<(&Part, &Transform)>();
        let coin = *parts.iter(world).find(|(part, _)| **part == Part::Coin).unwrap().1;
        assert!(coin.translation.length() < 0.02);
        let starter = if coin.up().y > 0.0 { "Åsa" } else { "Bo \"B\" O" };
        user.must_see(&format!("The coin gives {starter} light"));
        user.must_see(&format!("{starter} to play"));
        starters.insert(starter);
    }
    assert_eq!(starters.len(), 2);
}

#[test]
fn a_take_back_needs_the_other_players_consent() {
    let mut user = match_with("", "");
    user.click("d2 f4");
    user.keys(&[Key::Character("u".into())]);
    user.must_see("Bo \"B\" O would like to undo a move.");
    user.click("a1");
    user.keys(&[Key::Enter]);
    assert_eq!(user.moves(), "d2 f4");
    user.press_all(&["Undo", "Allow", "Menu", "Redo"]);
    assert_eq!(user.moves(), "d2");
}

#[test]
fn face_to_face_each_player_has_their_own_words_and_buttons() {
    for size in ["1280x720", "720x1280"] {
        let mut user = match_with("seating = 'face-to-face'", &format!("--size {size}"));
        assert_eq!(facings(&user, "9 in hand"), [false, false, true, true]);
        assert_eq!(facings(&user, "Your turn"), [false]);
        user.tap_points("d2 d2");
        assert_eq!(
            (facings(&user, "Your turn"), facings(&user, "occupied")),
            (vec![true], vec![true])
        );
        user.tap_points("f4");
        // The near player is on move, so their own last move lies two back.
        user.tap_all(&["Undo"]);
        assert_eq!(
            (facings(&user, "Allow"), facings(&user, "You have asked")),
            (vec![true, true], vec![false])
        );
        user.tap_all(&["Allow"]);
        assert_eq!(user.moves(), "");

        user.tap_all(&["Wait for your turn./Menu"]);
        assert_eq!(facings(&user, "Offer draw"), [true]);
        user.tap_all(&["Rules", "Next"]);
        assert_eq!(facings(&user, "Each side has"), [true]);
        user.tap_all(&["Done", "Menu", "Resign", "Yes, resign", "Rematch"]);
        user.settle();
        // The players stay where they sit, and the board turns.
        assert_eq!(facings(&user, "Your turn"), [true]);
        assert!(user.at("a1").y < user.at("a7").y);
    }
}

#[test]
fn the_view_turns_only_once_the_last_move_has_been_seen() {
    let mut user = match_with("view-turns = true", "");
    let near = user.at("d1");
    user.click("d2");
    user.wait_until(|user| {
        user.counters().len() == 24 && user.get::<crate::app::play::Attention>().scene_at_rest
    });
    user.frames(15);
    assert!(user.at("d1").distance(near) < 0.5);
    user.frames(50);
    assert!(user.at("d7").distance(near) < 2.0);
    user.click("f4");
    user.frames(90);
    assert!(user.at("d1").distance(near) < 2.0 && user.moves() == "d2 f4");
}

#[test]
fn a_resting_palm_or_a_second_finger_makes_no_move() {
    let mut user = User::launch("--light human");
    let [a1, b2, g7, home] = ["a1", "b2", "g7", "d7"].map(|name| user.at(name));
    user.finger(1, TouchPhase::Started, a1);
    user.tap(g7);
    user.finger(1, TouchPhase::Ended, a1);
    user.frames(2);

    let stack =
        user.counters().iter().find(|(side, ..)| *side == merels_rules::Side::Light).unwrap().2;
    for (from, to) in
        [(a1, a1), (user.on_screen(stack), a1), (user.find("Menu"), user.find("Menu"))]
    {
        user.finger(1, TouchPhase::Started, from);
        user.pass(4);
        user.finger(1, TouchPhase::Moved, to);
        user.finger(1, TouchPhase::Ended, to);
        user.frames(2);
    }

    user.finger(1, TouchPhase::Started, a1);
    user.pass(2);
    user.finger(1, TouchPhase::Moved, a1.midpoint(b2));
    user.tap(b2);
    assert_eq!(user.moves(), "");
    // The other hand can still play while this one rests.
    user.tap(g7);
    user.finger(1, TouchPhase::Ended, b2);
    user.settle();
    assert!(user.moves() == "g7" && user.at("d7").distance(home) < 0.5);
}
