//! Fresh positions for `bench`: those of nearly perfect games in which a mistake is possible.

use std::collections::HashSet;
use std::error::Error;
use std::sync::atomic::AtomicBool;

use merels_rules::{BySide, Game, Move, Rules};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::opponent::{Engine, Level, Request};
use crate::solution::{self, Solution};

const LOOSE_PLACEMENTS: usize = 6;
const LONGEST_GAME: usize = 60;
/// The share of moves that are chosen among all, and not only among those that keep the value.
const FALLIBILITY: f64 = 0.05;
/// The chance that a position is taken, while placing and after.
const TAKEN: [f64; 2] = [0.3, 0.15];

/// A game's rows, each with whether men are still in hand.
fn rows(solution: &Solution, rules: Rules, seed: u64) -> solution::Result<Vec<(bool, String)>> {
    let (mut game, mut rng) = (Game::new(rules), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut rows, mut engine) = (Vec::new(), Engine::small());
    while game.outcome().is_none() && game.ply() < LONGEST_GAME {
        let (position, is_loose) = (*game.position(), game.ply() < LOOSE_PLACEMENTS);
        let values = if is_loose { Vec::new() } else { solution.values(&position, &|| false)? };
        let best = values.iter().map(|&(_, value)| value).max();
        let keeping: Vec<Move> =
            values.iter().filter(|found| Some(found.1) == best).map(|found| found.0).collect();
        let is_placing = position.hand != BySide::default();
        let is_taken =
            keeping.len() < values.len() && rng.random_bool(TAKEN[usize::from(!is_placing)]);
        if let Some(best) = best.filter(|_| is_taken) {
            let mut moves = Vec::from_iter(keeping.iter().map(Move::to_string));
            moves.sort();
            rows.push((is_placing, format!("{position}\t{best}\t{}\n", moves.join(" "))));
        }
        let among = (!is_loose && !rng.random_bool(FALLIBILITY)).then_some(keeping);
        let level = Level::new(if is_loose { 3 } else { 5 }).unwrap_or(Level::MIN);
        let request = Request { among, ..Request::new(game.clone(), level, seed) };
        if engine
            .choose(&request, &AtomicBool::new(false), |_| {})
            .is_none_or(|mv| game.play(mv).is_err())
        {
            break;
        }
    }
    Ok(rows)
}

/// Half of them are from the placing phase.
pub fn find(
    solution: &Solution,
    rules: Rules,
    seed: u64,
    count: usize,
) -> Result<String, Box<dyn Error>> {
    let (mut text, mut seen) = ("position\tvalue\tmoves\n".to_owned(), HashSet::new());
    let (mut wanted, mut games) = ([count.div_ceil(2), count / 2], seed << 32..);
    while wanted != [0, 0] {
        let (batch, wanted_before) = (Vec::from_iter(games.by_ref().take(32)), wanted);
        let found = batch.into_par_iter().map(|seed| rows(solution, rules, seed));
        for (is_placing, row) in found.collect::<solution::Result<Vec<_>>>()?.concat() {
            if wanted[usize::from(is_placing)] > 0 && seen.insert(row.clone()) {
                wanted[usize::from(is_placing)] -= 1;
                text += &row;
            }
        }
        if wanted == wanted_before {
            return Err(format!("`{rules}` has too few positions with a mistake to make").into());
        }
    }
    Ok(text)
}
