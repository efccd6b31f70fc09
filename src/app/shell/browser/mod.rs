//! What the game does only in a browser's tab.

mod adapting;
mod cover;
mod history;
pub mod keeping;
mod memory;
mod mirror;
mod offline;
#[cfg(test)]
mod tests;
mod vibration;

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::platform::{Browser, Errand, Tab};
use crate::app::play::ClockSaving;
use crate::app::settings::Policy;

pub use adapting::BrokeDown;
pub use offline::offline_words;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Policy>().saves_power = true;
    // A tab is closed or reloaded with no frame in which to save.
    app.insert_resource(ClockSaving(Duration::from_millis(500)))
        .init_resource::<Tab>()
        .init_resource::<Browser>()
        .add_message::<Errand>()
        .add_plugins((
            memory::plugin,
            adapting::plugin,
            cover::plugin,
            history::plugin,
            offline::plugin,
            vibration::plugin,
        ))
        .add_systems(
            PostUpdate,
            mirror::reflect.after(UiSystems::PostLayout).after(UiSystems::Stack),
        );
}
