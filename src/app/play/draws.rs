//! Draws by agreement with the computer.

use bevy::prelude::*;
use merels_engine::service::{Answer, GameText, Question};
use merels_rules::BySide;

use super::{Happened, Intent, Play, Purpose, Seat};
use crate::app::engine::{Engine, Reply, answers};
use crate::app::notices::Notices;
use crate::app::step::Step;
use crate::app::text::phrase;

/// Moves by each side with no capture, after which the computer asks itself whether the game is dead.
const MOVES_BEFORE_AN_OFFER: u32 = 15;
const MOVES_BETWEEN_OFFERS: u32 = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawOffer>()
        .add_observer(ask)
        .add_systems(Update, (hear.in_set(Step::Act), consider.in_set(Step::React)));
}

/// The player asks the computer for a draw, or takes its offer.
#[derive(Event)]
pub struct AskForDraw;

#[derive(Resource, Default)]
pub struct DrawOffer {
    /// The computer's offer stands until the player moves.
    pub is_made: bool,
    is_asked_for: bool,
    reply: Option<Reply>,
}

fn ask(
    _: On<AskForDraw>,
    play: Res<Play>,
    mut offer: ResMut<DrawOffer>,
    mut engine: ResMut<Engine>,
) {
    offer.is_asked_for = true;
    offer.reply = Some(engine.ask(Question::Draw(GameText::of(play.game()))));
}

fn hear(
    play: Res<Play>,
    (mut offer, mut notices): (ResMut<DrawOffer>, ResMut<Notices>),
    mut intents: MessageWriter<Intent>,
) {
    let Some(Answer::AcceptsDraw(accepts)) = answers(&mut offer.reply).pop() else { return };
    match play.session().lone_human().filter(|_| offer.is_asked_for) {
        _ if play.is_replaced => {}
        Some(side) if accepts[!side] => _ = intents.write(Intent::AgreeDraw),
        Some(_) => notices.remark(phrase!("draw-declined")),
        None => offer.is_made = accepts == BySide::new(true, true),
    }
}

fn consider(
    mut happened: MessageReader<Happened>,
    play: Res<Play>,
    mut offer: ResMut<DrawOffer>,
    mut engine: ResMut<Engine>,
) {
    let (session, game) = (play.session(), play.game());
    let matters = |&&event: &&Happened| event != Happened::Declared || game.outcome().is_some();
    let Some(&last) = happened.read().filter(matters).last() else { return };
    let overdue = (game.plies_towards_limit() / 2).checked_sub(MOVES_BEFORE_AN_OFFER);
    let is_due = matches!(last, Happened::Moved(_))
        && session.purpose == Purpose::Real
        && session.is_against_the_computer()
        && session.seat_to_move() == Some(Seat::Human)
        && overdue.is_some_and(|moves| moves.is_multiple_of(MOVES_BETWEEN_OFFERS));
    let reply = is_due.then(|| engine.ask(Question::Draw(GameText::of(game))));
    *offer = DrawOffer { reply, ..default() };
}
