//! Something true, and worth saying, about a move.

use std::cmp::Reverse;

use merels_rules::{Move, Point, PointSet, Position, Rules};

use super::threats::{forks, shifts, threatened, threats};

/// From the most telling down. Each says what the points of its [`Reason`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Motive {
    Wins,
    /// The mill that it closes.
    Mill,
    /// The mill that the other side could have closed there.
    Blocks,
    /// The mill that the other side threatened with the man who is taken.
    Disarms,
    /// The points, two or more, on which it newly threatens to close mills.
    TwoThreats,
    /// The mill that the man leaves, where no enemy can step in or take a man meanwhile.
    OpensMill,
    /// An enemy man who has lost his last empty neighbour.
    ShutsIn,
    /// The point where the other side could have made two threats.
    StopsTwoThreats,
    /// The line with two of the mover's men, on which the man who is taken stood.
    Clears,
    /// The line of a new threat.
    Threat,
    /// The empty neighbours, three or more, of a man who is placed.
    Room,
    /// The man who is taken. He had more empty neighbours than another who could have been.
    TakesTheFreer,
    /// The other side has fewer moves than before, or than after another move.
    Cramps,
    /// The mover has more.
    Frees,
    /// The other side can close no mill in reply.
    Safe,
    /// Nothing simple can be said.
    Best,
    /// Nothing simple tells it from another move.
    Deep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub motive: Motive,
    pub points: PointSet,
}

impl Reason {
    /// `mv` must be legal in `before`.
    pub fn of(before: &Position, rules: &Rules, mv: Move) -> Reason {
        Reason::all(before, rules, mv).first().copied().unwrap_or(Reason::plain(Motive::Best))
    }

    /// What tells `mv` from the most of these other moves.
    pub fn against(before: &Position, rules: &Rules, mv: Move, others: &[Move]) -> Reason {
        let own = Reason::all(before, rules, mv);
        let found = others.iter().flat_map(|&other| {
            let (shared, mut found) = (Reason::all(before, rules, other), own.clone());
            // Beside another move, what counts is how much room each leaves.
            found.retain(|reason| {
                !matches!(reason.motive, Motive::Cramps | Motive::Frees | Motive::StopsTwoThreats)
                    && shared.iter().all(|theirs| theirs.motive != reason.motive)
            });
            found.into_iter().chain(Reason::by_comparison(before, rules, mv, other))
        });
        let found: Vec<Reason> = found.collect();
        let weight = |reason: &&Reason| {
            let count = found.iter().filter(|other| other.motive == reason.motive).count();
            (Reverse(count), reason.motive)
        };
        found.iter().min_by_key(weight).copied().unwrap_or(Reason::plain(Motive::Deep))
    }

    fn plain(motive: Motive) -> Reason {
        Reason { motive, points: PointSet::EMPTY }
    }

    fn by_comparison(before: &Position, rules: &Rules, mv: Move, other: Move) -> Vec<Reason> {
        let (us, [ours, theirs]) = (before.turn, [mv, other].map(|mv| before.after(rules, mv)));
        let is_sliding = ours.hand == Default::default();
        let has_fewer = |side, one, another| {
            (is_sliding && shifts(one, rules, side) < shifts(another, rules, side))
                .then_some(PointSet::EMPTY)
        };
        let room = |mv: Move| {
            let man = mv.taken.first().filter(|_| !mv.taken.has_several())?;
            Some((rules.board().neighbours(man) & before.empty(rules)).len())
        };
        let is_freer = room(other).is_some() && room(mv) > room(other);
        let is_calm =
            threatened(&ours, rules, !us).is_empty() && forks(&ours, rules, !us).is_empty();
        let averted = forks(&theirs, rules, !us).first().filter(|_| is_calm);
        those_that_hold([
            (Motive::StopsTwoThreats, averted.map(PointSet::from)),
            (Motive::TakesTheFreer, (is_freer && !ours.flies(rules, !us)).then_some(mv.taken)),
            (Motive::Cramps, has_fewer(!us, &ours, &theirs)),
            (Motive::Frees, has_fewer(us, &theirs, &ours)),
        ])
    }

    fn all(before: &Position, rules: &Rules, mv: Move) -> Vec<Reason> {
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
        let disarmed = threats(before, rules, !us).into_iter().find(|threat| {
            threat.line.overlaps(mv.taken) && !threatened(&after, rules, !us).contains(threat.at)
        });
        let cleared =
            board.lines.iter().map(|line| line.points).find(|&line| {
                (line & mv.taken).len() == 1 && after.men[us].covers(line - mv.taken)
            });
        let room: PointSet =
            mv.to.iter().map(|to| board.neighbours(to) & after.empty(rules)).collect();
        let closes_a_mill =
            |reply: &Move| board.points_of(after.mills_closed(rules, *reply)).next().is_some();
        let is_sliding = before.hand == Default::default();

        those_that_hold([
            (Motive::Wins, if_so(after.outcome(rules).is_some_and(|end| end.winner == Some(us)))),
            (Motive::Mill, mill),
            (Motive::Blocks, blocked.map(|threat| threat.line)),
            (Motive::Disarms, disarmed.map(|threat| threat.line)),
            (
                Motive::TwoThreats,
                (has_points.has_several() && !had_points.covers(has_points)).then_some(has_points),
            ),
            (Motive::OpensMill, opened.map(|threat| threat.line)),
            (Motive::ShutsIn, shut_in.filter(|_| !after.flies(rules, !us)).map(PointSet::from)),
            (
                Motive::StopsTwoThreats,
                forks(before, rules, !us)
                    .covers(mv.to)
                    .then_some(mv.to)
                    .filter(|to| !to.has_several()),
            ),
            (Motive::Clears, cleared),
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
        ])
    }
}

fn those_that_hold(
    candidates: impl IntoIterator<Item = (Motive, Option<PointSet>)>,
) -> Vec<Reason> {
    let holding = |(motive, points): (_, Option<_>)| Some(Reason { motive, points: points? });
    candidates.into_iter().filter_map(holding).collect()
}
