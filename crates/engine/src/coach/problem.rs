//! A mistake, set as a question.

use merels_rules::{BySide, Game, Move, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::forcing::{Forced, forced_ends};
use super::{Exercise, Judge, Mistake};
use crate::solution::{Value, can_be_solved};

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
    /// Otherwise it is only suspected, and must not be asked.
    pub is_exact: bool,
    /// If a search has proven it and not a table: the goal is to win within so many moves, or not to lose
    /// within them.
    pub within: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct Written {
    rules: String,
    position: String,
    played: String,
    sound: String,
    wins: bool,
    exact: bool,
    within: Option<u8>,
}

fn joined(moves: &[Move], separator: &str) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(separator)
}

impl From<Problem> for Written {
    fn from(
        Problem { rules, position, played, sound, goal, is_exact, within }: Problem,
    ) -> Written {
        Written {
            rules: rules.to_string(),
            position: position.to_string(),
            played: played.to_string(),
            sound: joined(&sound, " "),
            wins: goal == Value::Win,
            exact: is_exact,
            within,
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
        Ok(Problem {
            rules,
            position,
            played,
            sound,
            goal,
            is_exact: written.exact,
            within: written.within,
        })
    }
}

impl Problem {
    pub fn exercise(&self) -> Exercise {
        let lines = joined(&self.sound, "|");
        Exercise {
            rules: self.rules,
            start: self.position,
            lines,
            goal: Some(self.goal),
            within: self.within,
        }
    }

    /// Whether the solution has yet to tell if it was a mistake at all.
    pub fn is_waiting(&self) -> bool {
        !self.is_exact && can_be_solved(&self.rules)
    }

    /// Whether a table or a search may have more to say of it.
    pub fn is_open_to_a_check(&self) -> bool {
        !self.is_exact || (self.within.is_some() && can_be_solved(&self.rules))
    }

    pub(crate) fn game(&self) -> Game {
        Game::from_position(self.rules, self.position)
    }

    /// `None` if the played move is among the sound ones.
    fn answered_by(
        &self,
        mut sound: Vec<Move>,
        goal: Value,
        within: Option<u8>,
    ) -> Option<Problem> {
        sound.sort_by_key(|&mv| mv != self.sound[0]);
        let is_a_mistake = !sound.is_empty() && !sound.contains(&self.played);
        is_a_mistake.then_some(Problem { sound, goal, within, is_exact: true, ..*self })
    }

    fn proven_by_a_search(&self) -> Option<Problem> {
        let ends = forced_ends(&self.rules, &self.position);
        let (mut winning, mut holding, mut longest) = (Vec::new(), Vec::new(), [None; 2]);
        for (mv, end) in ends {
            match end {
                Some(Forced::Win(moves)) => {
                    winning.push(mv);
                    longest[0] = longest[0].max(Some(moves));
                }
                Some(Forced::Loss(moves)) => longest[1] = longest[1].max(Some(moves)),
                None => holding.push(mv),
            }
        }
        match winning.is_empty() {
            false => self.answered_by(winning, Value::Win, longest[0]),
            true => self.answered_by(holding, Value::Draw, longest[1]),
        }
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

/// What comes of looking at a problem again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Check {
    /// With its exact answer.
    Confirmed(Problem),
    /// The move was no mistake.
    Refuted,
    Open,
}

impl Judge<'_> {
    /// `None` if the board does not show what was wrong with the move, as when it allowed a repetition, or if
    /// nothing will ever show it for certain.
    pub fn problem(&mut self, game: &Game, mistake: Mistake) -> Option<Problem> {
        let (rules, Position { men, hand, turn, .. }) = (*game.rules(), *game.position());
        let position = Position::set_up(men, hand, turn);
        if position != *game.position() || self.is_stopped() {
            return None;
        }
        let Mistake { played, better, thrown_away: goal, .. } = mistake;
        let suspected = Problem {
            rules,
            position,
            played,
            sound: vec![better],
            goal,
            is_exact: false,
            within: None,
        };
        match self.check(&suspected) {
            Check::Confirmed(problem) => Some(problem),
            Check::Refuted => None,
            Check::Open => self.awaits_the_solution(&suspected.game()).then_some(suspected),
        }
    }

    /// A search is asked only where no table is to come, since a table sees further.
    pub fn check(&mut self, problem: &Problem) -> Check {
        let game = problem.game();
        if let Some(values @ [(_, goal), ..]) = self.exact_values(&game).as_deref() {
            let sound = values.iter().filter(|(_, value)| value == goal).map(|&(mv, _)| mv);
            return problem
                .answered_by(sound.collect(), *goal, None)
                .map_or(Check::Refuted, Check::Confirmed);
        } else if problem.is_exact || self.awaits_the_solution(&game) {
            return Check::Open;
        }
        problem.proven_by_a_search().map_or(Check::Open, Check::Confirmed)
    }

    fn awaits_the_solution(&self, game: &Game) -> bool {
        let is_yet_to_tell = |solution: &crate::solution::Solution| {
            solution.can_reach(game.position()) && !solution.covers(game.position())
        };
        self.may_be_solved && (self.fault.is_some() || self.solution.is_some_and(is_yet_to_tell))
    }
}
