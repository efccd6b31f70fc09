//! Stepping through a record, with how it stood after each move.

mod aftermath;
mod graph;
mod page;
mod tally;
#[cfg(test)]
mod tests;
mod turning;

use std::collections::BTreeMap;

pub use aftermath::{Aftermath, GameReviewed};
use bevy::ecs::system::SystemParam;
use merels_engine::coach::{Appraisal, Finding, LONGEST_REVIEW, Mistake, Problem, Reason};
use merels_engine::service::{Answer, GameText, Question};
use merels_engine::solution::Value;
use merels_rules::Game;
use merels_rules::record::Record;
use rand::RngExt;
use turning::{Course, are_all_exact};

use crate::app::coaching::demonstration::{Line, OnOffer};
use crate::app::engine::{BETWEEN_LOOKS, Engine, Reply, answers};
use crate::app::hud::game::{self, NewGame};
use crate::app::hud::move_list::Mark;
use crate::app::hud::{messages, result};
use crate::app::modes::versus;
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::{Chance, Revision, SavedGame, reading_notes};
use crate::app::scene::{Advice, Pointing};
use crate::app::settings::Opening;

/// Beside the way to the next mistake.
pub const LEARNING: Slot = Slot("learning from a review");

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_plugins(aftermath::plugin)
        .add_page(page::page)
        .add_to(result::AFTER_THE_END, 1, |view| {
            let review = || button(phrase!("play-review"), ReviewAction::ThisGame);
            (!view.play.session().is_in_earnest()).then(review)
        })
        .add_to(messages::REMARKS, 1, page::comment)
        .add_observer(open)
        .add_observer(steer_the_review)
        .add_systems(Update, conduct.in_set(Step::React))
        .bookmark_by::<ReviewPage>(bookmark, reopen);
}

#[derive(Debug, PartialEq)]
pub struct ReviewPage;

impl Page for ReviewPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Step, threats: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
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
    appraisals: BTreeMap<usize, Appraisal>,
    /// Those of both sides, once all are found.
    pub problems: Option<Vec<Problem>>,
    reply: Option<Reply>,
    /// It goes to the turning point once that is found, unless the player has stepped elsewhere.
    opened_at: Option<Revision>,
    /// The engine's count when it was asked.
    solves_finished: u32,
}

impl Review {
    pub fn finding(&self, ply: usize) -> Option<Finding> {
        *self.findings.get(ply)?
    }

    /// In the move that follows so many.
    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        self.finding(ply)?.mistake
    }

    fn mark(&self, ply: usize) -> Option<Mark> {
        let merit = || self.appraisals.get(&ply)?.merit.map(Mark::Merit);
        self.mistake(ply).map(|_| Mark::Mistake).or_else(merit)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.findings.len()).filter(|&ply| self.mistake(ply).is_some())
    }

    /// After the last comes the first again.
    pub fn next_mistake(&self, ply: usize) -> Option<usize> {
        self.mistakes().filter(|&other| other != ply).min_by_key(|&other| other < ply)
    }

    fn begin(&mut self, session: &Session, engine: &mut Engine) {
        let game = self.records.get(self.chosen).map(Record::game);
        let game = game.filter(|game| game.ply() <= LONGEST_REVIEW);
        (self.appraisals, self.problems) = default();
        self.findings = vec![None; game.map_or(0, |game| game.ply() + 1)];
        self.reply = game.map(|game| engine.ask(question(session, game)));
        self.solves_finished = engine.solves_finished;
    }

    /// `None` once it is finished.
    pub fn share_done(&self) -> Option<f32> {
        let done = self.findings.iter().flatten().count() + self.appraisals.len();
        self.reply.as_ref().map(|_| done as f32 / (2 * self.findings.len()) as f32)
    }
}

/// `game` is the session's, from its first move to its last.
pub fn question(session: &Session, game: &Game) -> Question {
    let journey = session.leg().zip(session.lone_human());
    let spared = journey.map_or(Vec::new(), |(leg, side)| leg.moves_for_goals(game, side));
    Question::Review { game: GameText::of(game), spared }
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
        if let count @ 1.. = record.variation_count() {
            self.notices.remark(phrase!("review-variations", count = count));
        }
        let session = Session::to_look_at(record, self.chance.random());
        review.chosen = index;
        review.begin(&session, &mut self.engine);
        self.navigator.give::<ReviewPage>(Some(session.kept_in(review.saved.clone())));
        review.opened_at = Some(self.navigator.play().revision());
    }
}

fn open(mut opened: On<OpenRecords>, mut reviewer: Reviewer) {
    reviewer.open(std::mem::take(&mut opened.records), opened.saved.take());
}

/// The ply on the table, and the record.
fn bookmark(_: &AnyPage, world: &World) -> Option<String> {
    let (review, ply) = (world.resource::<Review>(), world.resource::<Play>().game().ply());
    Some(format!("{ply} {}", review.records.get(review.chosen)?))
}

fn reopen(mark: &str, world: &mut World) {
    let (ply, text) = mark.split_once(' ').unwrap_or_default();
    if let (Ok(ply), Ok(records)) = (ply.parse(), merels_rules::record::read(text.as_bytes(), None))
    {
        world.trigger(OpenRecords { records, saved: None });
        world.trigger(world.resource::<Play>().intent_to_go_to(ply));
    }
}

fn steer_the_review(
    action: On<ReviewAction>,
    mut reviewer: Reviewer,
    mut settings: ResMut<Settings>,
    aftermath: Res<Aftermath>,
    mut commands: Commands,
) {
    let session = reviewer.navigator.play().session();
    match *action {
        ReviewAction::ThisGame => {
            let course = Course { game: session.game(), findings: &aftermath.findings };
            let found =
                course.turning_point().filter(|_| aftermath.is_about(reviewer.navigator.play()));
            reviewer.open(vec![session.whole_record()], None);
            if let Some(ply) = found
                && let Some(known) = reviewer.review.findings.get_mut(ply)
            {
                *known = aftermath.findings[ply];
                commands.trigger(reviewer.navigator.play().intent_to_go_to(ply));
            }
        }
        ReviewAction::Show(index) => reviewer.show(index),
        ReviewAction::NextMistake => {
            if let Some(ply) = reviewer.review.next_mistake(session.game().ply()) {
                commands.trigger(reviewer.navigator.play().intent_to_go_to(ply));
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
    (mut review, mut pointing, mut offer): (ResMut<Review>, ResMut<Pointing>, ResMut<OnOffer>),
    (mut engine, mut pace, mut commands): (ResMut<Engine>, ResMut<Pace>, Commands),
) {
    if navigation.find::<ReviewPage>().is_none() {
        return *review = default();
    }
    let is_outdated =
        review.solves_finished != engine.solves_finished && !are_all_exact(&review.findings);
    if is_outdated && navigation.is_at::<ReviewPage>() {
        review.begin(play.session(), &mut engine);
    }
    for answer in answers(&mut review.reply) {
        match answer {
            Answer::Finding(ply, finding) => {
                review.findings[ply] = Some(finding);
                let is_untouched =
                    review.opened_at == Some(play.revision()) && navigation.is_at::<ReviewPage>();
                let course = Course { game: play.game(), findings: &review.findings };
                if is_untouched && course.turning_point() == Some(ply) {
                    review.opened_at = None;
                    commands.trigger(play.intent_to_go_to(ply));
                    pace.keep_awake();
                }
            }
            Answer::Problems(problems) => {
                // A saved game of the player's own may have been left before its review was done.
                if review.saved.is_some() && navigation.is_at::<ReviewPage>() {
                    commands.trigger(GameReviewed {
                        session: play.session().clone(),
                        problems: problems.clone(),
                        is_fresh: false,
                    });
                }
                review.problems = Some(problems);
            }
            Answer::Appraisal(ply, appraisal) => _ = review.appraisals.insert(ply, appraisal),
            _ => {}
        }
    }
    if review.reply.is_some() {
        pace.wake_in(BETWEEN_LOOKS);
    }
    let (game, from) = (play.game(), play.game().ply());
    if !navigation.is_at::<ReviewPage>() || game.outcome() != game.declared() {
        return;
    }
    let mut opening = Vec::new();
    if let Some(Mistake { played, better, thrown_away, .. }) = review.mistake(from) {
        let reason = Reason::against(game.position(), game.rules(), better, &[played]);
        (pointing.advice, pointing.mistake) =
            (Some(Advice { mv: better, reason: Some(reason) }), Some(played));
        // The win that was missed, or the refutation of the move that lost.
        opening.push(if thrown_away == Value::Win { better } else { played });
    }
    offer.0 = Some(Line { from, opening });
}
