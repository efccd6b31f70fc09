use merels_engine::journey::STOPS;
use merels_engine::opponent::{Manner, best_move};
use merels_rules::Side;
use merels_rules::referee::Command;

use super::*;
use crate::app::play::Seat;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};
use crate::app::text::Language;

fn progress_up_to(leg: &str) -> Home {
    let home = Home::new();
    let passed: Vec<_> = Leg::all().map(Leg::name).take_while(|&name| name != leg).collect();
    home.write("journey.toml", format!("passed = {passed:?}"));
    home
}

fn resign(user: &mut User) {
    user.press_all(&["Menu", "Resign", "Yes, resign"]);
    user.settle();
}

fn win(user: &mut User) {
    user.settle();
    while user.game().outcome().is_none() {
        user.play_by_clicks(best_move(user.game(), Level::new(9).unwrap(), 0).unwrap());
        user.settle();
    }
    user.must_see("You win!");
}

#[test]
fn a_win_opens_the_next_stop_and_outlasts_a_restart() {
    let home = Home::new();
    let mut user = home.launch("");
    user.press("Journey");
    assert!(user.sees("0 of 24 stars") && !is_open(&mut user, "Amluk-Dara"));
    user.tap_all(&["Next: A Roman pavement"]);
    ["Ovid", "Legionary", "half asleep", "our choice"]
        .iter()
        .for_each(|words| user.must_see(words));
    user.press("Start");
    assert_eq!(
        (*user.get::<Set>(), user.session().manner(Side::Dark)),
        (Set::Pavement, Manner::Miller)
    );
    assert!(user.sees("Legionary, level 1") && user.sees("Put your three men in a line"));
    win(&mut user);
    assert!(!user.sees("On to level"));
    user.press("Travel on");
    assert!(user.sees("Pilgrim") && *user.get::<Set>() == Set::AmlukDara);

    let mut user = home.launch("");
    assert_eq!(*user.get::<Set>(), Set::Workshop);
    user.press("Journey");
    assert!(is_open(&mut user, "Amluk-Dara") && !is_open(&mut user, "Samarra"));
    assert!(!user.sees("0 of 24 stars"));
}

fn is_open(user: &mut User, stop: &str) -> bool {
    user.controls().iter().any(|&(node, _)| format!("{:?}", user.name_of(node)).contains(stop))
}

#[test]
fn three_losses_let_the_player_go_on_and_an_undone_one_counts_once() {
    let mut user = progress_up_to("samarra").launch("");
    user.press_all(&["Journey", "Next: Samarra", "Start"]);
    for _ in 0..3 {
        resign(&mut user);
        user.press("Undo");
    }
    for _ in 0..2 {
        resign(&mut user);
        assert!(!user.sees("Go on anyway"));
        user.press("Rematch");
        assert_eq!(
            (user.session().lone_human(), *user.get::<Set>()),
            (Some(Side::Light), Set::Samarra)
        );
    }
    resign(&mut user);
    user.press_all(&["Go on anyway", "Start"]);
    assert_eq!(user.session().leg(), "gokstad".parse().ok());
    assert!(!user.get::<Stored<PerPlayer<Progress>>>().of(&default()).stars(&STOPS[2])[0]);
}

#[test]
fn an_unfinished_game_comes_back_in_its_place_until_another_set_is_chosen() {
    let home = progress_up_to("pew-nine");
    let mut user = home.launch("");
    user.press_all(&["Journey", "Next: A church pew", "Start"]);
    user.click("d2");
    user.settle();
    assert_eq!(user.game().rules().to_string(), "nine,remill=once");

    let mut user = home.launch("");
    user.press("Continue");
    assert!(user.sees("Sexton, level 6") && *user.get::<Set>() == Set::Cloister);
    user.press_all(&["Menu", "Settings", "Workshop", "Done"]);
    assert_eq!(
        (*user.get::<Set>(), user.session().leg()),
        (Set::Workshop, "pew-nine".parse().ok())
    );
}

#[test]
fn a_record_counts_only_if_it_is_the_stops_own_game() {
    for (seat, is_counted) in [("7", true), ("1", false), ("human", false)] {
        let tags = format!("[Journey \"field\"]\n[WhiteSeat \"human\"]\n[BlackSeat \"{seat}\"]");
        let user = User::with_record(&format!("{tags}\n1. d2 d6"), "");
        assert_eq!(user.session().leg().is_some(), is_counted, "{seat}");
    }
}

#[test]
fn with_no_solution_the_last_opponent_is_level_ten() {
    let mut user = progress_up_to("zurich").launch("");
    user.press_all(&["Journey", "Next: Zurich"]);
    user.must_see("Hold a draw");
    user.wait_until(|user| user.get::<Strongest>().0.extent.is_some());
    user.press("Start");
    assert_eq!(user.session().seats[Side::Dark], Seat::Computer(Strength::Level(Level::MAX)));
}

#[test]
fn merging_progress_loses_nothing_and_twice_is_as_once() {
    let read = |text: &str| toml::from_str::<Progress>(text).unwrap();
    let mut own = read("passed = ['pavement']\n[failed]\namluk-dara = ['1', '2']");
    let other = read("goals = ['pavement/within']\n[failed]\namluk-dara = ['2', '3']");
    own.merge(&other);
    let once = toml::to_string(&own).unwrap();
    own.merge(&other);
    assert_eq!(toml::to_string(&own).unwrap(), once);
    assert_eq!(
        (own.stars(&STOPS[0]), own.frontier()),
        ([true, true, false], "samarra".parse().ok())
    );
}

#[test]
fn every_stop_has_its_set_and_fits_a_laptop_and_a_phone_in_every_language() {
    for (language, size) in
        Language::ALL.into_iter().flat_map(|it| [(it, "1280x720"), (it, "360x740")])
    {
        let mut user = progress_up_to("").launch(&format!("--lang {language} --size {size}"));
        for leg in Leg::all() {
            user.app.world_mut().trigger(Visit(Some(leg)));
            user.frames(4);
            assert_eq!(user.get::<Set>().name(), leg.stop.set);
            assert_nothing_is_clipped(&mut user);
            user.app.world_mut().trigger(Begin(leg));
            user.frames(4);
            assert_nothing_is_clipped(&mut user);
            let resignation = user.get::<Play>().intent(Side::Light, Command::Resign);
            user.app.world_mut().trigger(resignation);
            user.settle();
            user.frames(3);
            assert_nothing_is_clipped(&mut user);
        }
    }
}

#[test]
fn a_kill_after_the_game_s_last_write_loses_no_star() {
    let home = Home::new();
    let mut user = home.launch("");
    user.press_all(&["Journey", "Next: A Roman pavement", "Start"]);
    win(&mut user);
    std::fs::remove_file(home.path("journey.toml")).unwrap();
    let mut user = home.launch("");
    user.press("Journey");
    assert!(is_open(&mut user, "Amluk-Dara") && home.path("journey.toml").exists());
}

#[test]
fn a_move_for_a_goal_is_not_scolded() {
    let mut user = User::launch("");
    user.press_all(&["Journey", "Next: A Roman pavement", "Start"]);
    user.settle();
    while user.game().outcome().is_none() {
        let mut moves = user.game().legal_moves();
        moves.retain(|mv| !mv.to_string().ends_with("b2"));
        let mills = |mv: &&merels_rules::Move| {
            let (rules, after) =
                (user.game().rules(), user.game().position().after(user.game().rules(), **mv));
            let gaps = rules.board().gaps(after.men[Side::Light]) & after.empty(rules);
            (
                after.outcome(rules).is_some(),
                gaps.iter().filter(|gap| gap.to_string() != "b2").count(),
            )
        };
        user.play_by_clicks(*moves.iter().max_by_key(mills).unwrap());
        user.settle();
    }
    user.must_see("You win!");
    user.wait_to_see("You took a risk for a goal, and it paid.");
    user.press("Review");
    user.await_review();
    assert!(user.heard().iter().any(|(.., name)| name.starts_with("Mistakes: light 0")));
}
