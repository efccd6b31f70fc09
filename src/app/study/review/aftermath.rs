//! The review that begins as soon as a game is over: for the move on which it turned, and its mistakes.

use merels_engine::coach::{Finding, LONGEST_REVIEW, Problem};
use merels_engine::service::{Answer, GameText, Question};
use merels_rules::Game;

use super::ReviewAction;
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
    /// After how many moves, and what was found there.
    pub(super) turning_point: Option<(usize, Finding)>,
    /// Those of both sides, once all are found.
    pub problems: Option<Vec<Problem>>,
    /// Until its ending is taken back.
    game: Option<GameKey>,
    /// It goes on when the player does, since their mistakes are to be kept.
    under_way: Option<Session>,
    reply: Option<Reply>,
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
}

/// A review goes backwards, so the first such mistake is the one that was never made good.
pub(super) fn decides(game: &Game, ply: usize, finding: &Finding) -> bool {
    let outcome = game.outcome().filter(|_| finding.mistake.is_some());
    outcome.is_some_and(|outcome| outcome.winner != Some(game.position_at(ply).turn))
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
    if aftermath.is_about(&play) && !is_over {
        *aftermath = default();
    } else if is_due && !aftermath.is_about(&play) {
        let reply = Some(engine.ask(Question::Review(GameText::of(game))));
        *aftermath = Aftermath {
            game: Some(play.key()),
            under_way: Some(session.clone()),
            reply,
            ..default()
        };
    }
    for answer in answers(&mut aftermath.reply) {
        match (answer, &aftermath.under_way) {
            (Answer::Finding(ply, finding), Some(session))
                if decides(session.game(), ply, &finding) =>
            {
                aftermath.turning_point.get_or_insert((ply, finding));
            }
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
    let found = aftermath.turning_point.and_then(|(ply, finding)| Some((ply, finding.mistake?)));
    let words = match found {
        Some((ply, mistake)) => {
            let number = view.play.game().move_number(ply);
            phrase!("turning-found", number = number, move = mistake.played.to_string())
        }
        None if aftermath.reply.is_some() => phrase!("turning-sought"),
        None => phrase!("turning-none"),
    };
    Some(result::finding(Icon::ChartLine, words, found.map(|_| ReviewAction::ThisGame)))
}
