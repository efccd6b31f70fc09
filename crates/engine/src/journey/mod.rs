//! The journey through the game's history, as data: its stops, their games and their goals.

mod goal;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

pub use goal::Goal;
use merels_rules::{Game, Rules, Side};

use crate::opponent::{Level, Manner};

/// In levels.
const HARDER_BY: u8 = 2;

/// Whom the player meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Legionary,
    Pilgrim,
    Merchant,
    Rower,
    Scribe,
    Sexton,
    Shepherd,
    Machine,
}

/// What it takes to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// A win, over an opponent who overlooks a great deal.
    Gift,
    Win,
    /// A draw is enough.
    Hold,
}

/// Every name here is stored in players' files, and so must never change.
#[derive(Debug, PartialEq, Eq)]
pub struct Stop {
    pub name: &'static str,
    /// As `--set` takes it.
    pub set: &'static str,
    /// The card of history that tells of it.
    pub card: &'static str,
    pub role: Role,
    pub manner: Manner,
    /// Its games in order: a name, the rules and the level.
    games: &'static [(&'static str, &'static str, u8)],
    pub trial: Trial,
    /// For those who return. Any of its games may meet them.
    pub goals: [Goal; 2],
}

#[rustfmt::skip]
pub static STOPS: [Stop; 8] = {
    use {Goal::*, Manner::*, Role::*, Trial::*};
    [
        Stop { name: "pavement", set: "pavement", card: "ovid", role: Legionary, manner: Miller, trial: Gift,
            games: &[("pavement", "three", 1)], goals: [DoubleThreat, AvoidingTheMiddle] },
        Stop { name: "amluk-dara", set: "amluk-dara", card: "amluk-dara", role: Pilgrim, manner: Blocker, trial: Win,
            games: &[("amluk-dara", "nine", 2)], goals: [MillsWhilePlacing(2), LosingAtMost(0)] },
        Stop { name: "samarra", set: "samarra", card: "samarra", role: Merchant, manner: Trapper, trial: Win,
            games: &[("samarra", "twelve", 3)], goals: [DiagonalMill, Within(25)] },
        Stop { name: "gokstad", set: "gokstad", card: "gokstad", role: Rower, manner: Miller, trial: Win,
            games: &[("gokstad", "nine", 4)], goals: [ByBlocking, LosingAtMost(1)] },
        Stop { name: "alfonso", set: "alfonso", card: "alfonso", role: Scribe, manner: Trapper, trial: Win,
            games: &[("alfonso", "alfonso", 5), ("alfonso-dice", "alfonso-dice", 5)], goals: [BreakingAMill, LosingAtMost(1)] },
        Stop { name: "pew", set: "cloister", card: "pews", role: Sexton, manner: Blocker, trial: Win,
            games: &[("pew-six", "six", 5), ("pew-nine", "nine,remill=once", 6)], goals: [ByBlocking, LosingAtMost(0)] },
        Stop { name: "field", set: "turf", card: "shakespeare", role: Shepherd, manner: Trapper, trial: Win,
            games: &[("field", "nine", 7)], goals: [LosingAtMost(1), Within(30)] },
        Stop { name: "zurich", set: "zurich", card: "gasser", role: Machine, manner: Plain, trial: Hold,
            games: &[("zurich", "nine", 10)], goals: [PlayedOut, LosingAtMost(0)] },
    ]
};

impl Stop {
    pub fn legs(&'static self) -> impl Iterator<Item = Leg> {
        (0..self.games.len()).map(move |game| Leg { stop: self, game })
    }
}

/// One game of one stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub stop: &'static Stop,
    game: usize,
}

impl Leg {
    /// In the order of the journey.
    pub fn all() -> impl Iterator<Item = Leg> {
        STOPS.iter().flat_map(Stop::legs)
    }

    pub fn next(self) -> Option<Leg> {
        Leg::all().skip_while(|&leg| leg != self).nth(1)
    }

    pub fn name(self) -> &'static str {
        self.stop.games[self.game].0
    }

    pub fn rules(self) -> Rules {
        self.stop.games[self.game].1.parse().unwrap_or_default()
    }

    pub fn level(self) -> Level {
        Level::new(self.stop.games[self.game].2).unwrap_or(Level::MAX)
    }

    /// The level of the rematch that its opponent asks for, unless it plays its best already.
    pub fn harder_level(self) -> Option<Level> {
        Level::new(self.level().number() + HARDER_BY)
    }

    /// Whether its opponent overlooks a great deal at this level. In a rematch it never does.
    pub fn is_lenient(self, level: Level) -> bool {
        self.stop.trial == Trial::Gift && level == self.level()
    }

    /// Whether this game has ended as the leg asks, for the player of `side`.
    pub fn is_passed(self, game: &Game, side: Side) -> bool {
        game.outcome()
            .is_some_and(|end| end.winner.map_or(self.stop.trial == Trial::Hold, |won| won == side))
    }

    /// The player's moves for the goals that they have met, by the number of moves before each.
    pub fn moves_for_goals(self, game: &Game, side: Side) -> Vec<usize> {
        let goals = Vec::from_iter(self.goals_met(game, side));
        let serves = |&(ply, mv): &(usize, _)| {
            let position = game.position_at(ply);
            position.turn == side
                && goals.iter().any(|goal| goal.is_served_by(game.rules(), position, mv))
        };
        game.moves().enumerate().filter(serves).map(|(ply, _)| ply).collect()
    }

    /// Whether one of its goals asks the player of `side` to play this game out.
    pub fn needs_the_ending(self, game: &Game, side: Side) -> bool {
        self.stop.goals.iter().any(|goal| goal.needs_the_ending(game, side))
    }

    pub fn goals_met(self, game: &Game, side: Side) -> impl Iterator<Item = Goal> {
        let is_passed = self.is_passed(game, side);
        self.stop.goals.into_iter().filter(move |goal| is_passed && goal.is_met(game, side))
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Leg {
    type Err = ();

    fn from_str(name: &str) -> Result<Leg, ()> {
        Leg::all().find(|leg| leg.name() == name).ok_or(())
    }
}
