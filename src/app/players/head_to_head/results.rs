//! `head-to-head.toml`. Each game has a name there, so none counts twice, whichever device it comes from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::coaching::exercises::is_same_name;
use crate::app::stored::Document;

const RESULTS: [(&str, Option<usize>); 3] =
    [("first", Some(0)), ("second", Some(1)), ("draw", None)];

/// A finished game. Each winner is a place in a pair of names. It is written as in `draw`, or in
/// `second second` where it decided a match too.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Meeting {
    pub winner: Option<usize>,
    pub match_winner: Option<usize>,
}

impl Meeting {
    /// For the same names, of which the first is now at this place.
    fn seen_from(self, place: usize) -> Meeting {
        let [winner, match_winner] =
            [self.winner, self.match_winner].map(|winner| winner.map(|it| it ^ place));
        Meeting { winner, match_winner }
    }
}

impl TryFrom<String> for Meeting {
    type Error = String;

    fn try_from(text: String) -> Result<Meeting, String> {
        let read = |word: &str| RESULTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        match text.split_whitespace().map(read).collect::<Vec<_>>()[..] {
            [Some(&(_, winner))] => Ok(Meeting { winner, match_winner: None }),
            [Some(&(_, winner)), Some(&(_, match_winner))] => Ok(Meeting { winner, match_winner }),
            _ => Err(format!("`{text:.40}` is not first, second or draw")),
        }
    }
}

impl From<Meeting> for String {
    fn from(meeting: Meeting) -> String {
        let winners = [meeting.winner].into_iter().chain(meeting.match_winner.map(Some));
        Vec::from_iter(winners.map(|winner| RESULTS[winner.unwrap_or(2)].0)).join(" ")
    }
}

#[derive(Serialize, Deserialize)]
struct Pair {
    names: [String; 2],
    games: BTreeMap<String, Meeting>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rivals {
    pairs: Vec<Pair>,
}

/// Wins of games and of matches, in the order of the names.
#[derive(Default)]
pub struct Tally {
    pub games: [usize; 2],
    pub draws: usize,
    pub matches: [usize; 2],
}

impl Document for Rivals {
    const KEY: &'static str = "head-to-head.toml";
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: &Rivals) {
        for Pair { names: [one, other], games } in &imported.pairs {
            for (id, &meeting) in games {
                self.note([one, other], id, self.meeting([one, other], id).or(Some(meeting)));
            }
        }
    }
}

impl Rivals {
    /// Which pair they are, and which of that pair the first name is.
    fn find(&self, [one, other]: [&str; 2]) -> Option<(usize, usize)> {
        self.pairs.iter().enumerate().find_map(|(pair, Pair { names, .. })| {
            let fits =
                |&at: &usize| is_same_name(&names[at], one) && is_same_name(&names[at ^ 1], other);
            Some((pair, (0..2).find(fits)?))
        })
    }

    pub fn meeting(&self, names: [&str; 2], id: &str) -> Option<Meeting> {
        let (pair, place) = self.find(names)?;
        Some(self.pairs[pair].games.get(id)?.seen_from(place))
    }

    /// `None` strikes the game out. Two of one name cannot be told apart, and get no record.
    pub fn note(&mut self, names: [&str; 2], id: &str, meeting: Option<Meeting>) {
        if is_same_name(names[0], names[1]) {
            return;
        }
        let (pair, place) = self.find(names).unwrap_or_else(|| {
            self.pairs.push(Pair { names: names.map(str::to_owned), games: BTreeMap::new() });
            (self.pairs.len() - 1, 0)
        });
        match meeting {
            Some(meeting) => self.pairs[pair].games.insert(id.to_owned(), meeting.seen_from(place)),
            None => self.pairs[pair].games.remove(id),
        };
    }

    pub fn between(&self, names: [&str; 2]) -> Option<Tally> {
        let (pair, place) = self.find(names)?;
        let (games, mut tally) = (&self.pairs[pair].games, Tally::default());
        for meeting in games.values().map(|meeting| meeting.seen_from(place)) {
            *meeting.winner.map_or(&mut tally.draws, |winner| &mut tally.games[winner]) += 1;
            meeting.match_winner.into_iter().for_each(|winner| tally.matches[winner] += 1);
        }
        (!games.is_empty()).then_some(tally)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().flat_map(|pair| &pair.names).map(String::as_str)
    }
}
