//! A scripted beginner, to measure the lowest level against.

use merels_rules::{Game, Move, Throw};
use rand::prelude::*;

/// Closes any mill, on half of its turns avoids allowing one, and otherwise moves at random.
pub fn beginner_move(game: &Game, throw: Option<Throw>, rng: &mut impl Rng) -> Option<Move> {
    let (moves, is_careful) = (game.legal_moves_after(throw), rng.random_bool(0.5));
    let allows_mill = |mv: Move| {
        let (after, mut takes) = (game.position().after(game.rules(), mv), false);
        after.each_move(game.rules(), None, |reply| takes |= !reply.taken.is_empty());
        takes
    };
    let mill = moves.iter().filter(|mv| !mv.taken.is_empty()).choose(rng);
    let safe = moves.iter().filter(|&&mv| is_careful && !allows_mill(mv)).choose(rng);
    mill.or(safe).or(moves.choose(rng)).copied()
}
