//! How the record on the table stood after each move.

use std::time::Duration;

use bevy::prelude::*;

use super::inquiry::{Inquirer, Inquiry};
use crate::app::play::{Happened, Play};
use crate::app::screens::{Screen, Screens};
use crate::coach::{Finding, LONGEST_REVIEW, Mistake};
use crate::rules::Game;

const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Resource, Default)]
pub struct Review {
    /// By the number of moves played. Empty for a game that is too long.
    pub findings: Vec<Option<Finding>>,
    game: Option<Game>,
    is_waiting: bool,
    inquiry: Option<Inquiry<(usize, Finding)>>,
}

impl Review {
    pub fn finding(&self, ply: usize) -> Option<Finding> {
        *self.findings.get(ply)?
    }

    /// In the move that follows so many.
    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        self.finding(ply)?.mistake
    }

    pub fn mistakes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.findings.len()).filter(|&ply| self.mistake(ply).is_some())
    }

    /// After the last comes the first again.
    pub fn next_mistake(&self, ply: usize) -> Option<usize> {
        self.mistakes().filter(|&other| other != ply).min_by_key(|&other| other < ply)
    }

    /// `None` once it is finished.
    pub fn share_done(&self) -> Option<f32> {
        let done = self.findings.iter().flatten().count();
        (done < self.findings.len()).then(|| done as f32 / self.findings.len() as f32)
    }
}

pub(super) fn conduct(
    mut happened: MessageReader<Happened>,
    (play, screens): (Res<Play>, Res<Screens>),
    mut review: ResMut<Review>,
    mut inquirer: Inquirer,
) {
    let is_replaced = happened.read().filter(|&&event| event == Happened::Replaced).count() > 0;
    if !screens.holds(Screen::Review) {
        return *review = default();
    }
    if is_replaced && screens.top() == Screen::Review {
        let game = play.session().whole_record().into_game();
        if review.game.as_ref() != Some(&game) {
            let is_waiting = game.ply() <= LONGEST_REVIEW;
            let findings = vec![None; if is_waiting { game.ply() + 1 } else { 0 }];
            *review = Review { findings, game: Some(game), is_waiting, inquiry: None };
        }
    }
    let Review { findings, game: Some(game), is_waiting, inquiry } = &mut *review else { return };
    if *is_waiting && !inquirer.should_wait(game) {
        *is_waiting = false;
        *inquiry = Some(inquirer.ask(game.clone(), PATIENCE, |judge, game, tell| {
            judge.review(game, |ply, finding| tell((ply, finding)))
        }));
    }
    for (ply, finding) in inquirer.answers(inquiry) {
        findings[ply] = Some(finding);
    }
}
