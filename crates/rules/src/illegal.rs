//! Why a move is refused. Records, the protocol and the table all explain themselves from here.

use super::{Move, Point, PointSet, Position, Rules, Throw};

/// The reason why a move may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum IllegalMove {
    #[error("the game is already over")]
    GameOver,
    #[error("{0} is not a point of this board")]
    NoSuchPoint(Point),
    #[error("{0} is already occupied")]
    Occupied(Point),
    #[error("the player has no men left to place, and must move one on the board")]
    EmptyHand,
    #[error("the player still has men to place")]
    MustPlace,
    #[error("the player has no man on {0}")]
    NotOwnMan(Point),
    #[error("{0} is not next to {1} along a line")]
    NotNeighbours(Point, Point),
    #[error("the man on {0} may not go straight back to close the mill that it left")]
    NoReturn(Point),
    #[error("it closes a mill, so it must take a man")]
    MustTake,
    #[error("it closes two mills, so it must take two men")]
    MustTakeTwo,
    #[error("it closes no mill, so it takes nothing")]
    NoMill,
    #[error("its mill has already paid, so it takes nothing")]
    SpentMill,
    #[error("it takes more men than the rules allow")]
    TakesTooMany,
    #[error("the opponent has no man on {0}")]
    NotEnemyMan(Point),
    #[error("the man on {0} stands in a mill, and is safe")]
    Protected(Point),
    #[error("no dice are thrown for this move")]
    NoDice,
    #[error("only a throw of 654, 633, 522 or 411 fills a line")]
    UnluckyThrow,
    #[error("a throw fills all the empty points of one line with no enemy man, from the hand")]
    BadFill,
}

impl Position {
    /// Checks a whole move in a position where the game goes on.
    pub fn check(&self, rules: &Rules, mv: Move) -> Result<(), IllegalMove> {
        self.check_arrival(rules, mv)?;
        let mut legal = false;
        let arrival = Move { taken: PointSet::EMPTY, ..mv };
        self.each_capture(rules, arrival, &mut |choice| legal |= choice == mv);
        if legal { Ok(()) } else { Err(self.fault_in_captures(rules, mv)) }
    }

    /// Checks all of a move but what it takes.
    pub(crate) fn check_arrival(&self, rules: &Rules, mv: Move) -> Result<(), IllegalMove> {
        if let Some(stray) = ((mv.to | mv.taken | mv.from) - rules.board().points).first() {
            return Err(IllegalMove::NoSuchPoint(stray));
        }
        if mv.throw.is_some() && !self.throws(rules) {
            return Err(IllegalMove::NoDice);
        }
        match mv.from {
            Some(from) => self.check_lift(rules, from)?,
            None if self.hand[self.turn] == 0 => return Err(IllegalMove::EmptyHand),
            None => {}
        }
        if let Some(occupied) = (mv.to - self.empty(rules)).first() {
            return Err(IllegalMove::Occupied(occupied));
        }
        match mv.from.zip(mv.to.first()) {
            Some((from, to)) if !self.reach(rules, from).contains(to) => {
                Err(IllegalMove::NotNeighbours(from, to))
            }
            Some((from, to)) if self.barred_return(rules, from) == Some(to) => {
                Err(IllegalMove::NoReturn(from))
            }
            None if mv.to.has_several() => self.check_fill(rules, mv),
            _ => Ok(()),
        }
    }

    /// Checks that the mover may pick up a man from `from`.
    pub fn check_lift(&self, rules: &Rules, from: Point) -> Result<(), IllegalMove> {
        if !self.may_shift(rules, self.turn) {
            Err(IllegalMove::MustPlace)
        } else if !self.men[self.turn].contains(from) {
            Err(IllegalMove::NotOwnMan(from))
        } else {
            Ok(())
        }
    }

    fn check_fill(&self, rules: &Rules, mv: Move) -> Result<(), IllegalMove> {
        if !rules.options().dice {
            Err(IllegalMove::NoDice)
        } else if !mv.throw.is_some_and(Throw::is_lucky) {
            Err(IllegalMove::UnluckyThrow)
        } else if !self.fills(rules).any(|points| points == mv.to) {
            Err(IllegalMove::BadFill)
        } else {
            Ok(())
        }
    }

    /// Checks the taking of one man, after those in `gone`.
    pub fn check_capture(
        &self,
        rules: &Rules,
        gone: PointSet,
        man: Point,
    ) -> Result<(), IllegalMove> {
        if !(self.men[!self.turn] - gone).contains(man) {
            Err(IllegalMove::NotEnemyMan(man))
        } else if !self.takeable(rules, gone).contains(man) {
            Err(IllegalMove::Protected(man))
        } else {
            Ok(())
        }
    }

    fn fault_in_captures(&self, rules: &Rules, mv: Move) -> IllegalMove {
        let earned = self.captures_earned(rules, mv);
        if earned == 0 && self.mills_closed(rules, mv).is_empty() {
            return IllegalMove::NoMill;
        }
        if earned == 0 && !rules.mill_wins() {
            return IllegalMove::SpentMill;
        }
        if mv.taken.len() > earned {
            return IllegalMove::TakesTooMany;
        }
        // Judge the captures in the order that favours the player.
        let first = (mv.taken & self.takeable(rules, PointSet::EMPTY)).first();
        let fault = (mv.taken - first)
            .iter()
            .find_map(|man| self.check_capture(rules, first.into(), man).err());
        fault.unwrap_or(match earned {
            1 => IllegalMove::MustTake,
            _ => IllegalMove::MustTakeTwo,
        })
    }
}
