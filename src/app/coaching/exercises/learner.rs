//! What one player has made of the puzzles.

use std::collections::HashMap;

use jiff::civil::Date;
use merels_engine::coach::{Puzzle, puzzles, rating};
use merels_rules::PlayerId;
use merels_rules::as_text;
use serde::{Deserialize, Serialize};

use super::streak::{Days, Run};

/// Before the id of a puzzle whose first try failed: until it is solved, and then.
const FAILED: char = '-';
const SOLVED_LATER: char = '+';

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Learner {
    #[serde(rename = "name")]
    pub(super) player: PlayerId,
    /// The id of each puzzle that has been tried, in order.
    puzzles: Vec<String>,
    pub days: Days,
    /// In version 1: the last day whose own puzzle was solved, and how many in a row that made.
    #[serde(with = "as_text::optional", skip_serializing)]
    last_day: Option<Date>,
    #[serde(skip_serializing)]
    streak: u32,
}

fn id_in(entry: &str) -> &str {
    entry.trim_start_matches([FAILED, SOLVED_LATER])
}

impl Learner {
    pub(super) fn new(player: PlayerId) -> Learner {
        Learner { player, ..Learner::default() }
    }

    pub(super) fn upgrade(&mut self) {
        self.days.add(self.last_day.take().and_then(|last| Run::ending(last, self.streak)));
    }

    pub(super) fn merge(&mut self, other: &Learner) {
        for entry in &other.puzzles {
            self.count(id_in(entry), entry == id_in(entry));
            if !entry.starts_with(FAILED) {
                self.count(id_in(entry), true);
            }
        }
        self.days.add(other.days.0.iter().copied());
    }

    /// Each puzzle's id, and whether it was solved at the first try.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = (&str, bool)> {
        self.puzzles.iter().map(|entry| (id_in(entry), entry == id_in(entry)))
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.puzzles.iter().any(|entry| entry.trim_start_matches(SOLVED_LATER) == id)
    }

    /// Only the first result at a puzzle counts for the rating.
    pub fn count(&mut self, id: &str, is_solved: bool) {
        match self.puzzles.iter_mut().find(|entry| id_in(entry) == id) {
            Some(entry) if is_solved && entry.starts_with(FAILED) => {
                *entry = format!("{SOLVED_LATER}{id}")
            }
            Some(_) => {}
            None if is_solved => self.puzzles.push(id.to_owned()),
            None => self.puzzles.push(format!("{FAILED}{id}")),
        }
    }

    /// The puzzle rating at first, and after each result.
    pub fn ratings(&self) -> Vec<u32> {
        let known: HashMap<&str, &Puzzle> =
            puzzles().iter().map(|puzzle| (&*puzzle.id, puzzle)).collect();
        let rated = |(id, is_solved)| Some((known.get(id)?.rating, f32::from(u8::from(is_solved))));
        rating::history(self.results().filter_map(rated))
    }

    pub fn finish_day(&mut self, day: Date) {
        self.days.add(Run::ending(day, 1));
    }
}
