use std::collections::{HashMap, HashSet, VecDeque};

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::CalculatedClip;
use merels_rules::Move;

use super::User;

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

    /// Chooses each control in turn, by the key of its name. A key may follow another, as in a path.
    #[track_caller]
    pub fn choose(self, user: &mut User, keys: &str) {
        for path in keys.split_whitespace() {
            let names: Vec<String> = path.split('/').map(|key| user.words(key)).collect();
            self.choose_named(user, &names.join("/"));
        }
    }

    #[track_caller]
    pub fn choose_named(self, user: &mut User, path: &str) {
        let control = user.await_control(path);
        self.work(user, control);
    }

    pub fn work(self, user: &mut User, goal: Entity) {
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
        panic!("{self:?} cannot reach a control on {:?}", user.page());
    }

    pub fn touch(self, user: &mut User, name: &str, map: &Map) {
        match self {
            Device::Touch => return user.tap_points(name),
            Device::Mouse => return user.click(name),
            Device::Keys | Device::Gamepad => {}
        }
        let goal = user.point(name);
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
pub type Map = HashMap<Entity, [Entity; 4]>;

pub fn explore(user: &mut User) -> Map {
    let points: Vec<_> = user.game().rules().board().points.iter().collect();
    let mut map = Map::new();
    for point in points {
        let from = user.point(&point.to_string());
        let exits = WAYS.map(|(key, _)| {
            user.app.world_mut().resource_mut::<InputFocus>().set(from, FocusCause::Navigated);
            user.keys(&[key]);
            user.focus().unwrap()
        });
        map.insert(from, exits);
    }
    map
}

pub fn route(map: &Map, from: Entity, to: Entity) -> Vec<usize> {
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

/// The points to touch, in order, for a move that takes at most one man.
pub fn touches(mv: Move) -> String {
    let points = mv.from.into_iter().chain(mv.to.iter()).chain(mv.taken.iter());
    points.map(|point| format!("{point} ")).collect()
}
