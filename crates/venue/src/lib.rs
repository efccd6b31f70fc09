//! A kiosk's two files: the settings that its venue writes, which [`Venue::read`] checks, and its
//! daily [`counts`].

mod cards;
pub mod counts;
mod dates;
mod fields;
mod hours;
mod layout;
mod machine;
mod pin;
#[cfg(test)]
mod tests;
mod values;
mod venue;

pub use cards::{Card, OwnBoard, Story};
pub use fields::{Doubt, Flaws, Meanwhile, NamedPicture};
pub use hours::Hours;
pub use machine::Machine;
pub use pin::Pin;
pub use values::Choices;
pub use venue::{Origin, Venue};
