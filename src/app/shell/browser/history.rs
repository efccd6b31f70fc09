//! The browser's Back, and what its history keeps for a reload.

use crate::app::hud::game::{GamePage, OpenMenu};
use crate::app::pages::Bookmarks;
use crate::app::pages::prelude::*;
use crate::app::platform::{BackPressed, Trail};
use crate::app::play::Revision;
use crate::app::shell::menu::MainMenu;

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_message::<BackPressed>()
        .add_systems(Update, go_back.in_set(Step::Input))
        .add_systems(PostUpdate, lay_trail.run_if(has_moved));
}

/// Escape only opens and shuts a game's own menu, and so would never lead out of a game.
fn go_back(
    mut presses: MessageReader<BackPressed>,
    navigation: Res<Navigation>,
    mut actions: MessageWriter<AnyAction>,
) {
    let is_in_a_game = navigation.at() == Some(&GamePage(None));
    let action = if is_in_a_game { OpenMenu(None).into_action() } else { Go::Back.into_action() };
    actions.write_batch(presses.read().filter_map(|_| action.clone()));
}

fn has_moved(
    navigation: Res<Navigation>,
    play: Res<Play>,
    mut seen: Local<Option<Revision>>,
) -> bool {
    (seen.replace(play.revision()) != Some(play.revision())) | navigation.is_changed()
}

/// The main menu is the first screen, whatever game waits below it.
fn lay_trail(world: &mut World) {
    let pages = world.resource::<Navigation>().entries().iter().rev();
    let depth = pages.take_while(|entry| !entry.page.is::<MainMenu>()).count();
    let trail = Trail { depth, pages: Bookmarks::of_open_pages(world) };
    world.resource_mut::<Trail>().set_if_neq(trail);
}
