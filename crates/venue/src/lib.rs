//! What a museum writes for its kiosk, read and checked. [`Venue::read`] is the way in.

mod cards;
pub mod dates;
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
