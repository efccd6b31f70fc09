use super::{Point, PointSet, Throw};

/// One player's whole turn, captures included.
///
/// ```
/// let turn: merels_rules::Move = "B4×c3×b2".parse()?;
/// assert_eq!(turn.to_string(), "b4xb2xc3");
/// # Ok::<(), merels_rules::record::MoveTextError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// `None` if the men come from the hand.
    pub from: Option<Point>,
    /// One point, unless a lucky throw fills a line.
    pub to: PointSet,
    /// The enemy men that it takes.
    pub taken: PointSet,
    /// What the dice showed, if they were thrown.
    pub throw: Option<Throw>,
}

impl Move {
    /// Whether it is `begun` with any captures that that still lacks.
    pub fn continues(self, begun: Move) -> bool {
        (self.from, self.to) == (begun.from, begun.to) && self.taken.covers(begun.taken)
    }

    /// A move that takes nothing, before any throw is put to it.
    pub fn plain(from: Option<Point>, to: impl Into<PointSet>) -> Move {
        Move { from, to: to.into(), taken: PointSet::EMPTY, throw: None }
    }

    /// The same move, taking these men too.
    pub fn taking(self, men: impl Into<PointSet>) -> Move {
        Move { taken: self.taken | men, ..self }
    }

    /// The same move, with this throw.
    pub fn after_throw(self, throw: Option<Throw>) -> Move {
        Move { throw, ..self }
    }

    /// Whether it counts towards the move limit: it neither places nor takes.
    pub fn is_quiet(self) -> bool {
        self.from.is_some() && self.taken.is_empty()
    }
}
