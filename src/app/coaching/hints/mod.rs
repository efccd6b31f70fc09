//! Help for a player who asks: a good move, and the mills that could be closed next.

#[cfg(test)]
mod tests;
pub mod threats;

use merels_engine::coach::Stage;
use merels_engine::service::{Answer, GameText, Question};
use merels_rules::Move;

use crate::app::coaching::demonstration::{self, Line, LinePage, OnOffer};
use crate::app::coaching::exercises::NextClue;
use crate::app::engine::{Engine, Reply, answers};
use crate::app::hud::bar::{self, tool};
use crate::app::hud::unrating::{self, Favour};
use crate::app::input::AddShortcut;
use crate::app::pages::prelude::*;
use crate::app::play::{Attention, GameKey, Happened, PartialMove, Seat};
use crate::app::scene::{Advice, Pointing};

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
    game: GameKey,
    found: Option<Move>,
    reply: Option<Reply>,
    /// The mill that waited for its capture when the hint was asked for.
    begun: Option<Move>,
}

/// Once there is a hint, it shows where that leads.
pub fn hint_button(view: &View) -> Option<Widget> {
    let session = view.play.session();
    view.find::<Hint>().filter(|_| session.help().has_hints())?;
    let is_mover = view.reader.is_none_or(|side| side == session.position().turn);
    let is_possible = is_mover && session.seat_to_move() == Some(Seat::Human);
    Some(match demonstration::action(view).filter(|_| view.reader.is_none()) {
        Some(show) => tool(view, Icon::Play, phrase!("show-me"), show),
        None => {
            tool(view, Icon::Lightbulb, phrase!("play-hint"), is_possible.then_some(AskForHint))
        }
    })
}

pub fn hint_for_an_exercise(view: &View) -> Option<Widget> {
    let is_asking = view.play.session().stage() == Some(Stage::Asking);
    view.find::<Hint>().map(|_| button(phrase!("play-hint"), is_asking.then_some(AskForHint)))
}

fn ask(_: On<AskForHint>, (play, attention): (Res<Play>, Res<Attention>), mut commands: Commands) {
    let is_allowed = attention.on_the_board && play.session().help().has_hints();
    if is_allowed && play.session().seat_to_move() == Some(Seat::Human) {
        match play.session().exercise() {
            Some(_) => commands.trigger(NextClue),
            None => unrating::seek(Favour::Help, GiveHint, play.session(), &mut commands),
        }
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
    let (game, throw) = (GameText::of(session.game()), session.throw());
    let reply = Some(engine.ask(Question::Hint { game, throw, begun }));
    *hint = Hint { game: play.key(), found: None, reply, begun };
}

fn show(
    mut happened: MessageReader<Happened>,
    (play, navigation, partial): (Res<Play>, Res<Navigation>, Res<PartialMove>),
    (mut hint, mut pointing, mut offer): (ResMut<Hint>, ResMut<Pointing>, ResMut<OnOffer>),
) {
    let has_moved = happened
        .read()
        .filter(|event| matches!(event, Happened::Moved(_) | Happened::Jumped))
        .count()
        > 0;
    if navigation.find::<LinePage>().is_some() {
        return;
    }
    let is_outdated = has_moved || hint.game != play.key();
    let begun = partial.unfinished_move();
    let is_passed_over = begun != hint.begun
        && !(begun.is_some() && hint.found.is_some_and(|mv| goes_on_from(begun, mv)));
    if is_outdated || is_passed_over || play.game().outcome().is_some() {
        *hint = default();
    }
    if let Some(Answer::Move(found)) = answers(&mut hint.reply).pop() {
        hint.found = Some(found);
    }
    pointing.is_seeking = hint.reply.is_some() && navigation.takes_moves();
    if let Some(mv) = hint.found.filter(|_| navigation.takes_moves()) {
        pointing.advice = Some(Advice::explained(play.game(), mv));
        offer.0 = Some(Line { from: play.game().ply(), opening: vec![mv] });
    }
}
