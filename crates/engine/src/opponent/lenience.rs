//! An opponent who lets a child win.

use merels_rules::{Game, Move, Throw};

use super::evaluation::threats;

/// After that, it plays as its level does.
const LENIENT_PLIES: usize = 30;

/// The moves that neither close a mill nor block one, while there are such.
pub fn harmless_moves(game: &Game, throw: Option<Throw>) -> Option<Vec<Move>> {
    let (position, rules) = (game.position(), game.rules());
    let blocks = threats(position, rules, !position.turn);
    let mut moves = game.legal_moves_after(throw);
    moves.retain(|&mv| position.mills_closed(rules, mv).is_empty() && !mv.to.overlaps(blocks));
    (game.ply() < LENIENT_PLIES && !moves.is_empty()).then_some(moves)
}
