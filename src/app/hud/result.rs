//! The card on which a game ends: the result, why, and what comes next.

use merels_engine::opponent::{Level, Strength};
use merels_rules::Outcome;

use super::game::{self, GameAction};
use crate::app::pages::prelude::*;
use crate::app::play::{Attention, Purpose, Seat};

/// What has come of the game, such as a new rating.
pub const NEWS: Slot = Slot("news of a result");
/// The same, for what two who face each other have room for too.
pub const BRIEF_NEWS: Slot = Slot("brief news of a result");
/// Lines below the score of a match.
pub const RECORD: Slot = Slot("the record of two players");
/// The main way on, where there is a better one than a rematch.
pub const ONWARD: Slot = Slot("onward from a result");
/// The other ways on.
pub const AFTER_THE_END: Slot = Slot("after the end");

/// Whether the game is over, and its last move has been seen.
pub fn is_reached(session: &Session, attention: &Attention) -> bool {
    session.purpose() == Purpose::Real
        && session.game().outcome().is_some()
        && !session.awaits_its_server()
        && attention.scene_at_rest
}

pub fn is_due(view: &View) -> bool {
    game::is_playing(view.navigation) && is_reached(view.play.session(), view.get())
}

/// The computer's level, if the player has just beaten it in a game of their own choosing.
pub fn level_beaten(session: &Session) -> Option<Level> {
    let winner =
        session.game().outcome()?.winner.filter(|&side| session.lone_human() == Some(side))?;
    let Seat::Computer(Strength::Level(level)) = session.seats[!winner] else { return None };
    (session.leg().is_none() && session.tournament().is_none()).then_some(level)
}

/// A row for [`NEWS`]. It is a button if it leads somewhere, and otherwise a line of the same height.
pub fn finding(sign: Icon, words: Phrase, action: Option<impl Action>) -> Widget {
    if action.is_some() {
        return control(
            Look::Plain,
            action,
            row(EASY, [icon(sign), legend(words).breakable().grow()]),
        );
    }
    let line = row(EASY, [icon(sign).coloured(MUTED), note(words).breakable().announced().grow()]);
    line.padded(EASY, 0.0).with(|node| node.min_height = px(CONTROL_HEIGHT))
}

pub fn challenge(level: Level) -> Widget {
    primary(phrase!("play-level", level = level.number()), GameAction::Challenge(level))
}

/// How the result feels to whoever reads it: its sign, and its colour.
fn mood(view: &View, outcome: Outcome) -> (Icon, Color) {
    let session = view.play.session();
    let champion = session.match_winner();
    match (champion.or(outcome.winner), view.reader.or(session.lone_human())) {
        (None, _) => (Icon::Handshake, INK),
        (Some(winner), Some(reader)) if winner != reader => (Icon::Flag, MUTED),
        (Some(_), _) if champion.is_some() => (Icon::Crown, ACCENT),
        (Some(_), _) => (Icon::Trophy, ACCENT),
    }
}

/// A winner's is solid gold.
pub fn medal((sign, colour): (Icon, Color), size: f32) -> Widget {
    let (ground, ink) = if colour == ACCENT { (ACCENT, ON_ACCENT) } else { (RAISED, colour) };
    Widget { children: vec![large_icon(sign).coloured(ink)], ..disc(ground, size).bordered(colour) }
}

fn framed(content: Widget, colour: Color) -> Widget {
    card(content).bordered(if colour == ACCENT { ACCENT } else { HAIRLINE })
}

/// The main way on, and the others.
fn ways_on(view: &View) -> (Widget, Vec<Widget>) {
    let session = view.play.session();
    let key = match (session.match_goal(), session.match_winner()) {
        (None, _) => "play-rematch",
        (Some(_), None) => "match-next",
        (Some(_), Some(_)) => "match-again",
    };
    let rematch = |look| styled_button(look, phrase!(key), GameAction::Rematch);
    let others = view.slot(AFTER_THE_END);
    match view.slot(ONWARD).pop() {
        Some(main) if !session.has_a_rematch() => (main, others),
        Some(main) => (main, [rematch(Look::Plain)].into_iter().chain(others).collect()),
        None => (rematch(Look::Primary), others),
    }
}

fn score(view: &View) -> impl Iterator<Item = Widget> {
    let session = view.play.session();
    let score = describe::match_score(session, view.reader.unwrap_or(session.near_side()));
    score.map(note).into_iter().chain(view.slot(RECORD))
}

/// The title, and the line below it. The end of a match goes before that of its last game.
fn tidings(session: &Session, outcome: Outcome) -> [Phrase; 2] {
    let (result, reason) = (describe::result(session, outcome), describe::reason(session, outcome));
    let Some(winner) = session.match_winner() else { return [result, reason] };
    let title = phrase!("match-won", player = describe::player(session, winner));
    [title, if outcome.winner.is_some() { reason } else { describe::listed(result, [reason]) }]
}

/// The medal, and beside it the words.
fn headline(view: &View, outcome: Outcome) -> Widget {
    let (session, mood) = (view.play.session(), mood(view, outcome));
    let [title, reason] = tidings(session, outcome);
    let title = strong(title).sized(28.0).coloured(mood.1);
    let reason = note(reason).coloured(INK);
    let words = [title, reason].into_iter().chain(score(view)).map(Widget::breakable);
    row(EASY, [medal(mood, 56.0), column(0.0, words).announced().shrinking()]).shrinking()
}

/// The medal, and below it the words.
fn proclamation(view: &View, outcome: Outcome) -> Widget {
    let (session, mood) = (view.play.session(), mood(view, outcome));
    let [title, reason] = tidings(session, outcome);
    let title = display(title).coloured(mood.1);
    let words = [title, legend(reason)].into_iter().chain(score(view));
    let words = column(TIGHT, words.map(|line| line.breakable().centred())).announced();
    column(SNUG, [row(0.0, [medal(mood, 72.0)]).centring(), words]).padded(0.0, SNUG)
}

pub fn card_for_one(view: &View) -> Widget {
    let Some(outcome) = view.play.game().outcome() else { return spacer() };
    // A stop of the journey has more to tell.
    let needed = if view.play.session().leg().is_some() { 800.0 } else { 680.0 };
    let is_roomy = !view.is_tall() && view.viewport.size.y >= needed;
    let head = if is_roomy { proclamation(view, outcome) } else { headline(view, outcome) };
    let (main, others) = ways_on(view);
    let others = others.into_iter().map(|other| other.padded(TIGHT, 0.0));
    let news = view.slot(NEWS).into_iter().chain(view.slot(BRIEF_NEWS));
    let told = scrolling_if_cramped(view, column(SNUG, [head].into_iter().chain(news)));
    let height = view.viewport.size.y;
    let most = if view.is_tall() { 0.55 * height } else { height - ROOMY };
    let card = framed(column(SNUG, [told, main, fitted_buttons(others)]), mood(view, outcome).1);
    match view.viewport.is_cramped() {
        true => card.padded(ROOMY, EASY).with(|node| node.max_height = px(most)),
        false => card.padded(ROOMY, ROOMY),
    }
}

/// A low one, for each of two who face each other.
pub fn card_at_a_station(view: &View) -> Option<Widget> {
    let outcome = view.play.game().outcome().filter(|_| is_due(view))?;
    let (main, others) = ways_on(view);
    let ways = others.into_iter().chain([main]);
    let (head, news) = (headline(view, outcome), view.slot(BRIEF_NEWS));
    let content = match view.viewport.size.x < 1100.0 {
        true if view.is_tall() => {
            column(SNUG, [head].into_iter().chain(news).chain([fitted_buttons(ways)]))
        }
        true => {
            let own = column(SNUG, [head, fitted_buttons(ways)]);
            row(ROOMY, [own].into_iter().chain(news).map(Widget::grow))
        }
        false => {
            let words = [head].into_iter().chain(news).map(Widget::grow);
            row(ROOMY, words.chain([row(SNUG, ways)]))
        }
    };
    Some(framed(content, mood(view, outcome).1).padded(EASY, SNUG))
}
