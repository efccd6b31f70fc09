use std::time::Duration;

use bevy::prelude::*;

use super::BrokeDown;
use crate::app::navigation::Navigation;
use crate::app::platform::{
    BackPressed, Browser, Element, ElementKind, Errand, OfflineCopy, Pace, Tab, Trail,
};
use crate::app::scene::Scenery;
use crate::app::settings::{Quality, Set};
use crate::app::testing::{Home, User};

fn buttons(elements: &[Element]) -> Vec<&Element> {
    let within = elements.iter().flat_map(|element| buttons(&element.children));
    elements.iter().filter(|element| element.kind == ElementKind::Button).chain(within).collect()
}

#[test]
fn the_tab_has_every_control_the_moves_the_prompt_and_any_refusal() {
    let mut user = Home::new().visit("?light=human&utm_source=x&RULES=twelve&set=Gokstad", None);
    user.enter("d6 d2");
    user.click("d2");
    let tab = user.get::<Tab>();
    assert!(tab.is_ready && *user.get::<Set>() == Set::Gokstad);
    assert_eq!(tab.moves, ["d6", "d2"]);
    assert!(
        tab.status[0].contains("d2") && tab.status[1].contains("Light to play"),
        "{:?}",
        tab.status
    );
    assert_eq!(tab.alerts, ["That point is occupied."]);
    let names: Vec<&str> = buttons(&tab.elements).iter().map(|button| &*button.name).collect();
    assert!(
        names.len() == 24 + 4 && names.starts_with(&["Undo", "Hint", "From above", "Menu"]),
        "{names:?}"
    );
}

#[test]
fn a_mistake_in_the_address_is_named_and_costs_nothing_else() {
    let user = Home::new().visit("?set=marble&dark=perfect&lang=de#moves=d6,d6", None);
    let alerts = user.get::<Tab>().alerts.join("\n");
    for cause in ["set=marble", "gokstad", "Der Link lässt sich nicht öffnen"] {
        assert!(alerts.contains(cause), "{alerts}");
    }
    user.must_see("Dein Zug");
}

#[test]
fn a_reload_comes_back_to_the_tabs_own_game() {
    let home = Home::new();
    let [mut one, mut other] = [(); 2].map(|()| home.visit("?light=human", None));
    one.enter("a1 b2");
    other.enter("g7");
    assert_eq!(home.visit("?light=human", one.trail()).moves(), "a1 b2");
    assert!(home.visit("", None).try_control("Quit").is_none());

    let home = Home::new();
    let at_the_menu = home.visit("", None);
    home.visit("?light=human", None).enter("a1");
    assert!(home.visit("", at_the_menu.trail()).try_control("Continue").is_some());
}

fn quality_after(user: &mut User, milliseconds: u64) -> Quality {
    for _ in 0..5000 / milliseconds {
        user.app.world_mut().resource_mut::<Pace>().keep_awake();
        user.long_frame(Duration::from_millis(milliseconds));
    }
    user.wait_until(|user| user.get::<Scenery>().is_ready());
    *user.get::<Quality>()
}

#[test]
fn after_the_first_move_quality_rises_while_frames_are_quick_and_falls_for_good_if_they_are_slow() {
    let mut user = Home::new().visit("?light=human", None);
    assert_eq!(quality_after(&mut user, 16), Quality::Low);
    user.enter("d6");
    let qualities = [33, 16, 33, 80, 16].map(|milliseconds| quality_after(&mut user, milliseconds));
    assert_eq!(
        qualities,
        [Quality::Low, Quality::Medium, Quality::Medium, Quality::Low, Quality::Low]
    );
}

#[test]
fn after_lost_graphics_even_a_chosen_quality_falls_and_no_later_visit_climbs() {
    let home = Home::new();
    home.write("settings.toml", "quality = 'medium'");
    let mut user = home.visit("?light=human", None);
    user.app.world_mut().trigger(BrokeDown);
    user.frames(3);
    user.must_see("it is now at Low");
    let mut later = home.visit("?light=human", None);
    later.enter("d6");
    assert_eq!(quality_after(&mut later, 16), Quality::Low);
}

fn pages(user: &User) -> String {
    format!("{:?}", Vec::from_iter(user.get::<Navigation>().entries().iter().map(|it| &it.page)))
}

#[test]
fn back_shuts_page_after_page_down_to_the_main_menu() {
    let mut user = Home::new().visit("?light=human", None);
    user.enter("d6");
    user.press_all(&["Menu", "Settings"]);
    let mut depths = vec![user.get::<Trail>().depth];
    while depths.last() != Some(&0) && depths.len() < 9 {
        user.app.world_mut().write_message(BackPressed);
        user.frames(3);
        depths.push(user.get::<Trail>().depth);
    }
    assert_eq!(depths, [2, 1, 0]);
    user.press("Continue");
    assert_eq!((user.get::<Trail>().depth, &*user.moves()), (1, "d6"));
}

#[test]
fn a_reload_stays_on_its_page() {
    let ways: [&[&str]; 12] = [
        &[],
        &["Play now"],
        &["Play now", "Menu"],
        &["Two players"],
        &["Journey"],
        &["More", "Settings"],
        &["More", "Saved games"],
        &["More", "Analysis"],
        &["More", "History", "Next"],
        &["More", "Make a set"],
        &["More", "Training", "Puzzle of the day"],
        &["More", "Training", "Puzzles"],
    ];
    for way in ways {
        let home = Home::new();
        let mut user = home.visit("", None);
        way.iter().for_each(|name| user.press(name));
        user.frames(3);
        let reloaded = home.visit("", user.trail());
        assert_eq!(pages(&reloaded), pages(&user));
        assert_eq!(reloaded.game(), user.game(), "{way:?}");
    }
}

#[test]
fn a_reload_keeps_the_position_of_an_analysis_and_of_a_review_and_drops_a_question() {
    let home = Home::new();
    let mut user = home.visit("", None);
    user.press_all(&["More", "Analysis"]);
    user.enter("a1 b2 c3");
    user.press("Previous");
    let mut reloaded = home.visit("", user.trail());
    assert_eq!(reloaded.moves(), "a1 b2");
    reloaded.enter("g7");
    assert_eq!(home.games().len(), 1);

    let mut user = home.visit("?dark=1", None);
    user.enter("d6");
    user.settle();
    user.press_all(&["Menu", "Resign"]);
    assert_eq!(pages(&home.visit("", user.trail())), "[AnyPage(GamePage(None))]");
    user.press("Yes, resign");
    user.settle();
    user.press_all(&["Review", "Far back", "Next"]);
    let reloaded = home.visit("", user.trail());
    assert_eq!((pages(&reloaded), &*reloaded.moves()), (pages(&user), "d6"));
}

#[derive(Resource, Default)]
struct Asked(Vec<Errand>);

/// A tab in such a browser, whose errands are noted.
fn in_browser(home: &Home, rest: &str, browser: Browser) -> User {
    let mut user = home.visit(rest, None);
    let note = |mut errands: MessageReader<Errand>, mut asked: ResMut<Asked>| {
        asked.0.extend(errands.read())
    };
    user.app.insert_resource(browser).init_resource::<Asked>().add_systems(Last, note);
    user
}

fn count(user: &User, errand: Errand) -> usize {
    user.get::<Asked>().0.iter().filter(|&&asked| asked == errand).count()
}

#[test]
fn places_are_fetched_after_the_first_move_or_when_a_saver_of_data_asks() {
    let offline = Some(OfflineCopy { has_the_game: true, places: 1, is_fetching: false });
    for saves_data in [false, true] {
        let mut user = in_browser(
            &Home::new(),
            "?light=1&dark=human",
            Browser { offline, saves_data, ..default() },
        );
        user.settle();
        assert_eq!((user.game().ply(), count(&user, Errand::KeepPlaces)), (1, 0));
        user.enter(&user.game().legal_moves()[0].to_string());
        user.settle();
        assert_eq!(count(&user, Errand::KeepPlaces), usize::from(!saves_data));
        user.press_all(&["Menu", "Settings", "Download the rest"]);
        user.must_see("1 of its 9 places");
        assert_eq!(count(&user, Errand::KeepPlaces), usize::from(!saves_data) + 1);
    }
}

#[test]
fn a_browser_is_asked_to_persist_once_a_game_is_finished_and_a_refusal_is_told_once() {
    let home = Home::new();
    let finish = |persists: bool| {
        let mut user = in_browser(&home, "?dark=1", default());
        user.enter("d6");
        user.settle();
        assert_eq!(count(&user, Errand::AskToPersist), 0);
        user.press_all(&["Menu", "Resign", "Yes, resign"]);
        user.app.world_mut().resource_mut::<Browser>().persists = Some(persists);
        user.settle();
        user
    };
    let promised = finish(true);
    assert!(
        count(&promised, Errand::AskToPersist) == 1 && promised.try_control("Install").is_none()
    );
    let mut refused = finish(false);
    refused.must_see("may clear your games");
    assert!(refused.try_control("Export").is_some());
    refused.press("Install");
    refused.must_see("Add to Home Screen");
    let again = finish(false);
    assert!(count(&again, Errand::AskToPersist) == 0 && again.try_control("Install").is_none());
}

#[test]
fn a_capture_buzzes_unless_that_is_switched_off() {
    let mut user =
        in_browser(&Home::new(), "?light=human", Browser { can_vibrate: true, ..default() });
    let buzzes_after = |user: &mut User, moves: &str| {
        user.enter(moves);
        user.settle();
        count(user, Errand::Vibrate)
    };
    assert_eq!(buzzes_after(&mut user, "a1 b2 a4 b4"), 0);
    assert_eq!(buzzes_after(&mut user, "a7xb2"), 1);
    user.press_all(&["Menu", "Settings", "Off", "Done"]);
    assert_eq!(buzzes_after(&mut user, "b2 g1 b6xg1"), 1);
}
