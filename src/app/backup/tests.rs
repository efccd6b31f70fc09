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
