//! The measures that the parts of the game's screen share.

/// Between the window's edge and what lies along it.
pub const MARGIN: f32 = 10.0;
/// For the prompt, and for one line of messages.
pub const LINE_ROOM: f32 = 40.0;
