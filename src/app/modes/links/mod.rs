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

use crate::app::hud::{game, messages, prompt, result};
use crate::app::modes::versus::{self, NewGamePage};
use crate::app::pages::prelude::*;
use crate::app::play::Chance;
use crate::app::players::profiles::{self, Naming};
use crate::app::roster::Roster;
use crate::app::scene::Coin;
use crate::app::settings::{Colour, Mode};
use crate::app::shell::{menu, preferences};
use crate::app::stored::Stored;

/// The first screen has room for one way to play at a distance. With another here, links are under More.
pub const A_BETTER_WAY: Slot = Slot("a better way to play at a distance");

/// A player with no name is asked for one until so many moves have been made.
const NAMING_PLIES: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_plugins((sending::plugin, site::plugin))
        .add_page(invitation)
        .add_to(menu::GAMES, 3, |view| {
            let tile = menu::game_tile(Icon::Send, "menu-by-link", Go::to(InvitationPage));
            tile.filter(|_| view.slot(A_BETTER_WAY).is_empty())
        })
        .add_to(menu::ENTRIES, 7, |view| {
            let entry = menu::entry(Icon::Send, "menu-by-link", Go::to(InvitationPage));
            entry.filter(|_| !view.slot(A_BETTER_WAY).is_empty())
        })
        .add_to(preferences::FIELDS, 4, site::field_in_settings)
        .add_to(prompt::AWAITING_A_LINK, 1, |_| {
            Some(primary(phrase!("link-send-move"), Sending::Game))
        })
        .add_to(result::ONWARD, 2, |view| {
            let send = || primary(phrase!("link-send-move"), Sending::Game);
            view.play.session().is_by_link().then(send)
        })
        .add_to(messages::INVITATION, 0, ask_for_a_name)
        .add_observer(arrival::take_up)
        .add_observer(invite)
        .add_systems(Update, preview.in_set(Step::Preview))
        .bookmark(|| [InvitationPage]);
}

#[derive(Debug, PartialEq)]
struct InvitationPage;

impl Page for InvitationPage {}

#[derive(Event, Clone, Debug, PartialEq)]
struct Invite;

impl Action for Invite {}

fn invitation(_: &InvitationPage, view: &View) -> Widget {
    let about = body(phrase!("link-about")).with(|node| node.margin.bottom = px(SNUG));
    let fields = [profiles::name_field(view), versus::colour_field(view)]
        .into_iter()
        .chain(versus::rules_fields(view));
    let parts = [about].into_iter().chain(fields.filter(|_| view.has_page::<NewGamePage>()));
    sheet(view, phrase!("menu-by-link"), parts, [back(), primary(phrase!("new-start"), Invite)])
}

/// The friend would otherwise never learn who plays.
fn ask_for_a_name(view: &View) -> Option<Widget> {
    let session = view.play.session();
    let side = session
        .lone_human()
        .filter(|&side| session.is_by_link() && session.name(side).is_none())?;
    let is_early = session.game().ply() < NAMING_PLIES && session.seat_to_move().is_some();
    let player = session
        .owner(side, view.roster)
        .filter(|_| is_early && game::is_playing(view.navigation))?;
    let answer = button(phrase!("name-title"), profiles::naming(view, Naming::Anew(player))?);
    Some(card(row(ROOMY, [legend(phrase!("link-ask-name")).shrinking(), answer])))
}

fn preview(mut navigator: Navigator, settings: Res<Settings>) {
    if navigator.find::<InvitationPage>().is_some() {
        navigator.preview::<InvitationPage>(Some(Game::new(settings.setup.rules)));
    }
}

fn invite(
    _: On<Invite>,
    (settings, roster): (Res<Settings>, Res<Stored<Roster>>),
    (mut chance, mut coin): (ResMut<Chance>, ResMut<Coin>),
    mut navigator: Navigator,
) {
    let setup = &settings.setup;
    let side = setup.first_side(Mode::Computer, &mut **chance);
    if setup.colour == Colour::Toss {
        *coin = Coin::Thrown(side);
    }
    let session =
        Session::invitation(Game::new(setup.rules), side, roster.player(), chance.random());
    game::begin(&mut navigator, session);
}
