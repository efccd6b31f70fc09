//! Typed moves, shortcuts, and the keys that turn the camera or walk through a menu.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::steering::Steering;
use crate::app::Step;
use crate::app::kiosk::Order;
use crate::app::pace::Pace;
use crate::app::play::Intent;
use crate::app::screens::{Action, Exchange, Screen};
use crate::app::table::Viewpoint;

const LONGEST_MOVE: usize = 24;
const TURN_PER_PRESS: f32 = 0.09;
const ZOOM_PER_PRESS: f32 = 1.1;

pub fn plugin(app: &mut App) {
    app.init_resource::<Typed>().add_systems(Update, follow.in_set(Step::Input));
}

/// The move that is being typed.
#[derive(Resource, Default, Deref)]
pub struct Typed(String);

#[derive(Default)]
struct Keyboard {
    /// Keys that wait for the one before them to take effect.
    waiting: VecDeque<KeyboardInput>,
    /// Modifiers are followed in order too, since a whole chord can come and go within one frame.
    command: bool,
    shift: bool,
}

#[derive(SystemParam, Deref, DerefMut)]
struct Reach<'w, 's> {
    #[deref]
    steering: Steering<'w, 's>,
    typed: ResMut<'w, Typed>,
}

fn follow(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut keyboard: Local<Keyboard>,
    mut reach: Reach,
    mut pace: ResMut<Pace>,
) {
    keyboard.waiting.extend(inputs.read().cloned());
    if !reach.screens.top().takes_moves() {
        reach.typed.0.clear();
    }
    while let Some(KeyboardInput { logical_key: key, state, repeat, .. }) =
        keyboard.waiting.pop_front()
    {
        match key {
            Key::Control | Key::Super => keyboard.command = state.is_pressed(),
            Key::Shift => keyboard.shift = state.is_pressed(),
            _ if !state.is_pressed() => {}
            // A key that is held, or stuck, must not answer the question that it has just asked.
            Key::Enter | Key::Space | Key::Escape | Key::F12 if repeat => {}
            _ if repeat && reach.is_kiosk() => {}
            Key::F12 => {
                reach.panels.act(Action::Kiosk(Order::AskForPin));
                return pace.keep_awake();
            }
            _ if reach.screens.top().takes_any_key() => {
                reach.choose();
                return pace.keep_awake();
            }
            Key::Character(text) if reach.screens.top().takes_letters() && !keyboard.command => {
                reach.panels.drop_focus();
                text.chars().for_each(|letter| reach.panels.act(Action::Spell(letter)));
            }
            Key::Character(text) if !keyboard.command && reach.type_in(&text.to_lowercase()) => {}
            _ => {
                reach.obey(&key, &keyboard);
                return pace.keep_awake();
            }
        }
    }
    if focus_lost.read().count() > 0 {
        *keyboard = Keyboard::default();
    }
}

impl Reach<'_, '_> {
    /// Adds to the typed move if `text` can be part of one.
    fn type_in(&mut self, text: &str) -> bool {
        let typed = &mut self.typed.0;
        let fits = |c: char| {
            matches!(c, 'a'..='g' | 'x' | '0'..='9') || (!typed.is_empty() && "-+:".contains(c))
        };
        let is_taken = self.steering.screens.top().takes_moves() && text.chars().all(fits);
        if is_taken && typed.len() < LONGEST_MOVE {
            typed.push_str(text);
        }
        is_taken
    }

    fn obey(&mut self, key: &Key, keyboard: &Keyboard) {
        let screen = self.screens.top();
        let (playing, reviewing) = (screen.allows_undo(), screen == Screen::Review);
        let action = match key {
            Key::Character(text) => match (keyboard.command, text.to_lowercase().as_str()) {
                (true, "z") if playing && keyboard.shift => Action::Intend(Intent::Redo),
                (true, "z") | (false, "u") if playing => Action::Undo,
                (true, "y") | (false, "r") if playing => Action::Intend(Intent::Redo),
                (true, "c") if keyboard.shift => Action::Exchange(Exchange::CopyPosition),
                (true, "c") => Action::Exchange(Exchange::CopyGame),
                (true, "v") => Action::Exchange(Exchange::Paste),
                (true, "o") => Action::Exchange(Exchange::OpenFile),
                (true, "s") => Action::Exchange(Exchange::SaveGame),
                (true, "q") => Action::Quit,
                (false, "p") if playing => {
                    Action::Intend(Intent::Pause(!self.mover.play.session().is_paused()))
                }
                (false, "i") => Action::Hint,
                (false, "w") if screen.has_threats_switch() => Action::ToggleThreats,
                (false, "m") if reviewing => Action::NextMistake,
                (false, "h") => Action::Look(Viewpoint::Home),
                (false, "t") => Action::Look(Viewpoint::Above),
                (false, "+" | "=") => return self.orbit.zoom(ZOOM_PER_PRESS),
                (false, "-") => return self.orbit.zoom(1.0 / ZOOM_PER_PRESS),
                _ => return,
            },
            Key::Backspace if screen.takes_letters() => Action::Erase,
            Key::Space if screen.takes_letters() && !self.panels.has_focus() => Action::Spell(' '),
            Key::Backspace => {
                self.typed.0.pop();
                return;
            }
            Key::Enter if !self.typed.is_empty() => {
                return self.steering.mover.enter(&std::mem::take(&mut self.typed.0));
            }
            Key::Enter | Key::Space => return self.choose(),
            Key::Escape if !self.typed.is_empty() => return self.typed.0.clear(),
            Key::Escape => return self.back(),
            Key::F11 => Action::ToggleFullScreen,
            Key::Tab => return self.panels.move_focus(if keyboard.shift { -1 } else { 1 }),
            Key::Home if reviewing => return self.go_to(0),
            Key::End if reviewing => return self.go_to(usize::MAX),
            Key::Home => Action::Look(Viewpoint::Home),
            Key::PageUp => return self.orbit.zoom(ZOOM_PER_PRESS),
            Key::PageDown => return self.orbit.zoom(1.0 / ZOOM_PER_PRESS),
            Key::ArrowLeft => return self.arrow(Vec2::NEG_X, keyboard),
            Key::ArrowRight => return self.arrow(Vec2::X, keyboard),
            Key::ArrowUp => return self.arrow(Vec2::NEG_Y, keyboard),
            Key::ArrowDown => return self.arrow(Vec2::Y, keyboard),
            _ => return,
        };
        self.panels.act(action);
    }

    fn arrow(&mut self, direction: Vec2, keyboard: &Keyboard) {
        match keyboard.shift {
            true => self.orbit.turn(-direction * TURN_PER_PRESS),
            false => self.navigate(direction),
        }
    }
}
