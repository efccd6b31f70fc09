//! The page's cover hides the canvas until the set is there, so nothing is drawn before that. The
//! painters get the processor instead.

use bevy::prelude::*;

use crate::app::scene::Scenery;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, draw_once_dressed).add_systems(PostUpdate, draw_once_dressed);
}

fn draw_once_dressed(scenery: Res<Scenery>, mut camera: Single<&mut Camera>) {
    let is_dressed = scenery.look().is_some();
    if camera.is_active != is_dressed {
        camera.is_active = is_dressed;
    }
}
