use std::fmt;

use merels_engine::opponent::Strength;
use merels_rules::Side;

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer(Strength),
    /// Somebody whose moves come by link.
    Distant,
}

const DISTANT: &str = "link";

impl Seat {
    pub(super) fn named(text: &str) -> Seat {
        text.parse()
            .map_or(if text == DISTANT { Seat::Distant } else { Seat::Human }, Seat::Computer)
    }

    /// The name that a record gives to a player who has none.
    pub(super) fn usual_name(self, side: Side) -> String {
        match (self, side) {
            (Seat::Computer(Strength::Perfect), _) => "Merels perfect".to_owned(),
            (Seat::Computer(level), _) => format!("Merels level {level}"),
            (_, Side::Light) => "Light".to_owned(),
            (_, Side::Dark) => "Dark".to_owned(),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Human => f.write_str("human"),
            Seat::Distant => f.write_str(DISTANT),
            Seat::Computer(level) => level.fmt(f),
        }
    }
}
