//! The ways of winning that a stop may ask for.

use merels_rules::{Ending, Game, Move, Point, PointSet, Position, Rules, Side};

use crate::coach::threats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    ByBlocking,
    LosingAtMost(u8),
    /// So many of the player's own moves.
    Within(u8),
    MillsWhilePlacing(u8),
    /// Closing the line with a slide, and never standing on the middle point of the small board.
    AvoidingTheMiddle,
    DiagonalMill,
    /// Taking a man out of a mill.
    BreakingAMill,
    /// Threatening to close lines on two points at once.
    DoubleThreat,
    /// With no agreement.
    PlayedOut,
}

impl Goal {
    /// Its name in players' files and in the texts, and its number if it has one.
    pub fn parts(self) -> (&'static str, u8) {
        match self {
            Goal::ByBlocking => ("by-blocking", 0),
            Goal::LosingAtMost(men) => ("losing-at-most", men),
            Goal::Within(moves) => ("within", moves),
            Goal::MillsWhilePlacing(mills) => ("mills-while-placing", mills),
            Goal::AvoidingTheMiddle => ("avoiding-the-middle", 0),
            Goal::DiagonalMill => ("diagonal-mill", 0),
            Goal::BreakingAMill => ("breaking-a-mill", 0),
            Goal::DoubleThreat => ("double-threat", 0),
            Goal::PlayedOut => ("played-out", 0),
        }
    }

    /// Whether this move does something for it, and so has a reason beside winning.
    pub(super) fn is_served_by(self, rules: &Rules, position: &Position, mv: Move) -> bool {
        let board = rules.board();
        let mut mills = board.points_of(position.mills_closed(rules, mv));
        match self {
            Goal::MillsWhilePlacing(_) => mv.from.is_none() && mills.next().is_some(),
            Goal::AvoidingTheMiddle => {
                mv.to != middle() && (mv.from.is_none() || position.empty(rules).covers(middle()))
            }
            Goal::DiagonalMill => mills.any(is_diagonal),
            Goal::BreakingAMill => {
                mv.taken.overlaps(board.men_in_mills(position.men[!position.turn]))
            }
            Goal::DoubleThreat => mv.from.is_none() || threatens_twice(rules, position, mv),
            Goal::ByBlocking | Goal::LosingAtMost(_) | Goal::Within(_) | Goal::PlayedOut => false,
        }
    }

    /// Whether a game that ended now by resignation would lose the player the chance of it.
    pub(super) fn needs_the_ending(self, game: &Game, side: Side) -> bool {
        match self {
            Goal::ByBlocking | Goal::PlayedOut => true,
            Goal::DiagonalMill | Goal::BreakingAMill | Goal::DoubleThreat => {
                !self.is_met(game, side)
            }
            // These can only be lost by playing on, once all men are placed.
            Goal::LosingAtMost(_) | Goal::Within(_) | Goal::AvoidingTheMiddle => false,
            Goal::MillsWhilePlacing(_) => false,
        }
    }

    /// Whatever the result was.
    pub(super) fn is_met(self, game: &Game, side: Side) -> bool {
        let (rules, board) = (game.rules(), game.rules().board());
        let turns = game.moves().enumerate().map(|(ply, mv)| (game.position_at(ply), mv));
        let mut own = turns.filter(|(position, _)| position.turn == side);
        let mills =
            |(position, mv): (&Position, Move)| board.points_of(position.mills_closed(rules, mv));
        let ending = game.outcome().map(|outcome| outcome.ending);
        match self {
            Goal::ByBlocking => ending == Some(Ending::Blocked),
            Goal::LosingAtMost(men) => {
                game.position().strength(side) + men >= game.start().strength(side)
            }
            Goal::Within(moves) => own.count() <= moves.into(),
            Goal::MillsWhilePlacing(least) => {
                own.filter(|(_, mv)| mv.from.is_none()).flat_map(mills).count() >= least.into()
            }
            Goal::AvoidingTheMiddle => {
                let has_slid = game.moves().last().is_some_and(|mv| mv.from.is_some());
                has_slid && own.all(|(_, mv)| mv.to != middle())
            }
            Goal::DoubleThreat => own.any(|(position, mv)| threatens_twice(rules, position, mv)),
            Goal::DiagonalMill | Goal::BreakingAMill => {
                own.any(|(position, mv)| self.is_served_by(rules, position, mv))
            }
            Goal::PlayedOut => ending != Some(Ending::Agreement),
        }
    }
}

pub(super) fn threatens_twice(rules: &Rules, position: &Position, mv: Move) -> bool {
    let after = position.after(rules, mv);
    let points = threats(&after, rules, position.turn).into_iter().map(|threat| threat.at);
    after.outcome(rules).is_none() && points.collect::<PointSet>().has_several()
}

fn middle() -> PointSet {
    Point::new(1, 1).into()
}

fn is_diagonal(line: PointSet) -> bool {
    let ends = line.first().zip(line.iter().last());
    ends.is_some_and(|(one, other)| one.file() != other.file() && one.rank() != other.rank())
}
