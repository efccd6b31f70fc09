//! What is kept of each player's results.

pub mod head_to_head;
pub mod profiles;
pub mod ratings;
pub mod voice;
