//! What a record says about particular moves and about its ending.
//!
//! The game beside it may be taken back and played on. So this remembers the game that it was
//! written for, and gives out only what still holds.

use std::collections::BTreeMap;

use super::annotation::Annotation;
use crate::{Game, Move, Outcome, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Commentary {
    start: Position,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
    /// By the number of moves played, so 0 is the start.
    pub annotations: BTreeMap<usize, Annotation>,
    /// The tags that are true only of the whole game with its ending.
    pub ending_tags: Vec<(&'static str, String)>,
}

impl Commentary {
    pub fn on(game: &Game) -> Commentary {
        Commentary {
            start: *game.start(),
            moves: game.moves().collect(),
            outcome: game.outcome(),
            annotations: BTreeMap::new(),
            ending_tags: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.annotations.is_empty() && self.ending_tags.is_empty()
    }

    /// How many positions, from the first, `game` has reached by the same moves.
    fn shared_positions(&self, game: &Game) -> usize {
        let shared_moves = game.moves().zip(&self.moves).take_while(|(now, then)| now == *then);
        if *game.start() == self.start { shared_moves.count() + 1 } else { 0 }
    }

    pub fn annotations_for(&self, game: &Game) -> BTreeMap<usize, &Annotation> {
        let holding = self.annotations.range(..self.shared_positions(game));
        holding.map(|(&ply, annotation)| (ply, annotation)).collect()
    }

    pub fn annotation_for(&self, game: &Game, ply: usize) -> Option<&Annotation> {
        self.annotations.get(&ply).filter(|_| ply < self.shared_positions(game))
    }

    pub fn ending_tags_for(&self, game: &Game) -> &[(&'static str, String)] {
        let is_same_game = *game.start() == self.start
            && game.moves().eq(self.moves.iter().copied())
            && game.outcome() == self.outcome;
        if is_same_game { &self.ending_tags } else { &[] }
    }

    /// What holds for `game`, as a commentary on it.
    pub fn carried_to(mut self, game: &Game) -> Commentary {
        self.annotations.split_off(&self.shared_positions(game));
        let ending_tags = self.ending_tags_for(game).to_vec();
        Commentary { annotations: self.annotations, ending_tags, ..Commentary::on(game) }
    }
}
