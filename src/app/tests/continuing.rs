//! Any unfinished game or match goes on as it was.

use merels_rules::Side;

use crate::app::testing::{Home, User};

fn play_another_game(user: &mut User) {
    user.press_all(&["Menu", "Main menu", "Journey", "Next: A Roman pavement", "Go on", "Start"]);
    user.enter("b2");
    user.settle();
}

#[test]
fn saved_games_opens_an_unfinished_game_on_the_board_with_its_rating_and_clock() {
    let home = Home::new();
    home.write("settings.toml", "names = ['Åsa', '']\n[new-game]\nlevel = 1\nclock = '120+0'");
    let mut user = home.launch("");
    user.press("Play now");
    user.enter("d2");
    user.settle();
    user.pass(16);
    let (moves, left) = (user.moves(), user.session().clock().unwrap().left[Side::Light]);
    play_another_game(&mut user);
    user.press_all(&["Menu", "Main menu", "Saved games"]);
    // Only the journey's game, which is not rated, can be reviewed.
    assert_eq!(user.heard().iter().filter(|(.., name)| name == "Review").count(), 1);
    user.press("Åsa – Computer, level 1");
    assert!(user.moves() == moves && user.session().is_rated());
    assert!(left.abs_diff(user.session().clock().unwrap().left[Side::Light]).as_millis() < 500);

    let mut user = home.launch("");
    user.press("Continue");
    user.resign();
    user.wait_to_see("Your rating");
    assert!(home.games().len() == 2 && !user.sees("elsewhere"));
}

#[test]
fn a_game_by_link_opens_with_its_friend_and_no_verdict() {
    let home = Home::new();
    let mut user = home.visit("#id=x&light=Ada&moves=a1", None);
    play_another_game(&mut user);
    user.press_all(&["Menu", "Main menu", "Saved games", "Ada – You"]);
    user.enter("b2");
    assert!(user.link_after(&["Send link"]).contains("id=x") && home.games().len() == 2);
}

#[test]
fn a_match_goes_on_between_its_games_from_its_last_one_alone() {
    let home = Home::new();
    home.write("settings.toml", "names = ['Ada', 'Bo']\n[new-game]\nfirst-to = 3");
    let mut user = home.launch("");
    user.press_all(&["Two players", "Start"]);
    user.enter("d2");
    user.press_all(&["Menu", "Resign, Bo", "Yes, resign"]);
    let mut stale = home.launch("");
    stale.must_see("Ada – Bo · Next game, 1–0");

    play_another_game(&mut user);
    user.press_all(&["Menu", "Main menu", "Saved games"]);
    user.must_see("Next game, 1–0");
    user.press_all(&["Ada – Bo", "Next game"]);
    user.must_see("Ada 1–0 Bo");
    user.enter("a1");
    user.press_all(&["Menu", "Main menu", "Saved games"]);
    assert!(!user.sees("Next game"));

    stale.press_all(&["Continue", "Next game"]);
    assert!(stale.moves() == "a1" && home.games().len() == 3);
}

#[test]
fn a_reload_gives_back_no_time() {
    let home = Home::new();
    home.write("settings.toml", "[new-game]\nclock = '120+0'");
    let mut user = home.visit("", None);
    user.press_all(&["Two players", "Start"]);
    user.enter("d2");
    user.settle();
    user.pass(16);
    user.must_see("1:44");
    home.visit("", user.trail()).must_see("1:44");
}

#[test]
fn a_second_tab_neither_doubles_a_game_nor_sets_it_back() {
    let home = Home::new();
    home.write("settings.toml", "[new-game]\nclock = '120+0'");
    let mut one = home.visit("", None);
    one.press_all(&["Two players", "Start"]);
    one.enter("d2");
    let mut other = home.visit("", one.trail());
    one.pass(3);
    other.enter("f4 b4");
    assert!(!other.sees("elsewhere"));
    one.pass(2);
    one.must_see("This game has moved on elsewhere.");
    assert!(one.moves() == "d2 f4 b4" && home.games().len() == 1);
}
