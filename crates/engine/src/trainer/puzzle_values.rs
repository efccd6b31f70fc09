//! Values for the puzzles of a game that cannot be solved. A search finds them, and must be clear.

use std::sync::atomic::AtomicBool;

use merels_rules::Game;

use crate::opponent::{Engine, Insight, Request};
use crate::solution::Value;

const NODES_FOR_A_GLANCE: u64 = 4_000;
const NODES_FOR_A_VALUE: u64 = 60_000;
/// Outlooks between these two are in doubt.
const DRAWN: f32 = 0.45;
const DECIDED: f32 = 0.7;

fn outlooks(engine: &mut Engine, request: &Request) -> Vec<f32> {
    let (insight, ranking) =
        (Insight::best_for(&request.game), engine.rank(request, &AtomicBool::new(false)));
    ranking.into_iter().map(|(_, score)| insight.outlook(score)).collect()
}

/// Whether one move stands out at a glance, so that the position is worth the time.
pub fn is_promising(engine: &mut Engine, game: &Game) -> bool {
    let glance = Request { lines: 2, ..Request::look(game, NODES_FOR_A_GLANCE) };
    matches!(outlooks(engine, &glance)[..], [best, second] if best - second > DRAWN)
}

pub fn searched_value(engine: &mut Engine, game: &Game) -> Option<Value> {
    if let Some(outcome) = game.outcome() {
        return Some(Value::of(outcome, game.position().turn));
    }
    match *outlooks(engine, &Request::look(game, NODES_FOR_A_VALUE)).first()? {
        DECIDED.. => Some(Value::Win),
        outlook if outlook <= -DECIDED => Some(Value::Loss),
        outlook => (outlook.abs() <= DRAWN).then_some(Value::Draw),
    }
}
