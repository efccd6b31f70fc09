//! The saved games, and the ways to take a record in or out.

mod deleting;
mod exchange;
mod filter;
mod listing;
mod saved_games;
mod search;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use exchange::Exchange;

use crate::app::hud::game::GamePage;
use crate::app::pages::prelude::*;
use crate::app::shell::menu::MainMenu;
use crate::app::study::review::OpenRecords;

pub fn plugin(app: &mut App) {
    app.add_plugins((saved_games::plugin, search::plugin, deleting::plugin, exchange::plugin));
}

/// A review opens over the list of games, or else over the menu or the game.
fn review(opened: OpenRecords, navigator: &mut Navigator, commands: &mut Commands) {
    if !navigator.return_to::<saved_games::SavedGamesPage>() && !navigator.return_to::<MainMenu>() {
        navigator.clear_down_to::<GamePage>();
    }
    commands.trigger(opened);
}
