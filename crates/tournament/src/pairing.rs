//! Two who meet in a round, and their games.

use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{GamesEach, Score};

/// An entrant's place in the list, from 0.
pub type Number = usize;

/// Each has the winner, if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Played(Option<Side>),
    /// With no winner, both were away.
    Forfeit(Option<Side>),
}

const SPELLINGS: [(Option<Verdict>, &str); 7] = [
    (None, "*"),
    (Some(Verdict::Played(Some(Side::Light))), "1-0"),
    (Some(Verdict::Played(Some(Side::Dark))), "0-1"),
    (Some(Verdict::Played(None)), "1/2-1/2"),
    (Some(Verdict::Forfeit(Some(Side::Light))), "+/-"),
    (Some(Verdict::Forfeit(Some(Side::Dark))), "-/+"),
    (Some(Verdict::Forfeit(None)), "-/-"),
];

impl Verdict {
    pub fn score(self, side: Side) -> Score {
        match self {
            Verdict::Played(None) => Score::HALF,
            Verdict::Played(winner) | Verdict::Forfeit(winner) => {
                Score::whole(usize::from(winner == Some(side)))
            }
        }
    }

    pub fn is_played(self) -> bool {
        matches!(self, Verdict::Played(_))
    }
}

/// One game of a tournament. It stays the same whatever happens to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// From 0, as `game` is.
    pub round: usize,
    /// Among those of its pairing.
    pub game: usize,
    pub players: BySide<Number>,
    /// How often its result has been struck out, for it to be played again.
    pub attempt: u16,
}

impl Fixture {
    pub fn side_of(&self, player: Number) -> Side {
        if self.players[Side::Light] == player { Side::Light } else { Side::Dark }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Game {
    pub verdict: Option<Verdict>,
    pub attempt: u16,
}

/// It is stored as `3 5: 1-0 *#1`, with numbers from 1, or as `3:` for a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pairing {
    /// Who has light in the first game.
    pub first: Number,
    /// `None` in a bye.
    pub second: Option<Number>,
    pub(crate) games: Vec<Game>,
}

impl Pairing {
    pub(crate) fn of([first, second]: [Number; 2]) -> Pairing {
        Pairing { first, second: Some(second), games: Vec::new() }
    }

    pub(crate) fn bye(player: Number) -> Pairing {
        Pairing { first: player, second: None, games: Vec::new() }
    }

    pub fn players(&self) -> impl Iterator<Item = Number> + use<> {
        [self.first].into_iter().chain(self.second)
    }

    pub(crate) fn is_between_the_same(&self, other: &Pairing) -> bool {
        self.players().min() == other.players().min()
            && self.players().max() == other.players().max()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.games.iter().all(|game| game.verdict.is_some())
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.games.iter().any(|game| game.verdict.is_some_and(Verdict::is_played))
    }

    /// Colours swap within a pairing, and are the other way round when it is played again.
    pub(crate) fn fixtures(
        &self,
        round: usize,
        each: GamesEach,
    ) -> impl Iterator<Item = (Fixture, Option<Verdict>)> {
        let (first, second) = (self.first, self.second.unwrap_or(self.first));
        self.games.iter().enumerate().map(move |(game, &Game { verdict, attempt })| {
            let players = match (game % each.count() + game / each.count()) % 2 {
                0 => BySide::new(first, second),
                _ => BySide::new(second, first),
            };
            (Fixture { round, game, players, attempt }, verdict)
        })
    }

    /// From so many of its first games.
    pub(crate) fn score(&self, player: Number, each: GamesEach, games: usize) -> Score {
        let earned = |(fixture, verdict): (Fixture, Option<Verdict>)| {
            Some(verdict?.score(fixture.side_of(player)))
        };
        self.fixtures(0, each).take(games).filter_map(earned).sum()
    }

    /// Who is ahead after so many games. In a bye, that is its one player.
    pub(crate) fn leader(&self, each: GamesEach, games: usize) -> Option<Number> {
        let score = |player| self.score(player, each, games);
        self.players()
            .find(|&one| self.players().all(|other| other == one || score(one) > score(other)))
    }
}

impl From<Pairing> for String {
    fn from(pairing: Pairing) -> String {
        let players = Vec::from_iter(pairing.players().map(|player| (player + 1).to_string()));
        let games = pairing.games.iter().map(|game| {
            let spelling = SPELLINGS.iter().find(|it| it.0 == game.verdict).map_or("*", |it| it.1);
            match game.attempt {
                0 => format!(" {spelling}"),
                attempt => format!(" {spelling}#{attempt}"),
            }
        });
        format!("{}:{}", players.join(" "), String::from_iter(games))
    }
}

impl TryFrom<String> for Pairing {
    type Error = String;

    fn try_from(text: String) -> Result<Pairing, String> {
        let game = |word: &str| {
            let (spelling, attempt) = word.split_once('#').unwrap_or((word, "0"));
            let &(verdict, _) = SPELLINGS.iter().find(|it| it.1 == spelling)?;
            Some(Game { verdict, attempt: attempt.parse().ok()? })
        };
        let read = || {
            let (players, games) = text.split_once(':')?;
            let players =
                players.split_whitespace().map(|it| it.parse::<Number>().ok()?.checked_sub(1));
            let games = games.split_whitespace().map(game).collect::<Option<Vec<_>>>()?;
            match (&players.collect::<Option<Vec<_>>>()?[..], games.len()) {
                (&[player], 0) => Some(Pairing::bye(player)),
                (&[first, second], 1..=4) => {
                    Some(Pairing { games, ..Pairing::of([first, second]) })
                }
                _ => None,
            }
        };
        read().ok_or_else(|| format!("`{text:.40}` is not a pairing such as `3 5: 1-0`"))
    }
}
