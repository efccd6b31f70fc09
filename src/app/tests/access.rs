use std::collections::{HashMap, HashSet, VecDeque};

use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::CalculatedClip;

use super::devices::touches;
use super::user::{Home, User};
use crate::app::play::Attention;
use crate::app::screens::{Action, Control, Screen};
use crate::opponent::{Level, best_move};
use crate::rules::testing::point;

/// One way to work the game, with no help from any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keys,
    Gamepad,
    Touch,
    Mouse,
}

const WAYS: [(Key, GamepadButton); 4] = [
    (Key::ArrowLeft, GamepadButton::DPadLeft),
    (Key::ArrowRight, GamepadButton::DPadRight),
    (Key::ArrowUp, GamepadButton::DPadUp),
    (Key::ArrowDown, GamepadButton::DPadDown),
];

impl Device {
    pub const ALL: [Device; 4] = [Device::Keys, Device::Gamepad, Device::Touch, Device::Mouse];

    pub fn touch_all(self, user: &mut User, names: &str) {
        let map =
            if matches!(self, Device::Keys | Device::Gamepad) { explore(user) } else { Map::new() };
        names.split_whitespace().for_each(|name| self.touch(user, name, &map));
    }

    fn send(self, user: &mut User, (key, button): (Key, GamepadButton)) {
        if self == Device::Keys { user.keys(&[key]) } else { user.pad(button) }
    }

    fn control(user: &mut User, is_wanted: impl Fn(&Action) -> bool) -> Entity {
        let world = user.app.world_mut();
        let mut controls = world.query::<(Entity, &Control)>();
        let found = controls
            .iter(world)
            .find(|(_, control)| control.action.as_ref().is_some_and(&is_wanted));
        let found = found.map(|(entity, _)| entity);
        found.unwrap_or_else(|| panic!("not in {:#?}", user.texts()))
    }

    pub fn choose(self, user: &mut User, is_wanted: impl Fn(&Action) -> bool) {
        let goal = Device::control(user, is_wanted);
        for _ in 0..200 {
            let at = user.bounds(goal).center();
            let clip = user.app.world().get::<CalculatedClip>(goal).map(|clip| clip.clip);
            match (self, clip.filter(|clip| !clip.contains(at))) {
                (Device::Touch, None) => return user.tap(at),
                (Device::Mouse, None) => {
                    user.queue_click(at);
                    return user.frames(3);
                }
                (Device::Mouse, Some(list)) => {
                    user.scroll(at.with_y(list.center().y), (list.center().y - at.y).signum())
                }
                (Device::Touch, Some(list)) => {
                    let start = at.with_y(list.center().y);
                    let end = start + Vec2::Y * 60.0 * (start.y - at.y).signum();
                    user.finger(1, TouchPhase::Started, start);
                    user.finger(1, TouchPhase::Ended, end);
                    user.frames(3);
                }
                _ if user.focus() == Some(goal) => {
                    return self.send(user, (Key::Enter, GamepadButton::South));
                }
                _ => self.send(user, (Key::Tab, GamepadButton::RightTrigger)),
            }
        }
        panic!("{self:?} cannot reach a control on {:?}", user.screen());
    }

    fn touch(self, user: &mut User, name: &str, map: &Map) {
        match self {
            Device::Touch => return user.tap_points(name),
            Device::Mouse => return user.click(name),
            Device::Keys | Device::Gamepad => {}
        }
        let goal = Device::control(user, |action| *action == Action::Touch(point(name)));
        while user.focus().is_none_or(|focus| !map.contains_key(&focus)) {
            self.send(user, (Key::Tab, GamepadButton::RightTrigger));
        }
        for way in route(map, user.focus().unwrap(), goal) {
            self.send(user, WAYS[way].clone());
        }
        self.send(user, (Key::Enter, GamepadButton::South));
    }
}

/// Where each arrow leads from each point.
type Map = HashMap<Entity, [Entity; 4]>;

fn explore(user: &mut User) -> Map {
    let points: Vec<_> = user.game().rules().board().points.iter().collect();
    let mut map = Map::new();
    for point in points {
        let from = Device::control(user, |action| *action == Action::Touch(point));
        let exits = WAYS.map(|(key, _)| {
            user.app.world_mut().resource_mut::<InputFocus>().set(from, FocusCause::Navigated);
            user.keys(&[key]);
            user.focus().unwrap()
        });
        map.insert(from, exits);
    }
    map
}

fn route(map: &Map, from: Entity, to: Entity) -> Vec<usize> {
    let (mut queue, mut seen) = (VecDeque::from([(from, Vec::new())]), HashSet::new());
    loop {
        let (at, ways) = queue.pop_front().expect("a point cannot be reached by the arrows");
        if at == to {
            return ways;
        }
        let exits =
            map.get(&at).into_iter().flatten().enumerate().filter(|&(_, &next)| seen.insert(next));
        queue.extend(exits.map(|(way, &next)| (next, [&ways[..], &[way]].concat())));
    }
}

#[test]
fn the_arrows_follow_the_lines_and_reach_every_point() {
    for flags in ["--rules nine", "--rules six", "--rules three", "--size 720x1280"] {
        let mut user = User::launch(&format!("--light human {flags}"));
        user.settle();
        let (map, board) = (explore(&mut user), user.game().rules().board());
        for from in board.points.iter() {
            let start = Device::control(&mut user, |action| *action == Action::Touch(from));
            for to in board.points.iter() {
                let is_in_line = from.file() == to.file() || from.rank() == to.rank();
                let most = if board.neighbours(from).contains(to) && is_in_line { 1 } else { 6 };
                let end = Device::control(&mut user, |action| *action == Action::Touch(to));
                assert!(route(&map, start, end).len() <= most, "{flags}: {from} to {to}");
            }
        }
    }
}

fn tour(device: Device) {
    let mut user = User::launch("");
    let open = |user: &mut User, screen: Screen| {
        device.choose(user, |action| *action == Action::Open(screen));
        assert_eq!(user.screen(), screen, "{device:?}");
    };
    let back = |user: &mut User| device.choose(user, |action| *action == Action::Back);
    let visit = |user: &mut User, screen: Screen| {
        open(user, screen);
        // Its last control too, wherever it has scrolled to.
        let last = user
            .controls()
            .into_iter()
            .rfind(|(_, action)| matches!(action, Action::Prefer(_) | Action::Leaf(_)));
        if let Some((_, last)) = last.filter(|_| screen != Screen::Variants) {
            device.choose(user, |action| *action == last);
        }
        back(user);
    };
    [Screen::Settings, Screen::History(0), Screen::Games]
        .into_iter()
        .for_each(|screen| visit(&mut user, screen));
    device.choose(&mut user, |action| {
        matches!(action, Action::SetUp(crate::app::play::Company::Friend))
    });
    open(&mut user, Screen::Name(0));
    device.choose(&mut user, |action| *action == Action::Spell('Z'));
    device.choose(&mut user, |action| *action == Action::KeepName(0));
    [Screen::Variants, Screen::Openings].into_iter().for_each(|screen| visit(&mut user, screen));
    open(&mut user, Screen::HouseRules);
    back(&mut user);
    device.choose(&mut user, |action| matches!(action, Action::Start(_)));
    user.settle();
    user.must_see("Z");

    let map = if device == Device::Touch { Map::new() } else { explore(&mut user) };
    let level = |user: &User| Level::new([7, 1][user.game().ply() % 2]).unwrap();
    while let Some(mv) = best_move(user.game(), level(&user), 1) {
        touches(mv).split_whitespace().for_each(|name| device.touch(&mut user, name, &map));
        assert_eq!(user.game().moves().last(), Some(mv), "{device:?}");
    }
    user.must_see("Z wins");
    visit(&mut user, Screen::Share);
    open(&mut user, Screen::Rules);
    visit(&mut user, Screen::Controls);
    back(&mut user);
    open(&mut user, Screen::Menu);
    open(&mut user, Screen::Games);
    device.choose(&mut user, |action| matches!(action, Action::OpenSaved(_)));
    device.choose(&mut user, |action| *action == Action::Intend(crate::app::play::Intent::GoTo(0)));
    assert_eq!((user.screen(), user.game().ply()), (Screen::Review, 0));
    back(&mut user);
    device.choose(&mut user, |action| matches!(action, Action::AskToDelete(_)));
    device.choose(&mut user, |action| *action == Action::Delete);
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
    assert!(user.node_named("Redo").1.is_disabled());
    assert_eq!(user.node_named("Resign").1.role(), accesskit::Role::Button);
    assert!(
        user.node_named("Light to play, Choose a man to fly.").1.live()
            == Some(accesskit::Live::Polite)
    );
    let is_point = |name: &str| name.get(..2).and_then(crate::rules::Point::named).is_some();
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
    assert!(user.get::<Attention>().table_at_rest && user.moves() == "d2");
}

#[test]
fn larger_text_is_a_quarter_larger() {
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
    assert_eq!(user.screen(), Screen::Menu);
}
