//! Intents and their referee, and what a game is: its id, its kind and its players.

use bevy::input::keyboard::Key;
use bevy::prelude::Messages;
use merels_rules::referee::{Command, Refusal};
use merels_rules::testing::mv;
use merels_rules::{IllegalMove, Side};

use crate::app::hud::game::GamePage;
use crate::app::play::{Intent, Kind, Play, Refused, Seat};
use crate::app::testing::{Home, User};

fn refusal_of(user: &mut User, intent: Intent) -> Option<Refusal> {
    user.app.world_mut().resource_mut::<Messages<Refused>>().clear();
    user.app.world_mut().trigger(intent);
    user.frames(1);
    user.app.world_mut().resource_mut::<Messages<Refused>>().drain().next().map(|it| it.why)
}

#[test]
fn a_game_that_is_not_on_top_is_refereed_and_saved() {
    let mut user = User::with_record("d2 f4", "");
    let intent = user.get::<Play>().intent_to_play(mv("b4"));
    user.press_all(&["Menu", "Look back"]);
    assert_eq!(refusal_of(&mut user, intent), None);
    assert_eq!(user.moves(), "d2");
    assert!(user.home.games()[0].ends_with("2. b4 *\n"));
    user.press("Back to the game");
    assert_eq!(user.moves(), "d2 f4 b4");
}

#[test]
fn a_refused_intent_has_its_reason_and_changes_nothing() {
    let mut user = User::with_record("d2", "");
    let early = user.get::<Play>().intent_to_play(mv("a1"));
    user.click("f4");
    let play = user.get::<Play>();
    let taken = play.intent_to_play(mv("d2"));
    for (intent, why) in [
        (early, Refusal::OutOfDate),
        (play.intent(Side::Dark, Command::Move(mv("a1"))), Refusal::NotYourTurn),
        (play.intent(Side::Dark, Command::Accept), Refusal::NoOffer),
        (play.intent_to_go_to(0), Refusal::NeedsConsent),
        (taken, IllegalMove::Occupied(merels_rules::testing::point("d2")).into()),
    ] {
        assert_eq!(refusal_of(&mut user, intent), Some(why));
    }
    assert_eq!(user.moves(), "d2 f4");
}

#[test]
fn an_offer_that_is_left_unanswered_is_withdrawn() {
    let mut user = User::with_record("d2", "");
    user.press_all(&["Menu", "Offer draw"]);
    assert!(user.session().offer().is_some());
    user.keys(&[Key::Escape]);
    user.frames(2);
    assert!(user.session().offer().is_none() && user.page().get() == Some(&GamePage(None)));
    user.press_all(&["Undo", "Allow"]);
    assert_eq!(user.moves(), "");
}

#[test]
fn a_game_keeps_its_id_kind_and_players_across_a_restart_and_the_next_has_its_own_id() {
    let mut ids = Vec::new();
    for way_in in [
        &["Play the computer", "Blocker", "Start"][..],
        &["Two players", "Match/Next", "Hint", "Start"],
        &["Play a distant friend", "Start"],
        &["Journey", "Next: A Roman pavement", "Go on", "Start"],
    ] {
        let home = Home::new();
        home.write("settings.toml", "names = ['Light', 'Bo']");
        let mut user = home.launch("");
        user.press_all(way_in);
        user.enter(&user.game().legal_moves()[0].to_string());
        user.settle();
        let about = |user: &User| {
            let session = user.session();
            let names = Side::BOTH.map(|side| session.name(side).map(str::to_owned));
            (session.id(), session.kind().clone(), names, session.player_id(Side::Light).cloned())
        };
        let mut again = home.launch("");
        again.press("Continue");
        assert_eq!(about(&again), about(&user));
        assert_eq!(user.session().name(Side::Light), Some("Light"));
        ids.push(user.session().id());
    }
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 4);
}

#[test]
fn an_exercise_is_played_against_the_coach() {
    let mut user = User::launch("");
    user.press_all(&["Training", "Puzzles", "Easy"]);
    let session = user.session();
    assert!(matches!(session.kind(), Kind::Exercise(_)));
    assert_eq!(session.seats[!session.position().turn], Seat::Coach);
}
