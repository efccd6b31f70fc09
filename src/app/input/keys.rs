//! Typed moves, shortcuts, and the keys that turn the camera or walk through a menu.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::EditText;
use super::steering::Steering;
use crate::app::navigation::Shortcut;
use crate::app::platform::Pace;
use crate::app::scene::Viewpoint;
use crate::app::step::Step;

const LONGEST_MOVE: usize = 24;
const TURN_PER_PRESS: f32 = 0.09;
const PAN_PER_PRESS: f32 = 60.0;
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
struct Typist<'w, 's> {
    #[deref]
    steering: Steering<'w, 's>,
    typed: ResMut<'w, Typed>,
}

fn follow(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut keyboard: Local<Keyboard>,
    mut typist: Typist,
    mut pace: ResMut<Pace>,
) {
    keyboard.waiting.extend(inputs.read().cloned());
    if !typist.navigation.takes_moves() {
        typist.typed.0.clear();
    }
    while let Some(KeyboardInput { logical_key, key_code, state, repeat, .. }) =
        keyboard.waiting.pop_front()
    {
        let is_text = typist.is_typing_text() && !keyboard.command;
        let key = if is_text { logical_key } else { in_latin(logical_key, key_code) };
        match key {
            Key::Control | Key::Super => keyboard.command = state.is_pressed(),
            Key::Shift => keyboard.shift = state.is_pressed(),
            _ if !state.is_pressed() => {}
            // A key that is held, or stuck, must not answer the question that it has just asked.
            Key::Enter | Key::Space | Key::Escape | Key::F11 | Key::F12 if repeat => {}
            _ if repeat && typist.policy.ignores_held_keys => {}
            Key::F11 | Key::F12 => {
                typist.follow(Shortcut::Function(if key == Key::F11 { 11 } else { 12 }));
                return pace.keep_awake();
            }
            _ if typist.navigation.allows().any_key => {
                typist.choose();
                return pace.keep_awake();
            }
            Key::Character(text) if typist.is_typing_text() && !keyboard.command => {
                typist.panels.drop_focus();
                text.chars().for_each(|letter| typist.panels.act(EditText::Letter(letter)));
            }
            Key::Character(text) if !keyboard.command && typist.type_in(&text.to_lowercase()) => {}
            _ => {
                typist.press(&key, &keyboard);
                return pace.keep_awake();
            }
        }
    }
    if focus_lost.read().count() > 0 {
        *keyboard = Keyboard::default();
    }
}

/// On a layout with other letters, a key counts as the one in its place on an English keyboard.
fn in_latin(key: Key, place: KeyCode) -> Key {
    let name = format!("{place:?}");
    match (&key, name.strip_prefix("Key").or(name.strip_prefix("Digit"))) {
        (Key::Character(text), Some(sign)) if !text.is_ascii() => Key::Character(sign.into()),
        _ => key,
    }
}

impl Typist<'_, '_> {
    /// Adds to the typed move if `text` can be part of one.
    fn type_in(&mut self, text: &str) -> bool {
        let typed = &mut self.typed.0;
        let fits = |c: char| {
            matches!(c, 'a'..='g' | 'x' | '0'..='9') || (!typed.is_empty() && "-+:".contains(c))
        };
        let is_taken = self.steering.navigation.takes_moves() && text.chars().all(fits);
        if is_taken && typed.len() < LONGEST_MOVE {
            typed.push_str(text);
        }
        is_taken
    }

    fn press(&mut self, key: &Key, keyboard: &Keyboard) {
        match key {
            Key::Character(text) => self.press_letter(text, keyboard),
            Key::Backspace if self.is_typing_text() => self.panels.act(EditText::Erase),
            Key::Space if self.is_typing_text() && !self.panels.has_focus() => {
                self.panels.act(EditText::Letter(' '))
            }
            Key::Backspace => _ = self.typed.0.pop(),
            Key::Enter if !self.typed.is_empty() => {
                self.steering.mover.enter(&std::mem::take(&mut self.typed.0))
            }
            Key::Enter | Key::Space => self.choose(),
            Key::Escape if !self.typed.is_empty() => self.typed.0.clear(),
            Key::Escape => self.back(),
            Key::Tab => self.panels.move_focus(if keyboard.shift { -1 } else { 1 }),
            Key::Home if self.is_stepping() => self.go_to(0),
            Key::End if self.is_stepping() => self.go_to(usize::MAX),
            Key::Home => self.panels.act(Viewpoint::Home),
            Key::PageUp => self.orbit.zoom(ZOOM_PER_PRESS),
            Key::PageDown => self.orbit.zoom(1.0 / ZOOM_PER_PRESS),
            Key::ArrowLeft => self.arrow(Vec2::NEG_X, keyboard),
            Key::ArrowRight => self.arrow(Vec2::X, keyboard),
            Key::ArrowUp => self.arrow(Vec2::NEG_Y, keyboard),
            Key::ArrowDown => self.arrow(Vec2::Y, keyboard),
            _ => {}
        }
    }

    fn press_letter(&mut self, text: &str, keyboard: &Keyboard) {
        let Ok(letter) = text.to_lowercase().parse() else { return };
        match (keyboard.command, letter) {
            (false, '+' | '=') => self.orbit.zoom(ZOOM_PER_PRESS),
            (false, '-') => self.orbit.zoom(1.0 / ZOOM_PER_PRESS),
            (false, _) => _ = self.follow(Shortcut::Key(letter)),
            (true, _) if keyboard.shift && self.follow(Shortcut::CommandShift(letter)) => {}
            (true, _) => _ = self.follow(Shortcut::Command(letter)),
        }
    }

    fn arrow(&mut self, direction: Vec2, keyboard: &Keyboard) {
        match (keyboard.command, keyboard.shift) {
            (true, _) => self.orbit.pan(-direction * PAN_PER_PRESS),
            (_, true) => self.orbit.turn(-direction * TURN_PER_PRESS),
            _ => self.navigate(direction),
        }
    }
}
