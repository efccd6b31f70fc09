//! The line to a server. It mends itself, and says hello each time. A browser's is `web/scripts/line.js`.

#[cfg(feature = "line")]
mod native;

#[cfg(feature = "line")]
pub use native::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Text(String),
    /// The line has broken, or could not be made, for this reason. What was on its way may be lost.
    Lost(String),
}
