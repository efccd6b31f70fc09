//! `head-to-head.toml`. Each game has a name there, so none counts twice, whichever device it comes from.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use merels_rules::PlayerId;
use serde::{Deserialize, Serialize};

use crate::app::stored::{Document, Heirs};

const RESULTS: [(&str, Option<usize>); 3] =
    [("first", Some(0)), ("second", Some(1)), ("draw", None)];

/// A finished game. Each winner is a place in a pair of names. It is written as in `draw`, or in
/// `second second` where it decided a match too. Since version 2, the time follows.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Meeting {
    pub winner: Option<usize>,
    pub match_winner: Option<usize>,
    pub ended: Option<Timestamp>,
}

impl Meeting {
    /// For the same names, of which the first is now at this place.
    fn seen_from(self, place: usize) -> Meeting {
        let [winner, match_winner] =
            [self.winner, self.match_winner].map(|winner| winner.map(|it| it ^ place));
        Meeting { winner, match_winner, ..self }
    }
}

impl TryFrom<String> for Meeting {
    type Error = String;

    fn try_from(text: String) -> Result<Meeting, String> {
        let read = |word: &str| RESULTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        let mut words = Vec::from_iter(text.split_whitespace());
        let ended = words.last().and_then(|last| last.parse().ok());
        words.pop_if(|_| ended.is_some());
        match words.into_iter().map(read).collect::<Vec<_>>()[..] {
            [Some(&(_, winner))] => Ok(Meeting { winner, match_winner: None, ended }),
            [Some(&(_, winner)), Some(&(_, match_winner))] => {
                Ok(Meeting { winner, match_winner, ended })
            }
            _ => Err(format!("`{text:.40}` is not first, second or draw")),
        }
    }
}

impl From<Meeting> for String {
    fn from(meeting: Meeting) -> String {
        let winners = [meeting.winner].into_iter().chain(meeting.match_winner.map(Some));
        let words = winners.map(|winner| RESULTS[winner.unwrap_or(2)].0.to_owned());
        Vec::from_iter(words.chain(meeting.ended.map(|ended| ended.to_string()))).join(" ")
    }
}

#[derive(Serialize, Deserialize)]
struct Pair {
    names: [PlayerId; 2],
    games: BTreeMap<String, Meeting>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rivals {
    /// The endings that were taken back, each as its game and any time. No import brings one back.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    withdrawn: BTreeSet<String>,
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
    const VERSION: u32 = 2;

    fn merge(&mut self, imported: &Rivals) {
        self.withdrawn.extend(imported.withdrawn.iter().cloned());
        for Pair { games, .. } in &mut self.pairs {
            games.retain(|id, meeting| !self.withdrawn.contains(&ending(id, meeting.ended)));
        }
        for Pair { names, games } in &imported.pairs {
            games.iter().for_each(|(id, &meeting)| self.add(names, id, meeting));
        }
    }

    fn owners(&self) -> Vec<PlayerId> {
        self.pairs.iter().flat_map(|pair| pair.names.clone()).collect()
    }

    fn hand_over(&mut self, heirs: Heirs) {
        for Pair { names, games } in std::mem::take(&mut self.pairs) {
            if let [Some(one), Some(other)] = names.map(|name| heirs(Some(&name))) {
                let names = [one, other];
                games.iter().for_each(|(id, &meeting)| self.add(&names, id, meeting));
            }
        }
    }
}

fn ending(id: &str, ended: Option<Timestamp>) -> String {
    ended.map_or(id.to_owned(), |ended| format!("{id} {ended}"))
}

impl Rivals {
    /// Which pair they are, and which of that pair the first is.
    fn find(&self, [one, other]: &[PlayerId; 2]) -> Option<(usize, usize)> {
        self.pairs.iter().enumerate().find_map(|(pair, Pair { names, .. })| {
            Some((pair, (0..2).find(|&at| names[at] == *one && names[at ^ 1] == *other)?))
        })
    }

    pub fn meeting(&self, names: &[PlayerId; 2], id: &str) -> Option<Meeting> {
        let (pair, place) = self.find(names)?;
        Some(self.pairs[pair].games.get(id)?.seen_from(place))
    }

    /// Whether it would change anything to add this. Nobody has a record against themselves.
    pub fn lacks(&self, names: &[PlayerId; 2], id: &str, new: Meeting) -> bool {
        let is_first = self.meeting(names, id).is_none_or(|known| new.ended < known.ended);
        is_first && names[0] != names[1] && !self.withdrawn.contains(&ending(id, new.ended))
    }

    /// Of two endings of one game, the first stands.
    pub fn add(&mut self, names: &[PlayerId; 2], id: &str, meeting: Meeting) {
        if self.lacks(names, id, meeting) {
            let (pair, place) = self.find(names).unwrap_or_else(|| {
                self.pairs.push(Pair { names: names.clone(), games: BTreeMap::new() });
                (self.pairs.len() - 1, 0)
            });
            self.pairs[pair].games.insert(id.to_owned(), meeting.seen_from(place));
        }
    }

    /// Strikes out the ending that came about then, and leaves that of any other copy.
    pub fn withdraw(&mut self, id: &str, ended: Option<Timestamp>) {
        self.withdrawn.insert(ending(id, ended));
        for Pair { games, .. } in &mut self.pairs {
            games.retain(|other, meeting| (other.as_str(), meeting.ended) != (id, ended));
        }
    }

    pub fn between(&self, names: &[PlayerId; 2]) -> Option<Tally> {
        let (pair, place) = self.find(names)?;
        let (games, mut tally) = (&self.pairs[pair].games, Tally::default());
        for meeting in games.values().map(|meeting| meeting.seen_from(place)) {
            *meeting.winner.map_or(&mut tally.draws, |winner| &mut tally.games[winner]) += 1;
            meeting.match_winner.into_iter().for_each(|winner| tally.matches[winner] += 1);
        }
        (!games.is_empty()).then_some(tally)
    }
}
