//! Games, positions and puzzles as links, and playing a distant friend with them.

mod arrival;
mod sending;
mod site;
#[cfg(test)]
mod tests;

pub use arrival::{Arrival, open};
use merels_rules::Game;
use rand::RngExt;
pub use sending::{Sending, button_for};
pub use site::OwnSite;
#[cfg(test)]
pub use {sending::HandOver, site::PasteSite};

use crate::app::hud::{game, prompt, result};
use crate::app::modes::versus::{self, NewGamePage};
use crate::app::pages::prelude::*;
use crate::app::play::{Chance, Player};
use crate::app::shell::{menu, preferences};

pub fn plugin(app: &mut App) {
    app.add_plugins((sending::plugin, site::plugin))
        .add_page(invitation)
        .add_to(menu::GAMES, 3, |_| {
            menu::game_tile(Icon::Send, "menu-by-link", Go::to(InvitationPage))
        })
        .add_to(preferences::FIELDS, 4, site::field_in_settings)
        .add_to(prompt::AWAITING_A_LINK, 1, |_| {
            Some(primary(phrase!("link-send-move"), Sending::Game))
        })
        .add_to(result::ONWARD, 2, |view| {
            let send = || primary(phrase!("link-send-move"), Sending::Game);
            view.play.session().is_by_link().then(send)
        })
        .add_observer(arrival::take_up)
        .add_observer(invite)
        .add_systems(Update, preview.in_set(Step::Preview));
}

#[derive(Debug, PartialEq)]
struct InvitationPage;

impl Page for InvitationPage {}

#[derive(Event, Clone, Debug, PartialEq)]
struct Invite;

impl Action for Invite {}

fn invitation(_: &InvitationPage, view: &View) -> Widget {
    let about = body(phrase!("link-about")).with(|node| node.margin.bottom = px(SNUG));
    let fields = [versus::name_field(view)].into_iter().chain(versus::rules_fields(view));
    let parts = [about].into_iter().chain(fields.filter(|_| view.has_page::<NewGamePage>()));
    sheet(view, phrase!("menu-by-link"), parts, [back(), primary(phrase!("new-start"), Invite)])
}

fn preview(mut navigator: Navigator, settings: Res<Settings>) {
    if navigator.find::<InvitationPage>().is_some() {
        navigator.preview::<InvitationPage>(Some(Game::new(settings.setup.rules)));
    }
}

fn invite(
    _: On<Invite>,
    settings: Res<Settings>,
    mut chance: ResMut<Chance>,
    mut navigator: Navigator,
) {
    let game = Game::new(settings.setup.rules);
    game::begin(
        &mut navigator,
        Session::invitation(game, Player::here(&settings.names[0]), chance.random()),
    );
}
