use super::results::Meeting;
use super::*;
use crate::app::stored::Document;
use crate::app::testing::{Home, User};

fn begin(home: &Home, names: &str, setup: &str) -> User {
    home.write("settings.toml", format!("names = [{names}]\n[new-game]\n{setup}"));
    let mut user = home.launch("");
    user.press_all(&["Two players", "Start"]);
    user
}

#[test]
fn a_pair_keeps_one_record_in_either_order_and_any_case_across_restarts() {
    let home = Home::new();
    let mut user = begin(&home, "'Ada', 'Bo'", "first-to = 2");
    user.press_all(&["Menu", "Resign, Bo", "Yes, resign"]);
    user.wait_to_see("All games 1–0");
    user.press_all(&["Next game", "Menu", "Offer draw, Ada", "Accept", "Next game"]);
    user.press_all(&["Menu", "Offer draw, Ada", "Accept"]);
    user.wait_to_see("All games 1–0 · 2 drawn · matches 1–0");
    user.must_see("Ada wins the match");
    user.must_see(&user.words("result-draw"));

    let mut user = begin(&home, "'BO ', 'ada'", "");
    user.press_all(&["Menu", "Resign, ada", "Yes, resign", "Menu", "Main menu", "Two players"]);
    user.must_see("All games 1–1 · 2 drawn · matches 0–1");

    let mut user = begin(&home, "'Ada', 'Cy'", "");
    user.press_all(&["Menu", "Main menu", "Two players"]);
    assert!(!user.sees("All games"));
    user.press_all(&["Player 2/Cy", "Bo"]);
    user.must_see("All games 1–1");
}

#[test]
fn a_game_counts_once_and_an_ending_that_is_taken_back_does_not() {
    let home = Home::new();
    begin(&home, "'Ada', 'Bo'", "").press_all(&["Menu", "Resign, Bo", "Yes, resign"]);
    let mut user = home.launch("");
    user.press("Continue");
    user.wait_to_see("All games 1–0");
    user.press_all(&["Undo", "Allow", "Menu", "Resign, Ada", "Yes, resign"]);
    user.wait_to_see("All games 0–1");
}

#[test]
fn playing_on_from_a_shared_copy_leaves_the_result_of_its_game_alone() {
    let home = Home::new();
    let mut user = begin(&home, "'Ada', 'Bo'", "");
    user.enter("d2");
    let copy = home.write("copy.pgn", &home.games()[0]);
    user.press_all(&["Menu", "Resign, Bo", "Yes, resign"]);
    user.drop_file(copy);
    user.wait_to_see("Accuracy");
    user.keys(&[bevy::input::keyboard::Key::End]);
    user.press_all(&["Play on from here", "Menu", "Resign, Ada", "Yes, resign"]);
    user.wait_to_see("All games 1–0");
}

#[test]
fn an_earlier_copy_among_the_saved_games_leaves_the_result_alone() {
    let home = Home::new();
    let mut user = begin(&home, "'Ada', 'Bo'", "");
    user.enter("d2");
    let earlier = home.games().remove(0);
    user.press_all(&["Menu", "Resign, Bo", "Yes, resign"]);
    home.write("games/imported.pgn", earlier);
    home.write("last-game.toml", "file = 'imported.pgn'");
    let mut user = home.launch("");
    user.press_all(&["Continue", "Menu", "Resign, Ada", "Yes, resign"]);
    user.wait_to_see("All games 1–0");
}

#[test]
fn players_who_cannot_be_told_apart_get_no_record() {
    for names in ["'Ada', ''", "'Ada', 'ADA'"] {
        let mut user = begin(&Home::new(), names, "");
        user.press_all(&["Menu", "Resign", "Yes, resign"]);
        user.wait_to_see("Rematch");
        assert!(!user.sees("All games"));
    }
}

#[test]
fn two_devices_add_up_and_a_second_import_changes_nothing() {
    let won = |second| {
        let ended = Some(jiff::Timestamp::from_second(second).unwrap());
        Meeting { winner: Some(0), match_winner: None, ended }
    };
    let [ada_bo, bo_ada] = [["Ada", "Bo"], ["bo", "ada"]].map(|names| names.map(PlayerId::of));
    let [mut phone, mut desktop] = [(); 2].map(|()| Rivals::default());
    phone.add(&ada_bo, "shared", won(1));
    phone.add(&bo_ada, "own", won(2));
    desktop.add(&bo_ada, "another", won(3));
    // Its ending has been taken back since the export, and the other has won.
    desktop.add(&ada_bo, "shared", won(1));
    desktop.withdraw("shared", won(1).ended);
    desktop.add(&bo_ada, "shared", won(4));
    let carried = |rivals: &Rivals| toml::from_str(&toml::to_string(rivals).unwrap()).unwrap();
    for _ in 0..2 {
        desktop.merge(&carried(&phone));
        assert_eq!(desktop.between(&ada_bo).unwrap().games, [0, 3]);
    }
    phone.merge(&carried(&desktop));
    assert_eq!(phone.between(&ada_bo).unwrap().games, [0, 3]);
}
