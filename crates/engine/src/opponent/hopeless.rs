//! When a game is not worth going on with.

use std::sync::atomic::AtomicBool;

use merels_rules::{BySide, Game};

use super::{Engine, Request};

/// The levels below it play to the end, since their opponents are still learning to finish.
pub const LEAST_LEVEL_TO_RESIGN: u8 = 6;

const NODES: u64 = 150_000;
/// A loss that is further off is not plain to the other player, and to give up would tell of it.
const PLAIN_LOSS: i16 = 6;
/// So many men fewer are hopeless without a proof, unless the remaining ones fly.
const ROUT: u8 = 4;

/// Whether the side that has just moved is plainly lost, and not yet at its last move.
pub(crate) fn is_hopeless(game: &Game) -> bool {
    let (position, winner) = (game.position(), game.position().turn);
    let is_behind = position.strength(!winner) < position.strength(winner);
    if game.outcome().is_some() || position.hand != BySide::default() || !is_behind {
        return false;
    }
    let ranking = Engine::small().rank(&Request::look(game, NODES), &AtomicBool::new(false));
    let is_routed = position.strength(!winner) + ROUT <= position.strength(winner)
        && !position.flies(game.rules(), !winner)
        && game.plies_to_limit().is_none_or(|plies| plies > game.plies_towards_limit().into());
    match ranking.first().and_then(|(_, score)| score.moves_to_end()) {
        // The winning move is the other player's to enjoy.
        Some(..=1) => false,
        Some(moves) => moves <= PLAIN_LOSS || is_routed,
        None => is_routed,
    }
}
