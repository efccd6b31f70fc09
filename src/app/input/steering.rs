//! What keys and gamepads have in common: moving the focus, choosing, going back, and shortcuts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::shortcuts::Shortcuts;
use crate::app::navigation::{BoardUse, Edge, Go, Navigation, Shortcut, Typing};
use crate::app::play::Mover;
use crate::app::scene::{Orbit, point_position};
use crate::app::settings::Policy;
use crate::app::ui::{Panels, ReaderEdge};

#[derive(SystemParam)]
pub struct Steering<'w, 's> {
    pub mover: Mover<'w>,
    pub panels: Panels<'w, 's>,
    pub navigation: Res<'w, Navigation>,
    pub orbit: ResMut<'w, Orbit>,
    pub policy: Res<'w, Policy>,
    shortcuts: Res<'w, Shortcuts>,
    reader: Res<'w, ReaderEdge>,
}

impl Steering<'_, '_> {
    pub fn is_stepping(&self) -> bool {
        self.navigation.allows().board == BoardUse::Step || self.navigation.allows().steps
    }

    pub fn is_typing_text(&self) -> bool {
        self.navigation.allows().typing != Typing::None
    }

    pub fn go_to(&mut self, ply: usize) {
        self.panels.act(self.mover.play.intent_to_go_to(ply));
    }

    /// `direction` is as the player sees the screen, with y downwards.
    pub fn navigate(&mut self, direction: Vec2) {
        if self.is_stepping() && direction.x != 0.0 && !self.panels.has_focus() {
            let ply = self.mover.play.game().ply().saturating_add_signed(direction.x as isize);
            return self.go_to(ply);
        }
        match self.reader.0 {
            Edge::Near => self.panels.move_focus_towards(direction),
            Edge::Far => self.panels.move_focus_towards(-direction),
        }
        // A close view goes along with the ring.
        if let Some(point) = self.panels.focused_point() {
            self.orbit.look_at(point_position(self.mover.play.game().rules().board(), point).xz());
        }
    }

    pub fn choose(&mut self) {
        let control = self.panels.current();
        self.panels.press(control);
    }

    pub fn back(&mut self) {
        match self.mover.may_move() && !self.mover.partial.is_idle() {
            true => self.mover.partial.cancel(),
            false => self.panels.act(Go::Back),
        }
    }

    /// Says whether the shortcut means anything here.
    pub fn follow(&mut self, shortcut: Shortcut) -> bool {
        let own = self.navigation.top().and_then(|page| page.shortcut(shortcut));
        own.or(self.shortcuts.get(shortcut)).map(|action| self.panels.act(action)).is_some()
    }
}
