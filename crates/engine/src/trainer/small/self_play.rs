//! Learning a game by playing it: each position is fitted to what followed.

use merels_rules::{Move, Position, Rules};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::fitting::{Fitter, WIN};
use super::samples::Sample;
use crate::bits::Bits;
use crate::nnue::{CERTAINTY, SmallNetwork};
use crate::solution::Value;

const GAMES_IN_A_ROUND: u64 = 400;
const ROUNDS_BETWEEN_REPORTS: u32 = 50;
const LONGEST_GAME: usize = 90;
const MOST_QUIET_PLIES: u32 = 20;
/// How much of a position's worth is taken from the rest of the game, and not from the next move.
const HINDSIGHT: f32 = 0.6;
/// A win is worth this much less for each move that it is away, so that going round is a draw.
const DISCOUNT: f32 = 0.99;
/// The most that a game's moves are made at random. A search meets odd positions too.
const MOST_CARELESS: f64 = 0.2;

/// For the side to move.
fn worth(position: &Position, rules: &Rules, network: &SmallNetwork) -> f32 {
    match position.outcome(rules) {
        Some(outcome) => f32::from(Value::of(outcome, position.turn) as u8) - 1.0,
        None => (network.guess(position) as f32 / CERTAINTY as f32 / WIN).clamp(-1.0, 1.0),
    }
}

fn play(rules: &Rules, network: &SmallNetwork, rng: &mut impl Rng, samples: &mut Vec<Sample>) {
    let (mut position, carelessness) =
        (Position::start(rules), rng.random_range(0.0..MOST_CARELESS));
    // Each position, the worth of its best move, and whether that was played.
    let (mut seen, mut moves, mut quiet_plies) = (Vec::new(), Vec::<(f32, Move)>::new(), 0);
    while seen.len() < LONGEST_GAME
        && quiet_plies < MOST_QUIET_PLIES
        && position.decided(rules).is_none()
    {
        moves.clear();
        position.each_move(rules, None, |mv| {
            moves.push((-worth(&position.after(rules, mv), rules, network), mv))
        });
        let Some(&(best, favourite)) = moves.iter().max_by(|one, other| one.0.total_cmp(&other.0))
        else {
            break;
        };
        let is_careless = seen.len() < 2 || rng.random_bool(carelessness);
        let mv = moves.choose(rng).filter(|_| is_careless).map_or(favourite, |&(_, mv)| mv);
        seen.push((position, best, mv == favourite));
        quiet_plies = if mv.is_quiet() { quiet_plies + 1 } else { 0 };
        position = position.after(rules, mv);
    }
    let mut next = worth(&position, rules, network);
    for (position, best, was_played) in seen.into_iter().rev() {
        let hindsight = if was_played { HINDSIGHT } else { 0.0 };
        next = DISCOUNT * ((1.0 - hindsight) * best - hindsight * next);
        samples.push(Sample::new(&position, next));
    }
}

pub fn learn(fitter: &mut Fitter, rules: &Rules, seed: u64, games: u64, report: &dyn Fn(String)) {
    let (mut rng, mut samples) = (Xoshiro256PlusPlus::seed_from_u64(!seed), Vec::new());
    let rounds = games.div_ceil(GAMES_IN_A_ROUND) as u32;
    for round in 0..rounds {
        let network = SmallNetwork::read(&fitter.stored(), rules, Bits::detect());
        samples.clear();
        (0..GAMES_IN_A_ROUND).for_each(|_| play(rules, &network, &mut rng, &mut samples));
        let error = fitter.pass(&mut samples, round, rounds);
        if round % ROUNDS_BETWEEN_REPORTS == 0 {
            let start = worth(&Position::start(rules), rules, &network);
            report(format!(
                "round {round} of {rounds}: mean squared error {error:.4}, empty board {start:+.2}"
            ));
        }
    }
}
