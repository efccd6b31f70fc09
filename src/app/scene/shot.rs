//! How the home view suits a screen.

use bevy::prelude::*;

use crate::app::viewport::Viewport;

pub struct Shot {
    /// Half the window's shorter side, as a slope from the line of sight.
    pub lens: f32,
    /// Added to the pitch.
    pub steeper: f32,
    /// The set's share of the free room. The rest shows the place.
    pub filled: f32,
}

impl Shot {
    pub fn suiting(viewport: &Viewport, window: Vec2) -> Shot {
        if viewport.smallest_target > 0.0 {
            // Through a long lens the far points are nearly as large as the near ones.
            Shot { lens: 0.234 * window.min_element() / window.y, steeper: 0.09, filled: 1.0 }
        } else if viewport.is_tall() {
            Shot { lens: 0.29, steeper: 0.2, filled: 1.0 }
        } else {
            Shot { lens: 0.29, steeper: 0.0, filled: 0.87 }
        }
    }
}
