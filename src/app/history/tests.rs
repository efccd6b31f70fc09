use crate::app::settings::Set;
use crate::app::testing::User;

#[test]
fn the_cards_can_be_read_from_the_ordinary_menu_and_leave_the_game_alone() {
    let mut user = User::with_record("d2 f4", "");
    user.press_all(&["Menu", "Main menu", "History"]);
    user.must_see("The boards cannot be dated.");
    user.press_all(&["Next", "Next"]);
    assert_eq!(*user.get::<Set>(), Set::AmlukDara);
    user.press_all(&["Done", "Continue"]);
    assert_eq!((*user.get::<Set>(), user.moves().as_str()), (Set::Workshop, "d2 f4"));
}

#[test]
fn every_card_has_men_on_its_board() {
    for card in super::Card::ours() {
        let game = card.game();
        assert!(game.ply() > 3 && *game.rules() == card.rules().unwrap_or_default());
    }
}
