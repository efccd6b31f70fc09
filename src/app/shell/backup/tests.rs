use super::*;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};

fn lived_in(puzzle: &str, results: &str, moves: &str) -> (Home, User) {
    let home = Home::new();
    home.write("settings.toml", "names = ['Ada', '']\n[new-game]\nlevel = 1");
    home.write("progress.toml", format!("puzzles = ['{puzzle}']"));
    home.write("players.toml", format!("[[players]]\nname = 'Ada'\ngames = [{results}]"));
    home.write("games/first.pgn", moves);
    (home.clone(), home.launch(""))
}

#[test]
fn an_export_adds_to_another_device_and_a_second_import_changes_nothing() {
    let (_, mut phone) = lived_in("p", "'2 win', '3 loss'", "1. d6");
    phone.press_all(&["Settings", "Gokstad"]);
    let backup = phone.export();

    let (home, mut desktop) = lived_in("q", "'2 win', '5 draw'", "1. a1");
    for text in [backup.clone(), format!("\u{feff}{}", backup.replace('\n', "\r\n"))] {
        desktop.import(&text);
        desktop.must_see("Imported");
        assert_eq!(home.games(), ["1. a1", "1. d6"]);
        let on_one_line = |name| home.read(name).replace("\n    ", "");
        assert!(on_one_line("progress.toml").contains(r#"["p","q","#));
        assert!(on_one_line("players.toml").contains(r#"["2 win","5 draw","3 loss","#));
        assert!(home.read("settings.toml").contains("gokstad"));
        assert_eq!(*desktop.get::<Set>(), Set::Gokstad);
    }
}

#[test]
fn results_that_go_to_and_fro_are_each_kept_once() {
    let (phone_home, mut phone) = lived_in("p", "'2 win', '3 loss #a1', '4 win #c3'", "1. d6");
    let (desktop_home, mut desktop) = lived_in("p", "'2 win', '3 loss #b2'", "1. d6");
    desktop.import(&phone.export());
    phone.import(&desktop.export());
    for home in [phone_home, desktop_home] {
        let results = ["2 win", "#a1", "#b2", "#c3"];
        assert_eq!(results.map(|result| home.read("players.toml").matches(result).count()), [1; 4]);
    }
}

#[test]
fn an_export_has_the_moves_that_could_not_be_saved() {
    let mut user = User::with_record("d2 f4", "--dark human");
    user.enter("b4");
    std::fs::rename(user.home.path("games"), user.home.path("elsewhere")).unwrap();
    user.home.write("games", "a file where the folder belongs");
    user.enter("g7");
    assert!(user.export().contains("2. b4 g7"));
}

#[test]
fn a_bad_file_is_refused_whole_and_no_name_leaves_the_folder() {
    let mut user = User::launch("");
    let game = "[games]\n'../out.pgn' = '1. a1'";
    for (text, cause) in [
        ("1. d6".to_owned(), "not a whole file"),
        (format!("merels-backup = 2\n{game}"), "newer Merels"),
        (format!("merels-backup = 1\n{game}\n[files]\n'players.toml' = '['"), "players.toml"),
    ] {
        user.import(&text);
        user.must_see(cause);
        assert!(user.home.games().is_empty());
    }
    user.import(&format!("merels-backup = 1\n{game}"));
    assert_eq!(user.home.games(), ["1. a1"]);
}

/// In the middle of a rated game.
fn playing(moves: &str) -> User {
    let (_, mut user) = lived_in("p", "", "1. d6 1-0");
    user.press("Play now");
    play(&mut user, moves);
    user
}

fn play(user: &mut User, moves: &str) {
    for mv in moves.split_whitespace() {
        let ply = user.game().ply();
        user.enter(mv);
        user.settle();
        assert_eq!(user.game().ply(), ply + 2, "{mv}");
    }
}

fn any_move(user: &User, nth: usize) -> String {
    user.game().legal_moves()[nth].to_string()
}

fn own_games(user: &User) -> Vec<String> {
    user.home.games().into_iter().filter(|game| game.contains("GameId")).collect()
}

#[test]
fn a_game_comes_across_at_once_and_its_continuation_comes_back_in_its_place() {
    let (mut phone, mut desktop) = (playing("d2"), User::launch("--size 360x740"));
    let old = phone.export();
    desktop.import(&old);
    desktop.must_see("2 games are new.");
    assert_nothing_is_clipped(&mut desktop);
    desktop.press_all(&["Done", "Continue"]);
    assert!(desktop.moves() == phone.moves() && desktop.session().is_rated());
    let mv = any_move(&desktop, 0);
    play(&mut desktop, &mv);

    phone.import(&desktop.export());
    phone.must_see("One game has been brought up to date.");
    phone.press_all(&["Done", "Continue"]);
    assert_eq!(phone.moves(), desktop.moves());
    phone.resign();
    phone.import(&old);
    phone.must_see("No game is new.");
    assert!(matches!(&own_games(&phone)[..], [game] if game.ends_with("0-1\n")));
    desktop.import(&phone.export());
    desktop.press("Done");
    assert!(!desktop.sees("Continue"));
}

#[test]
fn an_old_backup_brings_back_no_move_that_was_taken_back() {
    let mut user = playing("d2");
    let old = user.export();
    user.press_all(&["Undo", "Undo anyway"]);
    play(&mut user, "a1");
    user.resign();
    user.import(&old);
    assert_eq!(own_games(&user).len(), 1);
}

#[test]
fn copies_that_have_diverged_are_both_kept_and_the_first_to_finish_counts() {
    let (mut phone, mut desktop) = (playing("d2"), User::launch(""));
    desktop.import(&phone.export());
    desktop.press_all(&["Done", "Continue"]);
    for (nth, user) in [&mut phone, &mut desktop].into_iter().enumerate() {
        let mv = any_move(user, nth);
        play(user, &mv);
        user.resign();
    }
    let results =
        |user: &User| user.home.read("players.toml").split_once("games").unwrap().1.to_owned();
    let first = results(&phone);
    desktop.import(&phone.export());
    desktop.must_see("Both copies are kept");
    phone.import(&desktop.export());
    for user in [phone, desktop] {
        assert_eq!((own_games(&user).len(), results(&user)), (2, first.clone()));
    }
}

#[test]
fn games_keep_their_order_by_date_whether_or_not_the_export_dates_them() {
    let game = |name: &str| format!("'[White \"{name}\"] 1. d2 1-0'");
    let mut user = User::launch("");
    user.home.write("games/own.pgn", "[White \"Today\"] 1. d2 1-0");
    let (first, second, third) = (game("First"), game("Second"), game("Third"));
    user.import(&format!(
        "merels-backup = 1\n[games]\n'a.pgn' = {third}\n'2021-01-01-120000.pgn' = {second}\n'z.pgn' = {first}\n\
         [written]\n'a.pgn' = '2022-01-01T00:00:00Z'\n'z.pgn' = '2020-01-01T00:00:00Z'"
    ));
    user.press_all(&["Done", "Saved games"]);
    let names =
        user.texts().into_iter().filter_map(|text| Some(text.strip_suffix(" – Dark")?.to_owned()));
    assert_eq!(Vec::from_iter(names), ["Today", "Third", "Second", "First"]);
}

#[test]
fn progress_with_no_name_joins_the_other_device_s_player_in_either_direction() {
    let with = |name: &str, lesson: &str| {
        let home = Home::new();
        home.write("settings.toml", format!("names = ['{name}', '']"));
        home.write("progress.toml", format!("lessons = ['{lesson}']"));
        home.launch("")
    };
    for (own, other) in [("", "Ann"), ("Ann", "")] {
        let mut user = with(own, "flying");
        user.import(&with(other, "tempo").export());
        let mut user = user.home.launch("");
        user.press("How to play");
        assert_eq!(user.count("Learnt"), 2);
        user.press_all(&["Back", "Play the computer"]);
        user.must_see("Ann");
    }
}

#[test]
fn a_player_who_is_renamed_on_one_device_is_still_one_on_both() {
    let ((_, mut phone), (_, mut desktop)) =
        (lived_in("p", "'2 win #1'", "1. a1"), lived_in("p", "'3 win #2'", "1. a1"));
    phone.press_all(&["Play the computer", "Name/Ada", "Rename Ada", "m", "Done"]);
    desktop.import(&phone.export());
    desktop.press_all(&["Done", "Play the computer"]);
    assert!(desktop.sees("Adam") && desktop.sees("Won 2"));
}

fn many_games(count: usize) -> String {
    let games =
        (0..count).map(|number| format!("'{number}.pgn' = '[Round \"{number}\"] 1. d2 1-0'\n"));
    let settings = "[files]\n'settings.toml' = 'volume = 10'";
    format!("merels-backup = 1\n{settings}\n[games]\n{}", String::from_iter(games))
}

#[test]
fn an_import_that_does_not_fit_or_fails_on_the_way_changes_nothing() {
    for cause in ["it needs 2", "the disk has gone"] {
        let (mut user, frailty) = Home::new().visit_frail("");
        match cause {
            "it needs 2" => frailty.hold_at_most(201_000),
            _ => frailty.fail_once_after(20),
        }
        user.import(&many_games(50));
        user.must_see("Nothing of backup.toml was imported");
        user.must_see(cause);
        assert!(user.home.games().is_empty() && user.get::<Settings>().volume == 70);
        assert!(!user.home.launch("").sees("interrupted"));
    }
}

#[test]
fn a_long_import_shows_its_progress_and_one_that_is_killed_is_told_of() {
    let (mut user, frailty) = Home::new().visit_frail("");
    frailty.die_after(30);
    user.begin_import(&many_games(3000));
    user.wait_to_see("Importing…");
    user.wait_until(|_| frailty.has_failed());
    let mut user = user.home.launch("");
    user.must_see("The last import was interrupted.");
    user.import(&many_games(100));
    assert_eq!(
        user.home.games().iter().collect::<std::collections::HashSet<_>>().len(),
        user.home.games().len()
    );
    assert!((0..100).all(|number| user.home.path(&format!("games/{number}.pgn")).exists()));
}

#[test]
fn a_player_who_was_removed_on_one_device_is_nobody_on_the_other() {
    let mut tablet = User::launch("");
    tablet.press_all(&["Play the computer", "Your name", "A", "Done", "Start"]);
    play(&mut tablet, "d2");
    tablet.resign();
    tablet.press_all(&["New game", "Name/A", "Remove A", "Yes, remove"]);
    let mut phone = User::launch("");
    phone.press_all(&["Play the computer", "Your name", "C", "Done"]);
    phone.import(&tablet.export());
    let mut phone = phone.home.launch("");
    phone.press("Play the computer");
    phone.must_see("This will be your first rated game.");
}

#[test]
fn an_export_from_before_a_name_is_the_first_player_s_whoever_imports_it() {
    let home = Home::new();
    home.write("progress.toml", "lessons = ['flying']");
    let mut user = home.launch("");
    let old = user.export();
    user.press_all(&[
        "Play the computer",
        "Your name",
        "A",
        "Done",
        "Name/A",
        "New player",
        "B",
        "Done",
    ]);
    user.import(&old);
    let mut user = home.launch("");
    user.press("How to play");
    assert_eq!(user.count("Learnt"), 0);
}

#[test]
fn an_analysis_that_goes_to_and_fro_is_kept_once_in_each_version() {
    let [mut one, mut other] = ["1. d2 *", "1. d2 f4 *"].map(|moves| {
        let user = User::launch("");
        user.home.write("games/analysis-1.pgn", moves);
        user
    });
    for _ in 0..2 {
        one.import(&other.export());
        other.import(&one.export());
    }
    assert_eq!([one.home.games().len(), other.home.games().len()], [2, 2]);
}
