use crate::app::settings::{Set, Settings};
use crate::app::testing::User;

#[test]
fn the_cards_can_be_read_from_the_ordinary_menu_and_leave_the_game_alone() {
    let mut user = User::with_record("d2 f4", "");
    user.press_all(&["Menu", "Main menu", "History"]);
    user.must_see("nobody can say how old");
    user.press_all(&["Next", "Next"]);
    assert_eq!(*user.get::<Set>(), Set::AmlukDara);
    user.press_all(&["Done", "Continue"]);
    assert_eq!((*user.get::<Set>(), user.moves().as_str()), (Set::Workshop, "d2 f4"));
}

#[test]
fn every_card_has_men_on_its_board() {
    for card in super::Card::ours() {
        let game = card.game();
        assert!(game.ply() > 3 && *game.rules() == card.rules.unwrap_or_default());
    }
}

#[test]
fn each_card_offers_its_game_in_its_place_and_leaves_the_settings_alone() {
    let mut user = User::launch("");
    let settings = user.get::<Settings>().clone();
    for (number, card) in super::Card::ours().enumerate() {
        user.press("History");
        (0..number).for_each(|_| user.press("Next"));
        user.press("Play this game");
        assert_eq!(*user.game().rules(), card.rules.unwrap_or_default());
        assert_eq!(*user.get::<Set>(), card.set.unwrap_or(Set::Workshop));
        assert!(user.session().is_against_the_computer() && *user.get::<Settings>() == settings);
        user.press_all(&["Menu", "Main menu"]);
    }
}
