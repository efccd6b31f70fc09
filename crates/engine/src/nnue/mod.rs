//! Integer networks that guess who wins. The trainer makes them.
//!
//! The large ones are fitted to the solution, and serve the top level and the coach. The small ones fix
//! the strength of the levels below, and serve where there is no large one.

mod guesser;
pub mod large;
mod lines;
pub mod small;

pub use guesser::Guesser;
pub use large::LargeNetwork;
use merels_rules::{Position, Rules};
pub use small::SmallNetwork;

/// What a network says of a certain win.
pub const CERTAINTY: i32 = 1024;

/// No network has seen the hands of a game with a handicap.
fn has_usual_hands(rules: &Rules, position: &Position) -> bool {
    let (mover, other) = (position.hand[position.turn], position.hand[!position.turn]);
    rules.options().early_slide || mover == other || mover == other + 1
}

fn is_the_game(name: &str, rules: &Rules) -> bool {
    name.parse().is_ok_and(|known| rules.differ_only_in_draws(&known))
}
