//! Menus and panels.
//!
//! A page is a function from the game's state to a tree of [`Widget`]s. Each frame that tree is
//! compared with the last one, and only what differs is changed in Bevy's UI.

mod actions;
mod controls;
mod exchange;
mod kit;
mod mount;
mod pages;
mod shelf;
mod widget;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Step;
use super::input::{Hand, Typed};
use super::launch::Launch;
use super::notices::Notices;
use super::play::{Company, Play};
use super::settings::{Quality, Settings};
use super::table::{Layout, Set};
pub use actions::Action;
#[cfg(test)]
pub use controls::Control;
pub use controls::{Hit, Panels};
pub use exchange::Exchange;
use shelf::Shelf;

pub fn plugin(app: &mut App) {
    let first = if app.world().resource::<Launch>().goes_straight_to_the_board() {
        Screen::Play
    } else {
        Screen::Menu
    };
    app.insert_resource(Screens { stack: vec![first], company: Company::Computer })
        .init_resource::<Shelf>()
        .add_systems(Update, mount::refresh.in_set(Step::Present))
        .add_plugins((actions::plugin, controls::plugin, exchange::plugin, kit::plugin));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu,
    NewGame,
    Variants,
    HouseRules,
    Openings,
    Settings,
    Rules,
    Controls,
    Games,
    ConfirmDelete,
    Review,
    Share,
    Play,
    ConfirmResign,
    OfferDraw,
}

/// The open screen, and those that "back" returns to.
#[derive(Resource)]
pub struct Screens {
    stack: Vec<Screen>,
    /// Whom the new game is being set up against.
    company: Company,
}

impl Screens {
    pub fn top(&self) -> Screen {
        self.stack.last().copied().unwrap_or(Screen::Menu)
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
    layout: Res<'w, Layout>,
    scale: Res<'w, UiScale>,
    camera: Single<'w, 's, (&'static Camera, &'static Transform)>,
}

impl Model<'_, '_> {
    fn is_tall(&self) -> bool {
        *self.layout == Layout::Tall
    }

    /// The action that changes the settings in some way.
    fn prefer(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Action::Prefer(Box::new(settings))
    }
}
