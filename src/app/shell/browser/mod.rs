//! What the game does only in a browser's tab.

mod adapting;
mod mirror;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::platform::Tab;
use crate::app::play::ClockSaving;
use crate::app::settings::Policy;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Policy>().saves_power = true;
    // A tab is closed or reloaded with no frame in which to save.
    app.insert_resource(ClockSaving(Duration::from_millis(500)));
    app.init_resource::<Tab>().add_plugins(adapting::plugin).add_systems(
        PostUpdate,
        mirror::reflect.after(UiSystems::PostLayout).after(UiSystems::Stack),
    );
}
