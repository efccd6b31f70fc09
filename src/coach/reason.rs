//! Something true, and worth saying, about a move.

use crate::rules::{Move, Point, PointSet, Position, Rules, Side};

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

fn threatened(position: &Position, rules: &Rules, side: Side) -> PointSet {
    threats(position, rules, side).iter().map(|threat| threat.at).collect()
}

/// How many slides or flights a side has.
fn shifts(position: &Position, rules: &Rules, side: Side) -> u8 {
    let position = Position { turn: side, ..*position };
    position.men[side].iter().map(|man| position.targets(rules, man).len()).sum()
}

/// From the most telling down. Each says what the points of its [`Reason`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motive {
    Wins,
    /// The mill that it closes.
    Mill,
    /// The mill that the other side could have closed there.
    Blocks,
    /// The points, two or more, on which it newly threatens to close mills.
    TwoThreats,
    /// The mill that the man leaves, where no enemy can step in or take a man meanwhile.
    OpensMill,
    /// An enemy man who has lost his last empty neighbour.
    ShutsIn,
    /// The point where the other side could have made two threats.
    StopsTwoThreats,
    /// The line of a new threat.
    Threat,
    /// The empty neighbours, three or more, of a man who is placed.
    Room,
    /// The other side has fewer moves than before.
    Cramps,
    /// The mover has more.
    Frees,
    /// The other side can close no mill in reply.
    Safe,
    /// Nothing simple can be said.
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub motive: Motive,
    pub points: PointSet,
}

impl Reason {
    /// `mv` must be legal in `before`.
    pub fn of(before: &Position, rules: &Rules, mv: Move) -> Reason {
        let (after, board, us) = (before.after(rules, mv), rules.board(), before.turn);
        let if_so = |is_true: bool| is_true.then_some(PointSet::EMPTY);
        let (had, has) = (threats(before, rules, us), threats(&after, rules, us));
        let (had_points, has_points) =
            (threatened(before, rules, us), threatened(&after, rules, us));
        let reachable = |position: &Position| {
            let mut moves = Vec::new();
            Position { turn: !us, ..*position }.each_move(rules, None, |mv| moves.push(mv));
            moves
        };

        let mill =
            board.points_of(before.mills_closed(rules, mv)).next().filter(|_| !mv.taken.is_empty());
        let blocked =
            threats(before, rules, !us).into_iter().find(|threat| mv.to.contains(threat.at));
        let opened = has.iter().find(|threat| {
            let is_out_of_reach = || {
                reachable(&after)
                    .iter()
                    .all(|reply| !reply.to.contains(threat.at) && reply.taken.is_empty())
            };
            before.men[us].covers(threat.line) && is_out_of_reach()
        });
        let is_hemmed = |position: &Position, man: Point| {
            !board.neighbours(man).overlaps(position.empty(rules))
        };
        let shut_in =
            after.men[!us].iter().find(|&man| is_hemmed(&after, man) && !is_hemmed(before, man));
        let forks_there = |theirs: &Move| {
            let forked = Position { turn: !us, ..*before }.after(rules, *theirs);
            theirs.to == mv.to && threatened(&forked, rules, !us).has_several()
        };
        let stops_fork = !threatened(before, rules, !us).has_several()
            && reachable(before).iter().any(forks_there);
        let room: PointSet =
            mv.to.iter().map(|to| board.neighbours(to) & after.empty(rules)).collect();
        let closes_a_mill =
            |reply: &Move| board.points_of(after.mills_closed(rules, *reply)).next().is_some();
        let is_sliding = before.hand == Default::default();

        let candidates = [
            (Motive::Wins, if_so(after.outcome(rules).is_some_and(|end| end.winner == Some(us)))),
            (Motive::Mill, mill),
            (Motive::Blocks, blocked.map(|threat| threat.line)),
            (
                Motive::TwoThreats,
                (has_points.has_several() && !had_points.covers(has_points)).then_some(has_points),
            ),
            (Motive::OpensMill, opened.map(|threat| threat.line)),
            (Motive::ShutsIn, shut_in.filter(|_| !after.flies(rules, !us)).map(PointSet::from)),
            (Motive::StopsTwoThreats, stops_fork.then_some(mv.to)),
            (
                Motive::Threat,
                has.iter().find(|threat| !had.contains(threat)).map(|threat| threat.line),
            ),
            (
                Motive::Room,
                (mv.from.is_none() && mv.to.len() == 1 && room.len() >= 3).then_some(room),
            ),
            (
                Motive::Cramps,
                if_so(is_sliding && shifts(&after, rules, !us) < shifts(before, rules, !us)),
            ),
            (
                Motive::Frees,
                if_so(is_sliding && shifts(&after, rules, us) > shifts(before, rules, us)),
            ),
            (
                Motive::Safe,
                if_so(!after.throws(rules) && !reachable(&after).iter().any(closes_a_mill)),
            ),
        ];
        let found = candidates
            .into_iter()
            .find_map(|(motive, points)| Some(Reason { motive, points: points? }));
        found.unwrap_or(Reason { motive: Motive::Best, points: PointSet::EMPTY })
    }
}
