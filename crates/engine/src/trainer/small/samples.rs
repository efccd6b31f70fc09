//! Positions like those that a search meets, each with its exact value.

use std::array::from_fn;

use merels_rules::{Board, BySide, Move, PointSet, Position, Rules, Side};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::opponent::evaluate;
use crate::solution::{Result, Solution};

const LONGEST_GAME: usize = 56;
const GAMES_IN_A_BATCH: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Sample {
    men: [u64; 2],
    hand: [u8; 2],
    /// From -1 for a loss of the side to move, to 1 for a win.
    pub worth: f32,
}

/// A sensible move, but for the noise of this game.
pub fn choose(position: &Position, rules: &Rules, noise: f32, rng: &mut impl Rng) -> Option<Move> {
    let mut best = None;
    position.each_move(rules, None, |mv| {
        let noisy_score =
            noise * rng.random::<f32>() - f32::from(evaluate(&position.after(rules, mv), rules).0);
        if best.is_none_or(|(most, _)| noisy_score > most) {
            best = Some((noisy_score, mv));
        }
    });
    best.map(|(_, mv)| mv)
}

/// The chance that a position is kept. Values cost more the more men are in hand, and a search
/// seldom ends there.
fn interest(position: &Position) -> f64 {
    match position.hand[position.turn] + position.hand[!position.turn] {
        0 => 0.3,
        1..=4 => 1.0,
        5 => 0.6,
        6 => 0.25,
        7 => 0.06,
        8 => 0.015,
        9 => 0.003,
        10 => 0.0005,
        _ => 0.0,
    }
}

pub fn gather(solution: &Solution, seed: u64, games: u64) -> Result<Vec<Sample>> {
    let rules = Rules::default();
    let batches = (0..games.div_ceil(GAMES_IN_A_BATCH)).into_par_iter().map(|batch| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed << 32 | batch);
        let (mut value_of, mut samples) = (solution.valuer(), Vec::new());
        for _ in 0..GAMES_IN_A_BATCH {
            let (mut position, noise) = (Position::start(&rules), rng.random_range(15.0..120.0));
            for _ in 0..LONGEST_GAME {
                let Some(mv) = choose(&position, &rules, noise, &mut rng) else { break };
                // A search tries poor moves too, so some positions are one careless move off the game.
                let aside =
                    choose(&position, &rules, 1000.0, &mut rng).filter(|_| rng.random_bool(0.3));
                let seen = position.after(&rules, aside.unwrap_or(mv));
                position = position.after(&rules, mv);
                if seen.outcome(&rules).is_none() && rng.random_bool(interest(&seen)) {
                    samples.push(Sample::new(&seen, f32::from(value_of(&seen)? as u8) - 1.0));
                }
                if position.decided(&rules).is_some() {
                    break;
                }
            }
        }
        Ok(samples)
    });
    Ok(batches.collect::<Result<Vec<_>>>()?.concat())
}

impl Sample {
    pub fn new(position: &Position, worth: f32) -> Sample {
        let sides = [position.turn, !position.turn];
        let men = sides.map(|side| position.men[side].bits());
        Sample { men, hand: sides.map(|side| position.hand[side]), worth }
    }

    /// As light's turn, and in one of its sixteen mirror images.
    pub fn position(self, mirrors: &Mirrors, image: usize) -> Position {
        let [mover, other] = self.men.map(|men| mirrors.apply(image, men));
        Position::set_up(
            BySide::new(mover, other),
            BySide::new(self.hand[0], self.hand[1]),
            Side::Light,
        )
    }
}

/// For each symmetry and each file of the board, where the men on it go.
pub struct Mirrors(Vec<[[PointSet; 128]; 7]>);

impl Mirrors {
    pub fn new() -> Mirrors {
        let board = Rules::default().board();
        let images = |number: usize, file: usize, men: usize| {
            let points = board.points.iter().filter(|point| usize::from(point.file()) == file);
            points
                .filter(|point| men >> point.rank() & 1 != 0)
                .filter_map(|point| board.image(point, number))
                .collect()
        };
        Mirrors(
            (0..Board::SYMMETRIES)
                .map(|number| from_fn(|file| from_fn(|men| images(number, file, men))))
                .collect(),
        )
    }

    fn apply(&self, image: usize, men: u64) -> PointSet {
        self.0[image]
            .iter()
            .zip(men.to_le_bytes())
            .map(|(file, men)| file[usize::from(men)])
            .collect()
    }
}
