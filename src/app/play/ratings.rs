//! Each named player's results against the computer, and the rating that follows from them.
//! Only the results are stored, so the scale can be corrected without losing anything.

use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Play, Purpose, Seat, Session};
use crate::app::ledger::Ledger;
use crate::app::notices::Notices;
use crate::app::text::{Phrase, phrase};
use crate::opponent::{Level, Strength};
use crate::rules::{Game, Position, Rules};
use crate::solution::Value;

/// Marks a game whose result is still to be counted.
const RATED_TAG: &str = "Rated";
const FIRST_RATING: f32 = 750.0;
/// A step of this size is a score of 70%.
const BETWEEN_LEVELS: f32 = 150.0;

fn rating_of(strength: Strength) -> f32 {
    let steps = if strength == Strength::Perfect { 11 } else { strength.level().number() };
    FIRST_RATING + BETWEEN_LEVELS * (f32::from(steps) - 2.0)
}

#[derive(Clone, Copy, Serialize, Deserialize)]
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
struct Stored {
    players: Vec<Career>,
}

#[derive(Resource, Default)]
pub struct Ratings {
    /// A kiosk has none.
    ledger: Option<Ledger>,
    players: Vec<Career>,
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Ratings {
    pub(super) fn open(folder: &Path, notices: &mut Notices) -> Ratings {
        let ledger = Ledger {
            folder: folder.to_owned(),
            name: "players.toml",
            version: 1,
            if_damaged: "ratings-damaged",
        };
        Ratings { players: ledger.open::<Stored>(notices).players, ledger: Some(ledger) }
    }

    pub fn of(&self, name: &str) -> Option<&Career> {
        self.players.iter().find(|player| is_same_name(&player.name, name))
    }

    fn add(&mut self, name: &str, game: Played, notices: &mut Notices) -> Option<&Career> {
        let add = |Stored { players }: &mut Stored| match players
            .iter_mut()
            .find(|player| is_same_name(&player.name, name))
        {
            Some(player) => player.games.push(game),
            None => players.push(Career { name: name.to_owned(), games: vec![game] }),
        };
        self.players = self.ledger.as_ref()?.change(notices, add)?.players;
        self.of(name)
    }
}

/// Whether a game that starts like this can be rated.
pub fn is_fair_start(game: &Game) -> bool {
    *game.rules() == Rules::default() && *game.position() == Position::start(game.rules())
}

impl Session {
    /// Rates a game that is about to begin, if it is a fair one of a named player against the computer.
    pub(super) fn rate_if_fair(&mut self) {
        if self.lone_human().is_some_and(|side| self.name(side).is_some())
            && is_fair_start(self.game())
        {
            self.record.set_tag(RATED_TAG, "yes");
        }
    }

    pub fn is_rated(&self) -> bool {
        self.purpose == Purpose::Real && self.record.tag(RATED_TAG) == Some("yes")
    }

    pub(super) fn unrate(&mut self) {
        self.record.remove_tag(RATED_TAG);
    }

    fn result_to_count(&self) -> Option<(&str, Played)> {
        let side = self.lone_human().filter(|_| self.is_rated())?;
        let Seat::Computer(level) = self.seats[!side] else { return None };
        Some((self.name(side)?, Played(level, Value::of(self.game().outcome()?, side))))
    }
}

pub(super) fn count_result(
    mut play: ResMut<Play>,
    mut ratings: ResMut<Ratings>,
    mut notices: ResMut<Notices>,
) {
    let Some((name, game)) = play.session.result_to_count() else { return };
    if let Some(career) = ratings.add(name, game, &mut notices) {
        notices.remark(standing(career));
    }
    play.session.record.set_tag(RATED_TAG, "counted");
}

pub fn standing(career: &Career) -> Phrase {
    phrase!(
        "rating-advice",
        rating = career.rating().to_string(),
        level = career.suggestion().number()
    )
}
