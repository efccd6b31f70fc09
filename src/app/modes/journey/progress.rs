//! How far the player has come. It only ever grows, so that two devices' files can be merged.

use std::collections::{BTreeMap, BTreeSet};

use merels_engine::journey::{Goal, Leg, STOPS, Stop};
use merels_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::app::roster::Personal;

/// After so many games that were not passed, the player may go on.
pub const TRIES: usize = 3;

/// Goals that players' files may hold, each with the one that has its star now.
const REPLACED: [(&str, &str); 2] = [
    ("pavement/within", "pavement/double-threat"),
    ("alfonso/lucky-throw", "alfonso/losing-at-most"),
];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Legs, by name.
    passed: BTreeSet<String>,
    /// Each as `stop/goal`, and `stop/rematch` for the harder rematch.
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

fn rematch_key(stop: &Stop) -> String {
    format!("{}/rematch", stop.name)
}

impl Progress {
    /// What one finished game adds.
    pub fn of_game(leg: Leg, game: &Game, side: Side, seed: u64, is_harder: bool) -> Progress {
        let goals = leg.goals_met(game, side).map(|goal| goal_key(leg.stop, goal));
        let goals = goals.chain(is_harder.then(|| rematch_key(leg.stop))).collect();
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

    fn has_met(&self, stop: &Stop, goal: Goal) -> bool {
        let key = goal_key(stop, goal);
        self.goals.contains(&key)
            || REPLACED.iter().any(|&(old, new)| new == key && self.goals.contains(old))
    }

    pub fn has_won_the_rematch(&self, stop: &Stop) -> bool {
        self.goals.contains(&rematch_key(stop))
    }

    /// The stops whose opponents have given one, which they do for any game that is passed.
    pub fn keepsakes(&self) -> impl Iterator<Item = &'static Stop> {
        STOPS.iter().filter(|stop| stop.legs().any(|leg| self.has_passed(leg)))
    }

    pub fn is_begun(&self) -> bool {
        *self != Progress::default()
    }

    fn is_behind(&self, leg: Leg) -> bool {
        self.has_passed(leg) || self.is_excused(leg)
    }

    /// Whether the player may go on without having passed it.
    pub fn is_excused(&self, leg: Leg) -> bool {
        !self.has_passed(leg)
            && self.failed.get(leg.name()).is_some_and(|seeds| seeds.len() >= TRIES)
    }

    /// The furthest leg that is open.
    pub fn frontier(&self) -> Option<Leg> {
        let behind = Leg::all().filter(|&leg| self.is_behind(leg)).last();
        behind.map_or(Leg::all().next(), |leg| leg.next().or(Some(leg)))
    }

    /// The same, unless the road is at its end.
    pub fn next_leg(&self) -> Option<Leg> {
        self.frontier().filter(|&leg| !self.is_behind(leg))
    }

    /// The one to play at a stop, if that is open.
    pub fn leg_at(&self, stop: &'static Stop) -> Option<Leg> {
        let open = || stop.legs().filter(|&leg| self.is_open(leg));
        open().find(|&leg| !self.is_behind(leg)).or(open().last())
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
