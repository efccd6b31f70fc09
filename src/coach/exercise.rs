//! A position to be played out by hand, as lessons and puzzles set it.

use crate::rules::{Game, Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// In `nine`.
    pub position: &'static str,
    /// Each right way to the end, with `|` between: the player's moves and the replies in turn. A move
    /// is given by its beginning, so `f2` takes any man; `*` is any move.
    pub lines: &'static str,
}

/// How far a game that began as an exercise has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to move.
    Asking,
    Replying(Move),
    /// The last move is not one of the right ones.
    Wrong,
    Solved,
}

fn fits(pattern: &str, mv: Move) -> bool {
    pattern == "*" || mv.to_string().starts_with(pattern)
}

impl Exercise {
    pub fn game(self) -> Game {
        let rules = Rules::default();
        // The tests play every exercise, so none falls back on the empty board.
        Game::from_position(
            rules,
            Position::parse(self.position, &rules).unwrap_or(Position::start(&rules)),
        )
    }

    /// What comes next in each line that the player has kept to.
    fn sequels(self, game: &Game) -> impl Iterator<Item = Option<&'static str>> {
        let is_kept_to = |line: &&str| {
            let is_long_enough = line.split(' ').count() >= game.ply();
            is_long_enough
                && line
                    .split(' ')
                    .zip(game.moves())
                    .step_by(2)
                    .all(|(pattern, mv)| fits(pattern, mv))
        };
        self.lines.split('|').filter(is_kept_to).map(|line| line.split(' ').nth(game.ply()))
    }

    pub fn stage(self, game: &Game) -> Stage {
        match self.sequels(game).next() {
            None => Stage::Wrong,
            Some(None) => Stage::Solved,
            Some(Some(_)) if game.ply().is_multiple_of(2) => Stage::Asking,
            // In a lesson, the player may have taken the man or the point that was meant to reply.
            Some(Some(pattern)) => {
                let reply = game
                    .legal_moves()
                    .into_iter()
                    .min_by_key(|&mv| (!fits(pattern, mv), mv.taken.len()));
                reply.map_or(Stage::Solved, Stage::Replying)
            }
        }
    }

    /// While the player is being asked; the one to show comes first.
    pub fn right_moves(self, game: &Game) -> Vec<Move> {
        let (legal, mut right) = (game.legal_moves(), Vec::new());
        for pattern in self.sequels(game).flatten() {
            let new: Vec<Move> = legal
                .iter()
                .copied()
                .filter(|mv| fits(pattern, *mv) && !right.contains(mv))
                .collect();
            right.extend(new);
        }
        right
    }
}
