use std::time::Duration;

use merels_rules::record::{Record, clock_text, clock_value};
use merels_rules::{BySide, Game, Side, TimeControl};

const CONTROL_TAG: &str = "TimeControl";
/// In its place, where the two differ.
const OWN_CONTROL_TAGS: BySide<&str> = BySide::new("WhiteTimeControl", "BlackTimeControl");
/// PGN's tag for the running clock of an adjourned game, as in `W/0:04:12`.
const CLOCK_TAG: &str = "Clock";
const CLOCK_OWNERS: BySide<&str> = BySide::new("W/", "B/");

/// A running clock asks for a frame every second, so a longer gap means that the machine stood still.
const LONGEST_FRAME: Duration = Duration::from_secs(3);

/// A chess clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub controls: BySide<TimeControl>,
    pub left: BySide<Duration>,
    pub paused: bool,
}

impl Clock {
    /// The clock as the game's last moves left it.
    pub(super) fn for_game(controls: BySide<TimeControl>, game: &Game) -> Clock {
        let left = BySide::from_fn(|side| {
            let own_plies = (0..game.ply()).rev().filter(|&ply| game.position_at(ply).turn == side);
            let latest = own_plies.filter_map(|ply| game.turns()[ply].time_left).next();
            latest.unwrap_or(controls[side].base)
        });
        Clock { controls, left, paused: false }
    }

    /// Paused, where the record left it.
    pub(super) fn read(record: &Record) -> Option<Clock> {
        let [light, dark] = Side::BOTH.map(|side| {
            record.tag(OWN_CONTROL_TAGS[side]).or(record.tag(CONTROL_TAG))?.parse().ok()
        });
        let mut clock = Clock::for_game(BySide::new(light?, dark?), record.game());
        let mover = record.game().position().turn;
        let adjourned = record
            .tag(CLOCK_TAG)
            .and_then(|text| clock_value(text.strip_prefix(CLOCK_OWNERS[mover])?));
        clock.left[mover] = adjourned.unwrap_or(clock.left[mover]);
        Some(Clock { paused: true, ..clock })
    }

    pub(super) fn write(&self, record: &mut Record) {
        for side in Side::BOTH {
            let tag = if self.is_even() { CONTROL_TAG } else { OWN_CONTROL_TAGS[side] };
            record.set_tag(tag, self.controls[side]);
        }
        let mover = record.game().position().turn;
        record.set_tag(CLOCK_TAG, CLOCK_OWNERS[mover].to_owned() + &clock_text(self.left[mover]));
    }

    pub fn is_even(&self) -> bool {
        self.controls[Side::Light] == self.controls[Side::Dark]
    }

    /// The clock after a move, which also ends a pause.
    pub(super) fn pressed_by(mut self, mover: Side) -> Clock {
        // Whole thousandths, as a record holds them.
        self.left[mover] = Duration::from_millis(
            (self.left[mover] + self.controls[mover].increment).as_millis() as u64,
        );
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
