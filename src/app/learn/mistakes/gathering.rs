//! Keeps the mistakes of each game for its players, even if the program was closed before it had
//! found them.

use merels_engine::coach::LONGEST_REVIEW;
use merels_engine::service::Answer;
use merels_rules::Side;

use super::own;
use crate::app::coaching::exercises::Learning;
use crate::app::engine::{BETWEEN_LOOKS, Engine, Reply, answers};
use crate::app::pages::prelude::*;
use crate::app::platform::{Calendar, Pace};
use crate::app::play::Finished;
use crate::app::roster::Roster;
use crate::app::stored::Stored;
use crate::app::study::review::{self, GameReviewed};

pub fn plugin(app: &mut App) {
    app.init_resource::<Overdue>()
        .add_observer(notice)
        .add_observer(remember)
        .add_systems(Update, review_in_turn.in_set(Step::React));
}

/// The games of earlier runs that have yet to be reviewed. The reply is about the last.
#[derive(Resource, Default)]
struct Overdue {
    games: Vec<Session>,
    reply: Option<Reply>,
}

fn notice(
    finished: On<Finished>,
    (learning, roster): (Res<Stored<Learning>>, Res<Stored<Roster>>),
    mut overdue: ResMut<Overdue>,
) {
    let session = &finished.session;
    let has_an_owner = Side::BOTH.into_iter().any(|side| session.owner(side, &roster).is_some());
    let is_due = session.ended().is_some_and(|ended| !learning.has_the_mistakes(ended));
    if !finished.is_fresh
        && is_due
        && has_an_owner
        && (1..=LONGEST_REVIEW).contains(&session.game().ply())
    {
        overdue.games.insert(0, session.clone());
    }
}

fn review_in_turn(
    (mut overdue, mut engine, mut pace): (ResMut<Overdue>, ResMut<Engine>, ResMut<Pace>),
    mut commands: Commands,
) {
    let Overdue { games, reply } = &mut *overdue;
    let Some(session) = games.last() else { return };
    reply.get_or_insert_with(|| engine.ask(review::question(session, session.game())));
    pace.wake_in(BETWEEN_LOOKS);
    for answer in answers(reply) {
        if let Answer::Problems(problems) = answer {
            commands.trigger(GameReviewed { session: session.clone(), problems, is_fresh: true });
            *reply = None;
        }
    }
    games.pop_if(|_| reply.is_none());
}

fn remember(
    reviewed: On<GameReviewed>,
    (calendar, roster): (Res<Calendar>, Res<Stored<Roster>>),
    mut learning: ResMut<Stored<Learning>>,
) {
    let (GameReviewed { session, problems, is_fresh }, today) = (&*reviewed, calendar.now.date());
    let ended = session.ended().filter(|&ended| !learning.has_the_mistakes(ended));
    // A copy of a game has its seed too.
    let game = (session.seed() as u32, *is_fresh && ended.is_some());
    let maker = |side| match session.player_id(side) {
        None if session.lone_human() == Some(side) => session.presumed_player(&roster),
        _ => session.owner(side, &roster),
    };
    let made =
        own(session, problems.iter()).filter(|problem| !session.was_given(&problem.position));
    let made = Vec::from_iter(made.filter_map(|it| Some((maker(it.position.turn)?, it.clone()))));
    let has_an_owner = Side::BOTH.into_iter().any(|side| maker(side).is_some());
    if !made.is_empty() || (ended.is_some() && has_an_owner) {
        learning.change(move |learning| {
            made.iter()
                .for_each(|(player, problem)| learning.note_mistake(player, problem, game, today));
            learning.note_reviews(ended.map(|ended| ended.as_millisecond()));
        });
    }
}
