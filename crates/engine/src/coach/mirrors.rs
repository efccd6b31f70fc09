//! Moves and positions that are alike by symmetry.

use std::collections::BTreeMap;

use merels_rules::{Board, Game, Move, PointSet, Position, Side, Throw};

/// The legal moves, with those together that are each other's images in a mirror that leaves the position
/// as it is.
pub(super) fn classes_of_moves(game: &Game, throw: Option<Throw>) -> Vec<Vec<Move>> {
    let (position, board) = (game.position(), game.rules().board());
    let image = |points: PointSet, symmetry: usize| board.images(points, symmetry);
    let keeps_all = |&symmetry: &usize| {
        let keeps = |points: PointSet| image(points, symmetry) == points;
        let keeps_side = |side: Side| {
            let Position { men, spent, way_back, .. } = position;
            let is_spent = |line| board.points_of(spent[side]).any(|other| other == line);
            keeps(men[side])
                && board.points_of(spent[side]).all(|line| is_spent(image(line, symmetry)))
                && way_back[side].is_none_or(|(man, back)| keeps(man.into()) && keeps(back.into()))
        };
        Side::BOTH.into_iter().all(keeps_side)
    };
    let (symmetries, mut classes) =
        (Vec::from_iter((0..Board::SYMMETRIES).filter(keeps_all)), BTreeMap::new());
    for mv in game.legal_moves_after(throw) {
        let parts = [mv.from.into_iter().collect::<PointSet>(), mv.to, mv.taken];
        let images =
            symmetries.iter().map(|&symmetry| parts.map(|part| image(part, symmetry).bits()));
        classes.entry(images.min()).or_insert_with(Vec::new).push(mv);
    }
    classes.into_values().collect()
}

/// The same for any two positions that differ only by a symmetry of the board or a swap of colours.
#[cfg(any(test, feature = "trainer"))]
pub(crate) fn class_of_position(board: &Board, position: &Position) -> [(u64, u8); 2] {
    let image = |symmetry| {
        [position.turn, !position.turn]
            .map(|side| (board.images(position.men[side], symmetry).bits(), position.hand[side]))
    };
    (0..Board::SYMMETRIES).map(image).min().unwrap_or_default()
}
