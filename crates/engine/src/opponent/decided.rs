//! Perfect play once all men are placed and the game is won or lost: pressing on, and holding out.

use std::collections::HashSet;

use merels_rules::{Game, Move};

use super::perfect::{Choice, moves};
use super::traps::Deadlines;
use super::{Engine, Request};
use crate::solution::{Distance, FARTHEST, LimitSearch, Result, Solution, SolutionError, Value};

impl Engine {
    /// By the shortest way, or if there is no time to measure that, by one that is nearly as short.
    pub(super) fn press_on(
        &mut self,
        solution: &Solution,
        request: &Request,
        winning: &[Choice],
        deadlines: Deadlines,
    ) -> Result<(Move, Value)> {
        let Deadlines { is_late, give_up, .. } = deadlines;
        let (game, must_stop) = (&request.game, || deadlines.ends_measuring());
        match quickest(solution.under_limit(game, &must_stop)?.hurried(is_late), winning) {
            Err(why) if why.is_an_interruption() && !give_up() => {}
            measured => return measured,
        }
        let mut limit = solution.under_limit(game, give_up)?.hurried(is_late);
        let mut near = leading_nowhere_twice(game, limit.roughly_quickest(&moves(winning))?);
        if near.is_empty() {
            match quickest(limit, winning) {
                Err(SolutionError::Unfetched(..)) => near = moves(winning),
                measured => return measured,
            }
        }
        Ok((self.take_favourite(request, &mut near, deadlines), kept_by(winning)))
    }
}

fn kept_by(winning: &[Choice]) -> Value {
    if winning[0].allows_a_draw { Value::Draw } else { Value::Win }
}

/// Where no win fits into the limit it presses on all the same, since the other side may give way sooner.
fn quickest(mut limit: LimitSearch, winning: &[Choice]) -> Result<(Move, Value)> {
    if let Some(mv) = limit.quickest_win(&moves(winning))? {
        return Ok((mv, kept_by(winning)));
    }
    limit.lift_limit();
    Ok((limit.quickest_win(&moves(winning))?.unwrap_or(winning[0].mv), Value::Draw))
}

/// The moves that neither make nor allow a return, and none once a position has come twice. From then
/// on only the shortest way is taken, which meets no position again, and so none comes a third time.
fn leading_nowhere_twice(game: &Game, mut moves: Vec<Move>) -> Vec<Move> {
    let stretch = game.ply() - game.quiet_plies() as usize..game.ply() + 1;
    let seen: HashSet<_> = stretch.clone().map(|ply| game.position_at(ply)).collect();
    let is_new = |mv: Move| {
        let (rules, after) = (game.rules(), game.position().after(game.rules(), mv));
        let mut can_return = seen.contains(&after);
        after.each_move(rules, None, |reply| {
            can_return |= seen.contains(&after.after(rules, reply))
        });
        !can_return
    };
    moves.retain(|&mv| !mv.is_quiet() || (seen.len() == stretch.len() && is_new(mv)));
    moves
}

/// Those of the `losing` moves after which the win takes too long, or else all of them, and their value.
pub(super) fn saved_by_the_limit(
    solution: &Solution,
    game: &Game,
    losing: Vec<Move>,
    Deadlines { is_late, give_up, .. }: Deadlines,
) -> Result<(Vec<Move>, Value)> {
    let unlimited = Vec::from_iter(losing.iter().map(|&mv| (mv, Value::Loss)));
    let verdicts = solution.under_limit(game, give_up)?.hurried(is_late).values(&unlimited)?;
    let saving = verdicts.into_iter().filter(|(_, verdict)| verdict.value == Value::Draw);
    let saving = Vec::from_iter(saving.map(|(mv, _)| mv));
    Ok(if saving.is_empty() { (losing, Value::Loss) } else { (saving, Value::Draw) })
}

/// The move after which the count towards the move limit gets highest.
pub(super) fn slowest(
    solution: &Solution,
    game: &Game,
    choices: &[Choice],
    deadlines: Deadlines,
) -> Result<Move> {
    if let [only] = choices {
        return Ok(only.mv);
    }
    let must_stop = || deadlines.ends_measuring();
    let mut pursuit = solution.pursuit(&must_stop);
    let counted = (game.plies_towards_limit() / 2).min(FARTHEST.into()) as Distance;
    let (mut best, mut reached) = (choices[0].mv, 0);
    for choice in choices {
        let head_start = if choice.mv.is_quiet() { counted } else { 0 };
        let to_beat = reached..2 * FARTHEST;
        for count in to_beat {
            let left = count.checked_sub(head_start);
            match left.map_or(Ok(false), |left| pursuit.is_within(&choice.after, left)) {
                Ok(true) => break,
                Ok(false) => (best, reached) = (choice.mv, count + 1),
                // Where a band ends, the tables still answer with no search.
                Err(why) if why.is_an_interruption() => {}
                Err(fault) => return Err(fault),
            }
        }
    }
    Ok(best)
}
