use super::{BySide, LineSet, Move, Point, PointSet, Remill, Rules, Side};

/// The men, the hands, the turn, and what the `remill` option remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Where each side's men stand.
    pub men: BySide<PointSet>,
    /// How many men each side has still to place.
    pub hand: BySide<u8>,
    /// The side to move.
    pub turn: Side,
    /// Under `remill=once`, the lines that have paid.
    pub spent: BySide<LineSet>,
    /// Under `remill=no-return`, the way back for a man that has just gone from mill to mill.
    pub way_back: BySide<Option<(Point, Point)>>,
}

impl Position {
    /// The empty board, with all men in hand.
    pub fn start(rules: &Rules) -> Position {
        let hands = BySide::from_fn(|_| rules.options().men);
        Position::set_up(BySide::default(), hands, Side::Light)
    }

    /// A position with no history, which is not checked against any rules.
    pub fn set_up(men: BySide<PointSet>, hand: BySide<u8>, turn: Side) -> Position {
        Position { men, hand, turn, spent: BySide::default(), way_back: BySide::default() }
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Whose man stands on `point`.
    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.men[side].contains(point))
    }

    /// The points on which no man stands.
    pub fn empty(&self, rules: &Rules) -> PointSet {
        rules.board().points - self.men[Side::Light] - self.men[Side::Dark]
    }

    /// A side's men on the board and in hand.
    pub fn strength(&self, side: Side) -> u8 {
        self.men[side].len() + self.hand[side]
    }

    /// Whether a side is down to so few men that they may move to any empty point.
    pub fn flies(&self, rules: &Rules, side: Side) -> bool {
        self.hand[side] == 0 && self.men[side].len() <= rules.options().flying
    }

    /// Whether a side may move the men that it has on the board.
    pub(crate) fn may_shift(&self, rules: &Rules, side: Side) -> bool {
        self.hand[side] == 0 || rules.options().early_slide
    }

    /// Whether the side to move starts its turn with the dice.
    pub fn throws(&self, rules: &Rules) -> bool {
        rules.options().dice && self.hand[self.turn] > 0
    }

    /// The mills that a move closes, spent or not.
    pub fn mills_closed(&self, rules: &Rules, mv: Move) -> LineSet {
        let men = (self.men[self.turn] - mv.from) | mv.to;
        rules.board().mills_through(mv.to, men)
    }

    /// The position after a move, which must be legal.
    #[inline]
    pub fn after(&self, rules: &Rules, mv: Move) -> Position {
        let (mover, mut next) = (self.turn, *self);
        next.men[mover] = (self.men[mover] - mv.from) | mv.to;
        next.men[!mover] -= mv.taken;
        next.turn = !mover;
        if mv.from.is_none() {
            next.hand[mover] -= mv.to.len();
        }
        match rules.options().remill {
            Remill::Free => {}
            Remill::Once => {
                next.spent[mover] = self.spent[mover].with(self.mills_closed(rules, mv));
            }
            Remill::NoReturn => {
                next.way_back[mover] = self.way_back_after(rules, mv);
                next.way_back[!mover].take_if(|(man, _)| mv.taken.contains(*man));
            }
        }
        next
    }

    fn way_back_after(&self, rules: &Rules, mv: Move) -> Option<(Point, Point)> {
        let (from, to) = (mv.from?, mv.to.first()?);
        let left = rules.board().mills_through(from.into(), self.men[self.turn]);
        (!left.is_empty() && !self.mills_closed(rules, mv).is_empty()).then_some((to, from))
    }
}
