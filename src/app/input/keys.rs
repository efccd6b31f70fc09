//! Typed moves, shortcuts, and the keys that turn the camera or walk through a menu.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::hand::Mover;
use crate::app::Step;
use crate::app::pace::Pace;
use crate::app::play::Intent;
use crate::app::screens::{Action, Exchange, Panels, Screen, Screens};
use crate::app::table::{Orbit, Viewpoint};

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

#[derive(SystemParam)]
struct Reach<'w, 's> {
    mover: Mover<'w>,
    panels: Panels<'w, 's>,
    screens: Res<'w, Screens>,
    orbit: ResMut<'w, Orbit>,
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
    if reach.screens.top() != Screen::Play {
        reach.typed.0.clear();
    }
    while let Some(KeyboardInput { logical_key: key, state, .. }) = keyboard.waiting.pop_front() {
        match key {
            Key::Control | Key::Super => keyboard.command = state.is_pressed(),
            Key::Shift => keyboard.shift = state.is_pressed(),
            _ if !state.is_pressed() => {}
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
        let is_taken = self.screens.top() == Screen::Play && text.chars().all(fits);
        if is_taken && typed.len() < LONGEST_MOVE {
            typed.push_str(text);
        }
        is_taken
    }

    fn obey(&mut self, key: &Key, keyboard: &Keyboard) {
        let (screen, ply) = (self.screens.top(), self.mover.play.game().ply());
        let (playing, reviewing) = (screen == Screen::Play, screen == Screen::Review);
        let go_to = |ply| Action::Intend(Intent::GoTo(ply));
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
                (false, "h") => Action::Look(Viewpoint::Home),
                (false, "t") => Action::Look(Viewpoint::Above),
                (false, "+" | "=") => return self.orbit.zoom(ZOOM_PER_PRESS),
                (false, "-") => return self.orbit.zoom(1.0 / ZOOM_PER_PRESS),
                _ => return,
            },
            Key::Backspace => {
                self.typed.0.pop();
                return;
            }
            Key::Enter if !self.typed.is_empty() => {
                return self.mover.enter(&std::mem::take(&mut self.typed.0));
            }
            Key::Enter | Key::Space => return self.panels.activate_focused(),
            Key::Escape if !self.typed.is_empty() => return self.typed.0.clear(),
            Key::Escape if !self.mover.hand.is_idle() => return self.mover.hand.cancel(),
            Key::Escape => Action::Back,
            Key::F11 => Action::ToggleFullScreen,
            Key::Tab => return self.panels.move_focus(if keyboard.shift { -1 } else { 1 }),
            Key::ArrowLeft if reviewing => go_to(ply.saturating_sub(1)),
            Key::ArrowRight if reviewing => go_to(ply + 1),
            Key::Home if reviewing => go_to(0),
            Key::End if reviewing => go_to(usize::MAX),
            Key::Home => Action::Look(Viewpoint::Home),
            Key::PageUp => return self.orbit.zoom(ZOOM_PER_PRESS),
            Key::PageDown => return self.orbit.zoom(1.0 / ZOOM_PER_PRESS),
            Key::ArrowLeft => return self.arrow(Vec2::NEG_X),
            Key::ArrowRight => return self.arrow(Vec2::X),
            Key::ArrowUp => return self.arrow(Vec2::NEG_Y),
            Key::ArrowDown => return self.arrow(Vec2::Y),
            _ => return,
        };
        self.panels.act(action);
    }

    fn arrow(&mut self, direction: Vec2) {
        match self.screens.top() {
            Screen::Play | Screen::Review => self.orbit.turn(-direction * TURN_PER_PRESS),
            _ => self.panels.move_focus_towards(direction),
        }
    }
}
