use std::fmt;

use merels_engine::opponent::Strength;
use merels_rules::{BySide, Side};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer(Strength),
    /// Somebody whose moves come by link.
    Distant,
    /// Somebody whose moves come from a server.
    Online,
    /// The other side of an exercise, whose replies are given.
    Coach,
}

const DISTANT: &str = "link";
const ONLINE: &str = "online";

/// The side of the one person at this screen, if there is just one.
pub(super) fn lone_human(seats: BySide<Seat>) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| seats[side] == Seat::Human && seats[!side] != Seat::Human)
}

impl Seat {
    pub(super) fn named(text: &str) -> Seat {
        match text {
            DISTANT => Seat::Distant,
            ONLINE => Seat::Online,
            _ => text.parse().map_or(Seat::Human, Seat::Computer),
        }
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
            Seat::Online => f.write_str(ONLINE),
            Seat::Coach => f.write_str("coach"),
            Seat::Computer(level) => level.fmt(f),
        }
    }
}
