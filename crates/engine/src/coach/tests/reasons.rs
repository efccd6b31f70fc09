use super::*;

/// A side's moves, by the game's own list, as if it were its turn.
fn moves_of(side: Side, position: Position, rules: Rules) -> Vec<Move> {
    Game::from_position(rules, Position { turn: side, ..position }).legal_moves()
}

/// Where a side could go to take a man or to win by a mill.
fn scoring_points(side: Side, position: Position, rules: Rules) -> PointSet {
    let scores = |mv: &Move| {
        let after = Position { turn: side, ..position }.after(&rules, *mv);
        after.strength(!side) < position.strength(!side)
            || (rules.mill_wins() && !rules.board().men_in_mills(after.men[side]).is_empty())
    };
    moves_of(side, position, rules).into_iter().filter(scores).map(|mv| mv.to).collect()
}

fn is_true(Reason { motive, points }: Reason, before: Position, rules: Rules, mv: Move) -> bool {
    let (after, us, board) = (before.after(&rules, mv), before.turn, rules.board());
    let is_line = board.lines.iter().any(|line| line.points == points);
    let (ours, theirs) = (scoring_points(us, after, rules), scoring_points(!us, before, rules));
    let count = |side, position| {
        moves_of(side, position, rules)
            .iter()
            .map(|mv| (mv.from, mv.to))
            .collect::<HashSet<_>>()
            .len()
    };
    match motive {
        Motive::Wins => {
            Game::from_position(rules, after).outcome().is_some_and(|end| end.winner == Some(us))
        }
        Motive::Mill => {
            is_line
                && after.men[us].covers(points)
                && points.overlaps(mv.to)
                && after.strength(!us) < before.strength(!us)
        }
        Motive::Blocks => {
            is_line && theirs.overlaps(mv.to & points) && before.men[!us].covers(points - mv.to)
        }
        Motive::TwoThreats => points.len() >= 2 && ours.covers(points),
        Motive::OpensMill => {
            let gap = points - after.men[us];
            let still_closes = |reply: &Move| {
                let next = after.after(&rules, *reply);
                next.decided(&rules).is_some()
                    || scoring_points(us, next, rules).covers(gap)
                    || next.takeable(&rules, PointSet::EMPTY).is_empty()
            };
            is_line
                && before.men[us].covers(points)
                && gap.len() == 1
                && moves_of(!us, after, rules).iter().all(still_closes)
        }
        Motive::ShutsIn => {
            let man = points.first().unwrap();
            after.men[!us].contains(man)
                && board.neighbours(man).overlaps(mv.to)
                && (board.neighbours(man) & after.empty(&rules)).is_empty()
                && moves_of(!us, after, rules).iter().all(|reply| reply.from != Some(man))
        }
        Motive::StopsTwoThreats => moves_of(!us, before, rules).into_iter().any(|theirs| {
            let forked = Position { turn: !us, ..before }.after(&rules, theirs);
            theirs.to == mv.to
                && (forked.outcome(&rules).is_some()
                    || scoring_points(!us, forked, rules).len() >= 2)
        }),
        Motive::Threat => is_line && (points - after.men[us]).len() == 1 && ours.overlaps(points),
        Motive::Room => {
            points.len() >= 3
                && points == board.neighbours(mv.to.first().unwrap()) & after.empty(&rules)
        }
        Motive::Cramps => count(!us, after) < count(!us, before),
        Motive::Frees => count(us, after) > count(us, before),
        Motive::Safe => moves_of(!us, after, rules).into_iter().all(|reply| {
            !board.men_in_mills(after.after(&rules, reply).men[!us]).overlaps(reply.to)
        }),
        Motive::Disarms => {
            is_line
                && points.overlaps(mv.taken)
                && theirs.overlaps(points)
                && !scoring_points(!us, after, rules).covers(theirs & points)
        }
        Motive::Clears => {
            is_line && after.men[us].covers(points - mv.taken) && points.overlaps(mv.taken)
        }
        Motive::TakesTheFreer => points == mv.taken,
        Motive::Best | Motive::Deep => true,
    }
}

#[test]
fn every_reason_is_true_of_random_positions_under_any_rules() {
    let mut seen = HashMap::<Motive, u32>::new();
    for seed in 0..1500 {
        let whole = random_game(seed);
        for ply in (seed as usize % 5..whole.ply()).step_by(5) {
            let (before, rules, mv) =
                (*whole.position_at(ply), *whole.rules(), whole.turns()[ply].mv);
            let reason = Reason::of(&before, &rules, mv);
            assert!(is_true(reason, before, rules, mv), "{rules} {before} {mv}: {reason:?}");
            *seen.entry(reason.motive).or_default() += 1;
        }
    }
    assert!(seen.len() == 13 && seen.values().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn what_tells_two_moves_apart_is_true_of_one_and_not_of_the_other() {
    let mut seen = HashSet::new();
    for seed in 0..600 {
        let whole = random_game(seed);
        for ply in (seed as usize % 3..whole.ply()).step_by(3) {
            let (game, mv) = (whole.up_to(ply), whole.turns()[ply].mv);
            let (before, rules, us) = (*game.position(), *game.rules(), game.position().turn);
            let others = game.legal_moves_after(mv.throw).into_iter().filter(|&other| other != mv);
            let Some(other) = others.max_by_key(|other| other.to == mv.to) else { continue };
            let reason = Reason::against(&before, &rules, mv, &[other]);
            let [ours, theirs] = [mv, other].map(|mv| before.after(&rules, mv));
            let ways = |side, position: Position| -> u8 {
                let position = Position { turn: side, ..position };
                position.men[side].iter().map(|man| position.targets(&rules, man).len()).sum()
            };
            let room = |mv: Move| {
                (rules.board().neighbours(mv.taken.first().unwrap()) & before.empty(&rules)).len()
            };
            let holds = match reason.motive {
                Motive::Cramps => ways(!us, ours) < ways(!us, theirs),
                Motive::Frees => ways(us, ours) > ways(us, theirs),
                Motive::TakesTheFreer => room(mv) > room(other),
                Motive::StopsTwoThreats => {
                    moves_of(!us, theirs, rules).iter().any(|reply| {
                        let forked = theirs.after(&rules, *reply);
                        reply.to.covers(reason.points)
                            && (forked.outcome(&rules).is_some()
                                || scoring_points(!us, forked, rules).len() >= 2)
                    }) || theirs.outcome(&rules).is_some()
                }
                Motive::Disarms if ours.outcome(&rules).is_some() => true,
                Motive::Wins | Motive::Mill | Motive::Blocks => {
                    is_true(reason, before, rules, mv) && !is_true(reason, before, rules, other)
                }
                _ => is_true(reason, before, rules, mv),
            };
            assert!(holds, "{rules} {before} {mv} against {other}: {reason:?}");
            seen.insert(reason.motive);
        }
    }
    assert!(seen.len() >= 15, "{seen:?}");
}

#[test]
fn the_man_to_take_is_explained_by_what_he_would_have_done() {
    for (position, right, wrong, motive, points) in [
        ("a1,a4/b6,d6,e3/7,6/light", "a7xd6", "a7xe3", Motive::Disarms, "b6 d6 f6"),
        ("a1,a4,c3,e3/b6,d3,f4,g7/5,5/light", "a7xd3", "a7xg7", Motive::Clears, "c3 d3 e3"),
        ("a1,a4/d2,g7/7,7/light", "a7xd2", "a7xg7", Motive::TakesTheFreer, "d2"),
    ] {
        let game = game("nine", position, "");
        let reason = Reason::against(game.position(), game.rules(), mv(right), &[mv(wrong)]);
        assert_eq!((reason.motive, reason.points.joined(" ").as_str()), (motive, points));
    }
}

#[test]
fn the_most_telling_reason_is_given() {
    for (position, played, motive, points) in [
        ("b4,d2/b6,d6/7,7/light", "f6", Motive::Blocks, "b6 d6 f6"),
        ("a4,d7/b2,f6/7,7/light", "a7", Motive::TwoThreats, "a1 g7"),
        ("a4,e3/a1,f6/7,7/light", "d1", Motive::ShutsIn, "a1"),
        ("b2,f6/a4,d7/7,7/light", "a7", Motive::StopsTwoThreats, "a7"),
        ("-/-/9,9/light", "d2", Motive::Room, "b2 d1 d3 f2"),
    ] {
        let reason =
            Reason::of(game("nine", position, "").position(), &Rules::default(), mv(played));
        assert_eq!((reason.motive, reason.points.joined(" ").as_str()), (motive, points));
    }
}
