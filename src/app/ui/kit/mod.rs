//! One type family, one set of icons, one spacing scale and a few colours, and the widgets that are
//! made of them.

mod boxes;
mod buttons;
mod lettering;
mod shade;
mod theme;

use bevy::prelude::*;
pub use boxes::*;
pub use buttons::*;
pub use lettering::*;
pub use shade::*;
pub use theme::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((add_fonts, add_shades));
}
