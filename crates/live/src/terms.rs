//! What two players agree on before a game.

use merels_rules::{Rules, TimeControl};
use serde::{Deserialize, Serialize};

use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    pub pace: Pace,
    /// A server rates no game with house rules, whatever this says.
    #[serde(default)]
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Clock(TimeControl),
    /// For each move.
    Days(u8),
}

impl Pace {
    pub const USUAL: Pace = Pace::Clock(TimeControl::new(300, 3));
    pub const DAY: Millis = 24 * 3600 * 1000;

    pub fn clock(self) -> Option<TimeControl> {
        let Pace::Clock(control) = self else { return None };
        Some(control)
    }

    pub fn is_within_limits(self) -> bool {
        match self {
            Pace::Clock(control) => {
                control.base.as_secs() <= 3 * 3600 && control.increment.as_secs() <= 180
            }
            Pace::Days(days) => (1..=14).contains(&days),
        }
    }
}

impl Terms {
    /// As a server takes them.
    pub fn settled(self) -> Terms {
        Terms { rated: self.rated && self.rules.changes().next().is_none(), ..self }
    }
}
