use super::*;
use crate::app::testing::{Home, User};

/// As after the player has chosen a file. The dialog itself belongs to the desktop.
fn choose(user: &mut User, text: &str) {
    let given = Given { name: Some("backup.toml".to_owned()), contents: Ok(text.into()) };
    let start = |In(given): In<Given>, mut choosing: ResMut<Choosing>, waker: Waker| {
        choosing.0 = Some(Task::start(&waker, async { Some(given) }))
    };
    user.app.world_mut().run_system_once_with(start, given).unwrap();
    user.wait_until(|user| user.get::<Choosing>().0.is_none());
    user.frames(2);
}

fn lived_in(puzzle: &str, results: &str, moves: &str) -> (Home, User) {
    let home = Home::new();
    home.write("progress.toml", format!("puzzles = ['{puzzle}']"));
    home.write("players.toml", format!("[[players]]\nname = 'Ada'\ngames = [{results}]"));
    home.write("games/first.pgn", moves);
    (home.clone(), home.launch(""))
}

#[test]
fn an_export_adds_to_another_device_and_a_second_import_changes_nothing() {
    let (_, mut phone) = lived_in("p", "'2 win', '3 loss'", "1. d6");
    phone.press_all(&["Settings", "Gokstad"]);
    let backup = export(phone.app.world()).unwrap();

    let (home, mut desktop) = lived_in("q", "'2 win', '5 draw'", "1. a1");
    for text in [backup.clone(), format!("\u{feff}{}", backup.replace('\n', "\r\n"))] {
        choose(&mut desktop, &text);
        desktop.must_see("Imported");
        assert_eq!(home.games(), ["1. a1", "1. d6"]);
        assert!(home.read("progress.toml").contains(r#"["p", "q"]"#));
        assert!(home.read("players.toml").contains(r#"["2 win", "5 draw", "3 loss"]"#));
        assert!(home.read("settings.toml").contains("gokstad"));
        assert_eq!(*desktop.get::<Set>(), Set::Gokstad);
    }
}

#[test]
fn results_that_go_to_and_fro_are_each_kept_once() {
    let (phone_home, mut phone) = lived_in("p", "'2 win', '3 loss #a1', '4 win #c3'", "1. d6");
    let (desktop_home, mut desktop) = lived_in("p", "'2 win', '3 loss #b2'", "1. d6");
    choose(&mut desktop, &export(phone.app.world()).unwrap());
    choose(&mut phone, &export(desktop.app.world()).unwrap());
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
    assert!(export(user.app.world()).unwrap().contains("2. b4 g7"));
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
        choose(&mut user, &text);
        user.must_see(cause);
        assert!(user.home.games().is_empty());
    }
    choose(&mut user, &format!("merels-backup = 1\n{game}"));
    assert_eq!(user.home.games(), ["1. a1"]);
}
