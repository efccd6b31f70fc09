//! The legal moves of a position, and the endings that need no history.

use super::{Ending, Move, Outcome, Point, PointSet, Position, Protect, Rules, Side, Throw};

impl Position {
    /// In how many ways a side's men could step along a line, whoever is to move.
    #[inline]
    pub fn slides(&self, rules: &Rules, side: Side) -> u8 {
        let empty = self.empty(rules);
        self.men[side].iter().map(|man| (rules.board().neighbours(man) & empty).len()).sum()
    }

    /// The number of move sequences of exactly `depth` moves, with no draws by repetition or move
    /// limit, and no lucky throws.
    pub fn perft(&self, rules: &Rules, depth: u8) -> u64 {
        self.count_leaves(rules, depth, &mut Vec::new())
    }

    fn count_leaves(&self, rules: &Rules, depth: u8, stack: &mut Vec<Move>) -> u64 {
        if depth == 0 {
            return 1;
        }
        if self.decided(rules).is_some() {
            return 0;
        }
        let first = stack.len();
        self.each_move(rules, None, |mv| stack.push(mv));
        let leaves = match depth {
            1 => (stack.len() - first) as u64,
            _ => (first..stack.len())
                .map(|at| self.after(rules, stack[at]).count_leaves(rules, depth - 1, stack))
                .sum(),
        };
        stack.truncate(first);
        leaves
    }

    /// The ending that the board alone shows, if any.
    pub fn outcome(&self, rules: &Rules) -> Option<Outcome> {
        self.decided(rules).or_else(|| {
            let movable = |man: Point| !self.targets(rules, man).is_empty();
            let blocked = self.hand[self.turn] == 0 && !self.men[self.turn].iter().any(movable);
            blocked.then(|| Outcome::win(!self.turn, Ending::Blocked))
        })
    }

    /// The endings that come before `blocked`, which a search sees from its empty list of moves.
    #[inline]
    pub fn decided(&self, rules: &Rules) -> Option<Outcome> {
        if rules.mill_wins() {
            let has_mill = |&side: &_| !rules.board().men_in_mills(self.men[side]).is_empty();
            if let Some(maker) = [!self.turn, self.turn].into_iter().find(has_mill) {
                return Some(Outcome::win(maker, Ending::Line));
            }
        }
        if self.strength(self.turn) < 3 {
            return Some(Outcome::win(!self.turn, Ending::TwoMen));
        }
        self.empty(rules).is_empty().then(|| Outcome::draw(Ending::FullBoard))
    }

    /// Where the mover's man on `from` may go.
    #[inline]
    pub fn targets(&self, rules: &Rules, from: Point) -> PointSet {
        if !self.may_shift(rules, self.turn) {
            return PointSet::EMPTY;
        }
        self.reach(rules, from) - self.barred_return(rules, from)
    }

    /// The empty points that the mover's man on `from` can slide or fly to.
    #[inline]
    pub(super) fn reach(&self, rules: &Rules, from: Point) -> PointSet {
        if self.flies(rules, self.turn) {
            self.empty(rules)
        } else {
            self.empty(rules) & rules.board().neighbours(from)
        }
    }

    /// The point to which `remill=no-return` forbids the mover's man on `from` to go back.
    #[inline]
    pub fn barred_return(&self, rules: &Rules, from: Point) -> Option<Point> {
        let (man, back) = self.way_back[self.turn]?;
        let closes = || !self.mills_closed(rules, Move::plain(Some(man), back)).is_empty();
        (man == from && closes()).then_some(back)
    }

    /// The sets of two or three points that a lucky throw may fill. One point is a plain placement.
    pub fn fills(&self, rules: &Rules) -> impl Iterator<Item = PointSet> {
        let lines = rules.board().lines.iter();
        lines
            .filter(|line| !line.points.overlaps(self.men[!self.turn]))
            .map(|line| line.points - self.men[self.turn])
            .filter(|points| points.has_several() && points.len() <= self.hand[self.turn])
    }

    /// How many men a move earns, if that many may be taken.
    pub fn captures_earned(&self, rules: &Rules, mv: Move) -> u8 {
        if rules.mill_wins() {
            return 0;
        }
        let paying = self.mills_closed(rules, mv).without(self.spent[self.turn]);
        paying.len().min(rules.options().double_mill)
    }

    /// The enemy men that may be taken once those in `gone` have been.
    pub fn takeable(&self, rules: &Rules, gone: PointSet) -> PointSet {
        let men = self.men[!self.turn] - gone;
        let loose = men - rules.board().men_in_mills(men);
        match rules.options().protect {
            Protect::Never => men,
            Protect::UnlessAll if loose.is_empty() => men,
            Protect::UnlessAll | Protect::Always => loose,
        }
    }

    /// Visits each legal move once, in a position that is not [`decided`](Self::decided).
    #[inline]
    pub fn each_move(&self, rules: &Rules, throw: Option<Throw>, mut visit: impl FnMut(Move)) {
        let gaps = rules.board().gaps(self.men[self.turn]);
        let mut visit_all = |from: Option<Point>, targets: PointSet| {
            for to in (targets & gaps).iter() {
                self.each_capture(rules, Move::plain(from, to).after_throw(throw), &mut visit);
            }
            for to in (targets - gaps).iter() {
                visit(Move::plain(from, to).after_throw(throw));
            }
        };
        if self.hand[self.turn] > 0 {
            visit_all(None, self.empty(rules));
        }
        if self.may_shift(rules, self.turn) {
            for from in self.men[self.turn].iter() {
                visit_all(Some(from), self.targets(rules, from));
            }
        }
        if throw.is_some_and(Throw::is_lucky) {
            for points in self.fills(rules) {
                self.each_capture(rules, Move::plain(None, points).after_throw(throw), &mut visit);
            }
        }
    }

    /// Visits a move with each choice of the men that it takes.
    pub(super) fn each_capture(&self, rules: &Rules, mv: Move, visit: &mut impl FnMut(Move)) {
        let earned = self.captures_earned(rules, mv);
        let firsts = match earned {
            0 => PointSet::EMPTY,
            _ => self.takeable(rules, PointSet::EMPTY),
        };
        if firsts.is_empty() {
            visit(mv);
        }
        for first in firsts.iter() {
            let seconds = match earned {
                1 => PointSet::EMPTY,
                _ => self.takeable(rules, first.into()),
            };
            if seconds.is_empty() {
                visit(mv.taking(first));
            }
            for second in seconds.iter() {
                let seen_reversed = second < first
                    && firsts.contains(second)
                    && self.takeable(rules, second.into()).contains(first);
                if !seen_reversed {
                    visit(mv.taking(first).taking(second));
                }
            }
        }
    }
}
