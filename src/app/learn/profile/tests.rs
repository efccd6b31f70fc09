use crate::app::testing::{Home, assert_nothing_is_clipped};

#[test]
fn the_page_has_a_rating_for_each_game_and_a_known_player_is_chosen_from_a_list() {
    let home = Home::new();
    let more = "\n[[players]]\nname = 'Bo'\ngames = ['3 win light nine', '3 loss dark nine', '5 Draw twelve dark']";
    home.write(
        "players.toml",
        include_str!("../../../../tests/data/format-1/players.toml").to_owned() + more,
    );
    let mut user = home.launch("--size 360x740");
    user.tap_all(&["Training", "Your page", "Your name", "Åsa"]);
    user.must_see("2–1–1");
    user.tap_all(&["Åsa", "Bo"]);
    assert_eq!([user.count("1–0–0"), user.count("0–0–1"), user.count("1–0–1")], [2; 3]);
    user.must_see("Game 2");
    assert_nothing_is_clipped(&mut user);
    user.tap_all(&["Game/Next"]);
    // Half a point where 2.6% was expected.
    ["Twelve men’s morris", "845", "0–1–0"].iter().for_each(|words| user.must_see(words));
}

#[test]
fn the_phase_with_the_most_mistakes_leads_to_its_lesson() {
    let home = Home::new();
    home.write("record.txt", "a1,a4,g7/b2,d2,e5/0,0/light");
    let mut user = home.launch("RECORD --dark 10");
    user.enter("g7-g4");
    user.wait_to_see("Learn from your mistake");
    user.press_all(&[
        "Menu",
        "Main menu",
        "Training",
        "Your page",
        "This lesson helps: Three against three",
    ]);
    user.must_see("Make two threats with one move.");
}
