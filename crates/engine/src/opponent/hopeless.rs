//! When a game is not worth going on with.

use std::sync::atomic::AtomicBool;

use merels_rules::{BySide, Game};

use super::{Engine, Insight, Request, Score};

/// The levels below it play to the end, since their opponents are still learning to finish.
pub const LEAST_LEVEL_TO_RESIGN: u8 = 6;

const NODES: u64 = 150_000;
/// A loss that is further off is not plain to the other player, and to give up would tell of it.
const PLAIN_LOSS: i16 = 6;
/// To have lost so many men more is hopeless without a proof, unless the remaining ones fly.
const ROUT: u8 = 4;
/// The search must agree that it is. A man is 100.
const SCORE_OF_A_ROUT: Score = Score(400);

/// Whether the side that has just moved is plainly lost, and not yet at its last move. No table is
/// asked, or an offer would tell of its values.
pub(crate) fn is_hopeless(game: &Game) -> bool {
    let (position, winner) = (game.position(), game.position().turn);
    let lead = position.strength(winner).saturating_sub(position.strength(!winner));
    if game.outcome().is_some() || position.hand != BySide::default() || lead == 0 {
        return false;
    }
    // A network is sure of wins that no person could find.
    let request = Request { insight: Insight::Heuristic, ..Request::look(game, NODES) };
    let Some(&(_, score)) = Engine::small().rank(&request, &AtomicBool::new(false)).first() else {
        return false;
    };
    // A handicap is no rout.
    let lost = |side| game.men_allotted(side).saturating_sub(position.strength(side));
    let is_routed = lead.min(lost(!winner).saturating_sub(lost(winner))) >= ROUT
        && score >= SCORE_OF_A_ROUT
        && !position.flies(game.rules(), !winner)
        && game.plies_to_limit().is_none_or(|plies| plies > game.plies_towards_limit().into());
    match score.moves_to_end() {
        // The winning move is the other player's to enjoy.
        Some(..=1) => false,
        Some(moves) => moves <= PLAIN_LOSS || is_routed,
        None => is_routed,
    }
}
