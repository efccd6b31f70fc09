//! What keys and gamepads have in common: moving the focus, choosing, and going back.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hand::Mover;
use crate::app::kiosk::Kiosk;
use crate::app::play::Intent;
use crate::app::screens::{Action, Edge, Panels, Screen, Screens};
use crate::app::settings::Settings;
use crate::app::table::Orbit;

#[derive(SystemParam)]
pub struct Steering<'w, 's> {
    pub mover: Mover<'w>,
    pub panels: Panels<'w, 's>,
    pub screens: Res<'w, Screens>,
    pub orbit: ResMut<'w, Orbit>,
    settings: Res<'w, Settings>,
    kiosk: Option<Res<'w, Kiosk>>,
}

impl Steering<'_, '_> {
    /// `direction` is as the player sees the screen, with y downwards.
    pub fn navigate(&mut self, direction: Vec2) {
        let ply = self.mover.play.game().ply();
        let is_stepping =
            self.screens.top() == Screen::Review && direction.x != 0.0 && !self.panels.has_focus();
        if is_stepping {
            return self.go_to(ply.saturating_add_signed(direction.x as isize));
        }
        match self.screens.active_edge(&self.mover.play, &self.settings) {
            Edge::Near => self.panels.move_focus_towards(direction),
            Edge::Far => self.panels.move_focus_towards(-direction),
        }
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    pub fn go_to(&mut self, ply: usize) {
        self.panels.act(Action::Intend(Intent::GoTo(ply)));
    }

    pub fn choose(&mut self) {
        let control = self.panels.current();
        self.panels.press(control);
    }

    pub fn back(&mut self) {
        match self.mover.hand.is_idle() {
            true => self.panels.act(Action::Back),
            false => self.mover.hand.cancel(),
        }
    }
}
