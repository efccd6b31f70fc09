use merels_engine::coach::threats;
use merels_engine::journey::STOPS;
use merels_engine::opponent::{Manner, best_move};
use merels_rules::Side;
use merels_rules::referee::Command;

use super::*;
use crate::app::play::Seat;
use crate::app::roster::Personal;
use crate::app::scene::Keepsake;
use crate::app::testing::{Home, User, assert_nothing_is_clipped};
use crate::app::text::Language;

fn progress_up_to(leg: &str) -> Home {
    let home = Home::new();
    let passed: Vec<_> = Leg::all().map(Leg::name).take_while(|&name| name != leg).collect();
    home.write("journey.toml", format!("passed = {passed:?}"));
    home
}

/// In frames that are as long as an animation allows.
fn watch_until(user: &mut User, key: &str) {
    let words = user.words(key);
    user.wait_until(|user| {
        user.long_frame(std::time::Duration::from_millis(250));
        user.sees(&words)
    });
    user.frames(1);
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
    assert_nothing_is_clipped(user);
}

#[test]
fn a_win_opens_the_next_stop_and_outlasts_a_restart() {
    let home = Home::new();
    let mut user = home.launch("");
    user.press("Journey");
    assert!(user.sees("0 of 24 stars") && !is_open(&mut user, "Amluk-Dara"));
    user.tap_all(&["Next: A Roman pavement", "Go on"]);
    ["Ovid", "Legionary", "half asleep"].iter().for_each(|words| user.must_see(words));
    assert!(!user.sees("our choice") && !user.sees("Crist"));
    user.press("Sources");
    assert!(user.sees("our choice") && user.sees("Crist") && user.sees("much harder to say"));
    user.press_all(&["Done", "Start"]);
    assert_eq!(
        (*user.get::<Set>(), user.session().manner(Side::Dark)),
        (Set::Pavement, Manner::Miller)
    );
    assert!(user.sees("Legionary, level 1") && user.sees("Put your three men in a line"));
    win(&mut user);
    assert!(!user.sees("On to level"));
    user.press_all(&["Travel on", "Go on"]);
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
    user.press_all(&["Journey", "Next: Samarra", "Go on", "Start"]);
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
    user.press_all(&["Go on anyway", "Go on", "Start"]);
    assert_eq!(user.session().leg(), "gokstad".parse().ok());
    assert!(!user.get::<Stored<PerPlayer<Progress>>>().of(&default()).stars(&STOPS[2])[0]);
}

#[test]
fn an_unfinished_game_comes_back_in_its_place_until_another_set_is_chosen() {
    let home = progress_up_to("pew-nine");
    let mut user = home.launch("");
    user.press_all(&["Journey", "Next: A church pew", "Go on", "Start"]);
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
    for (seat, is_counted) in
        [("7", true), ("9", true), ("8", false), ("1", false), ("human", false)]
    {
        let tags = format!("[Journey \"field\"]\n[WhiteSeat \"human\"]\n[BlackSeat \"{seat}\"]");
        let user = User::with_record(&format!("{tags}\n1. d2 d6"), "");
        assert_eq!(user.session().leg().is_some(), is_counted, "{seat}");
    }
}

#[test]
fn with_no_solution_the_last_opponent_is_level_ten() {
    let mut user = progress_up_to("zurich").launch("");
    user.press_all(&["Journey", "Next: Zurich", "Go on"]);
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
            user.app.world_mut().trigger(Visit::Stop(leg));
            user.frames(4);
            if user.page().get::<StopPage>().unwrap().is_arriving {
                watch_until(&mut user, &format!("stop-{}-greeting", leg.stop.name));
                assert_nothing_is_clipped(&mut user);
                user.walk_up();
            }
            assert_eq!(user.get::<Set>().name(), leg.stop.set);
            assert_nothing_is_clipped(&mut user);
            user.app.world_mut().trigger(Begin(leg, None));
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
    user.press_all(&["Journey", "Next: A Roman pavement", "Go on", "Start"]);
    win(&mut user);
    std::fs::remove_file(home.path("journey.toml")).unwrap();
    let mut user = home.launch("");
    user.press("Journey");
    assert!(is_open(&mut user, "Amluk-Dara") && home.path("journey.toml").exists());
}

#[test]
fn a_move_for_a_goal_is_not_scolded() {
    let mut user = User::launch("");
    user.press_all(&["Journey", "Next: A Roman pavement", "Go on", "Start"]);
    user.settle();
    while user.game().outcome().is_none() {
        let mut moves = user.game().legal_moves();
        moves.retain(|mv| !mv.to_string().ends_with("b2"));
        let mills = |mv: &&merels_rules::Move| {
            let (rules, after) =
                (user.game().rules(), user.game().position().after(user.game().rules(), **mv));
            (
                after.outcome(rules).map_or(0, |_| if mv.from.is_some() { 1 } else { -1 }),
                threats(&after, rules, Side::Light).iter().any(|it| it.at.to_string() != "b2"),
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

#[test]
fn an_arrival_has_no_panel_and_ends_by_itself_or_at_any_key() {
    let mut user = User::launch("");
    user.press_all(&["Journey", "Next: A Roman pavement"]);
    assert!(user.sees("c. AD 1") && !user.sees("Who goes there?"));
    let world = user.app.world_mut();
    assert!(world.query::<&Role>().iter(world).all(|&role| role != Role::Panel));
    user.wait_to_see("Who goes there?");
    user.wait_to_see("meant to be on guard");
    user.press_all(&["Back", "A Roman pavement"]);
    assert!(!user.sees("on guard"));
    user.keys(&[bevy::input::keyboard::Key::Space]);
    user.wait_until(|user| user.try_control("Start").is_some());
    assert!(user.get::<crate::app::scene::Orbit>().arrival(Set::Pavement) < 0.5);
}

#[test]
fn the_labels_of_the_map_lie_on_it_and_clear_of_each_other_and_of_every_stop() {
    for (language, size) in
        Language::ALL.into_iter().zip(["1280x720", "360x740", "740x360", "800x1280", "800x600"])
    {
        let mut user = progress_up_to("").launch(&format!("--lang {language} --size {size}"));
        user.press(&user.words("menu-journey"));
        assert_nothing_is_clipped(&mut user);
        let labels =
            STOPS.each_ref().map(|stop| user.bounds(user.control(&user.say(stop::title(stop)))));
        let name = user.words("journey-say-map");
        let mut nodes = user.get::<bevy::ui::UiStack>().uinodes.iter();
        let chart = user.bounds(*nodes.find(|&&node| user.name_of(node) == Some(&name)).unwrap());
        let map = map::Map { is_narrow: chart.width() < 1.4 * chart.height(), reached: 0 };
        for (number, label) in labels.iter().enumerate() {
            assert_eq!(chart.inflate(1.0).intersect(*label), *label, "{number} at {size}");
            assert!(
                labels[..number].iter().all(|other| other.intersect(*label).is_empty()),
                "{number} at {size}"
            );
            let mut stops =
                geography::STATIONS.iter().map(|it| chart.min + chart.size() * map.locate(it.at));
            assert!(stops.all(|stop| !label.contains(stop)), "{number} at {size}");
        }
    }
}

fn on_the_bench(user: &mut User) -> Vec<(Set, f32)> {
    let world = user.app.world_mut();
    let mut laid = world.query_filtered::<(&Keepsake, &Transform), With<Mesh3d>>();
    laid.iter(world).map(|(keepsake, at)| (keepsake.from, at.translation.y)).collect()
}

#[test]
fn a_first_win_brings_a_keepsake_and_only_new_stars_are_called_new() {
    let home = Home::new();
    let mut user = home.launch("");
    user.press_all(&["Journey", "Next: A Roman pavement", "Go on", "Start"]);
    win(&mut user);
    assert_eq!((user.count("New"), user.count("Earlier")), (1, 0));
    user.press("Undo");
    win(&mut user);
    assert_eq!(user.count("New"), 1);
    user.press("The Legionary gives you a man to keep.");
    user.must_see("A drop of blue glass");
    user.wait_until(|user| matches!(on_the_bench(user)[..], [(Set::Pavement, 0.005..)]));
    user.press_all(&["Done", "Rematch"]);
    assert_eq!(*user.get::<Set>(), Set::Pavement);
    resign(&mut user);
    assert_eq!((user.count("New"), user.count("Earlier")), (0, 1));
    user.press("Rematch");
    win(&mut user);
    assert!(user.count("New") + user.count("Earlier") == 0 && !user.sees("to keep"));

    let mut user = home.launch("");
    user.wait_until(|user| on_the_bench(user) == [(Set::Pavement, 0.0)]);
    user.press_all(&["Travel on", "Go on"]);
    user.must_see("Swat");
    user.wait_until(|user| on_the_bench(user).is_empty());
}

#[test]
fn the_first_of_two_games_brings_no_star_and_the_second_needs_no_arrival() {
    let mut user = progress_up_to("alfonso").launch("");
    user.press_all(&["Travel on", "Go on", "Start"]);
    let resignation = user.get::<Play>().intent(Side::Dark, Command::Resign);
    user.app.world_mut().trigger(resignation);
    user.wait_to_see("Win both games");
    // Only that for losing no more than one man.
    assert_eq!(user.count("New"), 1);
    user.press("Travel on");
    user.must_see("Three dice are thrown");
}

#[test]
fn stars_for_goals_that_were_replaced_are_kept_and_bring_the_harder_rematch() {
    let home = Home::new();
    let goals = "['pavement/within', 'pavement/avoiding-the-middle', 'alfonso/lucky-throw']";
    home.write("journey.toml", format!("passed = ['pavement']\ngoals = {goals}"));
    let mut user = home.launch("");
    user.press("Journey");
    user.must_see("4 of 24 stars");
    user.press_all(&["A Roman pavement", "Go on", "The Legionary asks for a harder rematch"]);
    user.click("b2");
    user.settle();

    let mut user = home.launch("");
    user.press("Continue");
    user.must_see("Legionary, level 3");
    win(&mut user);
    user.must_see("You have won the harder rematch.");
    assert!(home.read("journey.toml").contains("pavement/rematch"));
}

#[test]
fn the_road_ends_with_the_proof_and_a_farewell_at_every_stop() {
    let mut user = progress_up_to("zurich").launch("");
    user.press_all(&["Travel on", "Go on", "Start"]);
    for _ in 0..2 {
        resign(&mut user);
        user.press("Rematch");
    }
    resign(&mut user);
    user.press("Go on anyway");
    user.must_see("Ralph Gasser");
    user.press("Go on");
    user.wait_to_see("Prove it here: ");
    user.press("The way home");
    for stop in STOPS.iter().rev() {
        watch_until(&mut user, &format!("stop-{}-farewell", stop.name));
        assert_eq!(user.get::<Set>().name(), stop.set);
    }
    user.wait_to_see("7 of 8 keepsakes");
    user.wait_until(|user| on_the_bench(user).len() == 7);
    user.press("Done");
    assert!(user.sees("The end of the road") && !user.sees("Next:"));
    user.press("Back");
    user.must_see("Play now");
}

#[test]
fn the_ending_and_the_keepsakes_fit_a_laptop_and_a_phone_in_every_language() {
    for (language, size) in
        Language::ALL.into_iter().flat_map(|it| [(it, "1280x720"), (it, "360x740")])
    {
        let mut user = progress_up_to("").launch(&format!("--lang {language} --size {size}"));
        let keys = [
            "menu-journey",
            "ending-open",
            "journey-skip",
            "ending-home",
            "ending-skip",
            "keepsakes-title",
        ];
        for key in keys.into_iter().chain(["say-previous"; 7]) {
            user.press(&user.words(key));
            assert_nothing_is_clipped(&mut user);
        }
        user.must_see(&user.words("stop-pavement-keepsake"));
    }
}
