//! Help for a player who asks: a good move, and the mills that could be closed next.

pub mod consent;
#[cfg(test)]
mod tests;
pub mod threats;

use crate::app::engine::{Engine, Reply, answers};
use crate::app::hud::bar::{self, tool};
use crate::app::hud::prelude::*;
use crate::app::input::AddShortcut;
use crate::app::play::{Attention, Happened, PartialMove, Seat};
use crate::app::scene::{Advice, Pointing};
use crate::rules::Move;
use crate::service::{Answer, GameText, Question};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_to(bar::HELP, 1, hint_button)
        .add_shortcut(Shortcut::Key('i'), AskForHint)
        .add_shortcut(Shortcut::Pad(GamepadButton::Select), AskForHint)
        .add_observer(ask)
        .add_observer(give)
        .add_systems(Update, show.in_set(Step::React));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskForHint;

impl Action for AskForHint {}

#[derive(Event, Clone, Debug, PartialEq)]
struct GiveHint;

impl Action for GiveHint {}

/// About the position on the table.
#[derive(Resource, Default)]
pub struct Hint {
    found: Option<Move>,
    reply: Option<Reply>,
    /// The mill that waited for its capture when the hint was asked for.
    begun: Option<Move>,
}

pub fn hint_button(view: &View) -> Option<Widget> {
    let is_possible = view.play.session().seat_to_move() == Some(Seat::Human);
    view.find::<Hint>().map(|_| {
        tool(view, Icon::Lightbulb, phrase!("play-hint"), is_possible.then_some(AskForHint))
    })
}

fn ask(_: On<AskForHint>, (play, attention): (Res<Play>, Res<Attention>), mut commands: Commands) {
    if attention.on_the_board && play.session().seat_to_move() == Some(Seat::Human) {
        consent::seek(GiveHint, play.session(), &mut commands);
    }
}

/// Whether `mv` is a way to finish what has been begun, if anything has.
fn goes_on_from(begun: Option<Move>, mv: Move) -> bool {
    begun.is_none_or(|begun| mv.continues(begun))
}

fn give(
    _: On<GiveHint>,
    (play, partial): (Res<Play>, Res<PartialMove>),
    (mut hint, mut engine): (ResMut<Hint>, ResMut<Engine>),
) {
    if hint.found.is_some() || hint.reply.is_some() {
        return;
    }
    let (session, begun) = (play.session(), partial.unfinished_move());
    let found = session.right_moves().into_iter().find(|&mv| goes_on_from(begun, mv));
    let (game, throw) = (GameText::of(session.game()), session.throw());
    let reply = found.is_none().then(|| engine.ask(Question::Hint { game, throw, begun }));
    *hint = Hint { found, reply, begun };
}

pub fn show(
    mut happened: MessageReader<Happened>,
    (play, navigation, partial): (Res<Play>, Res<Navigation>, Res<PartialMove>),
    (mut hint, mut pointing): (ResMut<Hint>, ResMut<Pointing>),
) {
    let is_outdated = happened.read().filter(|&&event| event != Happened::Declared).count() > 0;
    let begun = partial.unfinished_move();
    let is_passed_over = begun != hint.begun
        && !(begun.is_some() && hint.found.is_some_and(|mv| goes_on_from(begun, mv)));
    if is_outdated || is_passed_over || play.game().outcome().is_some() {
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
