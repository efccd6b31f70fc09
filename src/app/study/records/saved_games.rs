//! The list of saved games.

use super::exchange::{Exchange, exchange};
use super::filter::Filter;
use super::listing::{Listing, Row};
use crate::app::hud::game::GamePage;
use crate::app::modes::versus;
use crate::app::pages::forms::pager;
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::{GameFile, Library};
use crate::app::settings::Opening;
use crate::app::shell::menu;
use crate::app::study::analysis::{Analyse, AnalysisPage};
use crate::app::study::review::OpenRecords;

const PICTURE: f32 = 66.0;

const PAGE_HEIGHT: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(page)
        .add_page(confirm_deletion)
        .add_to(menu::ENTRIES, 3, |_| {
            menu::entry_tile(Icon::FolderOpen, "menu-games", ListAction::Open)
        })
        .add_to(versus::OPENINGS_OF_OWN, 1, as_an_opening)
        .add_observer(work_the_list)
        .add_systems(Update, update.in_set(Step::React));
}

#[derive(Debug, PartialEq)]
pub struct SavedGamesPage;

impl Page for SavedGamesPage {}

#[derive(Debug, PartialEq)]
struct ConfirmDeletion(GameFile);

impl Page for ConfirmDeletion {}

#[derive(Event, Clone, Debug, PartialEq)]
enum ListAction {
    Open,
    Filter(Filter),
    TurnTo(usize),
    Review(GameFile),
    Delete(GameFile),
}

impl Action for ListAction {}

fn update(
    (navigation, library): (Res<Navigation>, Res<Library>),
    (mut listing, mut images): (ResMut<Listing>, ResMut<Assets<Image>>),
    (mut pace, mut was_open): (ResMut<Pace>, Local<bool>),
) {
    let is_open = navigation.is_at::<SavedGamesPage>();
    if !std::mem::replace(&mut *was_open, is_open) && is_open {
        listing.renew(&library);
    }
    if is_open {
        listing.update(&library, &mut images);
        if listing.is_sifting() {
            pace.keep_awake();
        }
    }
}

fn work_the_list(
    action: On<ListAction>,
    (mut listing, library): (ResMut<Listing>, Res<Library>),
    (mut navigator, mut notices): (Navigator, ResMut<Notices>),
    mut commands: Commands,
) {
    match &*action {
        ListAction::Open => {
            *listing = default();
            navigator.open(SavedGamesPage);
        }
        &ListAction::Filter(filter) => *listing = Listing::of(&library, filter),
        &ListAction::TurnTo(page) => listing.page = page,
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

fn opener(view: &View, Row { id, title, detail, picture: image }: &Row) -> Widget {
    let action = match id.is_an_analysis() && view.has_page::<AnalysisPage>() {
        true => Analyse::Saved(id.clone()).into_action(),
        false => ListAction::Review(id.clone()).into_action(),
    };
    let image = image.clone().map(|image| picture(image).wide(PICTURE).high(PICTURE));
    let words = column(0.0, [body(title.clone()), note(detail.clone())].map(Widget::breakable));
    control(Look::Plain, action, row(EASY, image.into_iter().chain([words.shrinking()])))
        .padded(TIGHT, TIGHT)
}

fn page(_: &SavedGamesPage, view: &View) -> Widget {
    let listing = view.get::<Listing>();
    let rows = listing.rows.iter().map(|game| {
        let open = opener(view, game);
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
    let is_filtered = listing.filter != default();
    let why = if is_filtered { "games-none-such" } else { "games-empty" };
    let empty = (listing.rows.is_empty() && !listing.is_sifting())
        .then(|| body(phrase!(why)).coloured(MUTED));
    let filter = (is_filtered || !listing.rows.is_empty())
        .then(|| listing.filter.controls(ListAction::Filter));
    let pager = (listing.pages() > 1)
        .then(|| pager(listing.page, listing.pages(), "games-page", ListAction::TurnTo));
    let choices = footer([
        back(),
        exchange("games-paste", Exchange::Paste),
        primary(phrase!("games-open"), Exchange::OpenFile),
    ]);
    // Every list is as high as a full one, so that the filter and the pager stay where they are.
    let height = if filter.is_some() { px(PAGE_HEIGHT) } else { Val::Auto };
    let rows = fitted_list(SNUG, rows.chain(empty)).with(|node| node.height = height);
    let parts = [heading(phrase!("menu-games"))]
        .into_iter()
        .chain(filter)
        .chain([rows])
        .chain(pager)
        .chain([choices]);
    beside_table(view, BROAD_SHEET_WIDTH, column(EASY, parts))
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
