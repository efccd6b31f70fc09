use bevy::input::keyboard::Key;
use merels_rules::{Side, record};
use merels_tournament::{Fixture, Format, Tournament, Verdict};

use super::sheets::HallPage;
use super::store::{Contest, Tournaments};
use super::{export, words};
use crate::app::hud::game::GamePage;
use crate::app::pages::prelude::*;
use crate::app::roster::Roster;
use crate::app::stored::Stored;
use crate::app::testing::{Device, Home, User, assert_nothing_is_clipped};
use crate::app::text::Language;

impl User {
    fn contest(&self) -> &Contest {
        self.get::<Stored<Tournaments>>().contests.last().unwrap()
    }

    fn tournament(&self) -> &Tournament {
        &self.contest().tournament
    }

    fn next_fixture(&self) -> Fixture {
        self.tournament().waiting().next().unwrap()
    }

    fn entrant(&self, fixture: Fixture, side: Side) -> String {
        self.say(words::player(self.tournament(), fixture.players[side]))
    }

    fn verdicts(&self) -> Vec<Verdict> {
        self.tournament().games().filter_map(|it| it.1).collect()
    }

    fn line_of(&self, fixture: Fixture) -> String {
        let now = self.tournament().games().find(|it| it.0 == fixture).unwrap().1;
        let outcome = words::outcome(self.tournament(), fixture, now);
        self.say(describe::listed(words::pairing(self.tournament(), fixture), [outcome]))
    }

    fn enter_result(&mut self, device: Device, fixture: Fixture, winner: Option<Side>) {
        device.choose_named(self, &self.line_of(fixture));
        assert_nothing_is_clipped(self);
        let outcome = words::outcome(self.tournament(), fixture, Some(Verdict::Played(winner)));
        device.choose_named(self, &self.say(outcome));
    }

    fn play_the_next(&mut self) -> Fixture {
        let next = self.next_fixture();
        self.press(&self.say(words::pairing(self.tournament(), next)));
        next
    }

    fn resign_as(&mut self, fixture: Fixture, side: Side) {
        self.press_all(&[
            "Menu",
            &format!("Resign, {}", self.entrant(fixture, side)),
            "Yes, resign",
        ]);
        self.settle();
    }

    fn drop_names(&mut self, names: impl AsRef<[u8]>, then: &str) {
        self.drop_file(self.home.write("names.txt", names));
        self.wait_to_see(then);
    }
}

fn begin(home: &Home, names: &str, choices: &[&str]) -> User {
    let mut user = home.launch("");
    user.press_all(&["Two players", "Tournament", "Choose the players", "Type names"]);
    user.enter(names);
    user.keys(&[Key::Enter]);
    user.press("Done");
    user.press_all(choices);
    user.press("Start");
    user
}

#[test]
fn three_play_at_the_screen_and_on_a_board_across_a_restart_and_one_wins() {
    let home = Home::new();
    let mut user = begin(&home, "Ada Bo Cy", &[]);
    let first = user.play_the_next();
    user.enter("d2 f4");
    assert!(user.is_at::<GamePage>() && user.try_control("Hint").is_none());
    // Another game comes between.
    user.press_all(&["Menu", "Main menu", "Two players", "Start"]);
    user.enter("a1");

    let mut user = home.launch("");
    user.press_all(&["Two players", "Tournament"]);
    user.must_see("Go on with this game");
    user.play_the_next();
    assert_eq!(user.moves(), "d2 f4");
    user.resign_as(first, Side::Dark);
    assert!(user.get::<Play>().session().undoer().is_none() && !user.sees("Rematch"));
    let second = user.next_fixture();
    user.press(&format!("Next: {}", user.say(words::pairing(user.tournament(), second))));
    assert_eq!(
        user.get::<Play>().session().name(Side::Light).unwrap(),
        user.entrant(second, Side::Light)
    );
    user.press_all(&["Menu", "Tournament"]);
    user.enter_result(Device::Mouse, second, None);
    user.enter_result(Device::Mouse, user.next_fixture(), None);
    user.must_see(&format!("{} wins the tournament", user.entrant(first, Side::Light)));

    let pgn = export::games_as_pgn(user.contest(), user.get::<Stored<Roster>>(), user.get());
    let games = record::read(pgn.as_bytes(), None).unwrap();
    let told = games
        .iter()
        .map(|it| (it.tag("Round").unwrap(), it.game().ply(), it.game().outcome().unwrap().winner));
    assert_eq!(Vec::from_iter(told), [("1", 2, Some(Side::Light)), ("2", 0, None), ("3", 0, None)]);

    // A correction stands, although the saved game tells of its ending at each start.
    user.press_all(&["Games", "Previous", "Previous"]);
    user.enter_result(Device::Mouse, first, Some(Side::Dark));
    let mut user = home.launch("");
    user.press_all(&["Two players", "Tournament", "Earlier tournaments"]);
    user.must_see(&format!("{} wins the tournament", user.entrant(first, Side::Dark)));
    assert_eq!(user.get::<Stored<Roster>>().listed().len(), 1);
}

#[test]
fn a_result_is_not_lost_by_a_kill_or_by_another_tab_and_travels_with_an_export() {
    let home = Home::new();
    let mut user = begin(&home, "Ada Bo Cy Di", &[]);
    let before = home.read("tournaments.toml");
    let mut other = home.launch("");
    other.press_all(&["Two players", "Tournament"]);
    let first = user.play_the_next();
    user.enter("d2");
    user.resign_as(first, Side::Light);
    let elsewhere = other.tournament().waiting().nth(1).unwrap();
    other.enter_result(Device::Mouse, elsewhere, None);
    user.press("Tournament");
    user.must_see("Round 2");
    let both = [Verdict::Played(Some(Side::Dark)), Verdict::Played(None)];
    assert_eq!(other.verdicts(), both);

    let mut far = Home::new().launch("");
    (0..2).for_each(|_| far.import(&other.export()));
    assert_eq!(far.verdicts(), both);
    home.write("tournaments.toml", before);
    let mut killed = home.launch("");
    assert_eq!(killed.verdicts(), both[..1]);
    killed.press_all(&[
        "Two players",
        "Tournament",
        "More",
        "Delete the tournament",
        "Yes, delete",
    ]);
    killed.import(&far.export());
    assert!(killed.get::<Stored<Tournaments>>().contests.is_empty());
}

#[test]
fn the_computer_fills_a_seat_and_a_guest_does_not_play_as_the_owner() {
    let home = Home::new();
    home.write("settings.toml", "names = ['Olga', '']");
    let mut user = home.launch("");
    user.press_all(&["Two players", "Tournament", "Choose the players", "Olga", "Computer"]);
    user.press(&user.say(phrase!("level-name", level = 1_u8)));
    user.press("Done");
    user.drop_names("Gus", "3 players");
    user.press_all(&["Done", "Start"]);
    while !user.tournament().is_over() {
        let next = user.next_fixture();
        let names = Side::BOTH.map(|side| user.entrant(next, side));
        let Some(&computer) =
            Side::BOTH.iter().find(|&&side| names[side as usize].starts_with("Computer"))
        else {
            user.enter_result(Device::Mouse, next, None);
            continue;
        };
        user.play_the_next();
        user.settle();
        let mv = user.game().legal_moves()[0];
        user.enter(&mv.to_string());
        user.settle();
        let (session, name) = (user.get::<Play>().session(), &names[!computer as usize]);
        assert!(session.game().ply() >= 2 && session.undoer().is_none() && !session.is_rated());
        assert_eq!(
            (session.name(!computer), session.player_id(!computer).is_some()),
            (Some(&name[..]), name == "Olga")
        );
        user.resign();
        user.press("Tournament");
    }
    user.must_see("Computer, level 1 wins the tournament");
}

#[test]
fn a_list_says_what_it_leaves_out_and_the_form_what_suits_and_how_long_it_takes() {
    let mut user = User::launch("");
    user.press_all(&["Two players", "Tournament", "Choose the players"]);
    user.drop_names(b"Zo\xeb", "Save it as plain text in UTF-8");
    user.drop_names("Name\nA\nB\nC\nD\nE\nF\nG\nH\na\n", "a is on the list already");
    user.press("Done");
    user.must_see("Suggested for 8: All play all.");
    user.must_see(
        "28 games: about 3 hours at this screen. With a board for each pair, about 45 minutes.",
    );
    user.press_all(&["Knockout", "2 games", "Clock/Next"]);
    user.must_see("14 games: about 30 minutes");
    user.press_all(&["Swiss", "8 players"]);
    user.drop_names(String::from_iter((1..=60).map(|it| format!("P{it}\n"))), "no room for P57");
    user.must_see("4 names were left out");
    user.press_all(&["Remove B", "Done"]);
    user.must_see("Suggested for 63: Swiss.");
    user.press("Start");
    user.must_see("Round 1 of 6");
}

#[test]
fn players_come_late_and_leave_and_a_costly_correction_asks_first() {
    let mut user = begin(&Home::new(), "Ada Bo Cy Di", &["Swiss"]);
    user.press_all(&["More", "Players who come or leave", "Ada leaves"]);
    user.drop_names("Ed", "5 players");
    user.press_all(&["Done", "Done"]);
    user.must_see("Ed has no game in this round.");
    assert!(matches!(user.verdicts()[..], [Verdict::Forfeit(Some(_))]));
    user.press("Pair this round again");
    assert!(
        user.sees("Ed") && user.verdicts().is_empty() && user.tournament().waiting().count() == 2
    );

    user.press_all(&["More", "New tournament", "Knockout", "Start"]);
    let first = user.next_fixture();
    for winner in [Some(Side::Light), None, None, Some(Side::Light)] {
        user.enter_result(Device::Mouse, user.next_fixture(), winner);
    }
    user.press_all(&["Games", "Previous"]);
    user.must_see("the lot falls to");
    user.enter_result(Device::Mouse, first, Some(Side::Dark));
    user.must_see("One later result is set aside");
    user.press("Cancel");
    assert!(user.tournament().is_over());
    user.enter_result(Device::Mouse, first, Some(Side::Dark));
    user.press("Yes, change it");
    assert_eq!((user.next_fixture().round, user.verdicts().len()), (1, 3));
}

#[test]
fn a_reload_stays_on_its_table() {
    let home = Home::new();
    begin(&home, "Ada Bo Cy", &[]);
    let mut user = home.visit("?lang=en", None);
    user.press_all(&["Two players", "Tournament", "Standings"]);
    let user = home.visit("?lang=en", user.trail());
    assert!(user.is_at::<HallPage>());
    user.must_see("Direct encounter · Sonneborn-Berger · Wins");
}

#[test]
fn every_device_runs_one_to_its_end_and_no_language_or_screen_clips_a_text() {
    let screens = [
        ("1280x720", false),
        ("360x740", true),
        ("740x360", false),
        ("800x600", false),
        ("640x360", true),
    ];
    for (turn, language) in Language::ALL.into_iter().enumerate() {
        for (at, (size, larger_text)) in screens.into_iter().enumerate() {
            let (home, device) = (Home::new(), Device::ALL[(turn + at) % 4]);
            let (format, count) =
                (Format::ALL[(at + 2 * turn) % 4], [3, 8, 64][(turn + 2 * at) % 3]);
            home.write("settings.toml", format!("larger-text = {larger_text}"));
            let mut user = home.launch(&format!("--size {size} --lang {language}"));
            let go = |user: &mut User, keys: &str| {
                for key in keys.split(' ') {
                    device.choose(user, key);
                    assert_nothing_is_clipped(user);
                }
            };
            go(
                &mut user,
                "menu-two-players tournament-title tournament-choose tournament-computer done",
            );
            user.drop_names(
                String::from_iter((0..count).map(|it| format!("{it} Wolfram Wimmelmann-Wuttke\n"))),
                "Wolfram",
            );
            assert_nothing_is_clipped(&mut user);
            Device::Mouse.choose(&mut user, "done");
            go(&mut user, &format!("{} new-start", words::format_key(format)));
            for winner in [None, Some(Side::Dark)] {
                user.enter_result(device, user.next_fixture(), winner);
            }
            go(
                &mut user,
                "tournament-standings tournament-cross-table menu-more tournament-come-and-go",
            );
            user.keys(&[Key::Escape]);
            go(&mut user, "tournament-stop");
            assert!(user.sees(&user.say(words::winners(user.tournament()))));
            go(&mut user, "tournament-new tournament-earlier");
        }
    }
}
