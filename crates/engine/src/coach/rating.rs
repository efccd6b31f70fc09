//! One scale for players, levels and puzzles.

use crate::opponent::Strength;

pub(crate) const FIRST_RATING: u32 = 750;
/// A step of this size is a score of 77%, which is about what each level makes against the one below.
const BETWEEN_LEVELS: u32 = 210;

pub fn of_strength(strength: Strength) -> u32 {
    let steps = if strength == Strength::Perfect { 11 } else { strength.level().number() };
    FIRST_RATING + BETWEEN_LEVELS * u32::from(steps) - 2 * BETWEEN_LEVELS
}

pub(crate) fn expected_score(own: f32, opponent: f32) -> f32 {
    1.0 / (1.0 + libm::powf(10.0, (opponent - own) / 400.0))
}

/// A rating at first and after each result, which is an opponent's rating and a score from 0 to 1. It is
/// Elo's, with larger steps while little is known.
pub fn history(results: impl Iterator<Item = (u32, f32)>) -> Vec<u32> {
    let mut rating = FIRST_RATING as f32;
    let later = results.enumerate().map(|(before, (opponent, score))| {
        let weight = (200.0 / (1.0 + before as f32).sqrt()).max(32.0);
        rating = (rating + weight * (score - expected_score(rating, opponent as f32))).max(100.0);
        rating.round() as u32
    });
    [FIRST_RATING].into_iter().chain(later).collect()
}

pub fn latest(history: &[u32]) -> u32 {
    history.last().copied().unwrap_or(FIRST_RATING)
}
