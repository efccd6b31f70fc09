//! The people who play at this device, and which of them is playing.

mod adopting;
mod list;
mod personal;

use std::sync::Arc;

use bevy::prelude::*;
pub use list::{Player, Roster};
pub use personal::{Own, PerPlayer, Personal};

use crate::app::settings::Settings;
use crate::app::stored::{self, Catalogue, StartAfresh, Stored};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Roster>)
        .add_systems(PreStartup, gather)
        // Queued, so that it comes after the emptying.
        .add_observer(|_: On<StartAfresh>, mut commands: Commands| commands.queue(found));
    found(app.world_mut());
}

fn found(world: &mut World) {
    let names = world.resource::<Settings>().names.clone();
    world.resource_mut::<Stored<Roster>>().amend(move |roster| roster.found(&names));
}

/// Lists whoever owns anything, and finishes any handing over that a kill has cut short.
fn gather(world: &mut World) {
    let owners = world.resource::<Catalogue>().owners(world);
    world.resource_mut::<Stored<Roster>>().amend(move |roster| roster.enrol(&owners));
    hand_over(world, false);
}

/// For after a player has been removed, or has joined another.
pub fn settle_belongings(world: &mut World) {
    hand_over(world, true);
}

fn hand_over(world: &mut World, is_news: bool) {
    let roster = Roster::clone(world.resource::<Stored<Roster>>());
    let catalogue = world.resource::<Catalogue>().clone();
    catalogue.hand_over(world, Arc::new(move |owner| roster.heir(owner)), is_news);
}
