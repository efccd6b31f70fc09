//! The menu over a game: all that its bar has no room for.

use merels_rules::Side;
use merels_rules::referee::Command;

use super::chosen::shutting;
use crate::app::hud::drawer::{Drawer, ShowMoves};
use crate::app::hud::game::{Dialog, GameAction, GamePage, OpenGameMenu, OpenMenu};
use crate::app::hud::look_back::LookBack;
use crate::app::hud::rules::{RulesInBrief, RulesPage};
use crate::app::hud::spacing::MARGIN;
use crate::app::pages::prelude::*;
use crate::app::pages::seating::{edge_of, is_shared};

/// After the rules, unless two players face each other.
pub const IN_A_GAME: Slot = Slot("the menu of a game");

const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_observer(open)
        .bookmark_by::<GameMenu>(by_value, |_, world| world.trigger(OpenGameMenu(None)));
}

/// Face to face, with the player whose it is.
#[derive(Debug, PartialEq)]
struct GameMenu(Option<Side>);

impl Page for GameMenu {
    fn allows(&self) -> Allows {
        Allows { threats: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { shows_page_below: true, ..default() }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        (shortcut == Shortcut::Pad(GamepadButton::Start)).then_some(Go::Back).into_action()
    }
}

fn open(asked: On<OpenGameMenu>, settings: Res<Settings>, mut navigator: Navigator) {
    navigator.clear_down_to::<GamePage>();
    let (play, turn) = (navigator.play(), navigator.play().game().position().turn);
    // Face to face, the keys and the gamepad are with the player on move.
    let reader = asked.0.or(is_shared(&navigator, play, &settings).then_some(turn));
    let edge = reader.map_or(navigator.edge(), |side| edge_of(play.session(), side));
    navigator.face(edge);
    navigator.open(GameMenu(reader));
}

fn about_the_game(view: &View, reader: Option<Side>) -> Vec<Widget> {
    let session = view.play.session();
    let goes_on = session.seat_to_move().is_some();
    let wants_moves = view.get::<Drawer>().wants_moves;
    let moves =
        item(Icon::ListOrdered, phrase!("play-moves"), goes_on.then_some(ShowMoves(!wants_moves)));
    let back = item(Icon::History, phrase!("look-back"), LookBack(None).if_possible(view));
    let redo = item(Icon::Redo2, phrase!("play-redo"), session.redoer().map(|_| GameAction::Redo));
    let pause = session.clock().filter(|_| !session.is_live()).map(|clock| {
        let (sign, key) =
            if clock.paused { (Icon::Play, "clock-resume") } else { (Icon::Pause, "clock-pause") };
        item(
            sign,
            phrase!(key),
            goes_on.then(|| view.play.movers_intent(Command::Pause(!clock.paused))),
        )
    });
    let alone = [moves.chosen_if(wants_moves && goes_on), back, redo]
        .into_iter()
        .filter(|_| reader.is_none());
    alone.chain(pause).collect()
}

/// The ways to end the game. Two who sit side by side each have their own, under their name.
fn endings(view: &View, reader: Option<Side>) -> Vec<Widget> {
    let session = view.play.session();
    let may_end = session.seat_to_move().is_some() && session.has_human();
    let draw = |side| {
        let is_possible = !session.is_by_link()
            && (!session.is_live() || session.allows(side, Command::OfferDraw));
        is_possible.then(|| view.play.intent(side, Command::OfferDraw)).into_action()
    };
    let resign = |side| Dialog::ConfirmResignation(side).open().into_action();
    let sides = match reader.or(session.lone_human()) {
        None if session.is_only_watched() => Vec::new(),
        Some(side) => vec![side],
        None => vec![session.near_side(), !session.near_side()],
    };
    let way = |sign, key: &'static str, side, action: Option<AnyAction>| {
        let whose = (sides.len() > 1).then(|| note(describe::player(session, side)).breakable());
        let words = column(0.0, [legend(phrase!(key))].into_iter().chain(whose)).shrinking();
        control(Look::Quiet, action.filter(|_| may_end), row(EASY, [icon(sign), words]))
            .padded(EASY, TIGHT)
    };
    let draws = sides.iter().map(|&side| way(Icon::Handshake, "play-draw", side, draw(side)));
    draws
        .chain(sides.iter().map(|&side| way(Icon::Flag, "play-resign", side, resign(side))))
        .collect()
}

fn page(&GameMenu(reader): &GameMenu, view: &View) -> Widget {
    let (session, edge) = (view.play.session(), view.navigation.edge());
    // A page with a list cannot face the far edge.
    let rules = match reader {
        Some(_) if view.viewport.is_cramped() => Go::Facing(Edge::Near, AnyPage::new(RulesPage)),
        Some(_) => Go::Facing(edge, AnyPage::new(RulesInBrief(0))),
        None => Go::to(RulesPage),
    };
    let items = endings(view, reader)
        .into_iter()
        .chain(about_the_game(view, reader))
        .chain([item(Icon::BookOpen, phrase!("play-rules"), rules)])
        .chain(view.slot(IN_A_GAME).into_iter().filter(|_| reader.is_none()))
        .chain([item(Icon::House, phrase!("play-main-menu"), OpenMenu(None))])
        .map(shutting);
    let score = describe::match_score(session, reader.unwrap_or(session.near_side()));
    let score = score.map(|score| note(score).breakable());
    let title =
        [strong(describe::rules_name(session.game().rules())).announced()].into_iter().chain(score);
    let title = column(0.0, title).padded(EASY, TIGHT);
    let across = if view.viewport.is_narrow() { 1 } else { 2 };
    let items = grid(across, items).with(|node| node.row_gap = px(0));
    let parts = [
        title,
        if reader.is_none() { scrolling_if_cramped(view, items) } else { items },
        primary(phrase!("menu-continue"), Go::Back),
    ];
    let menu =
        card(column(SNUG, parts)).padded(EASY, EASY).with(|node| node.max_height = percent(100));
    let menu = if view.is_tall() { menu.grow() } else { menu.wide(WIDTH) };
    let corner = row(0.0, [menu]).covering().padded(MARGIN, MARGIN).facing(edge).with(|node| {
        (node.justify_content, node.align_items) = (JustifyContent::End, AlignItems::End)
    });
    let elsewhere = bare(Go::Back, spacer().covering()).role(Role::Shortcut);
    Widget::new(default(), [elsewhere, corner]).covering()
}
