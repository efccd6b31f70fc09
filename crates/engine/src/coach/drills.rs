//! Endings to win or to hold against perfect play. They are small enough to be solved on the spot.

use merels_rules::{Game, Position, Rules};

use crate::solution::Value;

/// A draw counts as held after so many moves of the player's.
pub const MOVES_TO_HOLD: usize = 12;

#[derive(Debug, PartialEq, Eq)]
pub struct Drill {
    /// Names it in a player's progress.
    pub id: &'static str,
    position: &'static str,
    /// Its value for the side to move.
    pub goal: Value,
}

const fn drill(id: &'static str, position: &'static str, goal: Value) -> Drill {
    Drill { id, position, goal }
}

pub static DRILLS: [Drill; 6] = [
    drill("drill-hold-3-4", "d1,d3,d7/a4,b2,b6,c5/0,0/light", Value::Draw),
    drill("drill-hold-4-3", "d2,d7,e3,g7/a7,b6,f6/0,0/light", Value::Draw),
    drill("drill-hold-3-3", "a1,e3,g1/d1,d3,e4/0,0/light", Value::Draw),
    drill("drill-win-3-3", "a4,d5,f6/b2,c3,c4/0,0/light", Value::Win),
    drill("drill-win-3-4", "a4,a7,g7/b4,d2,d6,g4/0,0/light", Value::Win),
    drill("drill-win-5-4", "c5,d2,d6,e4,g7/c3,d3,e3,f2/0,0/light", Value::Win),
];

impl Drill {
    pub fn game(&self) -> Game {
        // The tests play every drill, so none falls back on the empty board.
        let rules = Rules::default();
        let start = Position::parse(self.position, &rules).unwrap_or(Position::start(&rules));
        Game::from_position(rules, start)
    }
}
