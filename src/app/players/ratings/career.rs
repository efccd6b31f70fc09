//! Each player's results against the computer, and the ratings that follow from them.
//! Only the results are stored, so the scale can be corrected without losing anything.

use std::collections::HashMap;

use jiff::Timestamp;
use merels_engine::coach::rating;
use merels_engine::opponent::{Level, Strength};
use merels_engine::solution::Value;
use merels_rules::{GameId, PlayerId, Preset, Side};
use serde::{Deserialize, Serialize};

use crate::app::stored::{Document, Heirs};

/// As in "4 win dark twelve @9f3a52c07be1d804 2027-01-04T12:00:00Z". A game of `nine` is not named.
/// Version 2 has a mark such as `#1f3a` for the last two words, and version 1 has not even a colour.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Played {
    pub(crate) opponent: Strength,
    pub result: Value,
    pub side: Option<Side>,
    pub(crate) preset: &'static Preset,
    pub(super) game: Option<GameId>,
    pub(super) ended: Option<Timestamp>,
    /// It tells a result with no id from a like one on another device.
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
            let mut played = Played {
                opponent,
                result,
                side: None,
                preset: &Preset::all()[0],
                game: None,
                ended: None,
                mark: None,
            };
            for word in words {
                match Side::BOTH.into_iter().find(|side| side.name() == word) {
                    Some(side) => played.side = Some(side),
                    None if let Some(mark) = word.strip_prefix('#') => {
                        played.mark = Some(u16::from_str_radix(mark, 16).ok()?)
                    }
                    None if let Some(id) = word.strip_prefix('@') => {
                        played.game = Some(id.parse().ok()?)
                    }
                    None if word.contains(':') => played.ended = Some(word.parse().ok()?),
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
    fn from(Played { opponent, result, side, preset, game: id, ended, mark }: Played) -> String {
        let side = side.map(|side| format!(" {side}")).unwrap_or_default();
        let game =
            if *preset == Preset::all()[0] { String::new() } else { format!(" {}", preset.name) };
        let mark = mark.map(|mark| format!(" #{mark:x}")).unwrap_or_default();
        let id = id.map(|id| format!(" @{id}")).unwrap_or_default();
        let ended = ended.map(|ended| format!(" {ended}")).unwrap_or_default();
        format!("{opponent} {result}{side}{game}{mark}{id}{ended}")
    }
}

#[derive(Serialize, Deserialize)]
pub struct Career {
    #[serde(rename = "name")]
    player: PlayerId,
    games: Vec<Played>,
}

impl Played {
    /// An earlier release may have counted another copy of a game that was begun with it.
    fn is_of_the_game_of(&self, new: &Played) -> bool {
        let known_by = |it: &Played| (it.mark, it.opponent, it.side, it.preset.name);
        self.game == new.game
            || (self.game.is_none() && new.mark.is_some() && known_by(self) == known_by(new))
    }

    /// Every device must choose alike, even between two that ended in the same instant.
    fn precedes(&self, other: &Played) -> bool {
        (self.ended, self.result as u8) < (other.ended, other.result as u8)
    }
}

impl Career {
    /// A result with no id that is in both lists is kept as often as it is in either.
    fn merge(&mut self, theirs: &[Played]) {
        let (mut places, mut unmatched) = (HashMap::new(), HashMap::<String, usize>::new());
        for (place, &own) in self.games.iter().enumerate() {
            match own.game {
                Some(id) => _ = places.insert(id, place),
                None => *unmatched.entry(own.into()).or_default() += 1,
            }
        }
        for &new in theirs {
            match (new.game.and_then(|id| places.get(&id)), unmatched.get_mut(&String::from(new))) {
                (Some(&place), _) if new.precedes(&self.games[place]) => self.games[place] = new,
                (Some(_), _) => {}
                (None, Some(left @ 1..)) => *left -= 1,
                (None, _) => self.games.push(new),
            }
        }
        // A rating depends on the order, which so must be the same on every device.
        self.games.sort_by_key(|game| game.ended);
    }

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
    const VERSION: u32 = 3;
    const IF_DAMAGED: &'static str = "ratings-damaged";

    fn merge(&mut self, imported: &Ratings) {
        imported
            .players
            .iter()
            .for_each(|theirs| self.career_mut(&theirs.player).merge(&theirs.games));
    }

    fn owners(&self) -> Vec<PlayerId> {
        self.players.iter().map(|career| career.player.clone()).collect()
    }

    fn hand_over(&mut self, heirs: Heirs) {
        for Career { player, games } in std::mem::take(&mut self.players) {
            match heirs(Some(&player)) {
                Some(heir) if self.of(&heir).is_some() => self.career_mut(&heir).merge(&games),
                Some(player) => self.players.push(Career { player, games }),
                None => {}
            }
        }
    }
}

impl Ratings {
    pub fn of(&self, player: &PlayerId) -> Option<&Career> {
        self.players.iter().find(|career| career.player == *player)
    }

    fn career_mut(&mut self, player: &PlayerId) -> &mut Career {
        match self.players.iter().position(|career| career.player == *player) {
            Some(known) => &mut self.players[known],
            None => self.players.push_mut(Career { player: player.clone(), games: Vec::new() }),
        }
    }

    /// Whether it would change anything to add this.
    pub fn lacks(&self, player: &PlayerId, new: &Played) -> bool {
        let known = self
            .of(player)
            .and_then(|career| career.games.iter().rfind(|it| it.is_of_the_game_of(new)));
        known.is_none_or(|known| known.game.is_some() && new.precedes(known))
    }

    /// Of two results of one game, the first to come about stands.
    pub fn add(&mut self, player: &PlayerId, new: Played) {
        if self.lacks(player, &new) {
            let games = &mut self.career_mut(player).games;
            games.retain(|known| known.game != new.game);
            games.push(new);
        }
    }
}
