use merels_engine::opponent::{Level, best_move};

use crate::app::testing::{Home, User};

const RESIGN: [&str; 3] = ["Menu", "Resign", "Yes, resign"];

fn named(home: &Home) -> User {
    home.write("settings.toml", "names = ['åsa', '']\n[new-game]\nlevel = 1");
    let mut user = home.launch("");
    user.press("Play the computer");
    user
}

#[test]
fn a_named_players_results_are_kept_once_and_lead_to_a_level() {
    let home = Home::new();
    let mut user = named(&home);
    user.press("Start");
    user.enter("d2");
    user.settle();
    let mut user = home.launch("");
    user.press("Continue");
    while let Some(mv) = best_move(user.game(), Level::new(8).unwrap(), 1) {
        user.enter(&mv.to_string());
        user.settle();
    }
    ["Your rating", "796", "+46"].iter().for_each(|words| user.wait_to_see(words));
    user.press_all(&["Undo", "Menu", "Redo", "Rematch"]);
    user.press_all(&RESIGN);
    ["−", "Try level"].iter().for_each(|words| user.wait_to_see(words));
    named(&home).must_see("Won 1 · drawn 0 · lost 1");
}

#[test]
fn an_undo_a_handicap_or_house_rules_make_a_game_unrated() {
    for choices in [&["Handicap/Next"][..], &["None", "Men/Previous", "Done"], &[]] {
        let mut user = named(&Home::new());
        user.press_all(choices);
        assert_eq!(user.sees("not rated"), !choices.is_empty());
        user.press("Start");
        user.enter("d2");
        user.settle();
        if choices.is_empty() {
            user.press("Undo");
        }
        user.press_all(&RESIGN);
        assert!(user.game().outcome().is_some() && !user.home.path("players.toml").exists());
    }
}

#[test]
fn stored_results_are_read_set_aside_or_left_alone() {
    let home = Home::new();
    home.write("players.toml", include_str!("../../../../tests/data/format-1/players.toml"));
    let user = named(&home);
    user.must_see("Won 2 · drawn 1 · lost 1");
    user.must_see("Try level 3.");

    home.write("players.toml", "version = 3");
    let mut user = named(&home);
    user.press("Start");
    user.press_all(&RESIGN);
    user.must_see("players.toml was not saved: it is from a newer Merels.");
    assert_eq!(home.read("players.toml"), "version = 3");

    home.write("players.toml", "[[players]]\nname = 'Åsa'\ngames = ['2 wim']");
    named(&home).must_see("line 3: `2 wim` is not like");
    assert!(home.read("players.toml.damaged").contains("wim"));
}

#[test]
fn the_computer_offers_a_draw_in_a_dead_position() {
    let shuffling = "d7-g7 e5-d5 g7-d7 d5-e5 ".repeat(7);
    let record = format!("d7,a4,g1,c4/b6,f4,d2,e5/0,0/light\n{shuffling}");
    let mut user = User::with_record(&record, "--dark 9 --rules nine,repetition=0");

    user.enter("d7-g7");
    user.settle();
    user.wait_to_see("The computer offers a draw.");
    user.press("Accept");
    user.wait_to_see("The players agreed.");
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
        user.press_all(&["Menu", "Main menu", "Analysis", "Threats"]);
        if is_about_it {
            user.enter(&moves);
            user.must_see("no longer rated");
        }
        // The game is not on the table when it loses its rating, and is saved all the same.
        home.launch("").press_all(&["Continue", "Menu", "Resign", "Yes, resign"]);
        assert_eq!(home.path("players.toml").exists(), !is_about_it);
    }
}
