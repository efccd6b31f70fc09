use std::time::Duration;

use crate::rules::{BySide, Game, Side, TimeControl};

/// A running clock asks for a frame every second, so a longer gap means that the machine stood still.
const LONGEST_FRAME: Duration = Duration::from_secs(3);

/// A chess clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub left: BySide<Duration>,
    pub paused: bool,
}

impl Clock {
    /// The clock as the game's last moves left it.
    pub(super) fn for_game(control: TimeControl, game: &Game) -> Clock {
        let left = BySide::from_fn(|side| {
            let own_plies = (0..game.ply()).rev().filter(|&ply| game.position_at(ply).turn == side);
            own_plies.filter_map(|ply| game.turns()[ply].time_left).next().unwrap_or(control.base)
        });
        Clock { control, left, paused: false }
    }

    /// The clock after a move, which also ends a pause.
    pub(super) fn pressed_by(mut self, mover: Side) -> Clock {
        // Whole thousandths, as a record holds them.
        self.left[mover] =
            Duration::from_millis((self.left[mover] + self.control.increment).as_millis() as u64);
        Clock { paused: false, ..self }
    }

    /// Charges one frame to the mover, if their time runs. A machine that was suspended pauses the clock instead.
    pub(super) fn run(&mut self, mover: Option<Side>, frame: Duration) {
        if frame > LONGEST_FRAME {
            self.paused = true;
        } else if let Some(mover) = mover {
            self.left[mover] = self.left[mover].saturating_sub(frame);
        }
    }
}
