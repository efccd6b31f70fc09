//! Reading matter in pages that need no scrolling, and so can face either edge of a table.

use bevy::prelude::*;

use super::*;
use crate::app::history::{self, Card};

/// Says which of so many pages is open, and turns to the one before or after it.
pub(super) fn leafer(page: usize, count: usize, leaf: impl Fn(usize) -> Option<Screen>) -> Widget {
    let to =
        |page: Option<usize>| page.filter(|&page| page < count).and_then(&leaf).map(Action::Leaf);
    let place = note(phrase!("page-number", number = page + 1, count = count)).centred().grow();
    row(TIGHT, [key("‹", to(page.checked_sub(1))), place, key("›", to(Some(page + 1)))])
}

fn leaflet(
    model: &Model,
    content: Widget,
    (page, count): (usize, usize),
    leaf: fn(usize) -> Screen,
) -> Widget {
    let pager = leafer(page, count, |page| Some(leaf(page)));
    let content = content.with(|node| node.flex_grow = 1.0);
    beside_table(
        model,
        SHEET_WIDTH,
        column(SNUG, [content, row(ROOMY, [pager.grow(), done().grow()])]),
    )
}

pub(super) fn card_words(model: &Model, card: Card) -> Widget {
    let (title, text, credit) = card.words(model.texts.language);
    let parts = [heading(title).breakable(), body(text).breakable().announced()];
    column(ROOMY - TIGHT, parts.into_iter().chain(credit.map(note)))
}

pub(super) fn history(model: &Model, page: usize) -> Widget {
    let deck = history::deck(model.kiosk.as_deref());
    let content = deck.get(page).map_or_else(spacer, |&card| card_words(model, card));
    leaflet(model, content, (page, deck.len()), Screen::History)
}

pub(super) fn rules(model: &Model, page: usize) -> Widget {
    let sections = rules::sections(model);
    let title = heading(describe::rules_name(model.play.game().rules()));
    let content = column(SNUG, [title].into_iter().chain(sections.get(page).cloned()));
    leaflet(model, content, (page, sections.len()), Screen::RulesInBrief)
}
