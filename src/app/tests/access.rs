use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::prelude::*;
use merels_engine::opponent::{Level, best_move};

use crate::app::pages::prelude::{Go, Prefer};
use crate::app::play::Attention;
use crate::app::scene::Sign;
use crate::app::shell::menu::MainMenu;
use crate::app::study::review::ReviewPage;
use crate::app::testing::{
    BLUNDER, Device, Home, User, assert_nothing_is_clipped, explore, route, touches,
};
use crate::app::text::Language;

#[test]
fn the_arrows_follow_the_lines_and_reach_every_point() {
    for flags in ["--rules nine", "--rules six", "--rules three", "--size 720x1280"] {
        let mut user = User::launch(&format!("--light human {flags}"));
        user.settle();
        let (map, board) = (explore(&mut user), user.game().rules().board());
        for from in board.points.iter() {
            let start = user.point(&from.to_string());
            for to in board.points.iter() {
                let is_in_line = from.file() == to.file() || from.rank() == to.rank();
                let most = if board.neighbours(from).contains(to) && is_in_line { 1 } else { 6 };
                let end = user.point(&to.to_string());
                assert!(route(&map, start, end).len() <= most, "{flags}: {from} to {to}");
            }
        }
    }
}

fn tour(device: Device) {
    let mut user = User::launch("");
    let open = |user: &mut User, name: &str, title: &str| {
        device.choose_named(user, name);
        assert!(user.sees(title), "{device:?} cannot open {name}");
    };
    let visit = |user: &mut User, name: &str, title: &str, way_out: &str| {
        let before = user.page().clone();
        open(user, name, title);
        // Its last control too, wherever it has scrolled to.
        let last = user.controls().into_iter().rfind(|(_, action)| {
            action.get::<Prefer>().is_some() || matches!(action.get(), Some(Go::Instead(_)))
        });
        if let Some((last, _)) = last.filter(|_| !name.starts_with("Nine")) {
            device.work(user, last);
        }
        device.choose_named(user, way_out);
        assert_eq!(*user.page(), before, "{device:?}");
    };
    visit(&mut user, "Settings", "Language", "Done");
    visit(&mut user, "History", "Kurna", "Done");
    visit(&mut user, "Saved games", "Each game that you play", "Back");
    ["Two players", "Your name", "Z", "Done"]
        .iter()
        .for_each(|name| device.choose_named(&mut user, name));
    visit(&mut user, "Nine men’s morris", "Morabaraba", "Done");
    visit(&mut user, "Empty board", "Battle Lines", "Done");
    open(&mut user, "House rules/None", "Repeated mills");
    device.choose(&mut user, "done new-start");
    user.settle();
    user.must_see("Z");

    let map = if device == Device::Touch { default() } else { explore(&mut user) };
    let level = |user: &User| Level::new([7, 1][user.game().ply() % 2]).unwrap();
    while let Some(mv) = best_move(user.game(), level(&user), 1) {
        touches(mv).split_whitespace().for_each(|name| device.touch(&mut user, name, &map));
        assert_eq!(user.game().moves().last(), Some(mv), "{device:?}");
    }
    user.must_see("Z wins");
    device.choose(&mut user, "play-menu play-share");
    user.must_see("Copy");
    device.choose(&mut user, "done play-menu");
    open(&mut user, "Rules", "Each side has");
    visit(&mut user, "Controls", "Gamepad", "Done");
    device.choose(&mut user, "done play-menu play-main-menu menu-games");
    user.must_see("Z – Player 2");
    device.choose(&mut user, "play-review");
    device.choose(&mut user, "say-far-back");
    assert!(user.is_at::<ReviewPage>() && user.game().ply() == 0);
    device.choose(&mut user, "back games-delete delete-confirm");
    assert!(user.home.games().is_empty());
}

#[test]
fn every_screen_and_a_whole_game_work_by_keyboard_alone() {
    tour(Device::Keys);
}

#[test]
fn every_screen_and_a_whole_game_work_by_gamepad_alone() {
    tour(Device::Gamepad);
}

#[test]
fn every_screen_and_a_whole_game_work_by_touch_alone() {
    tour(Device::Touch);
}

#[test]
fn a_held_stick_goes_on_moving_the_ring() {
    let mut user = User::launch("--light human");
    user.settle();
    user.pad(GamepadButton::South);
    let lean = RawGamepadAxisChangedEvent::new(user.gamepad(), GamepadAxis::LeftStickY, -1.0);
    user.app.world_mut().write_message(RawGamepadEvent::Axis(lean));
    user.frames(13);
    user.pad(GamepadButton::South);
    assert_eq!(user.moves(), "a1");
}

#[test]
fn a_screen_reader_gets_the_controls_the_points_and_each_move() {
    let mut user = User::with_record("a1,a4,g1,f4/b2,d2,e5,d6/0,0/light", "--rules nine,flying=4");
    assert!(user.node_named("Undo").1.is_disabled());
    assert_eq!(user.node_named("Hint").1.role(), accesskit::Role::Button);
    assert!(
        user.node_named("Light to play, Choose a man to fly.").1.live()
            == Some(accesskit::Live::Polite)
    );
    let is_point = |name: &str| name.get(..2).and_then(merels_rules::Point::named).is_some();
    assert_eq!(user.heard().iter().filter(|(_, _, name)| is_point(name)).count(), 24);
    user.node_named("b2, dark man");
    user.ask_to_click("g1, light man, can move");
    user.node_named("g1, light man, lifted");
    user.ask_to_click("a7, empty, can move here");
    user.ask_to_click("e5, dark man, can be taken");
    assert!(user.node_named("Light: from g1 to a7. A mill, taking e5.").1.live().is_some());
    user.node_named("a7, light man");
    user.ask_to_click("Menu");
    user.ask_to_click("Settings");
    assert!(user.node_named("Full").1.toggled().is_some() && user.focus().is_none());
    assert!(
        user.heard()
            .iter()
            .all(|(_, node, name)| node.role() != accesskit::Role::Button || name.len() > 1)
    );
}

#[test]
fn with_reduced_motion_nothing_travels_or_sways() {
    let home = Home::new();
    home.write("settings.toml", "reduced-motion = true");
    let mut user = home.launch("");
    let (place, counters) = (user.at("a7"), user.counters());
    user.frames(50);
    assert!(user.at("a7") == place && user.counters() == counters);
    user.press_all(&["Two players", "Start"]);
    user.settle();
    user.click("d2");
    user.frames(2);
    assert!(user.get::<Attention>().scene_at_rest && user.moves() == "d2");
}

#[test]
fn larger_text_is_a_quarter_larger() {
    let body_text = |size: &str, larger_text: bool| {
        let home = Home::new();
        home.write("settings.toml", format!("larger-text = {larger_text}"));
        20.0 * home.launch(&format!("--size {size}")).get::<UiScale>().0
    };
    for (upright, on_its_side) in
        [("320x568", "568x320"), ("360x740", "740x360"), ("412x915", "915x412")]
    {
        let usual = body_text(upright, false);
        assert_eq!(body_text(on_its_side, false), usual);
        assert_eq!([upright, on_its_side].map(|size| body_text(size, true)), [1.25 * usual; 2]);
    }
    let mut user = User::launch("");
    let height = |user: &User| user.bounds(user.controls()[0].0).height();
    let before = height(&user);
    user.press_all(&["Settings", "Larger", "Done"]);
    assert!(height(&user) > 1.22 * before);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut user = User::launch("");
    user.app.world_mut().get_mut::<Window>(user.window).unwrap().focused = false;
    user.pad(GamepadButton::South);
    user.app.world_mut().get_mut::<Window>(user.window).unwrap().focused = true;
    user.frames(2);
    assert!(user.is_at::<MainMenu>());
}

#[test]
fn review_analysis_and_help_work_by_each_device_and_in_each_language() {
    let sizes = ["720x1280", "1280x720", "800x600"].into_iter().cycle();
    for ((language, device), size) in
        Language::ALL.into_iter().zip(Device::ALL.into_iter().cycle()).zip(sizes)
    {
        let user = &mut User::with_record(BLUNDER, &format!("--lang {language} --size {size}"));
        let choose = |user: &mut User, key: &str, wait: fn(&mut User)| {
            device.choose(user, key);
            wait(user);
            assert_nothing_is_clipped(user);
        };
        choose(user, "play-review", User::await_review);
        choose(user, "say-far-on review-next-mistake", User::settle);
        choose(user, "review-analyse", User::await_values);
        choose(user, "analysis-arrange", User::settle);
        device.touch_all(user, "d6");
        choose(user, "done", User::await_values);
        device.touch_all(user, "d6 d7");
        assert_eq!(user.moves(), "d6-d7", "{device:?}");
        choose(user, "back", User::settle);
        choose(user, "review-try-again", User::settle);
        choose(user, "play-menu play-threats", User::settle);
        choose(user, "play-hint", User::await_hint);
        assert_eq!(user.marked(Sign::Advice), "a7");
        choose(user, "play-menu play-main-menu", User::settle);
        choose(user, "menu-own-set option-board/say-next", User::settle);
        assert_ne!(*user.game().rules(), default());
    }
}
