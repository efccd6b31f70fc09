//! The computer's part in offers, and what the players are told of an answer or a refusal.

use bevy::prelude::*;
use merels_engine::service::{Answer, GameText, Question};
use merels_rules::BySide;
use merels_rules::referee::{Change, Command, Refusal};

use super::games::{Play, Revision};
use super::intents::{Happened, Intent, Refused, Ruled};
use super::seat::Seat;
use crate::app::engine::{Engine, Reply, answers};
use crate::app::notices::Notices;
use crate::app::step::Step;
use crate::app::text::phrase;

/// Moves by each side with no capture, after which the computer asks itself whether the game is dead.
const MOVES_BEFORE_AN_OFFER: u32 = 15;
const MOVES_BETWEEN_OFFERS: u32 = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawInMind>().add_systems(
        Update,
        (decide.in_set(Step::Act), (consider_a_draw, tell_answers).in_set(Step::React)),
    );
}

/// The position in which the computer is weighing a draw, and the engine's opinion to come.
#[derive(Resource, Default)]
struct DrawInMind {
    position: Option<Revision>,
    reply: Option<Reply>,
}

/// It does so when it is offered one, and now and then in a game that does not move on.
fn consider_a_draw(
    mut happened: MessageReader<Happened>,
    play: Res<Play>,
    (mut mind, mut engine): (ResMut<DrawInMind>, ResMut<Engine>),
) {
    let (session, game) = (play.session(), play.game());
    if mind.position != Some(play.revision()) {
        *mind = default();
    }
    let has_moved = matches!(happened.read().last(), Some(Happened::Moved(_)));
    let overdue = (game.plies_towards_limit() / 2).checked_sub(MOVES_BEFORE_AN_OFFER);
    let is_due = has_moved
        && session.seat_to_move() == Some(Seat::Human)
        && overdue.is_some_and(|moves| moves.is_multiple_of(MOVES_BETWEEN_OFFERS));
    let is_asked = session.offer().is_some_and(|offer| session.seats[offer.by] == Seat::Human);
    if (is_due || is_asked) && session.is_against_the_computer() && mind.reply.is_none() {
        let reply = engine.ask(Question::Draw(GameText::of(game)));
        *mind = DrawInMind { position: Some(play.revision()), reply: Some(reply) };
    }
}

fn decide(play: Res<Play>, mut mind: ResMut<DrawInMind>, mut intents: MessageWriter<Intent>) {
    let was_waiting = mind.reply.is_some();
    let accepts = match answers(&mut mind.reply).pop() {
        Some(Answer::AcceptsDraw(accepts)) => accepts,
        // The engine has failed and said so.
        None if was_waiting && mind.reply.is_none() => BySide::default(),
        _ => return,
    };
    mind.reply = None;
    let session = play.session();
    let Some(human) = session.lone_human() else { return };
    let command = match session.offer() {
        Some(offer) if offer.by != human => return,
        Some(_) if accepts[!human] => Command::Accept,
        Some(_) => Command::Decline,
        None if accepts == BySide::new(true, true) => Command::OfferDraw,
        None => return,
    };
    intents.write(Intent { made_for: mind.position, ..play.intent(!human, command) });
}

fn tell_answers(
    (mut ruled, mut refused): (MessageReader<Ruled>, MessageReader<Refused>),
    play: Res<Play>,
    mut notices: ResMut<Notices>,
) {
    let session = play.session();
    for ruled in ruled.read().filter(|ruled| ruled.game == play.key()) {
        match ruled.change {
            Change::Declined(_) if session.is_between_people() => {
                notices.remark(phrase!("ask-refused"))
            }
            Change::Declined(offer) if session.seats[offer.by] == Seat::Human => {
                notices.remark(phrase!("draw-declined", name = session.computers_name()))
            }
            _ => {}
        }
    }
    for &Refused { intent, why } in refused.read() {
        match why {
            Refusal::Illegal(why) if intent.game == play.key() => notices.refuse(why.into(), None),
            // The others come of a press that was overtaken, and the table shows by what.
            _ => debug!("{intent:?} was refused: {why}"),
        }
    }
}
