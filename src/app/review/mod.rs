//! Stepping through a record, with how it stood after each move.

mod graph;
mod page;
#[cfg(test)]
mod tests;
mod turning_point;

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use rand::RngExt;

use crate::app::engine::{Engine, Reply, answers};
use crate::app::hud::game::{self, NewGame};
use crate::app::hud::prelude::*;
use crate::app::hud::{messages, result};
use crate::app::platform::Pace;
use crate::app::play::{Chance, Purpose, SavedGame, reading_notes};
use crate::app::scene::{Advice, Pointing};
use crate::app::settings::Opening;
use crate::app::versus;
use crate::coach::{Finding, LONGEST_REVIEW, Mistake};
use crate::record::Record;
use crate::service::{Answer, GameText, Question};
use turning_point::TurningPoint;

/// Findings do not wake the window by themselves.
const BETWEEN_LOOKS: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_plugins(turning_point::plugin)
        .add_page(page::page)
        .add_to(result::AFTER_THE_END, 1, |_| {
            Some(button(phrase!("play-review"), ReviewAction::ThisGame))
        })
        .add_to(messages::REMARKS, 1, page::comment)
        .add_observer(open)
        .add_observer(obey)
        .add_systems(Update, conduct.in_set(Step::React));
}

#[derive(Debug, PartialEq)]
pub struct ReviewPage;

impl Page for ReviewPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Step, threats: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { coordinates: Coordinates::Always, ..default() }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        let is_next = matches!(shortcut, Shortcut::Key('m') | Shortcut::Pad(GamepadButton::Select));
        is_next.then_some(ReviewAction::NextMistake).into_action()
    }
}

/// Opens the games of one file, at the first. With `saved`, play may go on in that file.
#[derive(Event)]
pub struct OpenRecords {
    pub records: Vec<Record>,
    pub saved: Option<SavedGame>,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum ReviewAction {
    /// Reviews the game on the table.
    ThisGame,
    /// The same, at the move on which it turned.
    TurningPoint,
    /// Shows this one of the records.
    Show(usize),
    NextMistake,
    PlayOn,
    UseAsOpening,
}

impl Action for ReviewAction {}

#[derive(Resource, Default)]
pub struct Review {
    records: Vec<Record>,
    saved: Option<SavedGame>,
    /// Which of `records` is on the table.
    chosen: usize,
    /// By the number of moves played. Empty for a game that is too long.
    findings: Vec<Option<Finding>>,
    reply: Option<Reply>,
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

#[derive(SystemParam)]
struct Reviewer<'w> {
    review: ResMut<'w, Review>,
    navigator: Navigator<'w>,
    engine: ResMut<'w, Engine>,
    notices: ResMut<'w, Notices>,
    chance: ResMut<'w, Chance>,
}

impl Reviewer<'_> {
    fn open(&mut self, records: Vec<Record>, saved: Option<SavedGame>) {
        *self.review = Review { records, saved, ..default() };
        self.navigator.open(ReviewPage);
        self.show(0);
    }

    fn show(&mut self, index: usize) {
        let review = &mut *self.review;
        let Some(record) = review.records.get(index).cloned() else { return };
        reading_notes(&record).for_each(|note| self.notices.report(note));
        let game = Some(record.game()).filter(|game| game.ply() <= LONGEST_REVIEW);
        review.chosen = index;
        review.findings = vec![None; game.map_or(0, |game| game.ply() + 1)];
        review.reply = game.map(|game| self.engine.ask(Question::Review(GameText::of(game))));
        let session = Session::from_record(record, Purpose::Scratch, self.chance.random());
        self.navigator.give::<ReviewPage>(Some(session.kept_in(review.saved.clone())));
    }
}

fn open(mut opened: On<OpenRecords>, mut reviewer: Reviewer) {
    reviewer.open(std::mem::take(&mut opened.records), opened.saved.take());
}

fn obey(
    action: On<ReviewAction>,
    mut reviewer: Reviewer,
    mut settings: ResMut<Settings>,
    turning_point: Res<TurningPoint>,
    mut commands: Commands,
) {
    let session = reviewer.navigator.play().session();
    match *action {
        ReviewAction::ThisGame => reviewer.open(vec![session.whole_record()], None),
        ReviewAction::TurningPoint => {
            reviewer.open(vec![session.whole_record()], None);
            if let Some((ply, finding)) = turning_point.found
                && let Some(known) = reviewer.review.findings.get_mut(ply)
            {
                *known = Some(finding);
                commands.trigger(Intent::GoTo(ply));
            }
        }
        ReviewAction::Show(index) => reviewer.show(index),
        ReviewAction::NextMistake => {
            if let Some(ply) = reviewer.review.next_mistake(session.game().ply()) {
                commands.trigger(Intent::GoTo(ply));
            }
        }
        ReviewAction::PlayOn => {
            let session = session.played_on();
            game::begin(&mut reviewer.navigator, session);
        }
        ReviewAction::UseAsOpening => {
            let (setup, game) = (&mut settings.setup, session.game());
            (setup.rules, setup.opening) = (*game.rules(), Opening::start_of(game));
            commands.trigger(NewGame(versus::mode(&reviewer.navigator)));
        }
    }
}

fn conduct(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut review, mut pointing): (ResMut<Review>, ResMut<Pointing>),
    mut pace: ResMut<Pace>,
) {
    if navigation.find::<ReviewPage>().is_none() {
        return *review = default();
    }
    for answer in answers(&mut review.reply) {
        if let Answer::Finding(ply, finding) = answer {
            review.findings[ply] = Some(finding);
        }
    }
    if review.reply.is_some() {
        pace.wake_in(BETWEEN_LOOKS);
    }
    if let Some(mistake) =
        review.mistake(play.game().ply()).filter(|_| navigation.is_at::<ReviewPage>())
    {
        pointing.advice = Some(Advice::explained(play.game(), mistake.better));
        pointing.mistake = Some(mistake.played);
    }
}
