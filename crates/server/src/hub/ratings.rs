//! Glicko-2, with each game as a rating period of its own, and the lists of the best.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use merels_live::{Person, PlayerNumber, Rating};
use merels_rules::{BySide, Rules, Side};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::Hub;
use crate::records::{Glicko, PlayerRecord};

/// With fewer, a rating is provisional and on no list.
const GAMES_TO_BE_LISTED: u32 = 5;
const LENGTH_OF_A_LIST: usize = 20;
/// For each of these without a game, a rating becomes less certain.
const WEEK_SECONDS: i64 = 7 * 24 * 3600;
/// After so many, it is as uncertain as a newcomer's.
const MOST_IDLE_WEEKS: i64 = 1200;

impl Glicko {
    fn shown(self) -> Rating {
        Rating { points: self.rating.round() as i32, provisional: self.games < GAMES_TO_BE_LISTED }
    }

    fn on(self, date: i64) -> Glicko2Rating {
        let Glicko { rating, deviation, volatility, .. } = self;
        let idle_weeks = ((date - self.last_played) / WEEK_SECONDS).min(MOST_IDLE_WEEKS);
        (0..idle_weeks)
            .fold(Glicko2Rating { rating, deviation, volatility }, |it, _| decay_deviation(&it))
    }
}

/// By the name of the preset.
#[derive(Default)]
pub struct Best(BTreeMap<String, BTreeSet<(Reverse<i32>, PlayerNumber)>>);

fn listed(record: &PlayerRecord) -> impl Iterator<Item = (&String, Reverse<i32>)> {
    let ratings = record.ratings.iter().map(|(preset, glicko)| (preset, glicko.shown()));
    let trusted = ratings.filter(|(_, rating)| !rating.provisional && !record.is_bot);
    trusted.map(|(preset, rating)| (preset, Reverse(rating.points)))
}

impl Best {
    pub fn add(&mut self, number: PlayerNumber, record: &PlayerRecord) {
        for (preset, points) in listed(record) {
            self.0.entry(preset.clone()).or_default().insert((points, number));
        }
    }

    pub fn remove(&mut self, number: PlayerNumber, record: &PlayerRecord) {
        for (preset, points) in listed(record) {
            self.0.get_mut(preset).map(|list| list.remove(&(points, number)));
        }
    }
}

impl Hub {
    fn glicko(&self, number: PlayerNumber, rules: &Rules) -> Option<Glicko> {
        self.players[number].record.ratings.get(rules.preset.name).copied()
    }

    pub(super) fn rating(&self, number: PlayerNumber, rules: &Rules) -> Option<Rating> {
        self.glicko(number, rules).map(Glicko::shown)
    }

    pub(super) fn best_at(&self, rules: &Rules) -> Vec<Person> {
        let list = self.best.0.get(rules.preset.name).into_iter().flatten().take(LENGTH_OF_A_LIST);
        list.map(|&(_, number)| self.person(number, Some(rules))).collect()
    }

    /// Gives by how much each rating has changed.
    pub(super) fn rate(
        &mut self,
        players: BySide<PlayerNumber>,
        rules: &Rules,
        winner: Option<Side>,
    ) -> BySide<i32> {
        let known = BySide::from_fn(|side| self.glicko(players[side], rules));
        let before =
            BySide::from_fn(|side| known[side].map_or(Glicko2Rating::new(), |it| it.on(self.date)));
        let for_light = match winner {
            Some(Side::Light) => Outcomes::WIN,
            Some(Side::Dark) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let (light, dark) =
            glicko2(&before[Side::Light], &before[Side::Dark], &for_light, &Glicko2Config::new());
        let last_played = self.date;
        BySide::from_fn(|side| {
            let Glicko2Rating { rating, deviation, volatility } = BySide::new(light, dark)[side];
            // Two who traded wins for days could otherwise drive these past all bounds.
            let (rating, deviation, volatility) =
                (rating.clamp(100.0, 4000.0), deviation.min(350.0), volatility.min(0.1));
            let games = known[side].map_or(0, |it| it.games) + 1;
            let after = Glicko { rating, deviation, volatility, games, last_played };
            self.amend(players[side], |record| {
                _ = record.ratings.insert(rules.preset.name.to_owned(), after)
            });
            after.shown().points - before[side].rating.round() as i32
        })
    }
}
