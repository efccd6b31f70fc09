//! How far the player has come. It only ever grows, so that two devices' files can be merged.

use std::collections::{BTreeMap, BTreeSet};

use merels_engine::journey::{Goal, Leg, Stop};
use merels_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::app::roster::Personal;

/// After so many games that were not passed, the player may go on.
pub const TRIES: usize = 3;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Legs, by name.
    passed: BTreeSet<String>,
    /// Each as `stop/goal`.
    goals: BTreeSet<String>,
    /// The seeds of a leg's games that were not passed, so that none counts twice after an undo.
    failed: BTreeMap<String, BTreeSet<String>>,
}

impl Personal for Progress {
    const KEY: &'static str = "journey.toml";

    fn merge(&mut self, imported: &Progress) {
        self.passed.extend(imported.passed.iter().cloned());
        self.goals.extend(imported.goals.iter().cloned());
        for (leg, seeds) in &imported.failed {
            let own = self.failed.entry(leg.clone()).or_default();
            *own = own.union(seeds).take(TRIES).cloned().collect();
        }
    }
}

fn goal_key(stop: &Stop, goal: Goal) -> String {
    format!("{}/{}", stop.name, goal.parts().0)
}

impl Progress {
    /// What one finished game adds.
    pub fn of_game(leg: Leg, game: &Game, side: Side, seed: u64) -> Progress {
        let goals = leg.goals_met(game, side).map(|goal| goal_key(leg.stop, goal)).collect();
        match leg.is_passed(game, side) {
            true => Progress { passed: [leg.to_string()].into(), goals, ..Progress::default() },
            false => {
                let failed = [(leg.to_string(), [seed.to_string()].into())].into();
                Progress { failed, ..Progress::default() }
            }
        }
    }

    pub fn has_passed(&self, leg: Leg) -> bool {
        self.passed.contains(leg.name())
    }

    pub fn has_met(&self, stop: &Stop, goal: Goal) -> bool {
        self.goals.contains(&goal_key(stop, goal))
    }

    /// Whether the player may go on without having passed it.
    pub fn is_excused(&self, leg: Leg) -> bool {
        !self.has_passed(leg)
            && self.failed.get(leg.name()).is_some_and(|seeds| seeds.len() >= TRIES)
    }

    /// The furthest leg that is open.
    pub fn frontier(&self) -> Option<Leg> {
        let behind = Leg::all().filter(|&leg| self.has_passed(leg) || self.is_excused(leg)).last();
        behind.map_or(Leg::all().next(), |leg| leg.next().or(Some(leg)))
    }

    pub fn is_open(&self, leg: Leg) -> bool {
        Leg::all().skip_while(|&other| other != leg).any(|later| Some(later) == self.frontier())
    }

    /// For passing all of its legs, and for each goal.
    pub fn stars(&self, stop: &'static Stop) -> [bool; 3] {
        let [first, second] = stop.goals.map(|goal| self.has_met(stop, goal));
        [stop.legs().all(|leg| self.has_passed(leg)), first, second]
    }
}
