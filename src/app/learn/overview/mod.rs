//! One entry in the menu for all the ways to get better. They come from other features.

use crate::app::pages::prelude::*;
use crate::app::shell::menu;

pub const ENTRIES: Slot = Slot("ways to train");

pub fn plugin(app: &mut App) {
    app.add_page(page)
        .add_to(menu::ENTRIES, 2, |_| {
            menu::entry(Icon::Puzzle, "menu-training", Go::to(TrainingPage))
        })
        .bookmark(|| [TrainingPage]);
}

#[derive(Debug, PartialEq)]
pub struct TrainingPage;

impl Page for TrainingPage {}

/// For [`ENTRIES`]. One that is waiting for the player stands out.
pub fn way(
    sign: Icon,
    title: Phrase,
    detail: Phrase,
    is_waiting: bool,
    action: impl IntoAction,
) -> Widget {
    let words = column(0.0, [body(title), note(detail).breakable()]).shrinking();
    let look = if is_waiting { Look::Chosen } else { Look::Plain };
    control(look, action, row(EASY, [large_icon(sign), words])).padded(EASY, TIGHT)
}

fn page(_: &TrainingPage, view: &View) -> Widget {
    sheet(view, phrase!("menu-training"), view.slot(ENTRIES), [done()])
}
