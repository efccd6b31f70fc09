//! Help for a player who asks: a good move, and the mills that could be closed next.

#[cfg(test)]
mod tests;
pub mod threats;

use crate::app::engine::{Engine, Reply, answers};
use crate::app::hud::panel::{self, offer};
use crate::app::hud::prelude::*;
use crate::app::input::AddShortcut;
use crate::app::play::{Attention, Happened, Seat};
use crate::app::scene::{Advice, Pointing};
use crate::rules::Move;
use crate::service::{Answer, GameText, Question};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_to(panel::HELP, 1, hint_button)
        .add_shortcut(Shortcut::Key('i'), AskForHint)
        .add_shortcut(Shortcut::Pad(GamepadButton::Select), AskForHint)
        .add_observer(ask)
        .add_systems(Update, show.in_set(Step::React));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskForHint;

impl Action for AskForHint {}

/// About the position on the table.
#[derive(Resource, Default)]
pub struct Hint {
    found: Option<Move>,
    reply: Option<Reply>,
}

pub fn hint_button(view: &View) -> Option<Widget> {
    let is_possible = view.play.session().seat_to_move() == Some(Seat::Human);
    view.find::<Hint>().map(|_| offer(view, "play-hint", is_possible, AskForHint))
}

/// Help on the game's own page ends its rating.
fn unrate(session: &Session, notices: &mut Notices, commands: &mut Commands) {
    if session.is_rated() && session.game().outcome().is_none() {
        commands.trigger(Intent::Unrate);
        notices.tip = Some(phrase!("rating-helped"));
    }
}

fn ask(
    _: On<AskForHint>,
    (play, attention): (Res<Play>, Res<Attention>),
    (mut hint, mut engine, mut notices): (ResMut<Hint>, ResMut<Engine>, ResMut<Notices>),
    mut commands: Commands,
) {
    let session = play.session();
    let may_move = attention.on_the_board && session.seat_to_move() == Some(Seat::Human);
    if !may_move || hint.found.is_some() || hint.reply.is_some() {
        return;
    }
    unrate(session, &mut notices, &mut commands);
    hint.found = session.right_moves().first().copied();
    if hint.found.is_none() {
        let (game, throw) = (GameText::of(session.game()), session.throw());
        hint.reply = Some(engine.ask(Question::Hint { game, throw }));
    }
}

pub fn show(
    mut happened: MessageReader<Happened>,
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut hint, mut pointing): (ResMut<Hint>, ResMut<Pointing>),
) {
    let is_outdated = happened.read().filter(|&&event| event != Happened::Declared).count() > 0;
    if is_outdated || play.game().outcome().is_some() {
        *hint = default();
    }
    if let Some(Answer::Move(found)) = answers(&mut hint.reply).pop() {
        hint.found = Some(found);
    }
    if navigation.takes_moves() {
        pointing.advice = hint.found.map(|mv| Advice::explained(play.game(), mv));
        pointing.is_seeking = hint.reply.is_some();
    }
}
