//! The review that begins as soon as a game is over: for the move on which it turned, and its mistakes.

use merels_engine::coach::{Finding, LONGEST_REVIEW, Problem};
use merels_engine::service::Answer;
use merels_rules::Side;

use super::turning::{Course, are_all_exact};
use super::{ReviewAction, question};
use crate::app::engine::{BETWEEN_LOOKS, Engine, Reply, answers};
use crate::app::hud::{game, result};
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::{GameKey, Purpose};

pub fn plugin(app: &mut App) {
    app.init_resource::<Aftermath>()
        .add_to(result::NEWS, 2, news)
        .add_systems(Update, seek.in_set(Step::React));
}

#[derive(Resource, Default)]
pub struct Aftermath {
    /// By the number of moves played.
    pub(super) findings: Vec<Option<Finding>>,
    /// Those of both sides, once all are found.
    pub problems: Option<Vec<Problem>>,
    /// Until its ending is taken back.
    game: Option<GameKey>,
    /// It goes on when the player does, since their mistakes are to be kept.
    under_way: Option<Session>,
    reply: Option<Reply>,
    /// The engine's count when it was asked.
    solves_finished: u32,
}

#[derive(Event)]
pub struct GameReviewed {
    pub session: Session,
    pub problems: Vec<Problem>,
    /// Whether it has just ended.
    pub is_fresh: bool,
}

impl Aftermath {
    /// The game on the table.
    pub fn is_about(&self, play: &Play) -> bool {
        self.game == Some(play.key())
    }

    pub fn is_exact(&self) -> bool {
        are_all_exact(&self.findings)
    }

    /// Whether a move has gone unblamed because it served a goal of the journey.
    pub fn has_spared_a_move(&self) -> bool {
        self.findings.iter().flatten().any(|finding| finding.is_spared)
    }

    /// Whether any move of this side's is blamed, in the game on the table.
    pub fn blames(&self, play: &Play, side: Side) -> bool {
        let own = self.findings.iter().skip(usize::from(play.game().start().turn != side));
        own.step_by(2).flatten().any(|finding| finding.mistake.is_some())
    }
}

fn seek(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut aftermath, mut engine): (ResMut<Aftermath>, ResMut<Engine>),
    (mut pace, mut commands): (ResMut<Pace>, Commands),
) {
    let (session, game) = (play.session(), play.game());
    let is_over =
        session.purpose() == Purpose::Real && game.outcome().is_some() && !session.is_in_earnest();
    let is_due =
        is_over && game::is_playing(&navigation) && (1..=LONGEST_REVIEW).contains(&game.ply());
    let is_outdated = aftermath.solves_finished != engine.solves_finished && !aftermath.is_exact();
    if aftermath.is_about(&play) && !is_over {
        *aftermath = default();
    } else if is_due && (is_outdated || !aftermath.is_about(&play)) {
        let reply = Some(engine.ask(question(session, game)));
        *aftermath = Aftermath {
            game: Some(play.key()),
            under_way: Some(session.clone()),
            reply,
            findings: vec![None; game.ply() + 1],
            problems: None,
            solves_finished: engine.solves_finished,
        };
    }
    for answer in answers(&mut aftermath.reply) {
        match (answer, &aftermath.under_way) {
            (Answer::Finding(ply, finding), _) => aftermath.findings[ply] = Some(finding),
            (Answer::Problems(problems), Some(session)) => {
                commands.trigger(GameReviewed {
                    session: session.clone(),
                    problems: problems.clone(),
                    is_fresh: true,
                });
                (aftermath.problems, aftermath.under_way, aftermath.reply) =
                    (Some(problems), None, None);
            }
            _ => {}
        }
    }
    if aftermath.reply.is_some() {
        pace.wake_in(BETWEEN_LOOKS);
    }
}

/// Its row is there from the start, so that no button moves when the answer comes.
fn news(view: &View) -> Option<Widget> {
    let aftermath = view.find::<Aftermath>().filter(|aftermath| aftermath.is_about(view.play))?;
    let course = Course { game: view.play.game(), findings: &aftermath.findings };
    let action = course.turning_point().map(|_| ReviewAction::ThisGame);
    Some(result::finding(Icon::ChartLine, course.in_words(aftermath.reply.is_none()), action))
}
