//! What nearly every page is written with.

pub use bevy::prelude::*;

pub use super::bookmarks::{AddBookmark, by_value};
pub use super::describe;
pub use super::layout::*;
pub use super::registry::{AddPage, Slot};
pub use super::view::{Prefer, View};
pub use crate::app::navigation::*;
pub use crate::app::notices::Notices;
pub use crate::app::play::{Intent, Play, Session};
pub use crate::app::settings::{Men, Set, Settings};
pub use crate::app::step::Step;
pub(crate) use crate::app::text::phrase;
pub use crate::app::text::{Phrase, Texts};
pub use crate::app::ui::kit::*;
pub use crate::app::ui::{Look, Role, Widget};
