use std::time::Duration;

use crate::{BySide, Game, Side, TimeControl};

/// A chess clock, as it stands at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What each player starts with, and gains with a move.
    pub controls: BySide<TimeControl>,
    /// What each player has now.
    pub left: BySide<Duration>,
    /// Whether a player has stopped it. A move starts it again.
    pub paused: bool,
}

impl Clock {
    /// The clock as the game's last moves left it.
    pub fn for_game(controls: BySide<TimeControl>, game: &Game) -> Clock {
        let left = BySide::from_fn(|side| {
            let own_plies = (0..game.ply()).rev().filter(|&ply| game.position_at(ply).turn == side);
            let latest = own_plies.filter_map(|ply| game.turns()[ply].time_left).next();
            latest.unwrap_or(controls[side].base)
        });
        Clock { controls, left, paused: false }
    }

    /// Whether both players have the same time control.
    pub fn is_even(&self) -> bool {
        self.controls[Side::Light] == self.controls[Side::Dark]
    }

    pub(super) fn pressed_by(mut self, mover: Side) -> Clock {
        // A record holds whole thousandths.
        self.left[mover] = Duration::from_millis(
            (self.left[mover] + self.controls[mover].increment).as_millis() as u64,
        );
        Clock { paused: false, ..self }
    }
}
