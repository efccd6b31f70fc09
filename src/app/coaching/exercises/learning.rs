//! What each player has made of the puzzles, and the mistakes that are to come back.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;
use merels_engine::as_text;
use merels_engine::coach::{Card, Problem, Puzzle, puzzles, rating};
use serde::{Deserialize, Serialize};

use crate::app::play::PlayerId;
use crate::app::stored::Document;

/// Of all players together, which keeps the file well within its limit. The oldest go first, and those
/// that are learnt before the others.
const MOST_CARDS: usize = 1000;
const FAILED: char = '-';

pub fn is_same_name(one: &str, other: &str) -> bool {
    PlayerId::of(one) == PlayerId::of(other)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    players: Vec<Learner>,
    /// The oldest first.
    mistakes: Vec<Card>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Learner {
    name: String,
    /// The id of each puzzle that has been tried, in order, after a `-` if the first try failed.
    puzzles: Vec<String>,
    /// The last day whose own puzzle was solved, and how many in a row that makes.
    #[serde(with = "as_text::optional")]
    last_day: Option<Date>,
    streak: u32,
}

impl Document for Learning {
    const KEY: &'static str = "training.toml";
    const VERSION: u32 = 1;
    const IF_DAMAGED: &'static str = "progress-damaged";

    fn merge(&mut self, imported: &Learning) {
        for theirs in &imported.players {
            let own = self.learner_mut(&theirs.name);
            theirs.results().for_each(|(id, is_solved)| own.count(id, is_solved));
            own.join_streak(theirs);
        }
        for theirs in &imported.mistakes {
            match self.card_mut(&theirs.player, &theirs.problem) {
                Some(own) if own.asked < theirs.asked => own.clone_from(theirs),
                Some(_) => {}
                None => self.add(theirs.clone()),
            }
        }
    }
}

impl Learning {
    pub fn learner(&self, name: &str) -> &Learner {
        static NEW: Learner =
            Learner { name: String::new(), puzzles: Vec::new(), last_day: None, streak: 0 };
        self.players.iter().find(|player| is_same_name(&player.name, name)).unwrap_or(&NEW)
    }

    pub fn learner_mut(&mut self, name: &str) -> &mut Learner {
        match self.players.iter().position(|player| is_same_name(&player.name, name)) {
            Some(known) => &mut self.players[known],
            None => self
                .players
                .push_mut(Learner { name: name.trim().to_owned(), ..Learner::default() }),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let blunderers = self.mistakes.iter().map(|card| card.player.as_str());
        self.players.iter().map(|player| player.name.as_str()).chain(blunderers)
    }

    pub fn cards(&self, name: &str) -> impl Iterator<Item = &Card> {
        self.mistakes.iter().filter(move |card| is_same_name(&card.player, name))
    }

    pub fn card_mut(&mut self, name: &str, problem: &Problem) -> Option<&mut Card> {
        let is_it = |card: &&mut Card| {
            card.problem.is_at_the_same_place(problem) && is_same_name(&card.player, name)
        };
        self.mistakes.iter_mut().find(is_it)
    }

    /// One that is known starts again only if it `is_fresh`, from a game that has just ended.
    pub fn note_mistake(
        &mut self,
        name: &str,
        problem: &Problem,
        (game, is_fresh): (u32, bool),
        today: Date,
    ) {
        match self.card_mut(name, problem) {
            Some(known) if is_fresh => known.relapse(game, today),
            Some(_) => {}
            None => self.add(Card::new(name, problem.clone(), game, today)),
        }
    }

    /// Gives what was done with no name to this one, unless it has things of its own.
    pub fn name_the_nameless(&mut self, name: &str) {
        if !self.names().any(|known| is_same_name(known, name)) {
            let owners = self.mistakes.iter_mut().map(|card| &mut card.player);
            let owners = self.players.iter_mut().map(|player| &mut player.name).chain(owners);
            owners.filter(|owner| owner.is_empty()).for_each(|owner| name.clone_into(owner));
        }
    }

    fn add(&mut self, card: Card) {
        if self.mistakes.len() >= MOST_CARDS {
            self.mistakes.remove(self.mistakes.iter().position(Card::is_learnt).unwrap_or(0));
        }
        self.mistakes.push(card);
    }
}

impl Learner {
    /// Each puzzle's id, and whether it was solved at the first try.
    pub fn results(&self) -> impl DoubleEndedIterator<Item = (&str, bool)> {
        self.puzzles.iter().map(|text| (text.trim_start_matches(FAILED), !text.starts_with(FAILED)))
    }

    /// Only the first result at a puzzle counts.
    pub fn count(&mut self, id: &str, is_solved: bool) {
        if self.results().all(|(other, _)| other != id) {
            self.puzzles.push(if is_solved { id.to_owned() } else { format!("{FAILED}{id}") });
        }
    }

    /// The puzzle rating at first, and after each result.
    pub fn ratings(&self) -> Vec<u32> {
        let known: HashMap<&str, &Puzzle> =
            puzzles().iter().map(|puzzle| (&*puzzle.id, puzzle)).collect();
        let rated = |(id, is_solved)| Some((known.get(id)?.rating, f32::from(u8::from(is_solved))));
        rating::history(self.results().filter_map(rated))
    }

    pub fn has_done(&self, day: Date) -> bool {
        // A traveller's date may go back a little. Much later than that, the clock was wrong.
        self.last_day.is_some_and(|last| (day..=day.saturating_add(2.days())).contains(&last))
    }

    /// The later one, which reaches back through the other if no day lies between them.
    fn join_streak(&mut self, other: &Learner) {
        let mut both = [(self.last_day, self.streak), (other.last_day, other.streak)];
        both.sort();
        let [(earlier_day, earlier), (later_day, later)] = both;
        let apart =
            earlier_day.zip(later_day).map(|(from, to)| (to - from).get_days().unsigned_abs());
        let joined =
            apart.filter(|&apart| apart <= later).map(|apart| earlier.saturating_add(apart));
        (self.last_day, self.streak) = (later_day, later.max(joined.unwrap_or(0)));
    }

    /// It holds until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u32 {
        if self.has_done(today.yesterday().unwrap_or(today)) { self.streak } else { 0 }
    }

    pub fn finish_day(&mut self, day: Date) {
        if !self.has_done(day) {
            (self.streak, self.last_day) = (self.streak(day).saturating_add(1), Some(day));
        }
    }
}

#[cfg(test)]
#[test]
fn streaks_from_two_devices_join_unless_a_day_lies_between_them() {
    let solved_on = |days: std::ops::RangeInclusive<i8>| {
        let mut learning = Learning::default();
        days.for_each(|day| learning.learner_mut("Bo").finish_day(jiff::civil::date(2027, 1, day)));
        learning
    };
    for (own, imported, streak) in
        [(1..=9, 10..=10, 10), (8..=10, 1..=9, 10), (1..=10, 3..=4, 10), (1..=8, 10..=10, 1)]
    {
        let mut own = solved_on(own);
        own.merge(&solved_on(imported));
        assert_eq!(own.learner("Bo").streak(jiff::civil::date(2027, 1, 10)), streak);
    }
}
