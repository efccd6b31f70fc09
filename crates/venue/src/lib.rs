//! A kiosk's two files: the settings that its venue writes, which [`Venue::read`] checks, and its
//! daily [`counts`].

mod cards;
pub mod counts;
mod dates;
mod fields;
mod hours;
mod machine;
#[cfg(test)]
mod tests;
mod values;
mod venue;

pub use cards::{Card, NamedPicture, Story};
pub use fields::Flaws;
pub use hours::Hours;
pub use machine::Machine;
pub use values::Choices;
pub use venue::Venue;
