//! `training.toml`: each player's puzzles, and the mistakes that are to come back.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use merels_engine::coach::{Card, Check, Problem};
use merels_rules::PlayerId;
use serde::{Deserialize, Serialize};

use super::learner::Learner;
use crate::app::stored::{Document, Heirs, Loss, Mistake, TomlFile};

/// Of all players together. The oldest go first, and those that are learnt or only suspected before the others.
const MOST_CARDS: usize = 1000;
/// Far more than the games that are looked at after a start.
const MOST_REVIEWS: usize = 200;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The latest games whose mistakes have been gathered, by the millisecond in which they ended.
    reviewed: BTreeSet<i64>,
    players: Vec<Learner>,
    /// The oldest first.
    mistakes: Vec<Card>,
    #[serde(skip)]
    beginner: Learner,
}

impl Document for Learning {
    const KEY: &'static str = "training.toml";
    const VERSION: u32 = 3;
    const IF_DAMAGED: &'static str = "progress-damaged";

    fn read(file: &TomlFile) -> Result<(Learning, Option<Loss>), Mistake> {
        let (mut learning, mistake) = file.salvage::<Learning>()?;
        learning.players.iter_mut().for_each(Learner::upgrade);
        Ok((learning, mistake.map(Loss::from)))
    }

    fn merge(&mut self, imported: &Learning) {
        self.note_reviews(imported.reviewed.iter().copied());
        imported.players.iter().for_each(|theirs| self.learner_mut(&theirs.player).merge(theirs));
        imported.mistakes.iter().for_each(|theirs| self.merge_card(theirs.clone()));
    }

    fn owners(&self) -> Vec<PlayerId> {
        let blunderers = self.mistakes.iter().map(|card| &card.player);
        self.players.iter().map(|learner| &learner.player).chain(blunderers).cloned().collect()
    }

    fn hand_over(&mut self, heirs: Heirs) {
        for learner in std::mem::take(&mut self.players) {
            heirs(Some(&learner.player))
                .iter()
                .for_each(|heir| self.learner_mut(heir).merge(&learner));
        }
        for mut card in std::mem::take(&mut self.mistakes) {
            if let Some(heir) = heirs(Some(&card.player)) {
                card.player = heir;
                self.merge_card(card);
            }
        }
    }
}

impl Learning {
    pub fn learner(&self, player: &PlayerId) -> &Learner {
        self.players.iter().find(|learner| learner.player == *player).unwrap_or(&self.beginner)
    }

    pub fn learner_mut(&mut self, player: &PlayerId) -> &mut Learner {
        match self.players.iter().position(|learner| learner.player == *player) {
            Some(known) => &mut self.players[known],
            None => self.players.push_mut(Learner::new(player.clone())),
        }
    }

    /// Those whose answers are exact.
    pub fn cards(&self, player: &PlayerId) -> impl Iterator<Item = &Card> {
        self.mistakes.iter().filter(move |card| card.player == *player && card.problem.is_exact)
    }

    /// How many of their cards wait for the solution.
    pub fn waiting(&self, player: &PlayerId) -> usize {
        self.mistakes
            .iter()
            .filter(|card| card.player == *player && card.problem.is_waiting())
            .count()
    }

    /// Of all players.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.mistakes.iter().map(|card| &card.problem)
    }

    pub fn note_check(&mut self, checked: &Problem, check: &Check) {
        match check {
            Check::Confirmed(exact) => {
                let cards = self.mistakes.iter_mut().filter(|card| card.problem == *checked);
                cards.for_each(|card| card.problem = exact.clone());
            }
            Check::Refuted => self.mistakes.retain(|card| card.problem != *checked),
            Check::Open => {}
        }
    }

    pub fn card_mut(&mut self, player: &PlayerId, problem: &Problem) -> Option<&mut Card> {
        let is_it =
            |card: &&mut Card| card.problem.is_at_the_same_place(problem) && card.player == *player;
        self.mistakes.iter_mut().find(is_it)
    }

    /// One that is known starts again only if it `is_fresh`, from a game that has not been reviewed before.
    pub fn note_mistake(
        &mut self,
        player: &PlayerId,
        problem: &Problem,
        (game, is_fresh): (u32, bool),
        today: Date,
    ) {
        match self.card_mut(player, problem) {
            Some(known) => {
                if problem.is_exact && !known.problem.is_exact {
                    known.problem = problem.clone();
                }
                if is_fresh {
                    known.relapse(game, today);
                }
            }
            None => self.add(Card::new(player.clone(), problem.clone(), game, today)),
        }
    }

    /// Of the game that ended then.
    pub fn has_the_mistakes(&self, ended: Timestamp) -> bool {
        let ended = ended.as_millisecond();
        let is_forgotten =
            self.reviewed.len() >= MOST_REVIEWS && self.reviewed.first() > Some(&ended);
        is_forgotten || self.reviewed.contains(&ended)
    }

    pub fn note_reviews(&mut self, milliseconds: impl IntoIterator<Item = i64>) {
        self.reviewed.extend(milliseconds);
        while self.reviewed.len() > MOST_REVIEWS {
            self.reviewed.pop_first();
        }
    }

    fn merge_card(&mut self, card: Card) {
        match self.card_mut(&card.player, &card.problem) {
            Some(own) if own.asked < card.asked => *own = card,
            Some(_) => {}
            None => self.add(card),
        }
    }

    fn add(&mut self, card: Card) {
        if self.mistakes.len() >= MOST_CARDS {
            let spare =
                self.mistakes.iter().position(|card| card.is_learnt() || !card.problem.is_exact);
            self.mistakes.remove(spare.unwrap_or(0));
        }
        self.mistakes.push(card);
    }
}
