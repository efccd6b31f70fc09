//! A tournament at one screen. `merels_tournament` pairs and scores it.

mod cross_table;
mod ending;
mod entrants;
mod export;
mod hall;
mod naming;
mod office;
mod playing;
mod result;
mod round;
mod setup;
mod sheets;
mod standings;
mod store;
#[cfg(test)]
mod tests;
pub mod words;

#[cfg(test)]
pub use {export::Export, naming::PasteNames};

use crate::app::modes::versus;
use crate::app::pages::prelude::*;
use crate::app::stored::{self, Stored};
use store::Tournaments;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        stored::plugin::<Tournaments>,
        store::plugin,
        playing::plugin,
        export::plugin,
    ))
    .add_plugins((setup::plugin, entrants::plugin, naming::plugin))
    .add_plugins((hall::plugin, result::plugin, office::plugin, ending::plugin))
    .add_to(versus::FOR_MORE_THAN_TWO, 1, way_in);
}

/// To the latest tournament while that goes on, and otherwise to a new one.
fn way_in(view: &View) -> Option<Widget> {
    let latest = view.get::<Stored<Tournaments>>().contests.last();
    let page = match latest.filter(|it| !it.tournament.is_over()) {
        Some(contest) => Go::to(sheets::HallPage::of(contest.id)),
        None => Go::to(setup::SetupPage),
    };
    Some(button(phrase!("tournament-title"), page))
}
