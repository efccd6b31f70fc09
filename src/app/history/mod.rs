//! The game's history, on cards.

mod cards;
#[cfg(test)]
mod tests;

use crate::app::hud::forms::leaflet;
use crate::app::hud::prelude::*;
use crate::app::menu;
use crate::app::settings::SetOnShow;
pub use cards::{Card, Deck};

pub fn plugin(app: &mut App) {
    app.insert_resource(Deck(Card::ours().collect()))
        .add_page(page)
        .add_to(menu::ENTRIES, 5, |_| {
            menu::entry_tile(Icon::Landmark, "menu-history", Go::to(HistoryPage(0)))
        })
        .add_systems(Update, preview.in_set(Step::Preview));
}

/// Open at this card.
#[derive(Debug, PartialEq)]
pub struct HistoryPage(pub usize);

impl Page for HistoryPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, ..default() }
    }
}

fn preview(mut navigator: Navigator, deck: Res<Deck>, mut on_show: ResMut<SetOnShow>) {
    let card = navigator.find().and_then(|&HistoryPage(number)| deck.get(number));
    on_show.0 = card.and_then(Card::set);
    navigator.preview::<HistoryPage>(card.map(Card::game));
}

pub fn card_words(view: &View, card: &Card) -> Widget {
    let (title, text, credit) = card.words(view.texts.language);
    let parts = [heading(title).breakable(), body(text).breakable().announced()];
    column(ROOMY - TIGHT, parts.into_iter().chain(credit.map(note)))
}

fn page(&HistoryPage(number): &HistoryPage, view: &View) -> Widget {
    let deck = view.get::<Deck>();
    let content = deck.get(number).map_or_else(spacer, |card| card_words(view, card));
    leaflet(view, content, (number, deck.len()), HistoryPage)
}
