//! The players of `bench` and `match`: programs that speak the engine protocol, and a scripted beginner.

use std::time::{Duration, Instant};

use merels_rules::{Game, Move, Rules, Throw};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::player_spec::{PlayerSpec, Timing};
use super::program::Program;
use crate::opponent::beginner_move;

pub(super) enum Player {
    Program(Program),
    Beginner { rng: Xoshiro256PlusPlus, slowest: Duration },
}

impl Player {
    pub fn start(spec: &PlayerSpec, rules: &Rules, timing: Timing) -> Result<Player, String> {
        if spec.name.eq_ignore_ascii_case("beginner") {
            let rng = Xoshiro256PlusPlus::seed_from_u64(0);
            return Ok(Player::Beginner { rng, slowest: Duration::ZERO });
        }
        Program::start(spec, rules, timing).map(Player::Program)
    }

    /// `seed` fixes the play of our own levels.
    pub fn new_game(&mut self, seed: u64) -> Result<(), String> {
        match self {
            Player::Program(program) => program.new_game(seed),
            Player::Beginner { .. } => Ok(()),
        }
    }

    /// Its whole turn. `start` says where the game began, as `position` takes it.
    pub fn turn(&mut self, start: &str, game: &Game, throw: Option<Throw>) -> Result<Move, String> {
        match self {
            Player::Program(program) => program.turn(start, game, throw),
            Player::Beginner { rng, slowest } => {
                let started = Instant::now();
                let mv = beginner_move(game, throw, rng);
                *slowest = started.elapsed().max(*slowest);
                mv.ok_or(format!("there is no move in {}", game.position()))
            }
        }
    }

    /// The longest that it has taken to answer.
    pub fn slowest(&self) -> Duration {
        match self {
            Player::Program(program) => program.slowest,
            Player::Beginner { slowest, .. } => *slowest,
        }
    }
}
