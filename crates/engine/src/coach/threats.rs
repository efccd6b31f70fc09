//! What a side could do, if it were to move.

use merels_rules::{Point, PointSet, Position, Rules, Side};

/// A mill that a side could close, if it were to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub at: Point,
    pub line: PointSet,
}

/// Those mills that would take a man or win.
pub fn threats(position: &Position, rules: &Rules, side: Side) -> Vec<Threat> {
    let (position, mut threats) = (Position { turn: side, ..*position }, Vec::new());
    position.each_move(rules, None, |mv| {
        let pays = rules.mill_wins() || !mv.taken.is_empty();
        let mills = position.mills_closed(rules, mv).without(position.spent[side]);
        for line in rules.board().points_of(mills).filter(|_| pays) {
            let threat = mv.to.first().map(|at| Threat { at, line });
            threats.extend(threat.filter(|threat| !threats.contains(threat)));
        }
    });
    threats
}

pub(super) fn threatened(position: &Position, rules: &Rules, side: Side) -> PointSet {
    threats(position, rules, side).iter().map(|threat| threat.at).collect()
}

/// How many slides or flights a side has.
pub(super) fn shifts(position: &Position, rules: &Rules, side: Side) -> u8 {
    match position.flies(rules, side) {
        true => position.men[side].len() * position.empty(rules).len(),
        false => position.slides(rules, side),
    }
}

/// Where a side could go to threaten two mills, if it threatens fewer now.
pub(super) fn forks(position: &Position, rules: &Rules, side: Side) -> PointSet {
    let (position, mut forks) = (Position { turn: side, ..*position }, PointSet::EMPTY);
    if position.decided(rules).is_none() && !threatened(&position, rules, side).has_several() {
        position.each_move(rules, None, |mv| {
            if threatened(&position.after(rules, mv), rules, side).has_several() {
                forks |= mv.to;
            }
        });
    }
    forks
}
