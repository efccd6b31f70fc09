//! Best play: one move, or a line for both sides as far as it takes to see the point.

use merels_rules::{Game, Move, Throw};

use super::{Judge, Standing};
use crate::opponent::Request;
use crate::solution::Value;

const NODES_FOR_A_HINT: u64 = 400_000;
const NODES_FOR_A_REPLY: u64 = 400_000;
const NODES_ALONG_A_LINE: u64 = 120_000;
/// In plies. One capture alone would not show why it is the right one.
const SHORTEST: usize = 3;
const IF_DRAWN: usize = 6;
const LONGEST: usize = 24;

impl Judge<'_> {
    /// For the side to move.
    pub fn prospects(&mut self, game: &Game) -> Standing {
        self.standing(game, NODES_ALONG_A_LINE)
    }

    /// A best move. Among those that hold a draw, it is the one that a person would see the point of.
    pub fn hint(&mut self, game: &Game, throw: Option<Throw>) -> Option<Move> {
        let &(natural, _) =
            self.estimate(&Request { throw, ..Request::look(game, NODES_FOR_A_HINT) }).first()?;
        let draw = Some(Value::Draw);
        if self.exact_value(game) == draw && self.exact_value_of(game, natural) == draw {
            return Some(natural);
        }
        Some(self.perfect_move(game).map_or(natural, |(perfect, _)| perfect))
    }

    pub fn reply(&mut self, game: &Game) -> Option<Move> {
        self.best_move_within(game, NODES_FOR_A_REPLY)
    }

    fn best_move_within(&mut self, game: &Game, nodes: u64) -> Option<Move> {
        let perfect = self.perfect_move(game).map(|(mv, _)| mv);
        perfect.or_else(|| Some(self.estimate(&Request::look(game, nodes)).first()?.0))
    }

    /// Goes on with the line that began at the ply `from`, until the side that wins has taken a man or
    /// the game. `standing` is that of `game`.
    pub async fn line(
        &mut self,
        game: &Game,
        from: usize,
        standing: Standing,
        mut tell: impl FnMut(Move),
    ) {
        let (mut game, mover) = (game.clone(), game.position().turn);
        let winner = match standing.value() {
            Value::Win => Some(mover),
            Value::Draw => None,
            Value::Loss => Some(!mover),
        };
        while !self.is_stopped() {
            let length = game.ply().saturating_sub(from);
            let has_taken = game.turns().last().is_some_and(|turn| !turn.mv.taken.is_empty());
            let is_made = match winner {
                Some(side) => length >= SHORTEST && has_taken && game.position().turn != side,
                None => length >= IF_DRAWN,
            };
            if is_made || length >= LONGEST {
                return;
            }
            self.fetch_for_play(&game).await;
            let next = self.best_move_within(&game, NODES_ALONG_A_LINE);
            match next.filter(|&mv| game.play(mv).is_ok()) {
                Some(mv) => tell(mv),
                None => return,
            }
        }
    }
}
