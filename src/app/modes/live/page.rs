use merels_live::{Code, Destination, Order, Seek, TournamentId};
use merels_rules::GameId;
use merels_tournament::{Format, GamesEach};

use crate::app::pages::prelude::*;

/// What is open says what the client asks of its server: a seek, say, lasts as long as its page.
#[derive(Clone, Debug, PartialEq)]
pub enum LivePage {
    Lobby,
    Seeking(Seek),
    Best,
    Profile,
    Invite,
    Organise(Option<Format>, GamesEach),
    EnterServer,
    EnterCode,
    /// What this code leads to.
    Found(Code),
    /// Until this game has come, and takes the table.
    Opening(GameId),
    /// The player's own.
    Invitation(Code),
    Share(Destination),
    SecondDevice,
    /// With the code by which it was found.
    Tournament(TournamentId, Option<Code>),
    Confirm(TournamentId, Order),
    Display(TournamentId),
    Say,
}

impl LivePage {
    pub fn at(destination: Destination) -> LivePage {
        match destination {
            Destination::Join(code) => LivePage::Found(code),
            Destination::Watch(game) => LivePage::Opening(game),
            Destination::Standings(id) => LivePage::Tournament(id, None),
        }
    }

    /// From the top down.
    pub fn all_open(navigation: &Navigation) -> impl Iterator<Item = &LivePage> {
        navigation.entries().iter().rev().filter_map(|entry| entry.page.get())
    }
}

impl Page for LivePage {
    fn allows(&self) -> Allows {
        match self {
            LivePage::EnterCode | LivePage::EnterServer => {
                Allows { typing: Typing::Link, ..default() }
            }
            _ => default(),
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { shows_page_below: *self == LivePage::Say, ..default() }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        let is_pasted = self.allows().typing != Typing::None && shortcut == Shortcut::Command('v');
        is_pasted.then_some(super::codes::Entered::Pasted).into_action()
    }
}

/// The pages that are worth opening again, each as the link that leads there.
pub fn mark(page: &AnyPage, _: &World) -> Option<String> {
    Some(match page.get()? {
        LivePage::Lobby => String::new(),
        LivePage::Found(code)
        | LivePage::Invitation(code)
        | LivePage::Tournament(_, Some(code)) => format!("join={code}"),
        LivePage::Opening(game) => format!("watch={game}"),
        LivePage::Tournament(id, None) => format!("standings={id}"),
        LivePage::Display(id) => format!("display={id}"),
        _ => return None,
    })
}

pub fn reopen(mark: &str, world: &mut World) {
    let page = match mark.split_once('=') {
        None => Some(LivePage::Lobby),
        Some(("display", id)) => id.parse().ok().map(LivePage::Display),
        Some((key, value)) => Destination::named(key, value).map(LivePage::at),
    };
    page.into_iter().for_each(|page| world.trigger(Go::to(page)));
}
