//! What a live game adds to the table: offers, absences, the line, and the set phrases.

use std::time::Duration;

use merels_live::{Act, Destination, Following, Millis, Pace as GamePace, Saying};
use merels_rules::Side;
use merels_rules::referee::Proposal;

use super::connection::Live;
use super::page::LivePage;
use super::table::Do;
use super::words;
use crate::app::hud::game;
use crate::app::hud::spacing::MARGIN;
use crate::app::hud::{bar, messages};
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::shell::menu::{self, MainMenu};

/// With more time left for a first move, it is not counted down.
const COUNTDOWN: Millis = 30_000;

pub fn plugin(app: &mut App) {
    app.add_to(messages::REMARKS, 3, at_the_table)
        .add_to(messages::REMARKS, 4, call_to_another_game)
        .add_to(bar::HELP, 0, way_out)
        .add_to(bar::HELP, 3, |view| {
            let game = on_the_table(view).filter(|game| game.heading.side.is_some());
            game.map(|_| {
                bar::tool(view, Icon::MessageSquare, phrase!("live-say"), Go::to(LivePage::Say))
            })
        })
        .add_to(menu::IN_A_GAME, 2, |view| {
            let share = LivePage::Share(Destination::Watch(on_the_table(view)?.heading.game));
            Some(item(Icon::Eye, phrase!("live-watch-link"), Go::to(share)))
        })
        .add_systems(Update, count_down.in_set(Step::React));
}

fn on_the_table<'a>(view: &View<'a>) -> Option<&'a Following> {
    view.get::<Live>().game_of(view.play.session())
}

/// A running clock asks for its own frames.
fn count_down(live: Res<Live>, play: Res<Play>, mut pace: ResMut<Pace>) {
    if let Some(game) = live.game_of(play.session()).filter(|game| !game.confirmed.is_over()) {
        let has_clocks = game.heading.terms.pace.clock().is_some();
        pace.wake_in(Duration::from_secs(if has_clocks { 1 } else { 60 }));
    }
}

fn asking(words: Phrase, answers: impl IntoIterator<Item = Widget>) -> Widget {
    let parts = [legend(words).breakable().announced().centred().shrinking(), row(SNUG, answers)];
    card(row(EASY, parts).centring().with(|node| node.flex_wrap = FlexWrap::Wrap)).bordered(ACCENT)
}

/// A screen reader is not told of each second that it counts.
fn aside(words: Phrase) -> Widget {
    shaded(column(0.0, [note(words).coloured(INK).breakable().centred()]))
}

/// It is in the bar, since a card may lie over a point that the player is about to press.
fn way_out(view: &View) -> Option<Widget> {
    let game = on_the_table(view).filter(|game| !game.confirmed.is_over())?;
    let (state, side) = (game.hoped_for(), game.heading.side?);
    let (key, act) = match state.referee.offer() {
        Some(offer) if offer.by == side => ("play-cancel", Act::Decline),
        _ if !state.has_begun && game.heading.tournament.is_none() => {
            ("live-call-off", Act::CallOff)
        }
        _ => return None,
    };
    Some(bar::tool(view, Icon::X, phrase!(key), Do(game.heading.game, act)))
}

/// One at a time, the most pressing.
fn at_the_table(view: &View) -> Option<Widget> {
    let (live, game) =
        (view.get::<Live>(), on_the_table(view).filter(|_| game::is_playing(view.navigation))?);
    let (state, time) = (game.hoped_for(), game.time(live.now));
    if !live.client.is_connected {
        return (!game.confirmed.is_over()).then(|| asking(phrase!("live-reconnecting"), []));
    }
    let (mover, side) = (state.mover()?, game.heading.side?);
    let name = words::person(&game.heading.players[!side]);
    let deed = |key: &'static str, act| button(phrase!(key), Do(game.heading.game, act));
    let seconds_to = |moment: Millis| moment.saturating_sub(time).div_ceil(1000);
    Some(match (game.claims[!side], state.referee.offer()) {
        (Some(from), _) if time > from => {
            asking(phrase!("live-gone", name = name), [deed("live-claim", Act::Claim)])
        }
        (_, Some(offer)) if offer.by != side => {
            let [key, yes] = match offer.proposal {
                Proposal::Draw => ["live-offers-draw", "ask-accept"],
                Proposal::TakeBack => ["live-asks-take-back", "ask-allow"],
            };
            asking(
                phrase!(key, name = name),
                [deed(yes, Act::Accept), deed("ask-refuse", Act::Decline)],
            )
        }
        (Some(from), _) => {
            aside(phrase!("live-going", name = name, seconds = seconds_to(from).max(1)))
        }
        (_, Some(offer)) => {
            let key = if offer.proposal == Proposal::Draw {
                "live-draw-offered"
            } else {
                "live-take-back-asked"
            };
            aside(phrase!(key))
        }
        _ if !state.has_begun => {
            let end = state.turn_began + game.heading.first_move_time;
            let words = match (end.saturating_sub(time) <= COUNTDOWN, mover == side) {
                (true, true) => phrase!("live-move-soon", seconds = seconds_to(end)),
                (true, false) => phrase!("live-moves-soon", name = name, seconds = seconds_to(end)),
                (false, _) => words::terms(game.heading.terms),
            };
            aside(words)
        }
        _ if let GamePace::Days(_) = state.terms.pace => {
            aside(words::time_for_the_move(game, live.now)?)
        }
        _ if game.is_confirmed() && !state.referee.is_clock_running() => {
            aside(phrase!("live-held"))
        }
        _ => return None,
    })
}

/// A clock is running, wherever the player is. A slower game is only mentioned on the menu.
fn call_to_another_game(view: &View) -> Option<Widget> {
    let (live, session) = (view.get::<Live>(), view.play.session());
    let is_in_sight = |game: &Following| {
        session.is_followed()
            && session.id() == game.heading.game
            && game::shown(view.navigation).is_some()
    };
    let is_pressing = |game: &Following| game.heading.terms.pace.clock().is_some();
    let calls = |game: &&Following| {
        let has_the_move =
            game.confirmed.mover().is_some() && game.confirmed.mover() == game.heading.side;
        has_the_move
            && !is_in_sight(game)
            && (is_pressing(game) || view.navigation.is_at::<MainMenu>())
    };
    let game = live.client.games().filter(calls).max_by_key(|game| is_pressing(game))?;
    let name = words::person(&game.heading.players[!game.heading.side.unwrap_or(Side::Light)]);
    let go = primary(phrase!("live-go-there"), Go::to(LivePage::Opening(game.heading.game)));
    Some(asking(phrase!("live-your-move", name = name), [go]))
}

pub fn sayings(view: &View) -> Widget {
    let id = view.play.session().id();
    let choices = Saying::ALL.map(|saying| button(words::saying(saying), Do(id, Act::Say(saying))));
    let menu = card(column(SNUG, [grid(2, choices), back()])).padded(EASY, EASY);
    let menu = if view.is_tall() { menu.grow() } else { menu.wide(400.0) };
    let corner = row(0.0, [menu]).covering().padded(MARGIN, MARGIN).with(|node| {
        (node.justify_content, node.align_items) = (JustifyContent::End, AlignItems::End)
    });
    Widget::new(default(), [bare(Go::Back, spacer().covering()).role(Role::Shortcut), corner])
        .covering()
}
