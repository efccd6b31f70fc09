mod exercises;
mod lessons;
mod lines;
mod problems;
mod reasons;
mod reviews;
mod valuations;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use merels_rules::testing::{game, mv, random_game, random_move, rng};
use merels_rules::{Game, Move, PointSet, Position, Rules, Side};

use super::*;
use crate::solution::testing::{solved, whole_solution, whole_solution_of};
use crate::solution::{Solution, Value};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn review(game: &Game, solution: Option<&Solution>) -> Vec<Finding> {
    let mut findings = Vec::new();
    Judge::new(solution, Duration::MAX, &GO_ON)
        .review(game, |_, finding| findings.insert(0, finding));
    findings
}

/// Plays every right move, and shows each position in which the player is asked.
fn play_out(exercise: &Exercise, game: &mut Game, see: &mut dyn FnMut(&Game, &[Move])) {
    let moves = match exercise.stage(game) {
        Stage::Solved => return,
        Stage::Wrong => panic!("{} went wrong", exercise.start),
        Stage::Replying(reply) => vec![reply],
        Stage::Asking => {
            let right = exercise.right_moves(game);
            assert!(!right.is_empty(), "{} is stuck at {}", exercise.start, game.position());
            for other in exercise.choices(game).into_iter().filter(|mv| !right.contains(mv)) {
                game.play(other).unwrap();
                assert_eq!(exercise.stage(game), Stage::Wrong);
                game.undo();
            }
            see(game, &right);
            right
        }
    };
    for mv in moves {
        game.play(mv).unwrap();
        play_out(exercise, game, see);
        game.undo();
    }
}

/// The first moves of a game of `six` that nobody thought about.
fn careless_game(rules: Rules, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(rules), rng(seed));
    while game.ply() < 30
        && let Some(mv) = random_move(&game, &mut rng)
    {
        game.play(mv).unwrap();
    }
    game
}

fn judge(solution: Option<&Solution>) -> Judge<'_> {
    Judge::new(solution, Duration::MAX, &GO_ON)
}
