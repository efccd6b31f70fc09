//! A position to be played out by hand, as lessons, puzzles and mistakes set it.

use merels_rules::{Game, Move, Position, Rules, Side, Throw};

use crate::solution::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub rules: Rules,
    pub start: Position,
    /// Each right way to the end, with `|` between: the player's moves and the replies in turn. A move
    /// is given by its beginning, so `f2` takes any man; `*` is any move.
    pub(super) lines: String,
    /// What every move but the right ones throws away, if they all do.
    pub goal: Option<Value>,
    /// If the goal is to win within so many moves, or not to lose within them.
    pub within: Option<u8>,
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

/// A pattern may leave out the capture, but none of the men that a throw sets down.
fn fits(pattern: &str, mv: Move) -> bool {
    pattern == "*"
        || mv.to_string().strip_prefix(pattern).is_some_and(|rest| !rest.starts_with('+'))
}

impl Exercise {
    pub(super) fn read(rules: &str, position: &str, lines: &str) -> Option<Exercise> {
        let rules = rules.parse().ok()?;
        let start = Position::parse(position, &rules).ok()?;
        Some(Exercise { rules, start, lines: lines.to_owned(), goal: None, within: None })
    }

    /// To play one side's moves of a line from memory. `None` if that side has none, or dice are thrown in it.
    pub fn of_line(line: &Game, side: Side) -> Option<Exercise> {
        let first = usize::from(line.start().turn != side);
        let moves = Vec::from_iter(line.moves().skip(first).map(|mv| mv.to_string()));
        let has_dice = line.moves().any(|mv| mv.throw.is_some());
        (!moves.is_empty() && !has_dice).then(|| Exercise {
            rules: *line.rules(),
            start: *line.position_at(first),
            lines: moves.join(" "),
            goal: None,
            within: None,
        })
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.rules, self.start)
    }

    /// For the first move, as that names it.
    pub fn throw(&self) -> Option<Throw> {
        Throw::named(self.lines.split_once(':')?.0)
    }

    /// Those that the player, or the other side, can choose from.
    pub fn choices(&self, game: &Game) -> Vec<Move> {
        game.legal_moves_after(self.throw().filter(|_| game.ply() == 0))
    }

    /// What comes next in each line that the player has kept to.
    fn sequels<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = Option<&'a str>> {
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

    pub fn stage(&self, game: &Game) -> Stage {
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
    pub fn right_moves(&self, game: &Game) -> Vec<Move> {
        let (legal, mut right) = (self.choices(game), Vec::new());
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
