//! What a page is made from.

use bevy::prelude::*;
use merels_rules::Side;

use super::seating;
use crate::app::input::Typed;
use crate::app::navigation::{Action, Edge, Navigation};
use crate::app::notices::Notices;
use crate::app::play::{PartialMove, Play};
use crate::app::roster::{PerPlayer, Personal, Roster};
use crate::app::settings::Settings;
use crate::app::stored::Stored;
use crate::app::text::Texts;
use crate::app::viewport::Viewport;

/// The world, read only, with what most pages need at hand. A feature gets its own state by type.
#[derive(Clone, Copy)]
pub struct View<'w> {
    pub navigation: &'w Navigation,
    pub play: &'w Play,
    pub partial: &'w PartialMove,
    pub typed: &'w Typed,
    pub settings: &'w Settings,
    pub roster: &'w Roster,
    pub notices: &'w Notices,
    pub texts: &'w Texts,
    pub viewport: &'w Viewport,
    pub camera: (&'w Camera, &'w Transform),
    /// The one player who reads this part of the page, where each has their own.
    pub reader: Option<Side>,
    world: &'w World,
}

impl<'w> View<'w> {
    pub(super) fn of(world: &'w World, camera: (&'w Camera, &'w Transform)) -> View<'w> {
        View {
            navigation: world.resource(),
            play: world.resource(),
            partial: world.resource(),
            typed: world.resource(),
            settings: world.resource(),
            roster: world.resource::<Stored<Roster>>(),
            notices: world.resource(),
            texts: world.resource(),
            viewport: world.resource(),
            camera,
            reader: None,
            world,
        }
    }

    pub fn read_by(&self, side: Side) -> View<'w> {
        View { reader: Some(side), ..*self }
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// For the state of another feature, which may have been left out.
    pub fn find<R: Resource>(&self) -> Option<&'w R> {
        self.world.get_resource()
    }

    /// The current player's.
    pub fn own<T: Personal>(&self) -> &'w T {
        self.get::<Stored<PerPlayer<T>>>().of(&self.roster.current)
    }

    pub fn is_tall(&self) -> bool {
        self.viewport.is_tall()
    }

    pub fn is_shared(&self) -> bool {
        seating::is_shared(self.navigation, self.play, self.settings)
    }

    pub fn active_edge(&self) -> Edge {
        seating::active_edge(self.navigation, self.play, self.settings)
    }

    /// The action that changes the settings in some way.
    pub fn prefer(&self, change: impl FnOnce(&mut Settings)) -> Prefer {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Prefer(Box::new(settings))
    }

    /// Where a place on the table shows, and the size of the window, both in the units of the page.
    pub fn on_page(&self, place: Vec3) -> Option<(Vec2, Vec2)> {
        let ((camera, &transform), scale) = (self.camera, self.get::<UiScale>().0);
        let at = camera.world_to_viewport(&transform.into(), place).ok()?;
        Some(((at / scale).round(), camera.logical_target_size()? / scale))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Prefer(pub Box<Settings>);

impl Action for Prefer {}

pub fn adopt_preference(preference: On<Prefer>, mut settings: ResMut<Settings>) {
    *settings = Settings::clone(&preference.0);
}
