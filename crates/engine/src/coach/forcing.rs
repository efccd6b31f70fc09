//! What can be forced within a few moves, by a search that leaves out no move. It needs no solution.

use merels_rules::{Move, Position, Rules};

const MOST_NODES: u32 = 400_000;
const MOST_MOVES: u8 = 8;

/// How a move ends by force, and after how many of the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    Win(u8),
    Loss(u8),
}

struct Search<'a> {
    rules: &'a Rules,
    nodes_left: u32,
}

/// Each gives `None` once the nodes are spent.
impl Search<'_> {
    fn successors(&mut self, position: &Position) -> Option<Vec<Position>> {
        let mut all = Vec::new();
        position.each_move(self.rules, None, |mv| all.push(position.after(self.rules, mv)));
        self.nodes_left = self.nodes_left.checked_sub(all.len() as u32)?;
        Some(all)
    }

    fn wins(&mut self, position: &Position, moves: u8) -> Option<bool> {
        if let Some(outcome) = position.outcome(self.rules) {
            return Some(outcome.winner == Some(position.turn));
        }
        for next in self.successors(position)? {
            if self.loses(&next, moves - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn loses(&mut self, position: &Position, moves: u8) -> Option<bool> {
        if let Some(outcome) = position.outcome(self.rules) {
            return Some(outcome.winner == Some(!position.turn));
        } else if moves == 0 {
            return Some(false);
        }
        for next in self.successors(position)? {
            if !self.wins(&next, moves)? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn end_of(&mut self, after: &Position, moves: u8) -> Option<Option<Forced>> {
        Some(match self.loses(after, moves - 1)? {
            true => Some(Forced::Win(moves)),
            false => self.wins(after, moves)?.then_some(Forced::Loss(moves)),
        })
    }
}

/// Every move, with its end if that is forced. All are searched equally far, so a move with none has none
/// within the longest that another has. There are no moves while dice are still to be thrown.
pub fn forced_ends(rules: &Rules, position: &Position) -> Vec<(Move, Option<Forced>)> {
    let mut ends = Vec::new();
    if rules.options().dice && position.hand != Default::default() {
        return ends;
    }
    position.each_move(rules, None, |mv| ends.push((mv, None)));
    let (mut search, limit) =
        (Search { rules, nodes_left: MOST_NODES }, rules.options().move_limit);
    for moves in (1..=MOST_MOVES).take_while(|&moves| limit == 0 || u32::from(moves) < limit) {
        let deeper = ends.iter().map(|&(mv, end)| match end {
            None => Some((mv, search.end_of(&position.after(rules, mv), moves)?)),
            known => Some((mv, known)),
        });
        match deeper.collect() {
            Some(deeper) => ends = deeper,
            None => break,
        }
    }
    ends
}
