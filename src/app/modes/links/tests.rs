use crate::app::learn::puzzles::Puzzle;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};

const SITE: &str = "https://example.org/merels/";

/// The link on the page that these controls lead to, from its `#`.
fn link_after(user: &mut User, controls: &[&str]) -> String {
    user.press_all(controls);
    assert_nothing_is_clipped(user);
    let link = user.texts().into_iter().find(|text| text.starts_with(SITE)).unwrap();
    user.press("Back");
    link[SITE.len()..].to_owned()
}

fn answer(home: &Home, link: &str, mv: &str) -> String {
    let mut user = home.visit(link, None);
    user.must_see("Your turn");
    user.enter(mv);
    link_after(&mut user, &["Send link"])
}

#[test]
fn two_friends_play_by_link_and_each_keeps_one_game() {
    let (ada, bo) = (Home::new(), Home::new());
    ada.write("settings.toml", "names = ['<b>Ada</b> & \"', '']");
    let mut user = ada.visit("", None);
    user.press_all(&["Play a distant friend", "Start"]);
    user.enter("a1 b2");
    user.must_see("It is your friend’s turn");
    let first = link_after(&mut user, &["Send link"]);
    bo.visit(&first, None).must_see("<b>Ada</b> & \"");
    let second = answer(&bo, &first, "b2");
    let third = answer(&ada, &second, "a4");

    let mut user = bo.visit(&third, None);
    user.keys(&[bevy::input::keyboard::Key::Character("u".into())]);
    assert_eq!(user.moves(), "a1 b2 a4");
    user.press_all(&["Menu", "Resign", "Yes, resign"]);
    let last = link_after(&mut user, &["Send link"]);
    ada.visit(&last, None).must_see("You win");

    let older = ada.visit(&second, None);
    older.must_see("an older one");
    assert_eq!(older.moves(), "a1 b2 a4");
    for home in [ada, bo] {
        assert!(matches!(&home.games()[..], [game] if game.ends_with("1. a1 b2 2. a4 1-0\n")));
    }
}

#[test]
fn a_resignation_stands_on_both_sides_when_a_move_crosses_it() {
    let (ada, bo) = (Home::new(), Home::new());
    let mut user = ada.visit("#id=x&moves=a1", None);
    user.enter("b2");
    let answered = answer(&bo, &link_after(&mut user, &["Send link"]), "a4");
    let resigned = link_after(&mut user, &["Menu", "Resign", "Yes, resign", "Send link"]);
    bo.visit(&resigned, None).must_see("You win");
    ada.visit(&answered, None);
    for home in [ada, bo] {
        assert!(matches!(&home.games()[..], [game] if game.ends_with("1. a1 b2 1-0\n")));
    }
}

#[test]
fn a_link_goes_on_in_the_longest_copy_of_its_game() {
    let home = Home::new();
    answer(&home, "#id=x&moves=a1", "b2");
    let earlier = home.games().remove(0);
    answer(&home, "#id=x&moves=a1,b2,a4", "b4");
    home.write("games/link-x-2.pgn", earlier);
    assert_eq!(home.visit("#id=x&moves=a1", None).moves(), "a1 b2 a4 b4");
}

#[test]
fn a_link_that_differs_from_its_game_is_kept_beside_it() {
    let home = Home::new();
    answer(&home, "#id=../x&moves=a1", "b2");
    home.visit("#id=../x&moves=g7", None).must_see("both are kept");
    home.visit("#id=../x&moves=g7,g4,g1", None);
    home.visit("#id=../x&moves=a1,b2", None).must_see("the link that you sent");
    assert_eq!(home.games().len(), 2);
}

#[test]
fn the_last_move_of_a_link_is_played_before_the_visitors_eyes() {
    let mut user = Home::new().visit("#moves=a1,b2,a4,b4,a7xb2", None);
    let is_on_b2 = |user: &mut User| {
        let b2 = crate::app::scene::Spot::Board(merels_rules::testing::point("b2"));
        user.counters().iter().any(|&(_, spot, _)| spot == b2)
    };
    assert!(is_on_b2(&mut user));
    user.settle();
    assert!(!is_on_b2(&mut user));
}

#[test]
fn a_desktop_shares_games_positions_and_puzzles_with_the_site_of_its_settings() {
    let home = Home::new();
    home.write("settings.toml", format!("site = '{SITE}?lang=de'"));
    let mut user = home.launch("https://example.org/#rules=twelve&moves=d6");
    user.enter("d2");
    user.press_all(&["Menu", "Share"]);
    assert_eq!(link_after(&mut user, &["The game/Link"]), "#rules=twelve&plies=2&moves=d6,d2");
    let position = link_after(&mut user, &["This position/Link"]);
    assert_eq!(Home::new().visit(&position, None).game().position(), user.game().position());

    user.press_all(&["Done", "Menu", "Main menu", "Training", "Puzzles", "Medium"]);
    let puzzle = link_after(&mut user, &["Share"]);
    let mut friend = User::launch("");
    friend.drop_file(friend.home.write("link.txt", puzzle));
    friend.wait_until(|friend| friend.is_at::<Puzzle>());
    assert_eq!(friend.page(), user.page());
}
