//! What the game does only in a browser's tab.

mod adapting;
mod mirror;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::platform::Tab;
use crate::app::settings::Policy;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Policy>().saves_power = true;
    app.init_resource::<Tab>().add_plugins(adapting::plugin).add_systems(
        PostUpdate,
        mirror::reflect.after(UiSystems::PostLayout).after(UiSystems::Stack),
    );
}
