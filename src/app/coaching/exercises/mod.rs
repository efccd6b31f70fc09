//! What lessons, puzzles and mistakes share. Their other side replies to right moves, punishes wrong
//! ones if it can, and takes them back.

mod clues;
mod learner;
mod learning;
mod panel;
mod progress;
mod streak;

use std::time::Duration;

use bevy::prelude::*;
pub use clues::NextClue;
pub use learner::Learner;
pub use learning::Learning;
use merels_engine::coach::Stage;
use merels_engine::service::{Answer, GameText, Question};
use merels_rules::{Game, Move};
pub use panel::{asking, has_just_missed, page, state, verdict, with_show_me};
pub use progress::Progress;

use crate::app::audio::{Noise, Sound};
use crate::app::coaching::demonstration::{Line, OnOffer};
use crate::app::engine::{Engine, Reply, answers};
use crate::app::navigation::Navigation;
use crate::app::platform::Pace;
use crate::app::play::{Attention, GameKey, Happened, Intent, Play};
use crate::app::roster::PerPlayer;
use crate::app::step::Step;
use crate::app::stored;

const BEFORE_A_REPLY: Duration = Duration::from_millis(400);
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(800);
const AFTER_A_PUNISHMENT: Duration = Duration::from_millis(1800);

pub fn plugin(app: &mut App) {
    app.init_resource::<Attempt>()
        .add_plugins((stored::plugin::<PerPlayer<Progress>>, stored::plugin::<Learning>))
        .add_observer(clues::give)
        .add_observer(|_: On<Solved>, mut commands: Commands| commands.trigger(stored::Achieved))
        .add_systems(
            Update,
            (follow, answer, clues::show).chain().in_set(Step::React).in_set(Conduct),
        );
}

/// A page that adds to what is pointed out runs after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Conduct;

/// The exercise on the open page has been played to its end.
#[derive(Event)]
pub struct Solved;

/// The player has made a wrong move in it, or asked for a hint.
#[derive(Event)]
pub struct Slipped;

#[derive(Clone, Copy)]
pub struct Miss {
    /// The moves before it.
    pub ply: usize,
    pub wrong: Move,
    punishment: Option<Move>,
}

/// At the exercise that was last on the table.
#[derive(Resource, Default)]
pub struct Attempt {
    game: GameKey,
    /// Until a right move is made.
    pub miss: Option<Miss>,
    /// The first moves that were tried in vain.
    pub wrong_starts: Vec<Move>,
    /// For the move that is being asked for.
    clues: u8,
    stage: Option<Stage>,
    reply: Option<Reply>,
    resting_since: Option<Duration>,
}

fn line_to_show(game: &Game, stage: Stage, miss: Option<Miss>) -> Option<Line> {
    match (stage, miss) {
        (Stage::Solved, _) => Some(Line { from: 0, opening: game.moves().collect() }),
        (_, Some(Miss { ply, wrong, punishment })) => {
            Some(Line { from: ply, opening: [wrong].into_iter().chain(punishment).collect() })
        }
        _ => None,
    }
}

fn follow(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut attempt, mut offer, mut engine): (ResMut<Attempt>, ResMut<OnOffer>, ResMut<Engine>),
    (mut commands, mut noises): (Commands, MessageWriter<Noise>),
) {
    let Some(exercise) = play.session().exercise().filter(|_| navigation.takes_moves()) else {
        return;
    };
    if attempt.game != play.key() {
        *attempt = Attempt { game: play.key(), ..default() };
    }
    let (game, stage) = (play.game(), exercise.stage(play.game()));
    let is_new = attempt.stage.replace(stage) != Some(stage);
    match (stage, game.moves().last()) {
        _ if !is_new => {}
        (Stage::Wrong, Some(wrong)) => {
            let is_punished = exercise.goal.is_some() && game.outcome().is_none();
            attempt.reply = is_punished.then(|| engine.ask(Question::Reply(GameText::of(game))));
            attempt.miss = Some(Miss { ply: game.ply() - 1, wrong, punishment: None });
            attempt.wrong_starts.extend((game.ply() == 1).then_some(wrong));
            commands.trigger(Slipped);
        }
        (Stage::Replying(_), _) => (attempt.miss, attempt.clues) = (None, 0),
        (Stage::Solved, _) => {
            attempt.miss = None;
            commands.trigger(Solved);
            let cheer = Noise { sound: Sound::Win, at: Vec3::ZERO };
            noises.write_batch(game.outcome().is_none().then_some(cheer));
        }
        _ => {}
    }
    if let (Some(Answer::Move(mv)), Some(miss)) =
        (answers(&mut attempt.reply).pop(), &mut attempt.miss)
    {
        miss.punishment = Some(mv);
    }
    offer.0 = line_to_show(game, stage, attempt.miss).filter(|_| exercise.goal.is_some());
}

fn answer(
    mut happened: MessageReader<Happened>,
    (play, navigation, attention): (Res<Play>, Res<Navigation>, Res<Attention>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    (mut attempt, mut intents): (ResMut<Attempt>, MessageWriter<Intent>),
) {
    // The scene has yet to hear of what has happened in this frame.
    let is_at_rest = happened.read().count() == 0 && attention.scene_at_rest;
    let is_due = is_at_rest
        && navigation.takes_moves()
        && attempt.game == play.key()
        && attempt.reply.is_none();
    let reply = |mv| (BEFORE_A_REPLY, play.intent_to_play(mv));
    let (pause, intent) = match (attempt.stage.filter(|_| is_due), attempt.miss) {
        (Some(Stage::Replying(mv)), _) => reply(mv),
        (Some(Stage::Wrong), Some(Miss { ply, punishment, .. })) => match punishment {
            Some(mv) if play.game().ply() == ply + 1 => reply(mv),
            Some(_) => (AFTER_A_PUNISHMENT, play.intent_to_go_to(ply)),
            None => (BEFORE_TAKING_BACK, play.intent_to_go_to(ply)),
        },
        _ => return attempt.resting_since = None,
    };
    if !pace.waits_until(*attempt.resting_since.get_or_insert(time.elapsed()) + pause, &time) {
        attempt.resting_since = None;
        intents.write(intent);
        pace.keep_awake();
    }
}
