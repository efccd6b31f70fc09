use crate::app::learn::puzzles::Puzzle;
use crate::app::testing::{Home, User};

const SITE: &str = "https://example.org/merels/";

fn answer(home: &Home, link: &str, mv: &str) -> String {
    let mut user = home.visit(link, None);
    user.must_see("Your turn");
    user.enter(mv);
    user.link_after(&["Send link"])
}

#[test]
fn two_friends_play_by_link_and_each_keeps_one_game() {
    let (ada, bo) = (Home::new(), Home::new());
    ada.write("settings.toml", "names = ['<b>Ada</b> & \"', '']");
    let mut user = ada.visit("", None);
    user.press_all(&["Play a distant friend", "Start"]);
    user.enter("a1 b2");
    user.must_see("It is your friend’s turn");
    let first = user.link_after(&["Send link"]);
    bo.visit(&first, None).must_see("<b>Ada</b> & \"");
    let second = answer(&bo, &first, "b2");
    let third = answer(&ada, &second, "a4");

    let mut user = bo.visit(&third, None);
    user.keys(&[bevy::input::keyboard::Key::Character("u".into())]);
    assert_eq!(user.moves(), "a1 b2 a4");
    user.press_all(&["Menu", "Resign", "Yes, resign"]);
    let last = user.link_after(&["Send link"]);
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
    let answered = answer(&bo, &user.link_after(&["Send link"]), "a4");
    let resigned = user.link_after(&["Menu", "Resign", "Yes, resign", "Send link"]);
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
    home.write(&format!("games/link-{:08x}-2.pgn", crc32fast::hash(b"x")), earlier);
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
    user.press("The game/Link");
    user.must_see(&format!("{SITE}#rules"));
    user.press("Back");
    assert_eq!(user.link_after(&["The game/Link"]), "#rules=twelve&plies=2&moves=d6,d2");
    let position = user.link_after(&["This position/Link"]);
    assert_eq!(Home::new().visit(&position, None).game().position(), user.game().position());

    user.press_all(&["Done", "Menu", "Main menu", "Training", "Puzzles", "Medium"]);
    let puzzle = user.link_after(&["Share"]);
    let mut friend = User::launch("");
    friend.drop_file(friend.home.write("link.txt", puzzle));
    friend.wait_until(|friend| friend.is_at::<Puzzle>());
    assert_eq!(friend.page(), user.page());
}

fn invite(home: &Home, choices: &[&str]) -> User {
    let mut user = home.visit("", None);
    user.press("Play a distant friend");
    user.press_all(choices);
    user.press("Start");
    user
}

fn undo(user: &mut User) {
    user.keys(&[bevy::input::keyboard::Key::Character("u".into())]);
}

#[test]
fn an_invitation_before_the_first_move_gives_the_friend_the_other_seat() {
    for (colour, controls) in
        [("Light", &["Menu", "Share", "The game/Link"][..]), ("Dark", &["Send link"])]
    {
        let ada = Home::new();
        let mut user = invite(&ada, &[colour]);
        let (link, own) = (user.link_after(controls), user.session().lone_human().unwrap());
        assert_eq!(Home::new().visit(&link, None).session().lone_human(), Some(!own));
        assert_eq!(ada.visit(&link, None).session().lone_human(), Some(own));
        assert_eq!(ada.games().len(), 1);
    }
}

#[test]
fn one_s_own_link_opens_one_s_own_game_and_moves_for_nobody() {
    let home = Home::new();
    let link = answer(&home, "#id=x&moves=a1", "b2");
    let saved = home.games();
    let mut user = home.visit(&link, None);
    user.must_see("the link that you sent");
    user.enter("a4");
    assert!(user.moves() == "a1 b2" && home.games() == saved);
}

#[test]
fn a_move_or_a_resignation_can_be_taken_back_only_until_it_is_sent() {
    let home = Home::new();
    let mut user = home.visit("#id=x&moves=a1", None);
    user.enter("b2");
    undo(&mut user);
    user.enter("b4");
    user.link_after(&["Send link"]);
    undo(&mut user);
    user.resign();
    (0..2).for_each(|_| undo(&mut user));
    assert!(user.moves() == "a1 b4" && user.game().outcome().is_none());

    user.resign();
    let mut user = home.visit("", None);
    user.press("Continue");
    user.link_after(&["Send link"]);
    undo(&mut user);
    assert!(user.game().outcome().is_some() && !home.visit("", None).sees("Continue"));
}

#[test]
fn a_game_that_is_shared_from_the_saved_games_ends_the_friend_s_too() {
    let (ada, bo) = (Home::new(), Home::new());
    let mut user = invite(&ada, &[]);
    user.enter("a1");
    let mut user = ada.visit(&answer(&bo, &user.link_after(&["Send link"]), "b2"), None);
    user.resign();
    user.link_after(&["Send link"]);
    let mut user = ada.visit("", None);
    let link = user.link_after(&["Saved games", "You – Your friend", "Share", "The game/Link"]);
    bo.visit(&link, None).must_see("You win");
    assert_eq!(bo.games().len(), 1);
}

#[test]
fn the_friend_is_asked_for_a_name_and_gets_no_hints() {
    let mut user = Home::new().visit("?size=360x740#id=x&light=Ada&moves=a1", None);
    user.settle();
    user.must_see("What shall your friend call you?");
    assert!(user.try_control("Hint").is_none());
    user.press_all(&["Your name", "B", "o", "Done"]);
    user.enter("b2");
    assert!(user.link_after(&["Send link"]).contains("dark=Bo"));
}

#[test]
fn each_link_brings_fresh_chance_for_the_next_throw_alone() {
    let seed_in =
        |link: &str| link.split('&').find_map(|it| it.strip_prefix("seed=")).unwrap().to_owned();
    let homes = [Home::new(), Home::new()];
    let (mut link, mut seeds) =
        ("#rules=alfonso-dice&id=x&seed=7&moves=".to_owned(), vec!["7".to_owned()]);
    for ply in 0..4 {
        let mut user = homes[ply % 2].visit(&link, None);
        let throw = merels_rules::Throw::seeded(seeds[ply].parse().unwrap(), ply);
        assert_eq!(user.session().throw(), Some(throw));
        user.settle();
        user.enter(["a1", "b2", "g4", "d6"][ply]);
        assert_eq!((user.game().ply(), user.session().throw()), (ply + 1, None));
        link = user.link_after(&["Send link"]);
        assert!(link == user.link_after(&["Send link"]) && !seeds.contains(&seed_in(&link)));
        seeds.push(seed_in(&link));
    }
}

#[test]
fn a_desktop_with_no_address_says_what_to_do_with_its_link_and_asks_for_one() {
    let mut user = User::launch("");
    user.press_all(&["Play a distant friend", "Start"]);
    user.enter("a1");
    user.press("Send link");
    assert!(user.sees("presses Paste") && user.try_control("Paste its address").is_some());
    user.app.world_mut().resource_mut::<crate::app::settings::Settings>().site = SITE.to_owned();
    user.frames(3);
    user.must_see(&format!("{SITE}#rules=nine"));
}

#[test]
fn a_name_cannot_reorder_the_sentence_round_it() {
    let mut user = Home::new().visit("#id=x&light=%E2%80%AE%D7%93%D7%9F&moves=a1", None);
    user.press_all(&["Menu", "Main menu"]);
    user.must_see("\u{2068}דן\u{2069} – You · move 1");
}

#[test]
fn no_second_tab_takes_back_what_was_sent_and_no_unsent_ending_is_reviewed() {
    let home = Home::new();
    let mut one = home.visit("#id=x&moves=a1", None);
    one.enter("b2");
    let mut other = home.visit("", None);
    other.press("Continue");
    one.link_after(&["Send link"]);
    undo(&mut other);
    other.frames(3);
    assert!(other.moves() == "a1 b2" && home.games().len() == 1);

    other.resign();
    other.wait_to_see("Your friend wins");
    assert!(!other.sees("Review") && !other.sees("mistake"));
    other.link_after(&["Send link"]);
    other.press("Review");
    other.wait_to_see("Accuracy");
}
