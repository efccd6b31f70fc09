//! Finding saved games by their titles and their players.

use super::filter::Filter;
use super::listing::Listing;
use super::saved_games::ListAction;
use crate::app::input::TextEntry;
use crate::app::pages::keypad::{letters, shown};
use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(open);
}

#[derive(Debug, PartialEq)]
struct SearchPage;

impl Page for SearchPage {
    fn allows(&self) -> Allows {
        Allows { typing: Typing::Line, ..default() }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Search;

impl Action for Search {}

fn open(
    _: On<Search>,
    listing: Res<Listing>,
    mut entry: ResMut<TextEntry>,
    mut navigator: Navigator,
) {
    entry.begin_with(&listing.filter.words);
    navigator.open(SearchPage);
}

pub(super) fn way_in() -> Widget {
    icon_button(Icon::Search, phrase!("games-search"), Search)
}

/// The words that are being searched for, and the way to drop them.
pub(super) fn in_force(filter: &Filter) -> Option<Widget> {
    let words = Some(filter.words.clone()).filter(|words| !words.is_empty())?;
    let words =
        legend(phrase!("games-searched", words = words)).coloured(ACCENT).breakable().grow();
    let clear = icon_button(
        Icon::X,
        phrase!("games-search-clear"),
        ListAction::Filter(filter.with_words("")),
    );
    Some(row(SNUG, [words, clear]))
}

fn page(_: &SearchPage, view: &View) -> Widget {
    let entry = view.get::<TextEntry>();
    let field = shown(entry.to_string()).role(Role::Field).spoken_as(phrase!("games-search-about"));
    let parts = [note(phrase!("games-search-about")), field]
        .into_iter()
        .chain(letters(false, &["01234", "56789"]));
    let find = ListAction::Filter(view.get::<Listing>().filter.with_words(entry));
    sheet(view, phrase!("games-search"), parts, [back(), primary(phrase!("games-search"), find)])
}
