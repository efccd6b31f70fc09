use std::time::Duration;

use merels_engine::opponent::{Level, best_move};
use merels_rules::{Preset, Rules, Side, Throw};

use crate::app::play::Play;
use crate::app::scene::{Sign, Spot};
use crate::app::testing::{Home, User};
use crate::app::text::{Texts, phrase};

#[test]
fn every_preset_can_be_chosen_and_played_by_pointer() {
    let home = Home::new();
    home.write("settings.toml", "animation = 'instant'");
    let mut user = home.launch("");
    for preset in Preset::all() {
        let name = user.get::<Texts>().say(&phrase!(format!("preset-{}", preset.name)));
        let before = user
            .get::<Texts>()
            .say(&phrase!(format!("preset-{}", user.game().rules().preset.name)));
        user.press_all(&["Play the computer", &before, &name, "Done", "Start"]);
        user.settle();
        assert_eq!(*user.game().rules(), Rules::of(preset));
        while user.game().outcome().is_none() && user.game().ply() < 40 {
            let (ply, mv) =
                (user.game().ply(), best_move(user.game(), Level::new(3).unwrap(), 0).unwrap());
            match user.get::<Play>().session().throw() {
                Some(throw) if throw.is_lucky() => user.enter(&mv.to_string()),
                _ => user.play_by_clicks(mv),
            }
            user.settle();
            assert_eq!(
                user.game().moves().nth(ply).map(|played| played.after_throw(None)),
                Some(mv),
                "{name}"
            );
        }
        user.press_all(&["Menu", "Rules", "Done", "Menu", "Main menu"]);
    }
}

#[test]
fn a_mixture_is_remembered_explained_and_never_touches_a_game_in_progress() {
    let home = Home::new();
    let mut user = home.launch("--light human");
    user.enter("d2");
    user.press_all(&[
        "Menu",
        "Main menu",
        "Two players",
        "House rules/None",
        "Repeated mills/Next",
        "Double mill/Next",
        "Flying/Next",
    ]);
    user.press_all(&["Move limit/Previous", "Diagonals/Next", "Done", "Back", "Continue"]);
    assert_eq!((*user.game().rules(), user.moves().as_str()), (Rules::default(), "d2"));
    drop(user);

    let mut user = home.launch("");
    user.press_all(&[
        "Two players",
        "Nine men’s morris",
        "Morabaraba",
        "Your own mixture",
        "Done",
        "Start",
        "Menu",
        "Rules",
    ]);
    let mixture = "nine,diagonals=mills,flying=4,double-mill=2,remill=once,move-limit=30";
    assert_eq!(user.game().rules().to_string(), mixture);
    for words in [
        "only the first time",
        "takes two men",
        "four men or fewer",
        "after 30 moves",
        "along the diagonals",
    ] {
        user.must_see(words);
    }
}

#[test]
fn another_board_keeps_the_house_rules_that_fit_it() {
    let mut user = User::launch("--rules nine,diagonals=mills,double-mill=2");
    user.press_all(&["Two players", "2 changes", "Board/Next", "Done", "Start"]);
    assert_eq!(user.game().rules().to_string(), "six,double-mill=2");
}

#[test]
fn a_double_mill_takes_two_and_spent_mills_are_shown() {
    let mut user =
        User::with_record("a1,a4,d7,g7/b2,d2,f2,e5/3,3/light", "--rules federation,remill=once");
    user.click("a7");
    user.must_see("Take two");
    user.click("e5 d2");
    user.settle();
    assert_eq!(
        (user.moves().as_str(), user.marked(Sign::Spent(Side::Light)).as_str()),
        ("a7xd2xe5", "a1 a7")
    );
}

#[test]
fn a_lucky_throw_fills_a_line_and_undo_brings_the_same_throw() {
    let seed = (0..).find(|&seed| Throw::seeded(seed, 2).is_lucky()).unwrap();
    let mut user = User::with_record(
        &format!("[Rules \"alfonso-dice\"] [Seed \"{seed}\"] 1. 321:d2 321:c4"),
        "",
    );
    let throw = Throw::seeded(seed, 2);
    user.must_see("A lucky throw!");
    user.click("d7 g1");
    user.must_see("on the same line");
    user.click("a7 c4");
    assert_eq!(user.moves(), format!("321:d2 321:c4 {throw}:a7+d7+g7xc4"));
    user.press_all(&["Undo", "Allow"]);
    user.settle();
    user.click("g1 g1");
    assert_eq!(user.moves(), format!("321:d2 321:c4 {throw}:g1"));
    user.press_all(&["Undo", "Allow"].repeat(3));
    user.enter("d3 e4");
    assert_eq!(user.moves(), "321:d3 321:e4");
}

#[test]
fn openings_are_named_random_or_taken_from_a_saved_game() {
    let mut user = User::launch("");
    user.press_all(&["Two players", "Empty board"]);
    user.must_see("Favours light");
    user.press_all(&["Battle Lines", "Done", "Start"]);
    assert_eq!(user.moves(), "d2 d6 f4 b4 f6 b6");
    user.enter("f2xb6");

    user.press_all(&[
        "Menu",
        "Main menu",
        "Two players",
        "Battle Lines",
        "From a saved game",
        "Player 1 – Player 2",
        "f4",
    ]);
    user.press_all(&["Use as an opening", "Nine men’s morris", "Lasker morris", "Done", "Start"]);
    assert_eq!(user.game().position().to_string(), "d2,f4/d6/8,9/dark");

    user.press_all(&["Menu", "Main menu", "Two players", "From a saved game", "Random", "Done"]);
    user.press_all(&["Lasker morris", "Six men’s morris", "Done", "Start"]);
    assert_eq!((user.game().ply(), user.game().rules().to_string().as_str()), (4, "six"));
}

#[test]
fn a_handicap_is_a_smaller_hand_for_whoever_gives_it() {
    let mut user = User::launch("");
    user.press_all(&["Play the computer", "Dark", "Handicap/Next", "Handicap/Next", "Start"]);
    user.settle();
    assert!(user.home.games()[0].contains("[FEN \"-/-/9,7/light\"]"));
    assert_eq!(
        user.counters()
            .iter()
            .filter(|&&(side, spot, _)| side == Side::Dark && spot != Spot::Away)
            .count(),
        7
    );
}

#[test]
fn the_move_limit_is_announced_as_it_nears() {
    let mut user =
        User::with_record("a1,b4,c5,d6/g7,f4,e3,d2/0,0/light", "--rules nine,move-limit=11");
    user.enter("a1-d1");
    assert!(!user.sees("It is a draw in"));
    user.enter("g7-d7");
    user.must_see("It is a draw in 10 moves");
}

fn seconds_left(user: &User) -> [u64; 2] {
    Side::BOTH.map(|side| {
        user.get::<Play>().session().clock().unwrap().left[side].as_secs_f32().round() as u64
    })
}

fn think(user: &mut User, seconds: u64) {
    user.settle();
    (0..seconds).for_each(|_| user.long_frame(Duration::from_secs(1)));
}

#[test]
fn clocks_run_gain_pause_and_follow_undo() {
    let home = Home::new();
    home.write("settings.toml", "animation = 'instant'");
    let mut user = home.launch("");
    user.press_all(&["Two players", "Clock/Next", "Clock/Next", "Clock/Next", "Start"]);
    think(&mut user, 10);
    user.enter("d2");
    think(&mut user, 20);
    assert_eq!(seconds_left(&user), [172, 160]);
    user.press_all(&["Menu", "Pause"]);
    let paused = seconds_left(&user);
    think(&mut user, 20);
    assert_eq!(seconds_left(&user), paused);
    drop(user);

    let mut user = home.launch("");
    user.press("Continue");
    think(&mut user, 20);
    assert_eq!(seconds_left(&user), paused);
    user.press("Resume");
    user.enter("d6");
    user.press_all(&["Undo", "Allow"]);
    assert_eq!(seconds_left(&user), [172, 180]);
}

#[test]
fn a_clock_runs_out_but_never_while_the_machine_sleeps() {
    let mut user = User::with_record("[TimeControl \"5+0\"]\n1. d2", "");
    user.press("Resume");
    user.long_frame(Duration::from_secs(3600));
    user.must_see("The clock is paused");
    assert_eq!(seconds_left(&user), [5, 5]);
    user.press("Resume");
    think(&mut user, 5);
    user.must_see("Dark ran out of time.");
    assert!(user.home.games()[0].contains("[Termination \"time forfeit\"]"));
}
