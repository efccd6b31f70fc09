//! Setting up a game against the computer or a friend.

mod form;
mod house_rules;
mod lists;
mod players;
#[cfg(test)]
mod tests;

pub use form::{FOR_MORE_THAN_TWO, clocks, colour_field, rules_fields};
pub use lists::OPENINGS_OF_OWN;
use merels_engine::opponent::Level;

use crate::app::hud::game::{NewGame, OpenMenu};
use crate::app::hud::result;
use crate::app::pages::prelude::*;
use crate::app::settings::{Mode, SetOnShow};
use crate::app::shell::menu;
use crate::app::shell::solver::SolverAction;

pub fn plugin(app: &mut App) {
    app.add_page(form::page)
        .add_page(lists::variants)
        .add_page(lists::openings)
        .add_page(house_rules::page)
        .add_to(menu::GAMES, 1, |_| {
            menu::game_tile(Icon::Monitor, "menu-computer", NewGame(Mode::Computer))
        })
        .add_to(menu::GAMES, 2, |_| {
            menu::game_tile(Icon::Users, "menu-two-players", NewGame(Mode::Friend))
        })
        .add_to(result::ONWARD, 1, next_level)
        .add_to(result::AFTER_THE_END, 2, another_game)
        .add_observer(open)
        .add_systems(Update, preview.in_set(Step::Preview))
        .bookmark(|| [Mode::Computer, Mode::Friend].map(NewGamePage))
        .bookmark(|| [lists::VariantsPage])
        .bookmark(|| [lists::OpeningsPage])
        .bookmark(|| [house_rules::HouseRulesPage]);
}

#[derive(Debug, PartialEq)]
pub struct NewGamePage(pub Mode);

impl Page for NewGamePage {}

fn next_level(view: &View) -> Option<Widget> {
    Level::new(result::level_beaten(view.play.session())?.number() + 1).map(result::challenge)
}

fn another_game(view: &View) -> Option<Widget> {
    let session = view.play.session();
    let mode = if session.is_between_people() { Mode::Friend } else { Mode::Computer };
    (!session.is_at_a_distance() && session.leg().is_none() && session.tournament().is_none())
        .then(|| button(phrase!("play-new"), NewGame(mode)))
}

fn open(new_game: On<NewGame>, mut commands: Commands) {
    commands.trigger(OpenMenu(None));
    commands.trigger(Go::to(NewGamePage(new_game.0)));
    commands.trigger(SolverAction::Survey);
}

fn preview(mut navigator: Navigator, settings: Res<Settings>, mut on_show: ResMut<SetOnShow>) {
    if let Some(&NewGamePage(mode)) = navigator.find() {
        on_show.0 = settings.setup.place.filter(|_| mode == Mode::Friend);
        navigator.preview::<NewGamePage>(Some(settings.setup.preview(mode)));
    }
}

/// Whom the game is being set up against.
pub fn mode(navigation: &Navigation) -> Mode {
    navigation.find().map_or(Mode::Computer, |&NewGamePage(mode)| mode)
}
