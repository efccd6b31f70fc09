//! How long a visitor is told that a game takes.

use merels_rules::{Rules, Shape};

/// The usual length of a game between beginners, at eight seconds a move.
pub fn minutes(rules: &Rules) -> u8 {
    match rules.options().shape {
        Shape::Three => 1,
        Shape::Six => 4,
        _ => 6,
    }
}
