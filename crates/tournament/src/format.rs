//! The kinds of tournament, and how long each is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    AllPlayAll,
    Swiss,
    Knockout,
    WinnerStaysOn,
}

/// How many games make a pairing. Two are played with colours swapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GamesEach {
    #[default]
    One,
    Two,
}

impl GamesEach {
    pub fn count(self) -> usize {
        self as usize + 1
    }
}

/// If nobody comes or goes, and no knockout pairing is played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub rounds: usize,
    pub pairings: usize,
}

impl Format {
    pub const ALL: [Format; 4] =
        [Format::AllPlayAll, Format::Swiss, Format::Knockout, Format::WinnerStaysOn];

    /// Up to eight can all play each other in an evening.
    pub fn suiting(players: usize) -> Format {
        if players <= 8 { Format::AllPlayAll } else { Format::Swiss }
    }

    pub fn length(self, players: usize) -> Length {
        let halvings = players.next_power_of_two().ilog2() as usize;
        let to_meet_all = players.next_multiple_of(2).saturating_sub(1);
        let (rounds, pairings) = match self {
            Format::AllPlayAll => (to_meet_all, to_meet_all * (players / 2)),
            Format::Swiss => {
                let rounds = halvings.max(if players <= 10 { 4 } else { 5 }).min(to_meet_all);
                (rounds, rounds * (players / 2))
            }
            Format::Knockout => (halvings, players.saturating_sub(1)),
            Format::WinnerStaysOn => (2 * players, 2 * players),
        };
        Length { rounds, pairings }
    }
}
