//! The computer offers to resign a hopeless game. The player may refuse, and play it out.

use std::time::Duration;

use bevy::prelude::*;
use merels_engine::opponent::LEAST_LEVEL_TO_RESIGN;
use merels_engine::service::{Answer, GameText, Question};
use merels_rules::GameId;

use super::{Attention, Happened, Play, Purpose, Revision, Seat, Session};
use crate::app::engine::{Engine, Reply, answers};
use crate::app::step::Step;

/// A player with less on the clock may still lose.
const TIME_TO_WIN: Duration = Duration::from_secs(30);

pub fn plugin(app: &mut App) {
    app.init_resource::<Concession>()
        .add_observer(|_: On<PlayItOut>, mut concession: ResMut<Concession>| {
            concession.offer = None
        })
        .add_systems(Update, consider.in_set(Step::React));
}

/// Refuses the offer, as a move does too.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PlayItOut;

#[derive(Resource, Default)]
pub struct Concession {
    /// The position that the engine has been asked about, and its opinion to come.
    asked: Revision,
    reply: Option<Reply>,
    offer: Option<Revision>,
    /// It offers only once in a game.
    offered_in: Option<GameId>,
}

impl Concession {
    pub fn is_offered(&self, play: &Play) -> bool {
        self.offer == Some(play.revision())
    }

    #[cfg(test)]
    pub fn is_in_mind(&self) -> bool {
        self.reply.is_some()
    }
}

fn may_resign(session: &Session) -> bool {
    let Some(human) = session.lone_human() else { return false };
    let Seat::Computer(strength) = session.seats[!human] else { return false };
    strength.level().number() >= LEAST_LEVEL_TO_RESIGN
        && session.purpose() == Purpose::Real
        && session.seat_to_move() == Some(Seat::Human)
        && session.position().strength(!human) < session.position().strength(human)
        && session.clock().is_none_or(|clock| clock.left[human] >= TIME_TO_WIN)
        && !session.leg().is_some_and(|leg| leg.needs_the_ending(session.game(), human))
}

/// It does so after each of its moves.
fn consider(
    mut happened: MessageReader<Happened>,
    (play, attention): (Res<Play>, Res<Attention>),
    (mut concession, mut engine): (ResMut<Concession>, ResMut<Engine>),
) {
    let session = play.session();
    if concession.asked != play.revision() {
        concession.reply = None;
    }
    let has_moved = matches!(happened.read().last(), Some(Happened::Moved(_)));
    if has_moved && may_resign(session) && concession.offered_in != Some(session.id()) {
        concession.asked = play.revision();
        concession.reply = Some(engine.ask(Question::Resignation(GameText::of(session.game()))));
    }
    if answers(&mut concession.reply)
        .iter()
        .any(|answer| matches!(answer, Answer::IsHopeless(true)))
    {
        concession.offer = Some(play.revision());
    }
    // An offer that was overtaken before it showed is made again.
    if concession.is_offered(&play) && attention.scene_at_rest {
        concession.offered_in = Some(session.id());
    }
}
