//! What the game has learnt about this browser. It is no part of an export, since it holds for no other.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::platform::Storage;
use crate::app::stored::{self, Document};

pub fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    stored::keep_in::<Memory>(app, storage);
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Memory {
    pub has_lost_graphics: bool,
    /// Whether the player has been told that the browser may clear their games.
    pub has_warned: bool,
}

impl Document for Memory {
    const KEY: &'static str = "browser.toml";
    const VERSION: u32 = 1;
}
