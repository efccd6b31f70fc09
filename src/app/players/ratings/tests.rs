use merels_engine::opponent::{Level, best_move};

use crate::app::testing::{Home, User};

const RESIGN: [&str; 3] = ["Menu", "Resign", "Yes, resign"];

fn named(home: &Home) -> User {
    home.write("settings.toml", "names = ['åsa', '']\n[new-game]\nlevel = 1");
    let mut user = home.launch("");
    user.press("Play the computer");
    user
}

#[test]
fn a_named_players_results_are_kept_once_and_lead_to_a_level() {
    let home = Home::new();
    let mut user = named(&home);
    user.press("Start");
    user.enter("d2");
    user.settle();
    let mut user = home.launch("");
    user.press("Continue");
    while let Some(mv) = best_move(user.game(), Level::new(8).unwrap(), 1) {
        user.enter(&mv.to_string());
        user.settle();
    }
    ["Your rating", "796", "+46"].iter().for_each(|words| user.wait_to_see(words));
    user.press_all(&["Undo", "Menu", "Redo", "Rematch"]);
    user.press_all(&RESIGN);
    ["−", "Try level"].iter().for_each(|words| user.wait_to_see(words));
    named(&home).must_see("Won 1 · drawn 0 · lost 1");
}

#[test]
fn an_undo_a_handicap_or_house_rules_make_a_game_unrated() {
    for choices in [&["Handicap/Next"][..], &["None", "Men/Previous", "Done"], &[]] {
        let mut user = named(&Home::new());
        user.press_all(choices);
        assert_eq!(user.sees("not rated"), !choices.is_empty());
        user.press("Start");
        user.enter("d2");
        user.settle();
        if choices.is_empty() {
            user.press_all(&["Undo", "Play on"]);
            assert!(user.game().ply() == 2 && user.session().is_rated());
            user.press_all(&["Undo", "Undo anyway"]);
            assert_eq!(user.game().ply(), 0);
        }
        user.press_all(&RESIGN);
        assert!(user.game().outcome().is_some() && !user.home.path("players.toml").exists());
    }
}

#[test]
fn stored_results_are_read_set_aside_or_left_alone() {
    let home = Home::new();
    home.write("players.toml", include_str!("../../../../tests/data/format-1/players.toml"));
    let user = named(&home);
    user.must_see("Won 2 · drawn 1 · lost 1");
    user.must_see("Try level 3.");

    home.write("players.toml", "version = 4");
    let mut user = named(&home);
    user.press("Start");
    user.press_all(&RESIGN);
    user.must_see("players.toml was not saved: it is from a newer Merels.");
    assert_eq!(home.read("players.toml"), "version = 4");

    let wins = "'2 win', ".repeat(5000);
    home.write(
        "players.toml",
        format!("[[players]]\nname = 'Åsa'\ngames = [{wins}\n'2 wim', {wins}]"),
    );
    let user = named(&home);
    user.must_see("line 4: `2 wim` is not like");
    user.must_see("Won 10000 · drawn 0");
    assert!(home.read("players.toml.old.damaged").contains("wim") && !named(&home).sees("wim"));
}

#[test]
fn the_computer_offers_a_draw_in_a_dead_position() {
    let shuffling = "d7-g7 e5-d5 g7-d7 d5-e5 ".repeat(7);
    let record = format!("d7,a4,g1,c4/b6,f4,d2,e5/0,0/light\n{shuffling}");
    let mut user = User::with_record(&record, "--dark 9 --rules nine,repetition=0");

    user.enter("d7-g7");
    user.settle();
    user.wait_to_see("The computer offers a draw.");
    user.press("Accept");
    user.wait_to_see("The players agreed.");
}

#[test]
fn study_costs_a_game_its_rating_only_if_it_is_about_that_game() {
    for is_about_it in [false, true] {
        let home = Home::new();
        home.write("settings.toml", "names = ['Åsa', '']");
        let mut user = home.launch("");
        user.press_all(&["Play the computer", "Start"]);
        user.enter("d2");
        user.settle();
        let moves = user.moves();
        user.press_all(&["Menu", "Main menu", "Analysis", "Threats"]);
        if is_about_it {
            user.enter(&moves);
            user.must_see("no longer rated");
        }
        // The game is not on the table when it loses its rating, and is saved all the same.
        home.launch("").press_all(&["Continue", "Menu", "Resign", "Yes, resign"]);
        assert_eq!(home.path("players.toml").exists(), !is_about_it);
    }
}

#[test]
fn sixty_thousand_results_are_written_and_read_again() {
    let home = Home::new();
    let wins = "'10 win light #1f3a', ".repeat(60_000);
    home.write("players.toml", format!("[[players]]\nname = 'Åsa'\ngames = [{wins}]"));
    let mut user = named(&home);
    user.press("Start");
    user.resign();
    assert!(home.read("players.toml").len() > 1 << 20);
    named(&home).must_see("Won 60000 · drawn 0 · lost 1");
}

#[test]
fn a_loss_that_is_undone_stays_counted_and_is_not_shown_on_the_next_ending() {
    let home = Home::new();
    let mut user = named(&home);
    user.press("Start");
    user.resign();
    user.wait_to_see("Your rating");
    user.press("Undo");
    user.resign();
    user.wait_to_see("You resigned.");
    assert!(!user.sees("Your rating"));
    named(&home).must_see("Won 0 · drawn 0 · lost 1");
}

#[test]
fn a_loss_that_costs_nothing_shows_no_gain() {
    let home = Home::new();
    home.write(
        "players.toml",
        format!("[[players]]\nname = 'Åsa'\ngames = [{}]", "'1 loss', ".repeat(400)),
    );
    let mut user = named(&home);
    user.press("Start");
    user.resign();
    user.wait_to_see("±0");
}

#[test]
fn a_game_that_is_finished_in_two_tabs_counts_once() {
    for later_moves in ["", "a1"] {
        let home = Home::new();
        let mut one = named(&home);
        one.press("Start");
        one.enter("d2");
        one.settle();
        let mut other = home.launch("");
        other.press("Continue");
        one.resign();
        other.enter(later_moves);
        other.settle();
        other.resign();
        other.wait_to_see(if later_moves.is_empty() {
            "Your rating"
        } else {
            "only that one counts"
        });
        assert_eq!(home.games().len(), 1 + later_moves.len() / 2);
        named(&home).must_see("Won 0 · drawn 0 · lost 1");
    }
}

#[test]
fn a_kill_after_the_game_s_last_write_loses_no_result() {
    let home = Home::new();
    drop(named(&home));
    let (mut user, frailty) = home.visit_frail("");
    user.press("Play now");
    user.enter("d2");
    user.settle();
    frailty.die_after(1);
    user.resign();
    assert!(!home.path("players.toml").exists());
    (0..2).for_each(|_| named(&home).must_see("Won 0 · drawn 0 · lost 1"));
}

#[test]
fn a_game_in_which_level_ten_stands_in_is_not_rated() {
    let home = Home::new();
    home.write("settings.toml", "names = ['Åsa', '']\n[new-game]\nperfect = true");
    let mut user = home.launch("");
    user.press("Play now");
    assert!(user.session().is_rated());
    user.enter("a1");
    user.wait_to_see("this game is not rated");
    user.resign();
    assert!(!home.path("players.toml").exists());
}

#[test]
fn a_review_of_a_game_that_is_put_aside_ends_its_rating_too() {
    for way in ["record", "link", "analysis"] {
        let home = Home::new();
        let mut user = named(&home);
        user.press("Start");
        user.enter("d2");
        user.settle();
        let moves = user.moves();
        user.press_all(&["Menu", "Main menu", "Two players", "Start"]);
        match way {
            "record" => user.drop_file(home.write("copy.txt", moves)),
            "link" => user
                .drop_file(home.write("copy.txt", format!("#moves={}", moves.replace(' ', ",")))),
            _ => {
                user.press_all(&["Menu", "Main menu", "Analysis"]);
                user.enter(&moves);
            }
        }
        user.wait_to_see("no longer rated");
        assert!(home.games().iter().all(|game| !game.contains("[Rated")), "{way}");
    }
}

#[test]
fn a_lost_quotation_mark_costs_one_result_at_most() {
    let home = Home::new();
    home.write(
        "players.toml",
        format!("[[players]]\nname = 'Åsa'\ngames = [{}]", "'2 win', ".repeat(500)),
    );
    let mut user = named(&home);
    user.press("Start");
    user.resign();
    home.write("players.toml", home.read("players.toml").replacen("win\"", "win", 1));
    let user = named(&home);
    assert!(
        user.sees("Won 499 · drawn 0 · lost 1") || user.sees("Won 500 · drawn 0 · lost 1"),
        "{:?}",
        user.texts()
    );
}

#[test]
fn a_copy_of_a_game_that_the_last_release_has_counted_is_not_counted_again() {
    let home = Home::new();
    home.write("players.toml", "[[players]]\nname = 'Åsa'\ngames = ['1 win light #7']");
    let tags = "[White \"Åsa\"][WhiteSeat \"human\"][BlackSeat \"1\"][MerelsFormat \"1\"][Rated \"yes\"][Seed \"7\"]";
    let record = merels_rules::record::read(format!("{tags} 1. d2 f4 *").as_bytes(), None).unwrap();
    home.write("games/old.pgn", record[0].to_string());
    let mut user = home.launch("");
    user.press("Continue");
    assert!(user.session().is_rated());
    user.resign();
    named(&home).must_see("Won 1 · drawn 0 · lost 0");
}
