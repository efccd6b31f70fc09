use std::fs;

use bevy::prelude::*;
use bevy::window::WindowMode;
use merels_rules::Side;

use crate::app::notices::Notices;
use crate::app::platform::Tab;
use crate::app::play::Play;
use crate::app::settings::{Quality, Set, Settings, Speed};
use crate::app::testing::Home;

#[test]
fn a_game_is_saved_with_each_move_and_continued_in_its_file() {
    let home = Home::new();
    let mut user = home.launch("--rules lasker --dark 4");
    assert!(home.games().is_empty());
    let at = user.at("d2");
    user.queue_click(at);
    user.frames(1);
    assert!(home.games()[0].ends_with("1. d2 *\n"));
    drop(user);

    let mut user = home.launch("");
    user.press("Continue");
    user.settle();
    assert_eq!((user.game().rules().to_string().as_str(), user.game().ply()), ("lasker", 2));
    assert!(home.games().len() == 1 && home.games()[0].contains(&user.moves()));
}

#[test]
fn settings_are_remembered_but_flags_are_not() {
    let home = Home::new();
    let mut user = home.launch("");
    user.press_all(&[
        "Settings",
        "Gokstad",
        "Effects/Previous",
        "Medium",
        "Full screen",
        "Animation/Next",
    ]);
    drop(user);
    let mut user = home.launch("--quality high --set amluk-dara");
    assert_eq!((*user.get::<Quality>(), *user.get::<Set>()), (Quality::High, Set::AmlukDara));
    user.press_all(&["Settings", "Effects/Previous"]);
    drop(user);

    let user = home.launch("");
    let settings = user.get::<Settings>();
    assert_eq!(*user.get::<Set>(), Set::Gokstad);
    assert_eq!(
        (settings.volume, settings.animation, *user.get::<Quality>()),
        (50, Speed::Fast, Quality::Medium)
    );
    assert!(matches!(
        user.app.world().get::<Window>(user.window).unwrap().mode,
        WindowMode::BorderlessFullscreen(_)
    ));
}

#[test]
fn files_of_format_1_open_whole() {
    let home = Home::new();
    home.write("settings.toml", include_str!("../../../tests/data/format-1/settings.toml"));
    let game = include_str!("../../../tests/data/format-1/game.pgn");
    home.write("games/game.pgn", game);
    let mut user = home.launch("");
    let Settings { volume, own_rules, setup, explained, .. } = user.get::<Settings>();
    assert_eq!((*volume, explained.len(), setup.level, setup.handicap), (40, 5, 7, -1));
    assert_eq!(*user.get::<Set>(), Set::AmlukDara);
    assert_eq!(own_rules.unwrap().to_string(), "twelve,flying=0");
    assert_eq!(setup.clock.unwrap().to_string(), "300+3");
    user.press("Continue");
    let session = user.get::<Play>().session();
    assert_eq!(
        (session.lone_human(), session.throw().unwrap().to_string().as_str()),
        (Some(Side::Light), "663")
    );
    assert_eq!(session.clock().unwrap().left[Side::Light].as_millis(), 281_500);
    // Its id follows from how it began, and so is the same wherever and whenever it is opened.
    let id = "[GameId \"1fa5f317d4eb1f73\"]\n";
    let owner = "[WhiteId \"\"]\n";
    let now = session.whole_record().to_string();
    assert!(now.contains(id) && now.contains(owner));
    assert_eq!(now.replacen(id, "", 1).replacen(owner, "", 1), game);
}

#[test]
fn damaged_files_are_set_aside_and_the_game_plays_on() {
    let home = Home::new();
    home.write("settings.toml.damaged", "from an earlier mishap");
    home.write("settings.toml", "version = 1\nvolume = loud");
    home.write("games/cut.pgn", "[MerelsFormat \"1\"]\n1. d2 f4 2. a");
    let mut user = home.launch("");
    user.must_see("set aside as cut.pgn.damaged");
    user.press("OK");
    user.must_see("line 2");
    user.must_see("set aside as settings.toml.damaged-2");
    user.press_all(&["OK", "Two players", "Start"]);
    user.settle();
    user.click("d2");
    assert_eq!(user.moves(), "d2");
    assert_eq!(home.read("settings.toml.damaged"), "from an earlier mishap");
    assert_eq!(home.read("settings.toml.damaged-2"), "version = 1\nvolume = loud");
    assert!(home.read("games/cut.pgn.damaged").ends_with("2. a"));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = Home::new();
    let (settings, game) = ("version = 2\nvolume = { left = 3 }", "[MerelsFormat \"2\"]\n1. <new>");
    home.write("settings.toml", settings);
    home.write("games/new.pgn", game);
    let mut user = home.launch("");
    user.must_see("new.pgn was saved by a newer Merels");
    user.press("OK");
    user.must_see("The settings are from a newer Merels");
    user.press_all(&["Settings", "Effects/Next", "Done", "Two players", "Start"]);
    user.enter("d2");
    assert_eq!(
        (home.read("settings.toml").as_str(), home.read("games/new.pgn").as_str()),
        (settings, game)
    );
    assert_eq!(home.games().len(), 2);
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_message_and_the_game_plays_on() {
    let home = Home::new();
    // Unlike a read-only folder, this stops root too.
    let blocked = home.write("data/games", "a file where the folder should be");
    let mut user = home.launch_in(&home.path("data"), "--light human");
    user.enter("d2");
    user.must_see("The game cannot be saved");
    user.press("OK");
    user.enter("f4");
    assert!(!user.sees("cannot be saved") && user.moves() == "d2 f4");

    fs::remove_file(blocked).unwrap();
    user.enter("b4");
    assert_eq!(fs::read_dir(home.path("data/games")).unwrap().count(), 1);
}

#[test]
fn two_running_copies_never_overwrite_each_other() {
    let home = Home::new();
    home.launch("--light human").enter("d2");
    let (mut one, mut other) = (home.launch(""), home.launch(""));
    one.press("Continue");
    other.press("Continue");
    one.enter("a1");
    other.enter("g7");
    other.must_see("saved as a separate game");
    one.enter("a4");
    other.enter("g4");
    let games = home.games();
    assert!(
        games.len() == 2
            && games[0].ends_with("d2 a1 2. a4 *\n")
            && games[1].ends_with("d2 g7 2. g4 *\n"),
        "{games:?}"
    );
}

#[test]
fn play_goes_on_in_a_copy_of_a_record() {
    let home = Home::new();
    let annotated = "[MerelsFormat \"1\"]\n1. d2 {my note} f4";
    home.write("record.txt", annotated);
    home.write("games/edited.pgn", annotated);
    let mut user = home.launch("");
    user.press("Continue");
    user.enter("b4");
    home.launch("RECORD").enter("a1");
    assert_eq!(
        (home.read("record.txt").as_str(), home.read("games/edited.pgn").as_str()),
        (annotated, annotated)
    );
    assert_eq!(home.games().len(), 3);
}

#[test]
fn a_tip_waits_until_a_problem_is_dismissed() {
    let home = Home::new();
    home.write("settings.toml", "volume = loud");
    home.write("record.txt", "a1,a4,d7,g4/b2,d2,e5,c4/0,0/light");
    let mut user = home.launch("RECORD");
    assert!(user.get::<Settings>().explained.is_empty());
    user.press("OK");
    user.must_see("Now slide one along a line");
}

#[test]
fn stored_progress_is_read_merged_set_aside_or_left_alone() {
    let home = Home::new();
    home.write("progress.toml", include_str!("../../../tests/data/format-1/progress.toml"));
    let (mut one, mut other) = (home.launch(""), home.launch(""));
    one.press_all(&["Training", "Puzzles"]);
    one.must_see("1 of ");
    one.press("Easy");
    other.press_all(&["How to play", "Flying"]);
    [&mut one, &mut other]
        .into_iter()
        .for_each(|user| user.solve(crate::app::testing::Device::Mouse, &|_| {}));
    let mut user = home.launch("");
    user.press_all(&["Training", "Puzzles"]);
    user.must_see("2 of ");
    user.press_all(&["Back", "Done", "How to play"]);
    assert_eq!(user.count("Learnt"), 3);

    home.write("progress.toml", "version = 3");
    let mut user = home.launch("");
    user.press("Skip");
    user.must_see("progress.toml was not saved: it is from a newer Merels.");
    assert_eq!(home.read("progress.toml"), "version = 3");

    home.write("progress.toml", "lessons = 'mill'");
    home.launch("").must_see("Your progress was damaged (line 1");
    assert_eq!(home.read("progress.toml.damaged"), "lessons = 'mill'");

    home.write("progress.toml", "lessons = ['flying'");
    home.launch("").must_see("A file had a mistake (line 1");
    let mut user = home.launch("");
    user.press("How to play");
    assert_eq!(
        (user.count("Learnt"), home.read("progress.toml.old.damaged").as_str()),
        (1, "lessons = ['flying'")
    );
}

#[test]
fn a_file_that_is_cut_short_or_empty_gets_a_word_and_keeps_what_it_has() {
    let home = Home::new();
    home.launch("--light human").enter("d2 f4 b4 a1");
    let file = fs::read_dir(home.path("games")).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read_to_string(&file).unwrap();
    fs::write(&file, whole.strip_suffix("1 *\n").unwrap()).unwrap();
    let mut user = home.launch("");
    user.must_see("A saved game was cut short.");
    user.press_all(&["OK", "Continue"]);
    assert!(user.moves() == "d2 f4 b4" && file.with_added_extension("damaged").exists());

    for (name, text, why) in [
        ("games/a.pgn", &whole[..30], "the file is cut short"),
        ("games/b.pgn", "", "the file is empty"),
        ("players.toml", "", "the file is empty"),
    ] {
        home.write(name, text);
        home.launch("").must_see(why);
        assert_eq!(home.read(&format!("{name}.damaged")), text);
    }
}

#[test]
fn drafts_that_a_kill_has_left_are_cleared_away() {
    let home = Home::new();
    let drafts = [".tmpAb12Cd", "games/.tmpEf34Gh"].map(|name| home.write(name, "half"));
    home.launch("");
    assert!(drafts.iter().all(|draft| !draft.exists()));
}

#[test]
fn a_game_is_called_saved_only_while_it_is_and_the_message_goes_when_saving_works() {
    let home = Home::new();
    let blocked = home.write("games", "a file where the folder should be");
    let mut user = home.visit("?light=human", None);
    user.enter("d2");
    assert!(user.sees("The game cannot be saved") && !user.get::<Tab>().is_saved);
    fs::remove_file(blocked).unwrap();
    user.pass(11);
    assert!(!user.sees("cannot be saved") && user.get::<Tab>().is_saved);
}

/// It has the text of every file that the last release stored.
const FORMAT_2: &str = include_str!("../../../tests/data/format-2/export.toml");

#[test]
fn files_of_format_2_open_whole_where_they_lie_and_from_an_export() {
    let (stored, imported) = (Home::new(), Home::new());
    let export: toml::Table = FORMAT_2.parse().unwrap();
    for (table, folder) in [("files", ""), ("games", "games/")] {
        for (name, text) in export[table].as_table().unwrap() {
            stored.write(&format!("{folder}{name}"), text.as_str().unwrap());
        }
    }
    let mut user = imported.launch("");
    user.import(FORMAT_2);
    assert!(user.sees("7 games are new.") && !user.sees("differently"));
    stored.launch("").import(FORMAT_2);
    for home in [stored, imported] {
        let mut user = home.launch("");
        assert!(user.get::<Notices>().problems.is_empty() && home.games().len() == 7);
        user.press("Training");
        ["Solved · 1 day", "One is waiting"].iter().for_each(|words| user.must_see(words));
        user.press("Puzzles");
        user.must_see("1 of ");
        user.press_all(&["Back", "Done", "How to play"]);
        assert_eq!(user.count("Learnt"), 1);
        user.press_all(&["Back", "Journey"]);
        user.must_see("2 of 24 stars");
        user.press_all(&["Back", "Play the computer"]);
        user.must_see("Won 0 · drawn 0 · lost 1");
        user.press_all(&["Back", "Saved games"]);
        assert!(!user.sees("Next game"));
        user.press_all(&["Back", "Continue"]);
        user.must_see("Åsa 1–0 Bo");
        user.press_all(&["Menu", "Resign, Bo", "Yes, resign"]);
        user.wait_to_see("All games 2–0 · matches 1–0");

        user.press_all(&[
            "Menu",
            "Main menu",
            "Saved games",
            "Show/Next",
            "Show/Next",
            "Show/Next",
            "Show/Next",
        ]);
        user.press("Åsa – Computer, level 1");
        assert!(user.moves().starts_with("b4") && user.session().is_rated());
        user.resign();
        assert_eq!(home.read("players.toml").matches("loss").count(), 2);
        let user = home.visit("#plies=3&id=0a1b2c3d4e&light=Cy&moves=d6,d2,a1", None);
        assert!(user.sees("Your turn") && home.games().len() == 7);
    }
}

#[test]
fn a_long_message_stays_on_its_card_on_a_phone() {
    let home = Home::new();
    home.write("players.toml", "[[players]]\nname = 'Åsa'\ngames = ['2 wim', '2 win']");
    let mut user = home.launch("--size 360x740 --lang de");
    for control in ["menu-settings", "done"] {
        let world = user.app.world();
        let is_it = |&&node: &&Entity| world.get::<Text>(node).is_some_and(|it| it.contains("wim"));
        let &text = user.get::<bevy::ui::UiStack>().uinodes.iter().find(is_it).unwrap();
        let mut holders =
            std::iter::successors(Some(text), |&it| Some(world.get::<ChildOf>(it)?.0));
        let card = holders
            .find(|&it| world.get::<BackgroundColor>(it).is_some_and(|it| it.0.alpha() > 0.0));
        let (words, card) = (user.bounds(text), user.bounds(card.unwrap()));
        assert!(words.height() > 60.0 && card.union(words) == card, "{words:?} {card:?}");
        crate::app::testing::assert_nothing_is_clipped(&mut user);
        user.press(&user.words(control));
    }
}
