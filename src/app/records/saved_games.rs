//! The list of saved games.

use super::exchange::{Exchange, exchange};
use crate::app::hud::forms::pager;
use crate::app::hud::game::GamePage;
use crate::app::hud::prelude::*;
use crate::app::play::{GameId, Library, Purpose};
use crate::app::review::OpenRecords;
use crate::app::settings::Opening;
use crate::app::{menu, versus};

/// Only the games of one page are ever read, so the list stays quick however long it is.
const GAMES_ON_A_PAGE: usize = 7;
const PAGE_HEIGHT: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(page)
        .add_page(confirm_deletion)
        .add_to(menu::ENTRIES, 3, |_| {
            menu::entry_tile(Icon::FolderOpen, "menu-games", ListAction::Open)
        })
        .add_to(versus::OPENINGS_OF_OWN, 1, as_an_opening)
        .add_observer(obey);
}

#[derive(Debug, PartialEq)]
pub struct SavedGamesPage;

impl Page for SavedGamesPage {}

#[derive(Debug, PartialEq)]
struct ConfirmDeletion(GameId);

impl Page for ConfirmDeletion {}

#[derive(Event, Clone, Debug, PartialEq)]
enum ListAction {
    Open,
    TurnTo(usize),
    Review(GameId),
    Delete(GameId),
}

impl Action for ListAction {}

#[derive(Resource, Default)]
struct Listing {
    ids: Vec<GameId>,
    page: usize,
    rows: Vec<Row>,
}

struct Row {
    id: GameId,
    title: Phrase,
    detail: Phrase,
}

impl Listing {
    fn pages(&self) -> usize {
        self.ids.len().div_ceil(GAMES_ON_A_PAGE)
    }

    fn turn_to(&mut self, page: usize, library: &Library) {
        self.page = page.min(self.pages().saturating_sub(1));
        let ids = self.ids.iter().skip(self.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE);
        self.rows = ids.map(|id| Row::read(id, library)).collect();
    }
}

impl Row {
    fn read(id: &GameId, library: &Library) -> Row {
        let (title, detail) = match library.read(id) {
            Ok((mut records, _)) => {
                let session = Session::from_record(records.swap_remove(0), Purpose::Scratch, 0);
                (describe::pairing(&session), describe::summary(&session))
            }
            Err(_) => (id.to_string().into(), phrase!("games-unreadable")),
        };
        Row { id: id.clone(), title, detail }
    }
}

fn obey(
    action: On<ListAction>,
    (mut listing, library): (ResMut<Listing>, Res<Library>),
    (mut navigator, mut notices): (Navigator, ResMut<Notices>),
    mut commands: Commands,
) {
    match &*action {
        ListAction::Open => {
            listing.ids = library.list();
            listing.turn_to(0, &library);
            navigator.open(SavedGamesPage);
        }
        &ListAction::TurnTo(page) => listing.turn_to(page, &library),
        ListAction::Review(id) => match library.read(id) {
            Ok((records, saved)) => {
                super::review(OpenRecords { records, saved }, &mut navigator, &mut commands)
            }
            Err(why) => notices.report(why.in_words(id)),
        },
        ListAction::Delete(id) => {
            navigator.back();
            if let Err(why) = library.delete(id) {
                return notices.report(phrase!("cannot-delete", file = id.to_string(), why = &why));
            }
            listing.ids.retain(|other| other != id);
            let page = listing.page;
            listing.turn_to(page, &library);
            let real = navigator.play().real().and_then(|real| real.saved.as_ref());
            if real.is_some_and(|saved| saved.id == *id) {
                navigator.remove::<GamePage>();
            }
        }
    }
}

fn as_an_opening(view: &View) -> Option<Widget> {
    let setup = &view.settings.setup;
    let is_chosen = matches!(setup.opening, Opening::Moves(_) | Opening::Record(_))
        && setup.opening_fits(versus::mode(view.navigation));
    Some(entry(
        phrase!("opening-saved"),
        phrase!("opening-saved-detail"),
        is_chosen,
        ListAction::Open,
    ))
}

fn page(_: &SavedGamesPage, view: &View) -> Widget {
    let listing = view.get::<Listing>();
    let rows = listing.rows.iter().map(|game| {
        let open = entry(
            game.title.clone(),
            game.detail.clone(),
            false,
            ListAction::Review(game.id.clone()),
        );
        row(
            TIGHT,
            [
                open.grow(),
                icon_button(
                    Icon::Trash,
                    phrase!("games-delete"),
                    Go::to(ConfirmDeletion(game.id.clone())),
                ),
            ],
        )
    });
    let empty = listing.rows.is_empty().then(|| body(phrase!("games-empty")).coloured(MUTED));
    let pager = (listing.pages() > 1)
        .then(|| pager(listing.page, listing.pages(), "games-page", ListAction::TurnTo));
    let choices = footer([
        back(),
        exchange("games-paste", Exchange::Paste),
        primary(phrase!("games-open"), Exchange::OpenFile),
    ]);
    // Each of several pages is as high as the first, so that the pager stays where it is.
    let height = if pager.is_some() { px(PAGE_HEIGHT) } else { Val::Auto };
    let rows = fitted_list(SNUG, rows.chain(empty)).with(|node| node.height = height);
    let parts = [heading(phrase!("menu-games")), rows].into_iter().chain(pager).chain([choices]);
    beside_table(view, BROAD_SHEET_WIDTH, column(ROOMY, parts))
}

fn confirm_deletion(ConfirmDeletion(id): &ConfirmDeletion, view: &View) -> Widget {
    let doomed = view.get::<Listing>().rows.iter().find(|game| game.id == *id);
    let lines = doomed.into_iter().flat_map(|game| {
        [strong(game.title.clone()), note(game.detail.clone()), body(phrase!("delete-warning"))]
    });
    let buttons = [
        primary(phrase!("delete-keep"), Go::Back),
        button(phrase!("delete-confirm"), ListAction::Delete(id.clone())),
    ];
    sheet(view, phrase!("delete-title"), lines, buttons)
}
