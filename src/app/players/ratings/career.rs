//! Each named player's results against the computer, and the ratings that follow from them.
//! Only the results are stored, so the scale can be corrected without losing anything.

use std::collections::HashMap;

use merels_engine::coach::rating;
use merels_engine::opponent::{Level, Strength};
use merels_engine::solution::Value;
use merels_rules::{Preset, Side};
use serde::{Deserialize, Serialize};

use crate::app::coaching::exercises::is_same_name;
use crate::app::stored::Document;

/// As in "4 win dark twelve #1f3a". A game of `nine` is not named, and version 1 has no colour or mark either.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Played {
    pub(crate) opponent: Strength,
    pub result: Value,
    pub side: Option<Side>,
    pub(crate) preset: &'static Preset,
    /// From the game's seed. It tells this result from a like one on another device.
    pub(super) mark: Option<u16>,
}

impl TryFrom<String> for Played {
    type Error = String;

    fn try_from(text: String) -> Result<Played, String> {
        let read = |text: &str| {
            let mut words = text.split_whitespace();
            let (opponent, result) = (words.next()?.parse().ok()?, words.next()?);
            let result = [Value::Win, Value::Draw, Value::Loss]
                .into_iter()
                .find(|it| it.to_string() == result)?;
            let mut played =
                Played { opponent, result, side: None, preset: &Preset::all()[0], mark: None };
            for word in words {
                match Side::BOTH.into_iter().find(|side| side.name() == word) {
                    Some(side) => played.side = Some(side),
                    None if let Some(mark) = word.strip_prefix('#') => {
                        played.mark = Some(u16::from_str_radix(mark, 16).ok()?)
                    }
                    None => {
                        played.preset = Preset::all().iter().find(|preset| preset.name == word)?
                    }
                }
            }
            Some(played)
        };
        read(&text.to_lowercase()).ok_or(format!("`{text:.40}` is not like \"4 win dark twelve\""))
    }
}

impl From<Played> for String {
    fn from(Played { opponent, result, side, preset, mark }: Played) -> String {
        let side = side.map(|side| format!(" {side}")).unwrap_or_default();
        let game =
            if *preset == Preset::all()[0] { String::new() } else { format!(" {}", preset.name) };
        let mark = mark.map(|mark| format!(" #{mark:x}")).unwrap_or_default();
        format!("{opponent} {result}{side}{game}{mark}")
    }
}

#[derive(Serialize, Deserialize)]
pub struct Career {
    name: String,
    games: Vec<Played>,
}

impl Career {
    pub fn games_of(&self, preset: &Preset) -> impl Iterator<Item = &Played> {
        self.games.iter().filter(move |game| game.preset.name == preset.name)
    }

    /// At first, and after each game.
    pub fn ratings(&self, preset: &Preset) -> Vec<u32> {
        let scored = |game: &Played| {
            (rating::of_strength(game.opponent), f32::from(game.result as u8) / 2.0)
        };
        rating::history(self.games_of(preset).map(scored))
    }
}

/// The level that would give a player of this rating the most even game.
pub fn suggestion(own: u32) -> Level {
    let gap = |&level: &Level| rating::of_strength(Strength::Level(level)).abs_diff(own);
    (1..=10).filter_map(Level::new).min_by_key(gap).unwrap_or(Level::MIN)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ratings {
    players: Vec<Career>,
}

impl Document for Ratings {
    const KEY: &'static str = "players.toml";
    const VERSION: u32 = 2;
    const IF_DAMAGED: &'static str = "ratings-damaged";

    /// A result that is in both lists is kept as often as it is in either.
    fn merge(&mut self, imported: &Ratings) {
        for Career { name, games } in &imported.players {
            let mut unmatched = HashMap::<String, usize>::new();
            for &own in self.of(name).iter().flat_map(|career| &career.games) {
                *unmatched.entry(own.into()).or_default() += 1;
            }
            for &game in games {
                match unmatched.get_mut(&String::from(game)) {
                    Some(left @ 1..) => *left -= 1,
                    _ => self.add(name, game),
                }
            }
        }
    }
}

impl Ratings {
    pub fn of(&self, name: &str) -> Option<&Career> {
        self.players.iter().find(|player| is_same_name(&player.name, name))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.players.iter().map(|player| player.name.as_str())
    }

    pub fn add(&mut self, name: &str, game: Played) {
        match self.players.iter_mut().find(|player| is_same_name(&player.name, name)) {
            Some(player) => player.games.push(game),
            None => self.players.push(Career { name: name.to_owned(), games: vec![game] }),
        }
    }
}
