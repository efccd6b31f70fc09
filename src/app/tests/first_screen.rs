use crate::app::settings::Set;
use crate::app::testing::{Home, User};
use crate::app::ui::{Control, Look};

/// Each up to its first comma, with a star before a main one.
fn buttons(user: &User) -> Vec<String> {
    let name = |(node, _)| {
        let is_main = user.app.world().get::<Control>(node).unwrap().look == Look::Primary;
        let name = user.name_of(node).unwrap().split(',').next().unwrap();
        format!("{}{name}", if is_main { "*" } else { "" })
    };
    user.controls().into_iter().map(name).collect()
}

#[test]
fn the_first_screen_has_one_main_action_five_others_and_the_name() {
    let home = Home::new();
    let mut user = home.launch("");
    user.press_all(&["Play now"]);
    user.click("d2");
    user.settle();
    user.press_all(&["Menu", "Main menu"]);
    let others = [
        "Journey",
        "Play the computer",
        "Two players",
        "Play a distant friend",
        "More",
        "Your name",
    ];
    assert_eq!(buttons(&user), [&["*Continue"][..], &others].concat());
    user.press("More");
    assert_eq!(
        buttons(&user)[..9],
        [
            user.words("menu-rules").as_str(),
            "Training",
            "Saved games",
            "Analysis",
            "History",
            "Make a set",
            "Settings",
            "Play live",
            "Quit"
        ]
    );
    user.press_all(&["Settings", "Done"]);
    assert_eq!(buttons(&user)[0], "*Continue");
}

#[test]
fn the_offer_of_lessons_goes_once_a_player_has_played_and_is_made_to_the_next() {
    let home = Home::new();
    let mut user = home.launch("");
    user.must_see("New to the game?");
    user.press("Play now");
    user.click("d2");
    user.settle();
    let mut user = home.launch("");
    assert!(!user.sees("New to the game?"));
    user.press("Your name");
    user.enter("Ada");
    user.press_all(&["Playing: Ada", "New player"]);
    user.enter("Bo");
    user.control("Playing: Bo");
    user.must_see("New to the game?");
}

#[test]
fn two_players_see_their_clock_at_once_and_choose_a_place_for_their_games_alone() {
    for size in ["1280x720", "360x740", "740x360"] {
        let home = Home::new();
        let mut user = home.launch(&format!("--size {size}"));
        user.press("Two players");
        let clock = user.control("Clock/Next");
        let clip = user.app.world().get::<bevy::ui::CalculatedClip>(clock).unwrap().clip;
        assert!(clip.contains(user.bounds(clock).max), "{size}");
        user.press_all(&["Place/Next", "Start"]);
        user.click("d2");
        assert_eq!(*user.get::<Set>(), Set::Gokstad);

        let mut user = home.launch("");
        user.press("Continue");
        assert_eq!(*user.get::<Set>(), Set::Gokstad);
        user.press_all(&["Menu", "Main menu", "Play the computer", "Start"]);
        assert_eq!(*user.get::<Set>(), Set::Workshop);
    }
}
