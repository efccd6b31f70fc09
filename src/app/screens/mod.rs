//! Menus and panels.
//!
//! A page is a function from the game's state to a tree of [`Widget`]s. Each frame that tree is
//! compared with the last one, and only what differs is changed in Bevy's UI.

mod action;
mod controls;
mod desk;
mod exchange;
mod focus;
mod kit;
mod mount;
mod pages;
mod screen;
mod shelf;
mod speech;
mod widget;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Step;
use super::input::{Hand, Typed};
use super::kiosk::{Attract, Counts, Kiosk};
use super::launch::Launch;
use super::notices::Notices;
use super::page::Page;
use super::play::{Company, Play, Purpose, Ratings};
use super::settings::{Quality, Seating, Settings};
use super::study::{Analysis, Drill, Hint, Pointing, Progress, Review};
use super::table::{Coin, Set};
use super::tables::Tables;
use super::text::Texts;
pub use action::{Action, Edge};
pub use controls::{Hit, Panels};
pub use exchange::Exchange;
pub use screen::{Question, Screen};
use shelf::Shelf;
#[cfg(test)]
pub use {controls::Control, widget::Role};

pub fn plugin(app: &mut App) {
    let is_kiosk = app.world().contains_resource::<Kiosk>();
    let first = match app.world().resource::<Launch>().goes_straight_to_the_board() {
        _ if is_kiosk => Screen::Attract,
        true => Screen::Play,
        false => Screen::Menu,
    };
    app.insert_resource(Screens::only(first))
        .init_resource::<Shelf>()
        .add_systems(Update, mount::refresh.in_set(Step::Present))
        .add_plugins((desk::plugin, controls::plugin, focus::plugin, kit::plugin, speech::plugin));
    if !is_kiosk {
        app.add_plugins(exchange::plugin);
    }
}

/// The open screen, and those that "back" returns to.
#[derive(Resource)]
pub struct Screens {
    stack: Vec<Screen>,
    /// Whom the new game is being set up against.
    company: Company,
    /// The edge of a flat screen at which the page is being read.
    reader: Edge,
    /// The name or PIN that is being spelt.
    pub entry: String,
}

impl Screens {
    pub fn only(screen: Screen) -> Screens {
        let entry = String::new();
        Screens { stack: vec![screen], company: Company::Computer, reader: Edge::Near, entry }
    }

    pub fn top(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Menu)
    }

    pub fn bottom(&self) -> Screen {
        self.stack.first().copied().unwrap_or(Screen::Menu)
    }

    pub fn holds(&self, screen: Screen) -> bool {
        self.stack.contains(&screen)
    }

    pub fn push(&mut self, screen: Screen) {
        self.entry.clear();
        self.stack.push(screen);
    }

    pub fn replace_top(&mut self, screen: Screen) {
        self.stack.pop();
        self.push(screen);
    }

    /// The open screen, or the one that the kiosk's question lies over.
    fn underlying(&self) -> Screen {
        let is_page = |screen: &&Screen| !matches!(screen, Screen::StillThere(_));
        self.stack.iter().rfind(is_page).copied().unwrap_or(Screen::Menu)
    }

    /// Whether each of two players has panels of their own.
    pub fn is_shared(&self, play: &Play, settings: &Settings) -> bool {
        matches!(self.underlying(), Screen::Play | Screen::Question(_))
            && settings.seating == Seating::FaceToFace
            && play.session().purpose == Purpose::Real
            && play.session().is_between_people()
    }

    /// Where the player sits whom the page is waiting for.
    pub fn active_edge(&self, play: &Play, settings: &Settings) -> Edge {
        let active = match self.top() {
            _ if !self.is_shared(play, settings) => return self.reader,
            Screen::Question(Question::Resign(side)) => side,
            Screen::Question(Question::TakeBack(side) | Question::Draw(side)) => !side,
            _ => play.game().position().turn,
        };
        if active == play.session().near_side() { Edge::Near } else { Edge::Far }
    }
}

/// All that pages are made from.
#[derive(SystemParam)]
struct Model<'w, 's> {
    screens: Res<'w, Screens>,
    play: Res<'w, Play>,
    hand: Res<'w, Hand>,
    typed: Res<'w, Typed>,
    settings: Res<'w, Settings>,
    set: Res<'w, Set>,
    quality: Res<'w, Quality>,
    notices: Res<'w, Notices>,
    shelf: Res<'w, Shelf>,
    coin: Res<'w, Coin>,
    tables: Res<'w, Tables>,
    ratings: Res<'w, Ratings>,
    progress: Res<'w, Progress>,
    drill: Res<'w, Drill>,
    hint: Res<'w, Hint>,
    review: Res<'w, Review>,
    analysis: Res<'w, Analysis>,
    pointing: Res<'w, Pointing>,
    texts: Res<'w, Texts>,
    launch: Res<'w, Launch>,
    kiosk: Option<Res<'w, Kiosk>>,
    attract: Option<Res<'w, Attract>>,
    counts: Option<Res<'w, Counts>>,
    page: Res<'w, Page>,
    scale: Res<'w, UiScale>,
    camera: Single<'w, 's, (&'static Camera, &'static Transform)>,
}

impl Model<'_, '_> {
    fn is_tall(&self) -> bool {
        self.page.is_tall()
    }

    fn screen(&self) -> Screen {
        self.screens.underlying()
    }

    fn is_shared(&self) -> bool {
        self.screens.is_shared(&self.play, &self.settings)
    }

    fn active_edge(&self) -> Edge {
        self.screens.active_edge(&self.play, &self.settings)
    }

    /// The action that changes the settings in some way.
    fn prefer(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Action::Prefer(Box::new(settings))
    }
}
