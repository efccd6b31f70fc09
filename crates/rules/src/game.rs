use std::collections::HashMap;
use std::time::Duration;

use super::{BySide, Ending, IllegalMove, Key, Move, Outcome, Position, Rules, Side, Throw};

/// A game under fixed rules, with its history.
///
/// ```
/// use merels_rules::{Game, IllegalMove, Rules};
///
/// let mut game = Game::new(Rules::default());
/// for turn in ["a1", "b2", "a4", "b4"] {
///     game.play(turn.parse()?)?;
/// }
/// assert_eq!(game.play("a7".parse()?), Err(IllegalMove::MustTake));
/// game.play("a7xb2".parse()?)?;
/// assert_eq!(game.position().to_string(), "a1,a4,a7/b4/6,7/dark");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    /// What a set position had already used of the move limit.
    quiet_plies_at_start: u32,
    turns: Vec<Turn>,
    times_seen: HashMap<Position, u32>,
    /// An ending that the board does not show, such as a resignation.
    declared: Option<Outcome>,
}

/// A move that was played, and what it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The move itself.
    pub mv: Move,
    /// The mover's clock after the move.
    pub time_left: Option<Duration>,
    after: Position,
    quiet_plies: u32,
}

impl Game {
    /// A game from the empty board.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(rules, Position::start(&rules))
    }

    /// A game from a position that was made under the same rules.
    pub fn from_position(rules: Rules, start: Position) -> Game {
        Game::after_quiet_plies(rules, start, 0)
    }

    pub(crate) fn after_quiet_plies(
        rules: Rules,
        start: Position,
        quiet_plies_at_start: u32,
    ) -> Game {
        let times_seen = HashMap::from([(start, 1)]);
        Game { rules, start, quiet_plies_at_start, turns: Vec::new(), times_seen, declared: None }
    }

    /// The rules that the game began with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.position_at(self.ply())
    }

    /// The moves played so far.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.turns.iter().map(|turn| turn.mv)
    }

    /// Every legal move that needs no lucky throw. A finished game has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves_after(None)
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal, and leaves the game as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.play_timed(mv, None)
    }

    /// Takes back the last move, and any resignation after it.
    pub fn undo(&mut self) -> Option<Move> {
        self.declared = None;
        let turn = self.turns.pop()?;
        match self.times_seen.get_mut(&turn.after) {
            Some(times) if *times > 1 => *times -= 1,
            _ => _ = self.times_seen.remove(&turn.after),
        }
        Some(turn.mv)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let repeated = self.rules.options().repetition && self.times_seen_now() >= 3;
        (self.position().outcome(&self.rules))
            .or(repeated.then(|| Outcome::draw(Ending::Repetition)))
            .or((self.plies_to_limit() == Some(0)).then(|| Outcome::draw(Ending::MoveLimit)))
            .or(self.declared)
    }

    /// Every legal move after a throw, which is ignored where no dice are thrown.
    pub fn legal_moves_after(&self, throw: Option<Throw>) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.outcome().is_none() {
            let throw = throw.filter(|_| self.position().throws(&self.rules));
            self.position().each_move(&self.rules, throw, |mv| moves.push(mv));
        }
        moves
    }

    /// Like [`play`](Self::play), and notes what is left on the mover's clock.
    pub fn play_timed(&mut self, mv: Move, time_left: Option<Duration>) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.position().check(&self.rules, mv)?;
        let after = self.position().after(&self.rules, mv);
        let quiet_plies =
            if mv.is_quiet() { self.plies_towards_limit().saturating_add(1) } else { 0 };
        *self.times_seen.entry(after).or_default() += 1;
        self.turns.push(Turn { mv, time_left, after, quiet_plies });
        Ok(())
    }

    /// Ends the game for a reason that the board does not show, unless it is over already.
    pub fn declare(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.declared = Some(outcome);
        }
    }

    /// The ending that was given to [`declare`](Self::declare), if it still stands.
    pub fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Takes back a declared ending, so that the game goes on.
    pub fn withdraw_declaration(&mut self) -> Option<Outcome> {
        self.declared.take()
    }

    /// Switches off the draw rule that has ended the game, if one has, and names it.
    pub(crate) fn waive_draw(&mut self) -> Option<Ending> {
        let ending = self.outcome()?.ending;
        let key = match ending {
            Ending::Repetition => Key::Repetition,
            Ending::MoveLimit => Key::MoveLimit,
            _ => return None,
        };
        self.rules = self.rules.with(key, "0").ok()?;
        Some(ending)
    }

    /// The number of moves played, by both sides together.
    pub fn ply(&self) -> usize {
        self.turns.len()
    }

    /// The moves played so far, with their clocks.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// How many men a side has had in all. Men that are missing from an empty board were given as a
    /// handicap; in any other first position they count as taken.
    pub fn men_allotted(&self, side: Side) -> u8 {
        if self.start.men == BySide::default() {
            self.start.hand[side]
        } else {
            self.rules.options().men
        }
    }

    /// The position after `ply` moves. It panics if fewer have been played.
    pub fn position_at(&self, ply: usize) -> &Position {
        ply.checked_sub(1).map_or(&self.start, |last| &self.turns[last].after)
    }

    /// The game as it stood after `ply` moves.
    pub fn up_to(&self, ply: usize) -> Game {
        let mut game = Game { declared: None, ..self.clone() };
        while game.ply() > ply {
            game.undo();
        }
        game
    }

    /// The number that a written record gives to the move at `ply`.
    pub fn move_number(&self, ply: usize) -> usize {
        (ply + self.start.turn as usize) / 2 + 1
    }

    /// How many of the game's last moves neither placed nor took. Only these can be repeated.
    pub fn quiet_plies(&self) -> u32 {
        self.plies_towards_limit().min(self.ply().try_into().unwrap_or(u32::MAX))
    }

    /// Moves by both sides since the last placement or capture, even if that was before the start.
    pub fn plies_towards_limit(&self) -> u32 {
        self.turns.last().map_or(self.quiet_plies_at_start, |turn| turn.quiet_plies)
    }

    pub(crate) fn quiet_plies_at_start(&self) -> u32 {
        self.quiet_plies_at_start
    }

    /// How many more moves without a placement or a capture would draw, if there is a limit.
    pub fn plies_to_limit(&self) -> Option<u64> {
        let limit = 2 * u64::from(self.rules.options().move_limit);
        (limit > 0).then(|| limit.saturating_sub(self.plies_towards_limit().into()))
    }

    /// How often the present position has stood, this time included.
    pub fn times_seen_now(&self) -> u32 {
        self.times_seen.get(self.position()).copied().unwrap_or(0)
    }
}
