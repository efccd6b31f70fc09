//! The stack of open pages. Each may have a game of its own, and the topmost game is on the table.

mod action;
mod navigator;
mod page;

pub use action::{Action, AnyAction, Comparable, IntoAction};
use bevy::prelude::*;
use merels_engine::coach::Stage;
pub use navigator::Navigator;
pub use page::{
    Allows, AnyPage, Backdrop, BoardUse, Cast, Coordinates, Drift, Page, Shortcut, Typing,
};

use crate::app::play::{Attention, GameKey, Play};
use crate::app::step::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Navigation>()
        .add_plugins(action::plugin)
        .add_observer(go)
        .add_systems(Update, attend.after(Step::Preview).before(Step::Referee))
        .add_systems(Update, attend.in_set(Step::Settle));
}

/// An edge of a screen that lies flat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    #[default]
    Near,
    Far,
}

pub struct Entry {
    pub page: AnyPage,
    /// Where its reader sits.
    pub edge: Edge,
    /// Tells one opening of a page from the next.
    pub serial: u64,
    game: Option<GameKey>,
}

#[derive(Resource, Default)]
pub struct Navigation {
    stack: Vec<Entry>,
    opened: u64,
    /// Where the last page was read. The next one faces there too.
    edge: Edge,
}

impl Navigation {
    pub fn entries(&self) -> &[Entry] {
        &self.stack
    }

    pub fn top(&self) -> Option<&AnyPage> {
        self.stack.last().map(|entry| &entry.page)
    }

    /// The top page, or the one that shows through it.
    pub fn shown(&self) -> Option<&Entry> {
        self.stack.iter().rfind(|entry| !entry.page.backdrop().shows_page_below)
    }

    /// The top page, if it is one of these.
    pub fn at<P: Page>(&self) -> Option<&P> {
        self.top()?.get()
    }

    pub fn is_at<P: Page>(&self) -> bool {
        self.at::<P>().is_some()
    }

    /// The topmost page of this kind.
    pub fn find<P: Page>(&self) -> Option<&P> {
        self.stack.iter().rev().find_map(|entry| entry.page.get())
    }

    pub fn allows(&self) -> Allows {
        self.top().map_or_else(Allows::default, |page| page.allows())
    }

    pub fn takes_moves(&self) -> bool {
        self.allows().board == BoardUse::Move
    }

    pub fn edge(&self) -> Edge {
        self.edge
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Go {
    To(AnyPage),
    /// To a page that faces this edge.
    Facing(Edge, AnyPage),
    /// To a page in the place of the open one.
    Instead(AnyPage),
    Back,
}

impl Action for Go {}

impl Go {
    pub fn to(page: impl Page) -> Go {
        Go::To(AnyPage::new(page))
    }

    pub fn instead(page: impl Page) -> Go {
        Go::Instead(AnyPage::new(page))
    }
}

fn go(way: On<Go>, mut navigator: Navigator, mut commands: Commands) {
    match way.clone() {
        Go::To(page) => navigator.push(page),
        Go::Facing(edge, page) => {
            navigator.face(edge);
            navigator.push(page);
        }
        Go::Instead(page) => navigator.replace(page),
        Go::Back => match navigator.entries() {
            [only] => only.page.way_out().iter().for_each(|action| action.trigger(&mut commands)),
            _ => navigator.back(),
        },
    }
}

fn attend(navigation: Res<Navigation>, play: Res<Play>, mut attention: ResMut<Attention>) {
    attention.on_the_board = matches!(navigation.allows().board, BoardUse::Move | BoardUse::Watch)
        && play.session().stage().is_none_or(|stage| stage == Stage::Asking);
}
