use bevy::input::keyboard::Key;

use crate::app::testing::{Device, Home, User, assert_nothing_is_clipped};

fn type_name(user: &mut User, name: &str) {
    (0..8).for_each(|_| user.keys(&[Key::Backspace]));
    user.keys(&[Key::Character(name.into())]);
    user.press("Done");
}

/// With a lesson, a stop of the journey and a rated win, as a device kept them before profiles.
fn lived_in(name: &str) -> Home {
    let home = Home::new();
    home.write("settings.toml", format!("names = ['{name}', '']"));
    home.write("progress.toml", "offered = true\nlessons = ['flying']");
    home.write("journey.toml", "passed = ['pavement']");
    if !name.is_empty() {
        home.write("players.toml", format!("[[players]]\nname = '{name}'\ngames = ['2 win']"));
    }
    home
}

/// The current player's lessons, stars and wins.
fn belongings(home: &Home) -> (usize, bool, bool) {
    let mut user = home.launch("");
    user.press("How to play");
    let lessons = user.count("Learnt");
    user.press_all(&["Back", "Journey"]);
    let has_stars = !user.sees("0 of 24 stars");
    user.press_all(&["Back", "Play the computer"]);
    (lessons, has_stars, user.sees("Won 1"))
}

#[test]
fn each_player_has_their_own_and_what_the_device_had_is_its_current_player_s() {
    let home = lived_in("Ann");
    let mut user = home.launch("--size 360x740");
    user.tap_all(&["Play the computer", "Name/Ann", "New player", "B", "o", "2"]);
    assert_nothing_is_clipped(&mut user);
    user.tap_all(&["Done", "Back"]);
    user.control("Playing: Bo2");
    assert_nothing_is_clipped(&mut user);
    assert_eq!(belongings(&home), (0, false, false));

    user.press_all(&["How to play", "Flying"]);
    user.solve(Device::Touch, &|_| {});
    assert_eq!(belongings(&home), (1, false, false));
    home.launch("").press_all(&["Playing: Bo2", "Ann"]);
    assert_eq!(belongings(&home), (1, true, true));
}

#[test]
fn a_new_name_keeps_everything_and_no_two_players_share_one() {
    let home = lived_in("Ann");
    let mut user = home.launch("");
    user.press_all(&["Play the computer", "Start"]);
    user.enter("d2");
    user.press_all(&["Menu", "Main menu", "Play the computer", "Name/Ann", "Rename Ann"]);
    type_name(&mut user, "Anne");
    user.press_all(&["Done", "Back"]);
    user.must_see("Anne – Computer");
    assert_eq!(belongings(&home), (1, true, true));

    user.press_all(&["Play the computer", "Name/Anne", "New player"]);
    type_name(&mut user, "Ann");
    assert_eq!(belongings(&home), (0, false, false));
    user.press_all(&["Name/Ann", "Rename Ann"]);
    type_name(&mut user, "ANNE");
    user.must_see("Another player has this name.");
}

#[test]
fn a_player_who_is_removed_leaves_nothing_but_their_games() {
    let home = lived_in("Ann");
    let mut user = home.launch("");
    user.press_all(&["Play the computer", "Start"]);
    user.enter("d2");
    user.settle();
    user.resign();
    user.press_all(&["New game", "Name/Ann", "Remove Ann", "Yes, remove"]);
    user.press_all(&["New player"]);
    type_name(&mut user, "Ann");
    assert_eq!(belongings(&home), (0, false, false));
    assert!(!home.read("players.toml").contains("Ann") && home.games().len() == 1);
}

#[test]
fn two_guests_do_not_change_whose_device_it_is() {
    let home = lived_in("");
    let mut user = home.launch("");
    user.press_all(&["Two players", "Player 1/Your name"]);
    type_name(&mut user, "Anna");
    user.press("Player 2/Your name");
    type_name(&mut user, "Bruno");
    user.press("Start");
    assert!(user.sees("Anna") && user.sees("Bruno"));
    assert_eq!(belongings(&home), (1, true, false));

    // The owner turns out to be one of them.
    let mut user = home.launch("");
    user.press_all(&["Playing: No name", "Rename No name"]);
    type_name(&mut user, "bruno");
    user.press("Done");
    user.control("Playing: Bruno");
    assert_eq!(belongings(&home), (1, true, false));
}

#[test]
fn somebody_called_light_is_rated_like_anybody_else() {
    let home = lived_in("Light");
    let mut user = home.launch("");
    user.press_all(&["Play the computer", "Start"]);
    user.enter("d2");
    let mut user = home.launch("");
    user.press("Continue");
    user.resign();
    user.wait_to_see("Your rating");
}
