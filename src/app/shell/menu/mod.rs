//! The main menu. Nearly all that is on it comes from other features.

mod chosen;
mod in_game;

#[cfg(test)]
pub use chosen::Chosen;
pub use in_game::IN_A_GAME;
use merels_rules::Game;

use crate::app::hud::game::{GameAction, GamePage, OpenMenu};
use crate::app::hud::messages;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::settings::Mode;

/// The ways to start a game, side by side.
pub const GAMES: Slot = Slot("games in the menu");
/// The rest, behind one button.
pub const ENTRIES: Slot = Slot("entries in the menu");
/// The main action when there is no game to continue, if there is a better one than a new game.
pub const NEXT_STEP: Slot = Slot("the menu's next step");
/// One control that says who is playing.
pub const CORNER: Slot = Slot("the menu's corner");

const WIDTH: f32 = 440.0;
/// For the invitation to the lessons.
const LEAST_BESIDE: f32 = 260.0;
const HEIGHT_FOR_A_TITLE: f32 = 475.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((chosen::plugin, in_game::plugin))
        .add_page(page)
        .add_page(more)
        .add_observer(open)
        .add_systems(Update, preview.in_set(Step::Preview))
        .bookmark(|| [false, true].map(|shows_bare_board| MainMenu { shows_bare_board }))
        .bookmark(|| [MorePage]);
}

#[derive(Debug, Default, PartialEq)]
pub struct MainMenu {
    /// Even though there is a game to continue.
    pub shows_bare_board: bool,
}

impl Page for MainMenu {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, ..default() }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        (shortcut == Shortcut::Pad(GamepadButton::Start)).then_some(Go::Back).into_action()
    }
}

/// The menu with its other entries in the place of its first ones.
#[derive(Debug, PartialEq)]
struct MorePage;

impl Page for MorePage {
    fn backdrop(&self) -> Backdrop {
        MainMenu::default().backdrop()
    }
}

/// It faces the near edge whoever asks, since its pages have lists, which cannot be turned.
fn open(_: On<OpenMenu>, mut navigator: Navigator) {
    navigator.clear_down_to::<GamePage>();
    navigator.open(MainMenu::default());
}

pub fn preview(mut navigator: Navigator, settings: Res<Settings>) {
    let Some(menu) = navigator.find::<MainMenu>() else { return };
    let is_bare = menu.shows_bare_board || navigator.play().real().is_none();
    navigator.preview::<MainMenu>(is_bare.then(|| Game::new(settings.setup.rules)));
}

fn game_to_continue<'a>(view: &View<'a>) -> Option<&'a Session> {
    view.play.real().filter(|session| session.can_be_continued())
}

/// A way to start a game, for [`GAMES`].
pub fn game_tile(sign: Icon, key: &'static str, action: impl IntoAction) -> Option<Widget> {
    let tile = tile(Look::Plain, large_icon(sign).coloured(ACCENT), phrase!(key), action);
    Some(tile.padded(TIGHT, SNUG))
}

/// Anything else, for [`ENTRIES`].
pub fn entry(sign: Icon, key: &'static str, action: impl IntoAction) -> Option<Widget> {
    let parts = [icon(sign).coloured(ACCENT), legend(phrase!(key)).shrinking()];
    Some(control(Look::Plain, action, row(EASY, parts)))
}

/// The first thing on the menu, as for [`NEXT_STEP`].
pub fn main_action(sign: Icon, name: Phrase, detail: Phrase, action: impl IntoAction) -> Widget {
    let words = column(0.0, [strong(name).sized(28.0), note(detail)].map(Widget::breakable));
    control(Look::Primary, action, row(ROOMY, [large_icon(sign), words.shrinking()]))
        .padded(AIRY, SNUG)
}

/// One press leads on: to the unfinished game, or the next step, or a new game with the last choices.
fn way_on(view: &View) -> Widget {
    if let Some(session) = game_to_continue(view) {
        let detail = describe::listed(describe::pairing(session), [describe::next_step(session)]);
        return main_action(Icon::Play, phrase!("menu-continue"), detail, GameAction::Continue);
    }
    view.slot(NEXT_STEP).pop().unwrap_or_else(|| {
        let setup = &view.settings.setup;
        let (rules, level) = (describe::preset(&setup.rules), describe::strength(setup.strength()));
        let detail = phrase!("menu-play-detail", rules = rules, level = level);
        main_action(Icon::Play, phrase!("menu-play"), detail, GameAction::Start(Mode::Computer))
    })
}

fn quiet(sign: Icon, name: Phrase, action: Go) -> Widget {
    item(sign, name, action).centring()
}

fn page(_: &MainMenu, view: &View) -> Widget {
    let games = view.slot(GAMES);
    let more = quiet(Icon::Ellipsis, phrase!("menu-more"), Go::to(MorePage));
    with_choices(
        view,
        [way_on(view), grid(if view.viewport.is_narrow() { 2 } else { games.len() }, games), more],
    )
}

fn more(_: &MorePage, view: &View) -> Widget {
    let entries = view.slot(ENTRIES).into_iter().map(chosen::shutting);
    let across = if view.viewport.is_narrow() { 1 } else { 2 };
    let entries = column(0.0, [scrolling_if_cramped(view, grid(across, entries))]);
    let entries = entries.with(|node| {
        node.max_height = px(view.viewport.size.y - if view.is_tall() { 260.0 } else { 80.0 })
    });
    with_choices(view, [entries, quiet(Icon::ArrowLeft, phrase!("back"), Go::Back)])
}

fn with_choices(view: &View, choices: impl IntoIterator<Item = Widget>) -> Widget {
    let corner = row(0.0, view.slot(CORNER)).with(|node| {
        (node.position_type, node.max_width) = (PositionType::Absolute, percent(60));
        (node.right, node.top) = (px(SNUG), px(SNUG));
    });
    row(0.0, [beside_the_table(view, choices), corner])
        .grow()
        .with(|node| node.align_items = AlignItems::Stretch)
}

fn beside_the_table(view: &View, choices: impl IntoIterator<Item = Widget>) -> Widget {
    let is_low = view.viewport.size.y < 640.0;
    let title = [wordmark(phrase!("title")), body(phrase!("subtitle")).coloured(MUTED)];
    let title = column(0.0, title);
    let choices = column(if is_low { SNUG } else { EASY }, choices).role(Role::Panel);
    let table = column(0.0, [scene_room(view), messages::room(view, 0.0)]).grow();
    if view.is_tall() {
        let title = shaded_from_above(
            title.centring().padded(0.0, WIDE).with(|node| node.padding.top = px(CONTROL_HEIGHT)),
        );
        // The shade reaches over the table, and so must not be drawn over its messages.
        let parts = [shaded_from_below(column(0.0, [choices]).padded(ROOMY, ROOMY)), table, title];
        return column(0.0, parts)
            .grow()
            .with(|node| node.flex_direction = FlexDirection::ColumnReverse);
    }
    let is_crowded = view.viewport.is_low() && view.navigation.is_at::<MorePage>();
    let title = Some(title).filter(|_| view.viewport.size.y >= HEIGHT_FOR_A_TITLE && !is_crowded);
    let side = column(
        if is_low { SNUG } else { WIDE },
        title.into_iter().chain([choices.wide(WIDTH.min(view.viewport.size.x - LEAST_BESIDE))]),
    )
    .with(|node| {
        let margin = if view.viewport.size.x < 1100.0 { AIRY } else { 2.0 * WIDE };
        (node.justify_content, node.padding.left) = (JustifyContent::Center, px(margin));
    });
    let parts = [
        shaded_from_the_left(side),
        table.padded(0.0, ROOMY).with(|node| {
            node.padding.left = px(if view.viewport.is_low() { 0.0 } else { 2.0 * WIDE })
        }),
    ];
    row(0.0, parts).grow().with(|node| node.align_items = AlignItems::Stretch)
}
