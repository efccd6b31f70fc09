//! The main menu. Nearly all that is on it comes from other features.

mod in_game;

pub use in_game::IN_A_GAME;
use merels_rules::Game;

use crate::app::hud::game::{GameAction, GamePage, OpenMenu};
use crate::app::hud::messages;
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;
use crate::app::settings::Mode;

/// The ways to start a game, side by side.
pub const GAMES: Slot = Slot("games in the menu");
/// The rest, four to a row.
pub const ENTRIES: Slot = Slot("entries in the menu");

/// One control that says who is playing.
pub const BELOW_THE_TITLE: Slot = Slot("below the menu's title");

const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(in_game::plugin)
        .add_page(page)
        .add_observer(open)
        .add_systems(Update, preview.in_set(Step::Preview));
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
pub fn entry_tile(sign: Icon, key: &'static str, action: impl IntoAction) -> Option<Widget> {
    Some(tile(Look::Quiet, icon(sign).coloured(MUTED), phrase!(key), action).padded(0.0, TIGHT))
}

/// One press leads to the board: the unfinished game, or else a new one with the last choices.
fn main_action(view: &View) -> Widget {
    let setup = &view.settings.setup;
    let (name, detail, action) = match game_to_continue(view) {
        Some(session) => {
            let detail =
                describe::listed(describe::pairing(session), [describe::next_step(session)]);
            (phrase!("menu-continue"), detail, GameAction::Continue)
        }
        None => {
            let (rules, level) =
                (describe::preset(&setup.rules), describe::strength(setup.strength()));
            let detail = phrase!("menu-play-detail", rules = rules, level = level);
            (phrase!("menu-play"), detail, GameAction::Start(Mode::Computer))
        }
    };
    let words = column(0.0, [strong(name).sized(28.0), note(detail).breakable()]);
    control(Look::Primary, action, row(ROOMY, [large_icon(Icon::Play), words.shrinking()]))
        .padded(AIRY, SNUG)
}

fn page(_: &MainMenu, view: &View) -> Widget {
    let is_low = view.viewport.size.y < 640.0;
    let badge = view.slot(BELOW_THE_TITLE).pop().map(|badge| row(0.0, [badge]).padded(0.0, TIGHT));
    let below = badge.unwrap_or_else(|| body(phrase!("subtitle")).coloured(MUTED));
    let title = column(0.0, [wordmark(phrase!("title")), below]);
    let games = view.slot(GAMES);
    let choices = [main_action(view), grid(games.len(), games), grid(4, view.slot(ENTRIES))];
    let choices = column(if is_low { SNUG } else { EASY }, choices).role(Role::Panel);
    let table = column(0.0, [scene_room(view), messages::room(view, 0.0)]).grow();
    if view.is_tall() {
        let title = shaded_from_above(title.centring().padded(0.0, AIRY));
        // The shade reaches over the table, and so must not be drawn over its messages.
        let parts = [shaded_from_below(column(0.0, [choices]).padded(ROOMY, ROOMY)), table, title];
        return column(0.0, parts)
            .grow()
            .with(|node| node.flex_direction = FlexDirection::ColumnReverse);
    }
    let side =
        column(if is_low { SNUG } else { WIDE }, [title, choices.wide(WIDTH)]).with(|node| {
            let margin = if view.viewport.size.x < 1100.0 { AIRY } else { 2.0 * WIDE };
            (node.justify_content, node.padding.left) = (JustifyContent::Center, px(margin));
        });
    let parts = [
        shaded_from_the_left(side),
        table.padded(0.0, ROOMY).with(|node| node.padding.left = px(2.0 * WIDE)),
    ];
    row(0.0, parts).grow().with(|node| node.align_items = AlignItems::Stretch)
}
