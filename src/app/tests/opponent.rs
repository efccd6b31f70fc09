use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::time::{Real, Time};
use merels_engine::opponent::{Level, best_move};
use merels_engine::service::{Answerer, Question, Tell};
use merels_rules::{Game, Side};

use crate::app::engine::Engine;
use crate::app::platform::{Waker, Worker};
use crate::app::play::{Play, Seat, Thinking};
use crate::app::testing::User;

#[test]
fn a_whole_game_is_played_by_pointer_from_the_menu_to_a_rematch() {
    let mut user = User::launch("");
    user.press_all(&["Play the computer", "3 · Learner", "Start"]);
    user.settle();
    while user.game().outcome().is_none() {
        let (ply, mv) =
            (user.game().ply(), best_move(user.game(), Level::new(8).unwrap(), 0).unwrap());
        user.play_by_clicks(mv);
        user.settle();
        assert_eq!(user.game().moves().nth(ply), Some(mv));
    }
    user.must_see("You win!");
    let saved = merels_rules::record::read(user.home.games()[0].as_bytes(), None).unwrap();
    assert_eq!((saved[0].game(), saved[0].tag("BlackSeat")), (user.game(), Some("3")));

    user.press("Rematch");
    user.settle();
    assert_eq!(
        (user.get::<Play>().session().lone_human(), user.game().ply()),
        (Some(Side::Dark), 1)
    );
    assert_eq!(user.home.games().len(), 2);
}

#[test]
fn input_during_its_turn_moves_nothing() {
    let mut user = User::launch("--dark 10");
    user.click("d2 a1");
    user.must_see("It is the computer’s turn.");
    user.enter("g7");
    assert_eq!(user.moves(), "d2");
    user.settle();
    assert_eq!(user.game().ply(), 2);
}

/// Stands in for the engine service, and is given the stop flag of each question about a move.
struct Mock<F>(F);

impl<F: Fn(&AtomicBool) + Send + Sync> Answerer for Mock<F> {
    fn answer(&self, question: Question, stop: &AtomicBool, _: Tell) {
        if matches!(question, Question::Move(_)) {
            self.0(stop);
        }
    }
}

fn mock_the_engine(user: &mut User, think: impl Fn(&AtomicBool) + Clone + Send + Sync + 'static) {
    let start = move |waker: Waker| Engine::new(Worker::new(Mock(think.clone()), &waker));
    let engine = user.app.world_mut().run_system_once(start).unwrap();
    user.app.insert_resource(engine);
}

#[test]
fn a_panic_in_the_engine_becomes_a_message_and_the_game_goes_on() {
    let mut user = User::launch("--dark 10");
    mock_the_engine(&mut user, |_| panic!("a broken search"));
    user.click("d2");
    user.settle();
    user.must_see("has failed (a broken search)");
    assert_eq!(user.game().ply(), 2);
}

#[test]
fn undo_a_new_game_and_quitting_stop_the_search_and_drop_its_answer() {
    for presses in [
        &["Undo"][..],
        &["Menu", "Main menu", "Two players", "Start"],
        &["Menu", "Main menu", "Quit"],
    ] {
        let mut user = User::launch("--dark 10");
        let searches = Arc::new(AtomicUsize::new(0));
        let running = Arc::clone(&searches);
        mock_the_engine(&mut user, move |stop| {
            running.fetch_add(1, Relaxed);
            while !stop.load(Relaxed) {
                std::thread::sleep(Duration::from_millis(1));
            }
            running.fetch_sub(1, Relaxed);
        });
        user.click("d2");
        user.wait_until(|_| searches.load(Relaxed) == 1);
        user.press_all(presses);
        user.wait_until(|_| searches.load(Relaxed) == 0);
        user.frames(60);
        assert!(user.game().ply() < 2 && !user.get::<Thinking>().is_busy());
    }
}

#[test]
fn undo_goes_back_to_the_players_own_turn() {
    let mut user = User::launch("--light 1");
    user.settle();
    let first = user.moves();
    user.play_by_clicks(user.game().legal_moves()[0]);
    user.settle();
    let all = user.moves();
    user.press_all(&["Undo", "Undo"]);
    user.settle();
    assert_eq!(user.moves(), first);
    user.press_all(&["Menu", "Redo"]);
    assert_eq!(user.moves(), all);
}

#[test]
fn resigning_gives_the_win_to_the_other_side_whoever_is_to_move() {
    let mut user = User::launch("--dark 10");
    user.click("d2");
    user.press_all(&["Menu", "Resign", "Yes, resign"]);
    user.must_see("The computer wins");
    user.must_see("You resigned.");
    assert!(user.home.games()[0].contains("[Result \"0-1\"]"));

    let mut user = User::with_record("d2", "");
    user.press_all(&["Menu", "Resign, Dark", "Yes, resign"]);
    user.must_see("Light wins");
    user.press_all(&["Undo", "Allow"]);
    assert_eq!((user.game().outcome(), user.moves().as_str()), (None, "d2"));
}

#[test]
fn a_draw_needs_the_other_side_to_agree() {
    let mut user = User::launch("--dark 3");
    user.press_all(&["Menu", "Offer draw"]);
    user.wait_to_see("The computer would like to play on.");
    let mut user = User::with_record("d2", "");
    user.press_all(&["Menu", "Offer draw", "Play on"]);
    assert_eq!(user.game().outcome(), None);
    user.press_all(&["Menu", "Offer draw", "Accept"]);
    user.must_see("The players agreed.");
}

#[test]
fn the_player_is_told_before_the_computer_flies() {
    let mut user = User::with_record("a1,a4,d7,g4/b2,d2,e5,c4/0,0/light", "--dark 5");
    user.click("d7 a7 b2");
    user.must_see("The computer has 3 men or fewer, and so may fly");
}

#[test]
fn a_coin_toss_gives_either_side() {
    let mut user = User::launch("");
    let mut sides = Vec::new();
    for _ in 0..8 {
        user.press_all(&["Play the computer", "Coin toss", "Start"]);
        let side = user.get::<Play>().session().lone_human().unwrap();
        user.wait_until(|user| user.sees(&format!("The coin gives you {side}")));
        sides.push(side);
        user.press_all(&["Menu", "Main menu"]);
    }
    assert!(Side::BOTH.iter().all(|side| sides.contains(side)));
}

#[test]
fn fast_self_play_ends_and_can_be_left_for_a_real_game() {
    let home = crate::app::testing::Home::new();
    home.write("settings.toml", "animation = 'instant'");
    let mut user = home.launch("--light 1 --dark 2");
    user.wait_until(|user| user.game().outcome().is_some());
    user.press("Rematch");
    user.wait_until(|user| user.game().ply() > 5);
    user.press_all(&["Menu", "Main menu", "Two players", "Start"]);
    user.settle();
    assert_eq!(
        (user.game(), user.get::<Play>().session().seat_to_move()),
        (&Game::new(Default::default()), Some(Seat::Human))
    );
}

#[test]
fn a_manner_is_chosen_in_the_form_and_stays_through_a_rematch() {
    let mut user = User::launch("");
    user.press_all(&["Play the computer", "Blocker"]);
    user.must_see("Hems you in");
    user.press_all(&["10 · Strongest"]);
    user.must_see("Has no manner");
    user.press_all(&["4 · Casual", "Start"]);
    user.must_see("Blocker, level 4");
    user.click("d2");
    user.settle();
    assert!(user.home.games()[0].contains("[Style \"blocker\"]"));
    user.press_all(&["Menu", "Resign", "Yes, resign", "Rematch"]);
    assert_eq!(user.session().manner(Side::Light), merels_engine::opponent::Manner::Blocker);
}

#[test]
fn it_answers_a_forced_move_sooner_than_a_hard_one() {
    let seconds = |record: &str| {
        let mut user = User::with_record(record, "--dark 4");
        let (ply, started) = (user.game().ply(), user.get::<Time<Real>>().elapsed());
        // Time stands still until the engine has answered.
        while !user.get::<Thinking>().has_chosen() {
            user.long_frame(Duration::ZERO);
        }
        user.wait_until(|user| user.game().ply() > ply);
        (user.get::<Time<Real>>().elapsed() - started).as_secs_f32()
    };
    let (forced, hard) = (seconds("g7 b4 g4"), seconds("a1,g7/d5/7,8/dark"));
    assert!(forced < 0.7 && hard > 1.0, "{forced} {hard}");
}
