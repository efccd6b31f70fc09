//! How hard a puzzle is, by how often each level finds its first move.

use std::sync::atomic::AtomicBool;

use merels_rules::{Game, Move};

use crate::coach::rating::{expected_score, of_strength};
use crate::opponent::{Engine, Level, Request, Strength};

const TRIES_FOR_A_LEVEL: u64 = 6;

/// The rating against which levels 1 to 9 would be expected to score as they do.
pub fn rating(game: &Game, key: Move) -> u32 {
    let (levels, mut engine) = ((1..=9).filter_map(Level::new), Engine::small());
    let tries =
        levels.clone().flat_map(|level| (0..TRIES_FOR_A_LEVEL).map(move |seed| (level, seed)));
    let found = tries.filter(|&(level, seed)| {
        let request = Request::new(game.clone(), level, seed);
        engine.choose(&request, &AtomicBool::new(false), |_| {}) == Some(key)
    });
    let score = found.count() as f32 / TRIES_FOR_A_LEVEL as f32;
    let expected = |puzzle: u32| -> f32 {
        let own = levels.clone().map(|level| of_strength(Strength::Level(level)) as f32);
        own.map(|own| expected_score(own, puzzle as f32)).sum()
    };
    (400..2600).step_by(10).find(|&puzzle| expected(puzzle) <= score).unwrap_or(2600)
}
