use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::testing::{Home, User};

#[test]
fn a_saved_game_is_stepped_through_and_played_on_in_a_copy() {
    let home = Home::new();
    home.launch("--light human").enter("a1 b2 a4 b4 a7xb2");
    let mut user = home.launch("");
    user.press_all(&["Saved games", "Review", "Far back", "Next"]);
    assert_eq!(user.moves(), "a1");
    user.keys(&[Key::End]);
    assert_eq!(user.game().ply(), 5);
    user.click("g7");
    user.press_all(&["a4", "Play on from here"]);
    user.enter("a7");
    let games = home.games();
    assert!(
        games.len() == 2
            && games[0].ends_with("2. a4 a7 *\n")
            && games[1].ends_with("3. a7xb2 *\n"),
        "{games:?}"
    );
}

#[test]
fn a_game_is_deleted_only_after_a_confirmation() {
    let mut user = User::launch("--light human");
    user.enter("d2");
    user.press_all(&["Menu", "Main menu", "Saved games", "Delete", "Keep it"]);
    assert_eq!(user.home.games().len(), 1);
    user.press_all(&["Delete", "Yes, delete", "Back"]);
    assert!(user.home.games().is_empty() && !user.sees("Continue"));
}

#[test]
fn ten_thousand_games_are_listed_a_page_at_a_time() {
    let home = Home::new();
    for number in 0..10_000 {
        home.write(
            &format!("games/{number:05}.pgn"),
            format!("[White \"No. {number}\"]\n1. d2 1-0"),
        );
    }
    let mut user = home.launch("");
    user.press("Saved games");
    user.must_see("No. 9999 – Dark");
    user.press_all(&["Far on", "Far back/Next"]);
    user.must_see("Page 145 of 1429");
    assert_eq!(user.texts().iter().filter(|text| text.starts_with("No. ")).count(), 7);
}

#[test]
fn a_dropped_file_is_shown_while_the_game_in_progress_waits() {
    let mut user = User::launch("--light human");
    user.enter("d2 d6");
    let file =
        user.home.write("two.txt", "1. a1 b2 1-0\n\n[Variant \"Six Men's Morris\"]\n1. a5 *");
    user.drop_file(file);
    user.wait_until(|user| user.sees("1 of 2"));
    user.must_see("The record gives this result.");
    user.press("1 of 2/Next");
    assert_eq!((user.moves().as_str(), user.game().rules().to_string().as_str()), ("a5", "six"));
    user.press("Back");
    user.enter("f4");
    assert_eq!((user.moves().as_str(), user.home.games().len()), ("d2 d6 f4", 1));
}

#[test]
fn a_refused_file_names_its_fault_and_leaves_the_game_alone() {
    let mut user = User::launch("--light human");
    user.enter("d2 d6");
    let file = user.home.write("bad.txt", "1. a1 b2\n2. b2");
    user.drop_file(file);
    user.wait_until(|user| {
        user.sees("bad.txt cannot be opened: line 2: move 2 for light, b2: b2 is already occupied.")
    });
    user.enter("f4");
    assert_eq!(user.moves(), "d2 d6 f4");
}

#[test]
fn a_record_that_plays_past_a_draw_says_so() {
    let user = User::with_record(
        &format!("a1,b4,c5/g7,f4,e3/0,0/light\n{}", "a1-d1 g7-d7 d1-a1 d7-g7 ".repeat(3)),
        "",
    );
    user.must_see("that draw rule is off");
    assert_eq!(user.game().outcome(), None);
}

#[test]
fn a_refusal_and_a_note_are_in_the_players_language() {
    let mut user = User::launch("--lang de");
    let file = user.home.write("bad.txt", "1. a1 b2\n2. b2");
    user.drop_file(file);
    user.wait_to_see("Zeile 2");
    assert!(!user.sees("occupied"));

    let user = User::with_record("1. c3 g7 2. c4 a1 3. c5", "--lang de");
    assert!(user.moves() == "c3 g7 c4 a1" && user.sees("c5") && user.sees("Zug"));
}

#[test]
fn an_annotated_game_shows_its_comments_and_is_saved_with_them() {
    let mut user = User::launch("");
    let file = user
        .home
        .write("notes.pgn", "[Annotator \"A club\"]\n1. d2 {A crossing.} f4 (1... d6) 2. b4 *");
    user.drop_file(file);
    user.wait_until(|user| user.game().ply() == 3);
    assert!(!user.sees("A crossing."));
    assert!(
        user.sees("This record has a variation") && user.sees("f4 (…)") && !user.sees("d2 (…)")
    );
    user.press_all(&["Far back", "Next"]);
    user.must_see("A crossing.");
    user.press_all(&["Far on", "Play on from here"]);
    user.enter("a1");
    let saved = &user.home.games()[0];
    assert!(
        ["A club", "{A crossing.}", "d6)", "a1 *"].iter().all(|part| saved.contains(part)),
        "{saved}"
    );
}

#[test]
fn a_named_file_of_several_games_says_that_there_are_more() {
    User::with_record("1. a1 b2 1-0\n\n1. d2 0-1\n\n1. g7 *", "")
        .must_see("the first of the file’s 3 games");
    assert!(!User::with_record("1. a1 b2", "").sees("the first of"));
}

#[test]
fn saved_games_show_their_length_and_result_and_can_be_filtered() {
    let home = Home::new();
    for number in 0..300 {
        home.write(&format!("games/{number:03}.pgn"), "[BlackSeat \"3\"]\n1. d2 f4 2. b4 0-1");
    }
    home.write("games/won.pgn", "[WhiteSeat \"3\"]\n[Rules \"twelve\"]\n1. d2 0-1");
    home.write("games/open.pgn", "1. d2 *");
    let mut user = home.launch("--size 360x740");
    user.tap_all(&["Saved games"]);
    user.must_see("Nine men’s morris · 2 moves · The computer wins");
    user.tap_all(&["Show/Next"]);
    user.wait_to_see("Twelve men’s morris · 1 move · You win");
    assert!(!user.sees("Nine men’s morris ·"));
    user.tap_all(&["Game/Next"]);
    user.wait_to_see("No saved game is of this kind.");
    user.tap_all(&["Show/Next", "Show/Next"]);
    user.wait_to_see("Page 1 of 43");
    crate::app::testing::assert_nothing_is_clipped(&mut user);
}

#[test]
fn a_game_is_looked_back_through_without_undoing_it_or_ending_its_rating() {
    let home = Home::new();
    home.write("settings.toml", "names = ['Åsa', '']");
    let mut user = home.launch("");
    user.press("Play now");
    user.enter("d2");
    user.settle();
    let (moves, saved) = (user.moves(), home.games());
    user.press_all(&["Menu", "Look back"]);
    assert_eq!(user.moves(), "d2");
    user.keys(&[Key::Home]);
    user.must_see("2 moves ago");
    user.press_all(&["Back to the game", "Menu", "Moves", "d2"]);
    assert_eq!(user.moves(), "d2");
    user.keys(&[Key::Escape]);
    assert!(user.moves() == moves && home.games() == saved && user.session().is_rated());
}

#[test]
fn many_games_are_deleted_at_once() {
    let home = Home::new();
    for number in 0..30 {
        home.write(
            &format!("games/{number:02}.pgn"),
            format!("[White \"No. {number}\"]\n1. d2 1-0"),
        );
    }
    let mut user = home.launch("--size 360x740");
    user.tap_all(&["Saved games", "Select", "All", "No. 29 – Dark"]);
    crate::app::testing::assert_nothing_is_clipped(&mut user);
    user.tap_all(&["Delete 29"]);
    user.must_see("Delete these 29 games?");
    user.tap_all(&["Yes, delete"]);
    user.wait_to_see("No. 29 – Dark");
    assert!(home.games().len() == 1 && !user.sees("No. 28"));
}
