//! The main menu. Nearly all that is on it comes from other features.

use crate::app::hud::game::{GameAction, GamePage, OpenMenu};
use crate::app::hud::prelude::*;
use crate::rules::Game;

/// The ways to start a game, one to a row.
pub const GAMES: Slot = Slot("games in the menu");
/// The rest, two to a row.
pub const ENTRIES: Slot = Slot("entries in the menu");

const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(open).add_systems(Update, preview.in_set(Step::Preview));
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

pub fn game_to_continue<'a>(view: &View<'a>) -> Option<&'a Session> {
    view.play.real().filter(|session| session.can_be_continued())
}

fn page(_: &MainMenu, view: &View) -> Widget {
    let resume = game_to_continue(view).map(|session| {
        let number = session.game().move_number(session.game().ply());
        let detail =
            phrase!("menu-continue-detail", players = describe::pairing(session), number = number);
        let resume = primary(phrase!("menu-continue"), GameAction::Continue);
        column(TIGHT, [resume, note(detail).breakable().centred()])
            .with(|node| node.margin = UiRect::bottom(px(SNUG)))
    });
    let entries = view.slot(ENTRIES);
    let pairs = entries.chunks(2).map(|pair| buttons(pair.to_vec()));
    let choices = resume.into_iter().chain(view.slot(GAMES)).chain(pairs);
    let title = column(
        0.0,
        [wordmark(phrase!("title")).centred(), body(phrase!("subtitle")).coloured(MUTED).centred()],
    );
    let content = column(ROOMY + SNUG, [title, column(SNUG, choices)])
        .with(|node| node.justify_content = JustifyContent::Center);
    beside_table(view, WIDTH, content)
}
