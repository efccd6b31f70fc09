//! Each named player's results against the computer, and the rating that follows from them.
//! Only the results are stored, so the scale can be corrected without losing anything.

use serde::{Deserialize, Serialize};

use crate::app::stored::Document;
use crate::app::text::{Phrase, phrase};
use crate::opponent::{Level, Strength};
use crate::solution::Value;

pub const FIRST_RATING: f32 = 750.0;
/// A step of this size is a score of 77%, which is about what each level makes against the one below.
const BETWEEN_LEVELS: f32 = 210.0;

fn rating_of(strength: Strength) -> f32 {
    let steps = if strength == Strength::Perfect { 11 } else { strength.level().number() };
    FIRST_RATING + BETWEEN_LEVELS * (f32::from(steps) - 2.0)
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Played(Strength, Value);

impl TryFrom<String> for Played {
    type Error = String;

    fn try_from(text: String) -> Result<Played, String> {
        let (level, result) = text.trim().split_once(' ').unwrap_or_default();
        let is_meant = |value: &Value| value.to_string().eq_ignore_ascii_case(result.trim());
        let played = level
            .parse()
            .ok()
            .zip([Value::Win, Value::Draw, Value::Loss].into_iter().find(is_meant));
        played
            .map(|(level, value)| Played(level, value))
            .ok_or(format!("`{text:.40}` is not like \"4 win\""))
    }
}

impl From<Played> for String {
    fn from(Played(level, value): Played) -> String {
        format!("{level} {value}")
    }
}

#[derive(Serialize, Deserialize)]
pub struct Career {
    name: String,
    games: Vec<Played>,
}

impl Career {
    /// Elo's, with larger steps while little is known.
    pub fn rating(&self) -> u32 {
        let step = |rating: f32, (before, &Played(level, value)): (usize, &Played)| {
            let expected = 1.0 / (1.0 + 10f32.powf((rating_of(level) - rating) / 400.0));
            let weight = (200.0 / (1.0 + before as f32).sqrt()).max(32.0);
            (rating + weight * (f32::from(value as u8) / 2.0 - expected)).max(100.0)
        };
        self.games.iter().enumerate().fold(FIRST_RATING, step).round() as u32
    }

    /// The level that would give the most even game.
    pub fn suggestion(&self) -> Level {
        let rating = self.rating();
        let gap = |&level: &Level| (rating_of(Strength::Level(level)) as u32).abs_diff(rating);
        (1..=10).filter_map(Level::new).min_by_key(gap).unwrap_or(Level::MIN)
    }

    pub fn count(&self, value: Value) -> usize {
        self.games.iter().filter(|game| game.1 == value).count()
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ratings {
    players: Vec<Career>,
}

impl Document for Ratings {
    const KEY: &'static str = "players.toml";
    const VERSION: u32 = 1;
    const IF_DAMAGED: &'static str = "ratings-damaged";

    /// Results have no dates, so those that stand in the same order in both lists count as the same.
    fn merge(&mut self, imported: &Ratings) {
        for Career { name, games } in &imported.players {
            let own = self.of(name).map_or(Vec::new(), |career| career.games.clone());
            let mut unmatched = own.iter();
            let is_known = |game: &&Played| unmatched.any(|own| own == *game);
            for &Played(opponent, result) in games.iter().skip_while(is_known) {
                self.add(name, opponent, result);
            }
        }
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Ratings {
    pub fn of(&self, name: &str) -> Option<&Career> {
        self.players.iter().find(|player| is_same_name(&player.name, name))
    }

    pub fn add(&mut self, name: &str, opponent: Strength, result: Value) {
        let game = Played(opponent, result);
        match self.players.iter_mut().find(|player| is_same_name(&player.name, name)) {
            Some(player) => player.games.push(game),
            None => self.players.push(Career { name: name.to_owned(), games: vec![game] }),
        }
    }
}

pub fn standing(career: &Career) -> Phrase {
    phrase!(
        "rating-advice",
        rating = career.rating().to_string(),
        level = career.suggestion().number()
    )
}
