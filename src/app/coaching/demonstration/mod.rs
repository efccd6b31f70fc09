//! "Show me": a line is played on the board, move by move, and then taken back.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use merels_engine::service::{Answer, GameText, Question};
use merels_rules::Move;

use crate::app::engine::{Engine, Reply, answers};
use crate::app::hud::messages;
use crate::app::hud::spacing::{LINE_ROOM, MARGIN};
use crate::app::input::AddShortcut;
use crate::app::pages::advice;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::{Attention, Happened};
use crate::app::settings::Tempo;

const BEFORE_THE_FIRST: Duration = Duration::from_millis(600);
/// Enough to read why the last move was made.
const BETWEEN_MOVES: Duration = Duration::from_millis(1500);
const AT_THE_END: Duration = Duration::from_millis(2800);

pub fn plugin(app: &mut App) {
    app.init_resource::<OnOffer>()
        .init_resource::<Showing>()
        .add_page(page)
        .add_shortcut(Shortcut::Key('s'), ShowMe)
        .add_observer(open)
        .add_systems(Update, (|mut offer: ResMut<OnOffer>| offer.0 = None).in_set(Step::Settle))
        .add_systems(Update, conduct.in_set(Step::React));
}

/// The engine goes on from where `opening` ends.
#[derive(Clone)]
pub struct Line {
    /// It leaves the game on the table after so many moves.
    pub from: usize,
    pub opening: Vec<Move>,
}

/// What "Show me" would show. Features write it anew in each frame's [`Step::React`].
#[derive(Resource, Default)]
pub struct OnOffer(pub Option<Line>);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowMe;

impl Action for ShowMe {}

pub fn action(view: &View) -> Option<ShowMe> {
    view.get::<OnOffer>().0.as_ref().map(|_| ShowMe)
}

pub fn show_me(view: &View) -> Widget {
    button(phrase!("show-me"), action(view)).padded(SNUG, 0.0)
}

#[derive(Debug, PartialEq)]
pub struct LinePage;

impl Page for LinePage {
    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }
}

#[derive(Resource, Default)]
struct Showing {
    from: usize,
    /// The plies of the game once the line's opening has been played.
    opened: usize,
    to_come: VecDeque<Move>,
    reply: Option<Reply>,
    verdict: Option<Phrase>,
    resting_since: Option<Duration>,
}

fn open(
    _: On<ShowMe>,
    (mut offer, mut showing): (ResMut<OnOffer>, ResMut<Showing>),
    (mut navigator, mut engine): (Navigator, ResMut<Engine>),
) {
    let Some(Line { from, mut opening }) = offer.0.take() else { return };
    let below = navigator.play().session();
    let mut game = below.game().up_to(from);
    opening.retain(|&mv| game.play(mv).is_ok());
    let reply = Some(engine.ask(Question::Line { game: GameText::of(&game), from }));
    *showing = Showing { from, opened: game.ply(), to_come: opening.into(), reply, ..default() };
    let session = Session::demonstration(game, from).on_set(below.set());
    navigator.open_with(LinePage, session);
}

fn conduct(
    mut happened: MessageReader<Happened>,
    (play, navigation, attention): (Res<Play>, Res<Navigation>, Res<Attention>),
    (time, tempo, mut pace): (Res<Time<Real>>, Tempo, ResMut<Pace>),
    (mut showing, mut commands): (ResMut<Showing>, Commands),
) {
    // The scene has yet to hear of what has happened in this frame.
    let is_at_rest = happened.read().count() == 0 && attention.scene_at_rest;
    if navigation.find::<LinePage>().is_none() {
        return *showing = default();
    }
    for answer in answers(&mut showing.reply) {
        match answer {
            Answer::Move(mv) => showing.to_come.push_back(mv),
            Answer::Standing(standing) => {
                let first = play.game().start().turn;
                let mover = if showing.opened.is_multiple_of(2) { first } else { !first };
                showing.verdict = Some(advice::verdict(standing, mover));
            }
            _ => {}
        }
    }
    if !is_at_rest || !navigation.is_at::<LinePage>() {
        return showing.resting_since = None;
    }
    let since = *showing.resting_since.get_or_insert(time.elapsed());
    let pause = match showing.to_come.front() {
        Some(_) if play.game().ply() == showing.from => BEFORE_THE_FIRST,
        Some(_) => BETWEEN_MOVES.div_f32(tempo.chosen_factor()),
        None if showing.reply.is_some() => return,
        None => AT_THE_END,
    };
    if !pace.waits_until(since + pause, &time) {
        showing.resting_since = None;
        match showing.to_come.pop_front() {
            Some(mv) => commands.trigger(play.intent_to_play(mv)),
            None => commands.trigger(Go::Back),
        }
        pace.keep_awake();
    }
}

fn page(_: &LinePage, view: &View) -> Widget {
    let (showing, game) = (view.get::<Showing>(), view.play.game());
    let last = game.ply().checked_sub(1).filter(|&ply| ply >= showing.from);
    let told = last.map_or(phrase!("show-watch"), |ply| {
        advice::told(game.position_at(ply), game.rules(), game.turns()[ply].mv)
    });
    let told = shaded(column(0.0, [body(told).centred().announced()]));
    let top = row(0.0, [told.with(|node| node.flex_shrink = 1.0)]).centring().padded(ROOMY, 0.0);
    let verdict = showing.verdict.clone().unwrap_or(phrase!("analysis-running"));
    let foot = [legend(verdict).announced().shrinking(), primary(phrase!("show-stop"), Go::Back)];
    let foot = card(row(ROOMY, foot)).with(|node| node.flex_shrink = 1.0);
    let foot =
        row(SNUG, [foot].into_iter().chain(view.slot(AT_HAND))).centring().padded(MARGIN, MARGIN);
    let [top, foot] =
        [top, foot].map(|part| part.with(|node| node.min_height = px(2.4 * LINE_ROOM)));
    within_reach(view, column(0.0, [top, scene_room(view), messages::room(view, 0.0), foot]).grow())
}
