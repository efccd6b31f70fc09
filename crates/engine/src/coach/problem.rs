//! A mistake, set as a question.

use merels_rules::{BySide, Game, Move, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{Exercise, Judge, Mistake};
use crate::solution::Value;

const NODES_FOR_THE_ANSWERS: u64 = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing,
    Sliding,
    /// Either side flies.
    Flying,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Problem {
    pub rules: Rules,
    pub position: Position,
    pub played: Move,
    /// The moves that keep the goal, from the best down. There is at least one.
    sound: Vec<Move>,
    /// A win or a draw.
    pub goal: Value,
    pub is_exact: bool,
}

#[derive(Serialize, Deserialize)]
struct Written {
    rules: String,
    position: String,
    played: String,
    sound: String,
    wins: bool,
    exact: bool,
}

fn joined(moves: &[Move], separator: &str) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(separator)
}

impl From<Problem> for Written {
    fn from(Problem { rules, position, played, sound, goal, is_exact }: Problem) -> Written {
        Written {
            rules: rules.to_string(),
            position: position.to_string(),
            played: played.to_string(),
            sound: joined(&sound, " "),
            wins: goal == Value::Win,
            exact: is_exact,
        }
    }
}

impl TryFrom<Written> for Problem {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<Problem, Self::Error> {
        let rules: Rules = written.rules.parse()?;
        let position = Position::parse(&written.position, &rules)?;
        let legal = |text: &str| -> Result<Move, Self::Error> {
            let mv = text.parse()?;
            position.check(&rules, mv).map_err(|why| format!("{mv}: {why}"))?;
            Ok(mv)
        };
        let sound: Vec<Move> =
            written.sound.split_whitespace().map(legal).collect::<Result<_, _>>()?;
        sound.first().ok_or("`sound` names no move")?;
        let goal = if written.wins { Value::Win } else { Value::Draw };
        let played = legal(&written.played)?;
        Ok(Problem { rules, position, played, sound, goal, is_exact: written.exact })
    }
}

impl Problem {
    pub fn exercise(&self) -> Exercise {
        let lines = joined(&self.sound, "|");
        Exercise { rules: self.rules, start: self.position, lines, goal: Some(self.goal) }
    }

    pub fn is_at_the_same_place(&self, other: &Problem) -> bool {
        (self.rules, self.position) == (other.rules, other.position)
    }

    /// Turned or mirrored.
    pub(super) fn image(&self, symmetry: usize) -> Problem {
        let (board, Position { men, hand, turn, .. }) = (self.rules.board(), self.position);
        let image = |mv: &Move| Move {
            from: mv.from.and_then(|from| board.image(from, symmetry)),
            to: board.images(mv.to, symmetry),
            taken: board.images(mv.taken, symmetry),
            throw: mv.throw,
        };
        let men = BySide::from_fn(|side| board.images(men[side], symmetry));
        Problem {
            position: Position::set_up(men, hand, turn),
            played: image(&self.played),
            sound: self.sound.iter().map(image).collect(),
            ..*self
        }
    }

    pub fn phase(&self) -> Phase {
        match self.position.hand[self.position.turn] {
            1.. => Phase::Placing,
            0 if Side::BOTH.iter().any(|&side| self.position.flies(&self.rules, side)) => {
                Phase::Flying
            }
            0 => Phase::Sliding,
        }
    }
}

impl Judge<'_> {
    /// `None` if the board does not show what was wrong with the move, as when it allowed a repetition.
    pub fn problem(&mut self, game: &Game, mistake: Mistake) -> Option<Problem> {
        let (rules, Position { men, hand, turn, .. }) = (*game.rules(), *game.position());
        let (position, played) = (Position::set_up(men, hand, turn), mistake.played);
        if position != *game.position() || self.is_stopped() {
            return None;
        }
        let alone = Game::from_position(rules, position);
        let mut standings = self.standings(&alone, played.throw, NODES_FOR_THE_ANSWERS);
        let &(_, best) = standings.first()?;
        standings.retain(|&(_, standing)| standing.keeps_up_with(best));
        if best.is_exact() && standings.iter().any(|&(mv, _)| mv == played) {
            return None;
        }
        let mut sound =
            Vec::from_iter(standings.iter().map(|&(mv, _)| mv).filter(|&mv| mv != played));
        sound.sort_by_key(|&mv| mv != mistake.better);
        let goal = if best.is_exact() { best.value() } else { mistake.thrown_away };
        (!sound.is_empty()).then_some(Problem {
            rules,
            position,
            played,
            sound,
            goal,
            is_exact: best.is_exact(),
        })
    }
}
