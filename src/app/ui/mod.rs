//! Widgets, the focus ring and the screen reader's tree. It knows no page.
//!
//! A page is a tree of [`Widget`]s. Each frame that tree is compared with the last one, and only
//! what differs is changed in Bevy's UI.

mod controls;
mod drawing;
mod focus;
mod foreign;
pub mod kit;
mod mount;
mod speech;
mod tooltip;
mod widget;

use bevy::prelude::*;
#[cfg(test)]
pub use controls::Control;
pub use controls::{Hit, Identity, Look, Panels, Placement, bounds};
pub use drawing::Drawing;
pub use focus::ReaderEdge;
pub use mount::{Composed, refresh};
pub use tooltip::Tooltip;
pub use widget::{Role, Widget};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        controls::plugin,
        focus::plugin,
        foreign::plugin,
        kit::plugin,
        speech::plugin,
        tooltip::plugin,
    ));
}
