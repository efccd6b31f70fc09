//! The list of saved games.

use rand::RngExt;

use super::deleting::ConfirmDeletion;
use super::exchange::{Exchange, exchange};
use super::filter::Filter;
use super::listing::{Listing, Row};
use super::search;
use crate::app::hud::game::{self, GameAction};
use crate::app::modes::versus::{self, NewGamePage};
use crate::app::pages::forms::pager;
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::{Chance, GameFile, Library, Unreadable};
use crate::app::settings::Opening;
use crate::app::shell::menu;
use crate::app::study::analysis::{Analyse, AnalysisPage};
use crate::app::study::review::OpenRecords;

const PICTURE: f32 = 66.0;

const PAGE_HEIGHT: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(page)
        .add_to(menu::ENTRIES, 3, |_| menu::entry(Icon::FolderOpen, "menu-games", ListAction::Open))
        .add_to(versus::OPENINGS_OF_OWN, 1, as_an_opening)
        .add_observer(work_the_list)
        .add_systems(Update, update.in_set(Step::React))
        .bookmark_by::<SavedGamesPage>(by_value, |_, world| world.trigger(ListAction::Open));
}

#[derive(Debug, PartialEq)]
pub struct SavedGamesPage;

impl Page for SavedGamesPage {}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum ListAction {
    Open,
    Filter(Filter),
    TurnTo(usize),
    Review(GameFile),
    Continue(GameFile),
    /// Begins or ends choosing several.
    Select(bool),
    Tick(GameFile),
    /// Or none, if all are.
    TickAll,
}

impl Action for ListAction {}

fn update(
    (navigation, library, texts): (Res<Navigation>, Res<Library>, Res<Texts>),
    (mut listing, mut images): (ResMut<Listing>, ResMut<Assets<Image>>),
    (mut pace, mut was_open): (ResMut<Pace>, Local<bool>),
) {
    let is_open = navigation.is_at::<SavedGamesPage>();
    if !std::mem::replace(&mut *was_open, is_open) && is_open {
        listing.renew(&library);
    }
    if is_open {
        listing.update(&library, &texts, &mut images);
        if listing.is_sifting() {
            pace.keep_awake();
        }
    }
}

fn work_the_list(
    action: On<ListAction>,
    (mut listing, library): (ResMut<Listing>, Res<Library>),
    (mut navigator, mut notices): (Navigator, ResMut<Notices>),
    mut chance: ResMut<Chance>,
    mut commands: Commands,
) {
    let open = navigator.play().real_file();
    let is_open = |id: &GameFile| open.as_ref() == Some(id);
    match &*action {
        ListAction::Open => {
            *listing = default();
            navigator.open(SavedGamesPage);
        }
        ListAction::Filter(filter) => {
            navigator.return_to::<SavedGamesPage>();
            let is_selecting = listing.ticked.is_some();
            *listing = Listing::of(&library, filter.clone());
            listing.ticked = is_selecting.then(default);
        }
        &ListAction::TurnTo(page) => listing.page = page,
        ListAction::Review(id) => match library.read(id) {
            Ok((records, saved)) => {
                super::review(OpenRecords { records, saved }, &mut navigator, &mut commands)
            }
            Err(why @ Unreadable::CutShort(Some(_))) => {
                notices.report(library.deal_with(id, &why));
                listing.renew(&library);
            }
            Err(why) => notices.report(why.in_words(id)),
        },
        ListAction::Continue(id) if is_open(id) => commands.trigger(GameAction::Continue),
        ListAction::Continue(id) => match library.session(id, chance.random()) {
            Ok(session) => game::begin(&mut navigator, session.taken_up()),
            Err(why) => notices.report(why.in_words(id)),
        },
        &ListAction::Select(is_on) => listing.ticked = is_on.then(default),
        ListAction::Tick(id) => {
            let ticked = listing.ticked.get_or_insert_default();
            _ = ticked.remove(id) || ticked.insert(id.clone());
        }
        ListAction::TickAll => {
            let all = listing.files().iter().cloned().collect();
            listing.ticked =
                Some(if listing.ticked.as_ref() == Some(&all) { default() } else { all });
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

fn line(view: &View, game: &Row) -> Widget {
    let Row { id, title, detail, picture: image, goes_on, is_in_earnest } = game;
    let is_ticked = view.get::<Listing>().ticked.as_ref().map(|ticked| ticked.contains(id));
    let seeks_an_opening = view.navigation.find::<NewGamePage>().is_some();
    let action = match (id.clone(), seeks_an_opening) {
        (id, _) if is_ticked.is_some() => ListAction::Tick(id).into_action(),
        (id, _) if id.is_an_analysis() && view.has_page::<AnalysisPage>() => {
            Analyse::Saved(id).into_action()
        }
        (_, true) if *is_in_earnest => None,
        (id, false) if *goes_on => ListAction::Continue(id).into_action(),
        (id, _) => ListAction::Review(id).into_action(),
    };
    let image = image.clone().map(|image| picture(image).wide(PICTURE).high(PICTURE));
    let words = column(0.0, [body(title.clone()), note(detail.clone())].map(Widget::breakable));
    let tick = is_ticked.map(|is_on| icon(if is_on { Icon::Check } else { Icon::CircleDashed }));
    let content = row(EASY, image.into_iter().chain([words.grow()]).chain(tick));
    let opener = control(Look::Plain, action, content)
        .padded(TIGHT, TIGHT)
        .chosen_if(is_ticked == Some(true));

    let review = (*goes_on && !is_in_earnest && !seeks_an_opening).then(|| {
        icon_button(Icon::ChartLine, phrase!("play-review"), ListAction::Review(id.clone()))
    });
    let delete = Go::to(ConfirmDeletion(Some(id.clone())));
    let tools =
        review.into_iter().chain([icon_button(Icon::Trash, phrase!("games-delete"), delete)]);
    let tools = if view.is_tall() { column(0.0, tools) } else { row(0.0, tools) };
    let opener = opener.with(|node| node.align_self = AlignSelf::Stretch);
    row(TIGHT, [opener.grow()].into_iter().chain(is_ticked.is_none().then_some(tools)))
}

fn choices(listing: &Listing) -> Widget {
    let Some(ticked) = &listing.ticked else {
        let paste = exchange("games-paste", Exchange::Paste);
        return footer([back(), paste, primary(phrase!("games-open"), Exchange::OpenFile)]);
    };
    let all = (!listing.is_sifting()).then_some(ListAction::TickAll);
    let delete = (!ticked.is_empty()).then(|| Go::to(ConfirmDeletion(None)));
    footer([
        button(phrase!("play-cancel"), ListAction::Select(false)),
        button(phrase!("games-all"), all),
        primary(phrase!("games-delete-many", count = ticked.len()), delete),
    ])
}

fn page(_: &SavedGamesPage, view: &View) -> Widget {
    let listing = view.get::<Listing>();
    let rows = listing.rows.iter().map(|game| line(view, game));
    let is_filtered = listing.filter != default();
    let why = if is_filtered { "games-none-such" } else { "games-empty" };
    let empty = (listing.rows.is_empty() && !listing.is_sifting())
        .then(|| body(phrase!(why)).coloured(MUTED));
    let filter = (is_filtered || !listing.rows.is_empty())
        .then(|| listing.filter.controls(ListAction::Filter));
    let pager = (listing.pages() > 1)
        .then(|| pager(listing.page, listing.pages(), "games-page", ListAction::TurnTo));
    // Every list is as high as a full one, so that the filter and the pager stay where they are.
    let height = if filter.is_some() { px(PAGE_HEIGHT) } else { Val::Auto };
    let rows = fitted_list(SNUG, rows.chain(empty)).with(|node| node.height = height);
    let select = (listing.ticked.is_none() && listing.files().len() > 1)
        .then(|| button(phrase!("games-select"), ListAction::Select(true)));
    let search = filter.is_some().then(search::way_in);
    let title =
        row(SNUG, [heading(phrase!("menu-games")).grow()].into_iter().chain(search).chain(select));
    let parts = [title.with(|node| node.min_height = px(CONTROL_HEIGHT))]
        .into_iter()
        .chain(search::in_force(&listing.filter))
        .chain(filter)
        .chain([rows])
        .chain(pager)
        .chain([choices(listing)]);
    beside_table(view, BROAD_SHEET_WIDTH, column(EASY, parts))
}
