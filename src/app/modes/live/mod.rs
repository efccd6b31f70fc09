//! Playing on a server. `merels_live` holds the client, and this gives it a line, pages and the table.

mod accounts;
mod cards;
mod codes;
mod connection;
pub mod display;
mod finishing;
mod forms;
mod hearing;
mod lobby;
mod page;
mod sharing;
mod table;
#[cfg(test)]
mod tests;
mod tournament;
mod words;

pub use connection::{Given, Live};
use merels_live::{Destination, Link};
use merels_rules::Game;
use page::LivePage;
#[cfg(test)]
pub use {codes::Entered, sharing::CopyLink};

use crate::app::modes::links;
use crate::app::pages::prelude::*;
use crate::app::shell::menu::{self, MainMenu};
use crate::app::shell::preferences;

pub fn plugin(app: &mut App) {
    app.add_plugins((accounts::plugin, connection::plugin, table::plugin, hearing::plugin))
        .add_plugins((cards::plugin, codes::plugin, sharing::plugin, finishing::plugin))
        .add_observer(tournament::confirm)
        .add_page(look)
        .add_to(menu::GAMES, 4, tile)
        .add_to(links::A_BETTER_WAY, 0, tile)
        .add_to(menu::ENTRIES, 7, |view| {
            menu::entry(Icon::Globe, "live-title", Go::to(LivePage::Lobby))
                .filter(|_| tile(view).is_none())
        })
        .add_to(preferences::FIELDS, 5, |view| Some(lobby::server_field(view)))
        .add_systems(
            Update,
            (display::show_the_top_game::<LivePage>, preview).chain().in_set(Step::Preview),
        )
        .bookmark_by::<LivePage>(page::mark, page::reopen);
}

/// It is on the first screen only where there is a server to play on.
fn tile(view: &View) -> Option<Widget> {
    view.get::<Live>().server.as_ref()?;
    menu::game_tile(Icon::Globe, "live-title", Go::to(LivePage::Lobby))
}

fn look(page: &LivePage, view: &View) -> Widget {
    match page {
        LivePage::EnterServer => codes::server_entry(view),
        _ if view.get::<Live>().server.is_none() => lobby::no_server(view),
        LivePage::Lobby => lobby::page(view),
        LivePage::Seeking(seek) => lobby::seeking(view, *seek),
        LivePage::Best => lobby::best(view),
        LivePage::Profile => lobby::profile(view),
        LivePage::Invite => forms::invitation(view),
        LivePage::Organise(format, each) => forms::tournament(view, *format, *each),
        LivePage::EnterCode => codes::code_entry(view),
        LivePage::Found(code) => codes::found(view, code),
        LivePage::Opening(_) => sheet(view, phrase!("live-title"), [words::delay(view)], [back()]),
        LivePage::Invitation(code) => sharing::invitation(view, code),
        LivePage::Share(to) => sharing::page(view, to),
        LivePage::SecondDevice => sharing::second_device(view),
        LivePage::Tournament(id, code) => tournament::page(view, *id, code.as_ref()),
        LivePage::Confirm(id, order) => tournament::confirmation(view, *id, *order),
        LivePage::Display(_) => display::page(view, Some(back())),
        LivePage::Say => cards::sayings(view),
    }
}

/// The forms show the board that is being chosen.
fn preview(mut navigator: Navigator, settings: Res<Settings>) {
    if let Some(LivePage::Lobby | LivePage::Invite | LivePage::Organise(..) | LivePage::Best) =
        navigator.find()
    {
        navigator.preview::<LivePage>(Some(Game::new(settings.setup.rules)));
    }
}

/// Opens what a link or a flag has named.
pub fn go_to_the_destination(given: Res<Given>, live: Option<Res<Live>>, mut navigator: Navigator) {
    let page = given.destination.clone().filter(|_| live.is_some()).map(|to| match to {
        Destination::Standings(id) => LivePage::Display(id),
        to => LivePage::at(to),
    });
    page.into_iter().for_each(|page| navigator.open(page));
}

/// What a tab keeps of a live game, to fetch it again after a reload.
pub fn mark_of(session: &Session, world: &World) -> Option<String> {
    let server = world.get_resource::<Live>()?.server.clone().filter(|_| session.is_followed())?;
    Some(Link { server, to: Destination::Watch(session.id()) }.text(None))
}

/// Says whether it was such a mark.
pub fn reopen(mark: &str, world: &mut World) -> bool {
    let link =
        Link::found_in(mark).filter(|_| is_a_mark(mark) && world.contains_resource::<Live>());
    let Some(Link { server, to }) = link else { return false };
    world.trigger(connection::UseServer(server));
    world.trigger(Go::to(MainMenu::default()));
    world.trigger(Go::to(LivePage::at(to)));
    true
}

pub fn is_a_mark(mark: &str) -> bool {
    mark.starts_with("http")
}
